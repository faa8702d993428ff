//! Binds `fixed_topics`, for the lessons.

use std::iter::successors;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{SparseCounts, counts_from_js, to_js};
use crate::{
    fixed_topics::{OneParameter, Projection, project},
    model::Matrix,
};

/// A curve is drawn through the shares that are multiples of one over this.
const GRID: u32 = 200;

/// `topics` holds each topic's P(y|z) in turn.
#[wasm_bindgen(js_name = projectRows)]
pub fn project_rows(
    counts: &Ts<SparseCounts>,
    topics: Vec<f64>,
) -> Result<Ts<Projection>, JsValue> {
    let counts = counts_from_js(counts)?;
    let columns = counts.columns();
    let topics = Matrix { rows: topics.len() / columns, columns, data: topics };
    to_js(&project(&counts, &topics).ok_or_else(misshapen)?)
}

/// Points are pairs of a share and a height.
#[derive(Serialize, Tsify)]
pub struct Ascent {
    likelihood: Vec<(f64, f64)>,
    /// On the likelihood, from iteration 0.
    visited: Vec<(f64, f64)>,
    /// The bounds of the last two E-steps, the later first.
    bounds: Vec<Vec<(f64, f64)>>,
    /// The top of the later one.
    top: Option<(f64, f64)>,
}

/// EM on one row's share of the first of two topics.
#[wasm_bindgen(js_name = traceAscent)]
pub fn trace_ascent(
    counts: &[f64],
    topics: &[f64],
    start: f64,
    iterations: usize,
) -> Result<Ts<Ascent>, JsValue> {
    if topics.len() != 2 * counts.len() {
        return Err(misshapen().into());
    }
    let row = OneParameter { counts, topics: topics.split_at(counts.len()).into() };
    let shares: Vec<f64> =
        successors(Some(start), |&share| Some(row.next(share))).take(iterations + 1).collect();
    let grid = (1..GRID).map(|at| f64::from(at) / f64::from(GRID));
    let on_likelihood = |share| (share, row.log_likelihood(share));
    let bound = |&from: &f64| grid.clone().map(|share| (share, row.bound(from, share))).collect();
    to_js(&Ascent {
        likelihood: grid.clone().map(on_likelihood).collect(),
        bounds: shares.iter().rev().skip(1).take(2).map(bound).collect(),
        top: shares.last_chunk().map(|&[from, to]| (to, row.bound(from, to))),
        visited: shares.into_iter().map(on_likelihood).collect(),
    })
}

/// Only the lessons' own code can cause this, so it has no wording for users.
fn misshapen() -> JsError {
    JsError::new("the topics do not have the table's columns")
}
