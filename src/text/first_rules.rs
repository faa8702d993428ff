//! The words of release 0.1.0, with which work that it stored must still open.
//!
//! One language and one short stop list hold for the whole corpus, and a word is its folded
//! spelling. Nothing here may change.

use foldhash::{HashSet, fast::RandomState};
use indexmap::IndexSet;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Filter, Language, TextError, WordOptions,
    filters::{Filters, merge_variants},
    normalize::{spell, spell_entry},
    stop_words::short_list,
    tokens::{Form, Role, Tokens},
    vocabulary::{NO_WORD, Vocabulary, Word},
};
use crate::slices::first_chars;

pub fn vocabulary(tokens: &Tokens, options: &WordOptions) -> Result<Vocabulary, TextError> {
    let filters = Filters::new(options)?;
    let spell_all = |list: &Option<Vec<String>>| -> HashSet<_> {
        list.iter().flatten().map(|entry| spell_entry(entry)).collect()
    };
    let (stop_words, excluded) =
        (spell_all(&options.stop_words), spell_all(&options.excluded_words));
    let kept = spell_all(&options.kept_words);
    let variants = merge_variants(options.variants.as_deref().unwrap_or_default(), spell_entry);
    let judge = |Form { text, role, .. }: &Form| {
        let spelling = if *role == Role::Phrase { spell(&spell_entry(text)) } else { spell(text) };
        let label = variants.get(&spelling).cloned().unwrap_or(spelling);
        let is_asked_for = kept.contains(&label);
        let dropped_by = filters
            .by_kind(*role, &label)
            .or_else(|| stop_words.contains(&label).then_some(Filter::StopWords))
            .or_else(|| filters.by_pattern(&label))
            .filter(|_| !is_asked_for)
            .or_else(|| excluded.contains(&label).then_some(Filter::ExcludedWords));
        Word { label, dropped_by, is_asked_for }
    };
    let mut words = IndexSet::<_, RandomState>::default();
    let of_forms: Vec<_> =
        tokens.forms.iter().map(|form| words.insert_full(judge(form)).0 as u32).collect();
    let of_tokens = tokens
        .all
        .iter()
        .map(|token| if token.is_in_phrase() { NO_WORD } else { of_forms[token.form()] });
    Ok(Vocabulary {
        words: words.into_iter().collect(),
        of_tokens: of_tokens.collect(),
        spellings: Vec::new(),
    })
}

const OTHER_SPACED: [&str; 7] = ["de", "es", "fr", "it", "nl", "pt", "ru"];
/// English stop words that are names in Japanese and Chinese text: IT, US, WHO.
const ACRONYMS: [&str; 3] = ["it", "us", "who"];

const SAMPLE_DOCUMENTS: usize = 100;
const SAMPLE_CHARACTERS: usize = 20_000;
/// "Die Hard" does not make a text German.
const FEWEST_DISTINCT_MATCHES: usize = 6;

/// The list for `language`, suited to the documents.
pub fn stop_list(language: Language, documents: &[impl AsRef<str>]) -> Vec<String> {
    let sample = sample_words(documents);
    let in_english = coverage(short_list("en"), &sample);
    let own = match language {
        Language::Ja => short_list("ja"),
        Language::Zh => short_list("zh"),
        // English, unless another list covers more of the text, and at least a sixth of it.
        Language::En => {
            let best = OTHER_SPACED
                .map(short_list)
                .into_iter()
                .map(|list| (coverage(list, &sample), list))
                .max();
            let better = best.filter(|&(covered, _)| covered > in_english.max(sample.len() / 6));
            let list = better.map_or(short_list("en"), |(_, list)| list);
            return list.split_whitespace().map(String::from).collect();
        }
    };
    // Japanese and Chinese text quotes English, mostly in names and titles, at times at length.
    let has_english_prose = in_english > sample.len() / 20;
    let english = short_list("en")
        .split_whitespace()
        .filter(|word| has_english_prose || !ACRONYMS.contains(word));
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
