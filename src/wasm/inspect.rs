//! Binds `inspect`.

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{MatrixData, SparseCounts, counts_from_js, from_js, to_js};
use crate::{
    inspect::{
        self,
        groups::{Breakdown, DateOrder},
        unseen::{Recommended, likeliest_unseen},
    },
    model::{Matrix, ranking},
    select::match_columns,
};

/// Pairs of an index and its value, with gaps where there is none.
#[derive(Serialize, Tsify)]
pub struct Scored(Vec<Option<(u32, f64)>>);

#[wasm_bindgen(js_name = topRows)]
pub fn top_rows(pz_given_x: &[f64], px_given_z: &[f64], limit: usize) -> Vec<u32> {
    inspect::top_rows(pz_given_x, px_given_z, limit)
}

#[wasm_bindgen(js_name = rowsWithColumn)]
pub fn rows_with_column(
    counts: &Ts<SparseCounts>,
    column: u32,
    limit: usize,
) -> Result<Ts<Scored>, JsValue> {
    let rows = inspect::rows_with_column(&counts_from_js(counts)?, column, limit);
    to_js(&Scored(rows.into_iter().map(Some).collect()))
}

/// `words` holds each word's P(y|z) in turn.
#[wasm_bindgen(js_name = likeliestTopics)]
pub fn likeliest_topics(mixture: &[f64], words: &[f64]) -> Result<Ts<Scored>, JsValue> {
    let words = words.chunks_exact(mixture.len());
    to_js(&Scored(words.map(|word| inspect::likeliest_topic(mixture, word)).collect()))
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grouping {
    pz_given_x: MatrixData,
    values: Vec<String>,
    empty_rows: Vec<u32>,
    #[tsify(optional)]
    order: Option<DateOrder>,
}

#[wasm_bindgen(js_name = breakDown)]
pub fn break_down(grouping: &Ts<Grouping>) -> Result<Ts<Breakdown>, JsValue> {
    let Grouping { pz_given_x, values, empty_rows, order } = from_js(grouping)?;
    to_js(&inspect::groups::break_down(&pz_given_x.into(), &values, &empty_rows, order))
}

/// Rows with their mixtures, and the columns that they have counts in, by `labels`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SeenRows {
    pz_given_x: MatrixData,
    py_given_z: MatrixData,
    model_labels: Vec<String>,
    labels: Vec<String>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    row_starts: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    column_indices: Uint32Array,
}

#[derive(Serialize, Tsify)]
pub struct Recommendations(Vec<Recommended>);

/// Recommends for one row at a time, so that its caller can pause between them.
#[wasm_bindgen]
pub struct Recommender {
    pz_given_x: Matrix,
    py_given_z: Matrix,
    matched: Vec<Option<usize>>,
    row_starts: Vec<u32>,
    column_indices: Vec<u32>,
}

#[wasm_bindgen]
impl Recommender {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &Ts<SeenRows>) -> Result<Self, JsValue> {
        let rows = from_js(rows)?;
        Ok(Self {
            pz_given_x: rows.pz_given_x.into(),
            py_given_z: rows.py_given_z.into(),
            matched: match_columns(&rows.model_labels, &[], &rows.labels),
            row_starts: rows.row_starts.to_vec(),
            column_indices: rows.column_indices.to_vec(),
        })
    }

    pub fn row(&self, x: usize, limit: usize) -> Result<Ts<Recommendations>, JsValue> {
        let cells = self.row_starts[x] as usize..self.row_starts[x + 1] as usize;
        let seen = self.column_indices[cells].iter().filter_map(|&y| self.matched[y as usize]);
        let mixture = self.pz_given_x.row(x);
        to_js(&Recommendations(likeliest_unseen(mixture, &self.py_given_z, seen, limit)))
    }
}

/// `shares` holds each row's P(z|x) in turn.
#[wasm_bindgen(js_name = mainTopics)]
pub fn main_topics(shares: &[f64], k: usize) -> Vec<u32> {
    shares.chunks_exact(k).map(|row| ranking::strongest(row).0 as u32).collect()
}
