//! What several bindings pass across the boundary. Numbers in bulk cross as typed arrays.

use js_sys::{Float64Array, Uint32Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

use crate::counts::{Counts, Table};

/// An error as the plain object that JavaScript catches: its `code`, and the variant's data.
pub fn thrown(error: impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from)
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: Tsify + FromJs>(value: &Ts<T>) -> Result<T, JsValue> {
    T::read(value.js_value())
}

/// Serde reads most arguments. Those of the core are read with [`field`] instead, because serde's
/// deserialisers would take a tenth of the embed script.
pub trait FromJs: Sized {
    fn read(value: JsValue) -> Result<Self, JsValue>;
}

impl<T: DeserializeOwned> FromJs for T {
    fn read(value: JsValue) -> Result<Self, JsValue> {
        Ok(serde_wasm_bindgen::from_value(value)?)
    }
}

/// A property, which is `undefined` if `object` is not one.
#[inline(never)]
pub fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// What JavaScript catches when a property has the wrong type.
#[inline(never)]
pub fn bad_field(name: &str) -> JsValue {
    js_sys::Error::new(name).into()
}

#[inline(never)]
pub fn whole_field(object: &JsValue, name: &str) -> Result<u32, JsValue> {
    let number = field(object, name).as_f64().unwrap_or(f64::NAN);
    if f64::from(number as u32) == number { Ok(number as u32) } else { Err(bad_field(name)) }
}

fn array_field<Array: JsCast>(object: &JsValue, name: &str) -> Result<Array, JsValue> {
    field(object, name).dyn_into().map_err(|_| bad_field(name))
}

/// Counts in compressed sparse row form.
#[derive(Serialize, Tsify)]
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
    let counts = &counts.js_value();
    Counts::from_sparse_rows(
        whole_field(counts, "columns")? as usize,
        array_field::<Uint32Array>(counts, "rowStarts")?.to_vec(),
        array_field::<Uint32Array>(counts, "columnIndices")?.to_vec(),
        array_field::<Float64Array>(counts, "values")?.to_vec(),
    )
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

pub fn matrix_field(object: &JsValue, name: &str) -> Result<MatrixData, JsValue> {
    let matrix = &field(object, name);
    Ok(MatrixData {
        rows: whole_field(matrix, "rows")? as usize,
        columns: whole_field(matrix, "columns")? as usize,
        data: array_field(matrix, "data")?,
    })
}

/// Calls a listener with the share of a job that is done. One that throws has no bearing on the job.
pub fn report_fraction(listener: &js_sys::Function, fraction: f64) {
    _ = listener.call1(&JsValue::NULL, &fraction.into());
}
