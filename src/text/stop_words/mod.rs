//! The default stop lists.
//!
//! Each is NLTK's or, where NLTK has none, that of stopwords-iso. Those lack many function words,
//! so model-written ones are added: the short lists, which are also those of `rules: "0.1"` and so
//! must not change, and more.txt.

use std::sync::LazyLock;

use foldhash::{HashMap, fast::RandomState};
use indexmap::IndexSet;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    normalize::{lower_case, spell},
    tongues::{Tongue, Tongues},
};

/// Content words on the published lists. The English ones are there as halves of won't and haven't.
const CONTENT_WORDS: [&str; 7] =
    ["won", "haven", "estado", "estados", "sentido", "sentidos", "ذهب"];
const LETTERS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";

pub fn short_list(code: &str) -> &'static str {
    match code {
        "de" => include_str!("de.txt"),
        "en" => include_str!("en.txt"),
        "es" => include_str!("es.txt"),
        "fr" => include_str!("fr.txt"),
        "it" => include_str!("it.txt"),
        "ja" => include_str!("ja.txt"),
        "nl" => include_str!("nl.txt"),
        "pt" => include_str!("pt.txt"),
        "ru" => include_str!("ru.txt"),
        "zh" => include_str!("zh.txt"),
        _ => "",
    }
}

fn list(tongue: Tongue) -> impl Iterator<Item = &'static str> {
    let code = tongue.code();
    // NLTK's Chinese list holds content words, and the Japanese one suits another segmenter.
    let published =
        stop_words::lookup(code).filter(|_| !matches!(code, "ja" | "zh")).unwrap_or_default();
    let more = include_str!("more.txt")
        .lines()
        .filter_map(move |line| line.strip_prefix(code)?.strip_prefix(':'));
    let written = more.chain([short_list(code)]).flat_map(str::split_whitespace);
    published
        .iter()
        .map(|word| word.trim())
        .filter(|word| !word.contains(' ') && !CONTENT_WORDS.contains(word))
        .chain(written)
}

/// All that the languages' lists hold, and the single letters.
pub fn default_list(tongues: &[Tongue]) -> Vec<String> {
    let words = tongues.iter().flat_map(|&tongue| list(tongue)).chain(LETTERS.split(' '));
    words.collect::<IndexSet<_, RandomState>>().into_iter().map(String::from).collect()
}

/// A word as it is looked up in a stop list. Lists write Greek without accents, е for ё, and
/// Romanian's commas as cedillas.
pub fn stop_key(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let key = spell(&lower_case(word, false));
    match key.chars().next() {
        Some('\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}') => {
            key.nfd().filter(|&c| !is_combining_mark(c)).collect()
        }
        Some('\u{400}'..='\u{4FF}') => key.replace('ё', "е"),
        _ => key.replace('ş', "ș").replace('ţ', "ț"),
    }
}

/// The languages whose list holds `word`. A single letter speaks for none.
pub fn lists_with(word: &str) -> Tongues {
    static LISTS: LazyLock<HashMap<String, Tongues>> = LazyLock::new(|| {
        let mut lists = HashMap::<_, Tongues>::default();
        for tongue in Tongue::all() {
            for word in list(tongue).filter(|word| word.len() > 1) {
                lists.entry(stop_key(word)).or_default().add(tongue);
            }
        }
        lists
    });
    LISTS.get(&stop_key(word)).copied().unwrap_or_default()
}
