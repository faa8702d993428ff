//! Binds `files`.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, thrown, to_js};
use crate::files::{Decoded, FileOptions, FileReading, decode};

#[derive(Serialize, Tsify)]
pub struct DecodedBytes {
    /// Null if the bytes given are that already, which spares a copy of a large file.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | null")]
    utf8: JsValue,
    reading: FileReading,
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: Vec<u8>, options: &Ts<FileOptions>) -> Result<Ts<DecodedBytes>, JsValue> {
    let given = bytes.as_ptr_range();
    let Decoded { text, reading } = decode(bytes, &from_js(options)?).map_err(thrown)?;
    let is_given = text.as_bytes().as_ptr_range() == given;
    let utf8 = if is_given { JsValue::NULL } else { Uint8Array::from(text.as_bytes()).into() };
    to_js(&DecodedBytes { utf8, reading })
}
