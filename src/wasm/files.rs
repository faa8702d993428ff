//! Binds `files`.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, thrown, to_js};
use crate::files::{Decoded, FileOptions, FileReading, decode};
use crate::read::documents::{self, DocumentOptions, Documents, TextSource};

#[derive(Serialize, Tsify)]
pub struct DecodedBytes {
    /// Null if the bytes given are that already, which spares a copy of a large file.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | null")]
    utf8: JsValue,
    reading: FileReading,
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(
    bytes: Vec<u8>,
    options: &Ts<FileOptions>,
    wants_texts: bool,
) -> Result<Ts<DecodedBytes>, JsValue> {
    let given = bytes.as_ptr_range();
    let options = FileOptions { wants_texts, ..from_js(options)? };
    let Decoded { text, reading } = decode(bytes, &options).map_err(thrown)?;
    let is_given = text.as_bytes().as_ptr_range() == given;
    let utf8 = if is_given { JsValue::NULL } else { Uint8Array::from(text.as_bytes()).into() };
    to_js(&DecodedBytes { utf8, reading })
}

#[derive(Deserialize, Tsify)]
pub struct TextSources(Vec<TextSource>);

#[wasm_bindgen(js_name = readDocuments)]
pub fn read_documents(
    sources: Ts<TextSources>,
    options: Ts<DocumentOptions>,
) -> Result<Ts<Documents>, JsValue> {
    to_js(&documents::read_documents(&from_js(&sources)?.0, &from_js(&options)?).map_err(thrown)?)
}
