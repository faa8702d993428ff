//! Binds the readers of text.

use js_sys::{Function, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{LabelledCounts, from_js, report_fraction, thrown, to_js};
use crate::read::{self, DataKind, Host, ReadError, ReadOptions, Report, Separator, read_with};

/// Either the counts or the error, and in both cases how the text was read.
#[derive(Serialize, Tsify)]
pub struct ReadOutcome {
    counts: Option<LabelledCounts>,
    error: Option<ReadError>,
    report: Report,
}

struct Browser<'a> {
    on_progress: &'a Function,
}

impl Host for Browser<'_> {
    fn progress(&self, fraction: f64) {
        report_fraction(self.on_progress, fraction);
    }

    fn normalize(&self, label: &str) -> Option<String> {
        JsString::from(label).normalize("NFC").as_string().filter(|normal| normal != label)
    }
}

/// Takes UTF-8 bytes, so that a large file need never be a JavaScript string.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    text: &[u8],
    options: &Ts<ReadOptions>,
    on_progress: &Function,
) -> Result<Ts<ReadOutcome>, JsValue> {
    let (table, report) = read_with(as_text(text)?, &from_js(options)?, &Browser { on_progress });
    to_js(&match table {
        Ok(table) => ReadOutcome { counts: Some(table.into()), error: None, report },
        Err(error) => ReadOutcome { counts: None, error: Some(error), report },
    })
}

#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(text: &[u8]) -> Result<Option<Ts<DataKind>>, JsValue> {
    read::kind_of(as_text(text)?).as_ref().map(to_js).transpose()
}

#[derive(Serialize, Tsify)]
pub struct Records {
    records: Vec<Vec<String>>,
    separator: Separator,
}

#[wasm_bindgen(js_name = splitRecords)]
pub fn split_records(text: &str, options: &Ts<ReadOptions>) -> Result<Ts<Records>, JsValue> {
    let (records, separator) = read::split_records(text, &from_js(options)?).map_err(thrown)?;
    to_js(&Records { records, separator })
}

/// What is no count becomes NaN.
#[wasm_bindgen(js_name = readNumbers)]
pub fn read_numbers(cells: Vec<String>, options: &Ts<ReadOptions>) -> Result<Vec<f64>, JsValue> {
    let numbers = read::read_numbers(&cells, &from_js(options)?);
    Ok(numbers.into_iter().map(|number| number.unwrap_or(f64::NAN)).collect())
}

fn as_text(bytes: &[u8]) -> Result<&str, JsValue> {
    std::str::from_utf8(bytes).map_err(|_| thrown(NotText::NotUtf8))
}

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum NotText {
    NotUtf8,
}
