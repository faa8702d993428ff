//! What each filter removed.

use serde::Serialize;

/// The filters, in the order in which a word meets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Filter {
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
    /// How many distinct words it removed.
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
