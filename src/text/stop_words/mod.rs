//! The default stop lists. They are model-written, and hold function words and little else.

use foldhash::HashSet;
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, normalize::spell};

const ENGLISH: &str = include_str!("en.txt");
const OTHER_SPACED: [&str; 7] = [
    include_str!("de.txt"),
    include_str!("es.txt"),
    include_str!("fr.txt"),
    include_str!("it.txt"),
    include_str!("nl.txt"),
    include_str!("pt.txt"),
    include_str!("ru.txt"),
];
/// English stop words that are names in Japanese and Chinese text: IT, US, WHO.
const ACRONYMS: [&str; 3] = ["it", "us", "who"];

const SAMPLE_DOCUMENTS: usize = 100;
const SAMPLE_WORDS: usize = 4_000;
/// "Die Hard" does not make a text German.
const FEWEST_DISTINCT_MATCHES: usize = 6;

/// Japanese and Chinese text quotes English, so their lists include that one.
pub fn default_list(language: Language, documents: &[impl AsRef<str>]) -> Vec<String> {
    let (own, quoted) = match language {
        Language::En => (spaced_list(documents), ""),
        Language::Ja => (include_str!("ja.txt"), ENGLISH),
        Language::Zh => (include_str!("zh.txt"), ENGLISH),
    };
    let quoted = quoted.split_whitespace().filter(|word| !ACRONYMS.contains(word));
    own.split_whitespace().chain(quoted).map(String::from).collect()
}

/// The English list, unless another covers more of the text, and at least a sixth of it.
fn spaced_list(documents: &[impl AsRef<str>]) -> &'static str {
    let step = documents.len().div_ceil(SAMPLE_DOCUMENTS).max(1);
    let from_each = SAMPLE_WORDS / documents.len().clamp(1, SAMPLE_DOCUMENTS);
    let sampled = documents.iter().step_by(step).flat_map(|document| {
        let text = document.as_ref();
        let end = text.char_indices().nth(8 * from_each).map_or(text.len(), |(at, _)| at);
        text[..end].unicode_words()
    });
    let sample: Vec<_> = sampled.map(spell).collect();
    let coverage = |list: &str| {
        let list: HashSet<_> = list.split_whitespace().collect();
        let matches: Vec<_> = sample.iter().filter(|word| list.contains(word.as_str())).collect();
        let distinct = matches.iter().collect::<HashSet<_>>().len();
        if distinct < FEWEST_DISTINCT_MATCHES { 0 } else { matches.len() }
    };
    let to_beat = coverage(ENGLISH).max(sample.len() / 6);
    let best = OTHER_SPACED.into_iter().map(|list| (coverage(list), list)).max();
    best.filter(|&(covered, _)| covered > to_beat).map_or(ENGLISH, |(_, list)| list)
}
