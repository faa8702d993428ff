//! Binds `text`. The modules `text` and `unspaced` export the same functions.

use std::cell::RefCell;

use js_sys::{Array, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{LabelledCounts, from_js, thrown, to_js};
use crate::text::{
    self, Dictionary, FoundWord, Language, Removed, TextError, TextNotice, WordCount, WordOptions,
    corpus::{Corpus, read_piece_alone},
    count::count_pieces,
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

/// What another worker needs in order to read a piece.
#[derive(Serialize, Tsify)]
pub struct Pieces {
    /// The first document of each piece, and then the number of documents.
    bounds: Vec<usize>,
    options: WordOptions,
}

/// Counts words a piece at a time, so that its caller can pause, and other workers can help.
#[wasm_bindgen]
pub struct Counter {
    corpus: Corpus<'static>,
    pieces: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(documents: Vec<String>, options: Ts<WordOptions>) -> Result<Self, JsValue> {
        let documents = documents.into_iter().map(Into::into).collect();
        let corpus = Corpus::new(documents, &read_options(&options)?).map_err(thrown)?;
        Ok(Self { corpus, pieces: Vec::new() })
    }

    pub fn pieces(&self) -> Result<Ts<Pieces>, JsValue> {
        to_js(&Pieces { bounds: self.corpus.bounds.clone(), options: self.corpus.options.clone() })
    }

    /// Reads the next piece, unless that is `given`.
    pub fn advance(&mut self, given: Option<Vec<u8>>) -> Result<(), JsValue> {
        let read =
            |dictionary: &Dictionary| self.corpus.read_piece(self.pieces.len(), Some(dictionary));
        let piece = given.map_or_else(|| DICTIONARY.with_borrow(read), Ok).map_err(thrown)?;
        self.pieces.push(piece);
        Ok(())
    }

    pub fn finish(self) -> Result<Ts<CountedWords>, JsValue> {
        let text::CountedWords { table, options, removed, suggested_phrases, notices } = DICTIONARY
            .with_borrow(|dictionary| count_pieces(self.corpus, &self.pieces, Some(dictionary)))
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
}

#[wasm_bindgen(js_name = readPiece)]
pub fn read_piece(documents: Vec<String>, options: Ts<WordOptions>) -> Result<Vec<u8>, JsValue> {
    let (documents, options) =
        (documents.into_iter().map(Into::into).collect(), from_js(&options)?);
    DICTIONARY
        .with_borrow(|dictionary| read_piece_alone(documents, &options, Some(dictionary)))
        .map_err(thrown)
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
