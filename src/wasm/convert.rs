//! What several bindings pass across the boundary. Numbers in bulk cross as typed arrays.

use js_sys::{Float64Array, Uint32Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::counts::{Counts, Table};

/// An error as the plain object that JavaScript catches: its `code`, and the variant's data.
pub fn thrown(error: impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

/// Counts in compressed sparse row form.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SparseCounts {
    columns: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    row_starts: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    column_indices: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    values: Float64Array,
}

impl From<&Counts> for SparseCounts {
    fn from(counts: &Counts) -> Self {
        let (row_starts, column_indices, values) = counts.sparse_rows();
        Self {
            columns: counts.columns(),
            row_starts: row_starts.into(),
            column_indices: column_indices.into(),
            values: values.into(),
        }
    }
}

pub fn counts_from_js(counts: &Ts<SparseCounts>) -> Result<Counts, JsValue> {
    let SparseCounts { columns, row_starts, column_indices, values } = from_js(counts)?;
    Counts::from_sparse_rows(columns, row_starts.to_vec(), column_indices.to_vec(), values.to_vec())
        .map_err(thrown)
}

/// Counts with their labels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabelledCounts {
    sparse: SparseCounts,
    total: f64,
    row_labels: Vec<String>,
    column_labels: Vec<String>,
}

impl From<Table> for LabelledCounts {
    fn from(Table { counts, row_labels, column_labels }: Table) -> Self {
        Self { sparse: (&counts).into(), total: counts.total(), row_labels, column_labels }
    }
}

/// A row-major table of numbers.
#[derive(Serialize, Deserialize, Tsify)]
pub struct MatrixData {
    pub rows: usize,
    pub columns: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub data: Float64Array,
}

/// Calls a listener with the share of a job that is done. One that throws has no bearing on the job.
pub fn report_fraction(listener: &js_sys::Function, fraction: f64) {
    _ = listener.call1(&JsValue::NULL, &fraction.into());
}
