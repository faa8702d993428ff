//! Binds the readers of text.

use js_sys::{Function, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{LabelledCounts, from_js, thrown, to_js};
use crate::counts::read::{Host, ReadError, ReadOptions, Report, read_with};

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
        // A listener that throws has no bearing on the table.
        _ = self.on_progress.call1(&JsValue::NULL, &fraction.into());
    }

    fn parse_float(&self, decimal: &str) -> f64 {
        js_sys::parse_float(decimal)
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
    let text = std::str::from_utf8(text).map_err(|_| thrown(NotText::NotUtf8))?;
    let (table, report) = read_with(text, &from_js(options)?, &Browser { on_progress });
    to_js(&match table {
        Ok(table) => ReadOutcome { counts: Some(table.into()), error: None, report },
        Err(error) => ReadOutcome { counts: None, error: Some(error), report },
    })
}

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum NotText {
    NotUtf8,
}
