//! Binds the readers of text.

use js_sys::{Function, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{
    LabelledCounts, bad_field, field, report_fraction, thrown, to_js, whole_field,
};
use crate::read::{Decimal, Host, Layout, ReadError, ReadOptions, Report, Separator, read_with};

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
    let (table, report) =
        read_with(text, &read_options(&options.js_value())?, &Browser { on_progress });
    to_js(&match table {
        Ok(table) => ReadOutcome { counts: Some(table.into()), error: None, report },
        Err(error) => ReadOutcome { counts: None, error: Some(error), report },
    })
}

fn read_options(options: &JsValue) -> Result<ReadOptions, JsValue> {
    let is_given = |name| !field(options, name).is_null_or_undefined();
    let column = |name| is_given(name).then(|| whole_field(options, name)).transpose();
    let flag = |name| {
        is_given(name)
            .then(|| field(options, name).as_bool().ok_or_else(|| bad_field(name)))
            .transpose()
    };
    Ok(ReadOptions {
        layout: choice(options, "layout", &Layout::ALL)?,
        separator: choice(options, "separator", &Separator::ALL)?,
        decimal: choice(options, "decimal", &[Decimal::Point, Decimal::Comma])?,
        header: flag("header")?,
        rows_from: column("rowsFrom")?,
        columns_from: column("columnsFrom")?,
        counts_from: column("countsFrom")?,
        transpose: flag("transpose")? == Some(true),
        keep_totals: flag("keepTotals")? == Some(true),
        subtract_negatives: flag("subtractNegatives")? == Some(true),
        skip_negatives: flag("skipNegatives")? == Some(true),
    })
}

/// The one of `all` that a property names.
fn choice<T: Copy + Serialize>(
    options: &JsValue,
    name: &str,
    all: &[T],
) -> Result<Option<T>, JsValue> {
    let given = field(options, name);
    let named =
        all.iter().find(|one| serde_wasm_bindgen::to_value(one).is_ok_and(|one| one == given));
    if named.is_some() || given.is_null_or_undefined() {
        Ok(named.copied())
    } else {
        Err(bad_field(name))
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum NotText {
    NotUtf8,
}
