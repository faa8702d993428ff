//! What each filter removed.

use std::cmp::Reverse;

use foldhash::HashMap;
use serde::Serialize;

use super::{clean::Step, normalize::single_spaced};
use crate::slices::first_chars;

/// The filters, in the order in which a word meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Filter {
    /// The text that Project Gutenberg and Aozora Bunko put round a book.
    Wrappers,
    /// Headers, attributions, signatures and footers.
    Mail,
    Markup,
    Entities,
    Addresses,
    /// Hyphens and line breaks inside a word.
    LineBreaks,
    Numbers,
    PartsOfSpeech,
    StopWords,
    StopPattern,
    ExcludedWords,
    MaxShare,
    MinCount,
    MinDocuments,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WordCount {
    pub word: String,
    pub count: u32,
}

/// The work of one filter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Removed {
    pub filter: Filter,
    /// How many distinct words it removed or, if it cleans, how many distinct stretches of text.
    pub words: usize,
    /// How often they occurred in all.
    pub occurrences: u32,
    /// The most frequent of them.
    pub commonest: Vec<WordCount>,
}

const COMMONEST: usize = 30;

/// Sums up removed words, which come most frequent first, by filter.
pub(super) fn summarize<'a>(words: impl Iterator<Item = (Filter, &'a str, u32)>) -> Vec<Removed> {
    let mut report = std::collections::BTreeMap::new();
    for (filter, word, count) in words {
        let empty = Removed { filter, words: 0, occurrences: 0, commonest: Vec::new() };
        let removed = report.entry(filter).or_insert(empty);
        removed.words += 1;
        removed.occurrences += count;
        if removed.commonest.len() < COMMONEST {
            removed.commonest.push(WordCount { word: word.into(), count });
        }
    }
    report.into_values().collect()
}

/// The opening of each stretch that cleaning cut, and how often it was cut.
#[derive(Default)]
pub(super) struct Cuttings(HashMap<(Filter, String), u32>);

impl Cuttings {
    const OPENING: usize = 40;

    pub fn add(&mut self, Step { filter, text, edits }: Step) {
        for edit in edits {
            let mut place = edit.original;
            // A line break is shown with the word that it broke.
            if filter == Filter::LineBreaks {
                let before = text[..place.start].chars().rev().take(6);
                let before = before.take_while(|c| c.is_alphabetic());
                place.start -= before.map(char::len_utf8).sum::<usize>();
                let after = text[place.end..].chars().take(6).take_while(|c| c.is_alphabetic());
                place.end += after.map(char::len_utf8).sum::<usize>();
            }
            let cut = text[place].trim();
            let opening = first_chars(cut, Self::OPENING);
            if !opening.is_empty() {
                let shown = single_spaced(opening) + if opening == cut { "" } else { "…" };
                *self.0.entry((filter, shown)).or_default() += 1;
            }
        }
    }

    pub fn commonest_first(&self) -> Vec<(Filter, &str, u32)> {
        let all = self.0.iter().map(|((filter, text), &count)| (*filter, text.as_str(), count));
        let mut all: Vec<_> = all.collect();
        all.sort_unstable_by_key(|&(_, text, count)| (Reverse(count), text));
        all
    }
}
