//! The filters that judge a word by its kind or its pattern.

use foldhash::{HashMap, fast::RandomState};
use indexmap::IndexSet;
use regex::{Regex, RegexBuilder};

use super::{
    ChinesePart, Filter, TextError, WordOptions,
    normalize::normalize,
    parts_of_speech::{NUMERAL, falls_under},
    tokens::Role,
};

const HAN_NUMERALS: &str = "〇零一二三四五六七八九十百千万萬亿億";

pub struct Filters<'o> {
    keep_numbers: bool,
    japanese_parts: &'o [String],
    chinese_parts: &'o [ChinesePart],
    stop_pattern: Option<Regex>,
}

impl<'o> Filters<'o> {
    pub fn new(options: &'o WordOptions) -> Result<Self, TextError> {
        let pattern = options.stop_pattern.as_deref().filter(|pattern| !pattern.is_empty());
        Ok(Self {
            keep_numbers: options.keep_numbers == Some(true),
            japanese_parts: options.parts_of_speech.as_deref().unwrap_or_default(),
            chinese_parts: options.chinese_parts_of_speech.as_deref().unwrap_or_default(),
            stop_pattern: pattern.map(compile_pattern).transpose()?,
        })
    }

    /// Numbers, and unwanted parts of speech.
    pub fn by_kind(&self, role: Role, word: &str) -> Option<Filter> {
        // Words with digits and letters, such as 4th and B12, are no numbers.
        let mut letters = word.chars().filter(|c| c.is_alphabetic());
        let has_only_numerals = letters.clone().all(|c| HAN_NUMERALS.contains(c));
        let (is_number, is_wanted) = match role {
            Role::Phrase => (false, true),
            Role::Plain | Role::Capitals => (has_only_numerals, true),
            Role::Chinese(part) => {
                (has_only_numerals, has_only_numerals || self.chinese_parts.contains(&part))
            }
            Role::Japanese(tag) => {
                let is_wanted = self.japanese_parts.iter().any(|chosen| falls_under(tag, chosen));
                (tag == NUMERAL || is_wanted && letters.next().is_none(), is_wanted)
            }
        };
        if is_number && !self.keep_numbers {
            Some(Filter::Numbers)
        } else {
            (!is_wanted).then_some(Filter::PartsOfSpeech)
        }
    }

    pub fn by_pattern(&self, word: &str) -> Option<Filter> {
        self.stop_pattern.as_ref()?.is_match(word).then_some(Filter::StopPattern)
    }
}

fn compile_pattern(pattern: &str) -> Result<Regex, TextError> {
    // Words have lost their case and width, so the pattern must not depend on either. Only its
    // letters and digits are normalised: a full-width bracket must not turn into syntax.
    let mut narrow = String::new();
    for run in pattern.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let letters = run.trim_end_matches(|c: char| !c.is_alphanumeric());
        narrow.extend([&normalize(letters, drop), &run[letters.len()..]]);
    }
    let regex = RegexBuilder::new(&narrow).case_insensitive(true).build();
    regex.map_err(|_| TextError::BadStopPattern { pattern: pattern.into() })
}

/// Maps each variant to its label. Lists that share a word are one list, led by the earlier one.
pub fn merge_variants(
    lists: &[Vec<String>],
    spell: impl Fn(&str) -> String,
) -> HashMap<String, String> {
    let mut spellings = IndexSet::<String, RandomState>::default();
    // A forest in which each spelling points at an earlier one, or at itself if it is a label.
    let mut parents: Vec<usize> = Vec::new();
    let root = |parents: &mut [usize], mut index: usize| {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    };
    for list in lists {
        let mut first = None;
        for spelling in list.iter().map(|entry| spell(entry)).filter(|s| !s.is_empty()) {
            let index = spellings.insert_full(spelling).0;
            parents.extend(parents.len()..spellings.len());
            let (a, b) =
                (root(&mut parents, *first.get_or_insert(index)), root(&mut parents, index));
            parents[a.max(b)] = a.min(b);
        }
    }
    let pair =
        |index: usize| (spellings[index].clone(), spellings[root(&mut parents, index)].clone());
    (0..spellings.len()).map(pair).collect()
}
