//! Binds `files`.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, thrown, to_js};
use crate::files::{Decoded, FileOptions, FileReading, decode};

#[derive(Serialize, Tsify)]
pub struct DecodedBytes {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    utf8: Uint8Array,
    reading: FileReading,
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: Vec<u8>, options: &Ts<FileOptions>) -> Result<Ts<DecodedBytes>, JsValue> {
    let Decoded { text, reading } = decode(bytes, &from_js(options)?).map_err(thrown)?;
    to_js(&DecodedBytes { utf8: text.as_bytes().into(), reading })
}
