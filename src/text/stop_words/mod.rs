//! The default stop lists. They are model-written, and hold function words and little else.

use foldhash::HashSet;
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, normalize::spell};
use crate::slices::first_chars;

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
const SAMPLE_CHARACTERS: usize = 20_000;
/// "Die Hard" does not make a text German.
const FEWEST_DISTINCT_MATCHES: usize = 6;

/// The list for `language`, suited to the documents.
pub fn default_list(language: Language, documents: &[impl AsRef<str>]) -> Vec<String> {
    let sample = sample_words(documents);
    let in_english = coverage(ENGLISH, &sample);
    let own = match language {
        Language::Ja => include_str!("ja.txt"),
        Language::Zh => include_str!("zh.txt"),
        // English, unless another list covers more of the text, and at least a sixth of it.
        Language::En => {
            let best = OTHER_SPACED.into_iter().map(|list| (coverage(list, &sample), list)).max();
            let better = best.filter(|&(covered, _)| covered > in_english.max(sample.len() / 6));
            let list = better.map_or(ENGLISH, |(_, list)| list);
            return list.split_whitespace().map(String::from).collect();
        }
    };
    // Japanese and Chinese text quotes English, mostly in names and titles, at times at length.
    let has_english_prose = in_english > sample.len() / 20;
    let english =
        ENGLISH.split_whitespace().filter(|word| has_english_prose || !ACRONYMS.contains(word));
    own.split_whitespace().chain(english).map(String::from).collect()
}

/// Some thousands of words, from the openings of documents spread over the corpus.
fn sample_words(documents: &[impl AsRef<str>]) -> Vec<String> {
    let step = documents.len().div_ceil(SAMPLE_DOCUMENTS).max(1);
    let from_each = SAMPLE_CHARACTERS / documents.len().clamp(1, SAMPLE_DOCUMENTS);
    let openings = documents.iter().step_by(step).map(|text| first_chars(text.as_ref(), from_each));
    openings.flat_map(str::unicode_words).map(spell).collect()
}

/// How many of the sample's words are on the list.
fn coverage(list: &str, sample: &[String]) -> usize {
    let list: HashSet<_> = list.split_whitespace().collect();
    let matches: Vec<_> = sample.iter().filter(|word| list.contains(word.as_str())).collect();
    let distinct = matches.iter().collect::<HashSet<_>>().len();
    if distinct < FEWEST_DISTINCT_MATCHES { 0 } else { matches.len() }
}
