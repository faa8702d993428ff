//! Binds `text`. The modules `text` and `unspaced` export the same functions.

use std::cell::RefCell;

use js_sys::{Array, Function, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{LabelledCounts, from_js, report_fraction, thrown, to_js};
use crate::text::{
    self, Dictionary, FoundWord, Language, Removed, TextError, TextNotice, WordCount, WordOptions,
};

thread_local! {
    /// Read once, and kept as long as the module.
    static DICTIONARY: RefCell<Dictionary> = RefCell::default();
}

#[wasm_bindgen(js_name = loadDictionary)]
pub fn load_dictionary(language: Ts<Language>, bytes: &[u8]) -> Result<(), JsValue> {
    let language = from_js(&language)?;
    DICTIONARY.with_borrow_mut(|dictionary| dictionary.add(language, bytes)).map_err(thrown)
}

/// For the build, which so needs no second, native compilation of the crate.
#[cfg(feature = "ja")]
#[wasm_bindgen(js_name = compileJapaneseDictionary)]
pub fn compile_japanese_dictionary(
    lexicon_csv: &str,
    matrix_def: &str,
    char_def: &str,
    unk_def: &str,
) -> Result<Vec<u8>, JsValue> {
    text::compile_japanese_dictionary(lexicon_csv, matrix_def, char_def, unk_def).map_err(thrown)
}

/// The language that the options name, or else the one that the script suggests.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(
    documents: Vec<String>,
    options: Ts<WordOptions>,
) -> Result<Ts<Language>, JsValue> {
    to_js(&read_options(&options)?.language.unwrap_or_else(|| Language::of(&documents)))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CountedWords {
    table: LabelledCounts,
    word_options: WordOptions,
    removed: Vec<Removed>,
    suggested_phrases: Vec<WordCount>,
    notices: Vec<TextNotice>,
    column_totals: Vec<f64>,
    empty_rows: usize,
}

#[wasm_bindgen(js_name = countWords)]
pub fn count_words(
    documents: Vec<String>,
    options: Ts<WordOptions>,
    on_progress: &Function,
) -> Result<Ts<CountedWords>, JsValue> {
    let report = |fraction| report_fraction(on_progress, fraction);
    let options = read_options(&options)?;
    let text::CountedWords { table, options, removed, suggested_phrases, notices } = DICTIONARY
        .with_borrow(|dictionary| {
            text::count_words_reporting(&documents, &options, Some(dictionary), &report)
        })
        .map_err(thrown)?;
    to_js(&CountedWords {
        column_totals: table.counts.column_totals(),
        empty_rows: table.counts.row_totals().iter().filter(|&&total| total == 0.0).count(),
        table: table.into(),
        word_options: options,
        removed,
        suggested_phrases,
        notices,
    })
}

#[derive(Serialize, Tsify)]
pub struct FoundWords(Vec<FoundWord>);

#[wasm_bindgen(js_name = findWords)]
pub fn find_words(text: &str, options: Ts<WordOptions>) -> Result<Ts<FoundWords>, JsValue> {
    let options = read_options(&options)?;
    let found =
        DICTIONARY.with_borrow(|dictionary| text::find_words(text, &options, Some(dictionary)));
    to_js(&FoundWords(found.map_err(thrown)?))
}

/// Serde does not say which field it refused, so on failure each option is tried alone.
fn read_options(options: &Ts<WordOptions>) -> Result<WordOptions, JsValue> {
    from_js(options).map_err(|error| {
        let is_refused = |entry: &JsValue| {
            let alone = Object::from_entries(&Array::of1(entry)).unwrap_or_default();
            serde_wasm_bindgen::from_value::<WordOptions>(alone.into()).is_err()
        };
        let refused = Object::entries(options.js_value().unchecked_ref()).iter().find(is_refused);
        let option = refused.and_then(|entry| Array::from(&entry).get(0).as_string());
        option.map_or(error, |option| thrown(TextError::BadWordOption { option }))
    })
}
