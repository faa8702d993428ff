//! The distinct words met so far, and the filters that judge a word on its own.
//!
//! Spelling and filtering run once for each distinct form. Every later token costs one look-up.

use foldhash::{HashMap, HashSet, fast::RandomState};
use indexmap::IndexSet;
use regex::{Regex, RegexBuilder};

use super::{
    Filter, TextError, WordOptions,
    normalize::{normalize, spell, spell_entry},
    parts_of_speech::{NUMERAL, falls_under},
};

const HAN_NUMERALS: &str = "〇零一二三四五六七八九十百千万萬亿億";

/// A word as it is labelled, and the filter that drops it, if any. The same spelling can be both
/// kept and dropped, as two parts of speech.
#[derive(PartialEq, Eq, Hash)]
pub struct Word {
    pub label: String,
    pub dropped_by: Option<Filter>,
}

/// What a token's place in the text says of it, before its spelling is looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Untagged,
    Numeral,
    WantedPartOfSpeech,
    UnwantedPartOfSpeech,
    Phrase,
}

pub struct Lexicon {
    words: IndexSet<Word, RandomState>,
    /// For each role, the index in `words` of every form met.
    forms: [HashMap<Box<str>, u32>; 5],
    keep_numbers: bool,
    parts_of_speech: Vec<String>,
    variants: HashMap<String, String>,
    stop_words: HashSet<String>,
    stop_pattern: Option<Regex>,
    excluded_words: HashSet<String>,
}

impl Lexicon {
    pub fn new(options: &WordOptions) -> Result<Self, TextError> {
        let spell_all = |list: &Option<Vec<String>>| {
            list.iter().flatten().map(|entry| spell_entry(entry)).collect()
        };
        let pattern = options.stop_pattern.as_deref().filter(|pattern| !pattern.is_empty());
        Ok(Self {
            words: IndexSet::default(),
            forms: Default::default(),
            keep_numbers: options.keep_numbers == Some(true),
            parts_of_speech: options.parts_of_speech.clone().unwrap_or_default(),
            variants: merge_variants(options.variants.as_deref().unwrap_or_default()),
            stop_words: spell_all(&options.stop_words),
            stop_pattern: pattern.map(compile_pattern).transpose()?,
            excluded_words: spell_all(&options.excluded_words),
        })
    }

    /// The role of a token with this part of speech.
    pub fn role(&self, tag: Option<&str>) -> Role {
        match tag {
            None => Role::Untagged,
            Some(NUMERAL) if !self.keep_numbers => Role::Numeral,
            Some(tag) if self.parts_of_speech.iter().any(|chosen| falls_under(tag, chosen)) => {
                Role::WantedPartOfSpeech
            }
            Some(_) => Role::UnwantedPartOfSpeech,
        }
    }

    /// The index of the word that `form` spells.
    #[inline]
    pub fn index_of(&mut self, form: &str, role: Role) -> u32 {
        if let Some(&index) = self.forms[role as usize].get(form) {
            return index;
        }
        let index = self.words.insert_full(self.judge(form, role)).0 as u32;
        self.forms[role as usize].insert(form.into(), index);
        index
    }

    pub fn words(&self) -> &IndexSet<Word, RandomState> {
        &self.words
    }

    fn judge(&self, form: &str, role: Role) -> Word {
        let spelling = spell(form);
        let label = self.variants.get(&spelling).cloned().unwrap_or(spelling);
        // Words with digits and letters, such as 4th and B12, are no numbers.
        let mut letters = label.chars().filter(|c| c.is_alphabetic());
        let is_number = match role {
            Role::Untagged => letters.all(|c| HAN_NUMERALS.contains(c)),
            Role::Numeral => true,
            Role::WantedPartOfSpeech => letters.next().is_none(),
            Role::UnwantedPartOfSpeech | Role::Phrase => false,
        };
        let dropped_by = if is_number && !self.keep_numbers {
            Some(Filter::Numbers)
        } else if role == Role::UnwantedPartOfSpeech {
            Some(Filter::PartsOfSpeech)
        } else if self.stop_words.contains(&label) {
            Some(Filter::StopWords)
        } else if self.stop_pattern.as_ref().is_some_and(|pattern| pattern.is_match(&label)) {
            Some(Filter::StopPattern)
        } else {
            self.excluded_words.contains(&label).then_some(Filter::ExcludedWords)
        };
        Word { label, dropped_by }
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
fn merge_variants(lists: &[Vec<String>]) -> HashMap<String, String> {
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
        for spelling in list.iter().map(|entry| spell_entry(entry)).filter(|s| !s.is_empty()) {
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
