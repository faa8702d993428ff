//! Binds `inspect`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{SparseCounts, counts_from_js, to_js};
use crate::{
    inspect,
    model::{Matrix, ranking},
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

#[wasm_bindgen(js_name = groupMeans)]
pub fn group_means(pz_given_x: Vec<f64>, group_of_row: &[u32], groups: usize) -> Vec<f64> {
    let rows = group_of_row.len();
    let shares = Matrix { rows, columns: pz_given_x.len() / rows, data: pz_given_x };
    inspect::group_means(&shares, group_of_row, groups).data
}

/// `shares` holds each row's P(z|x) in turn.
#[wasm_bindgen(js_name = mainTopics)]
pub fn main_topics(shares: &[f64], k: usize) -> Vec<u32> {
    shares.chunks_exact(k).map(|row| ranking::strongest(row).0 as u32).collect()
}
