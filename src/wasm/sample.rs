//! Binds drawing from known topics, for the lessons.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::{model::Matrix, sample::Source};

/// P(z|x) at `[x][z]`, and P(y|z) at `[z][y]`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownTopics {
    pz_given_x: Vec<Vec<f64>>,
    py_given_z: Vec<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
pub struct Drawn {
    /// At `[x][y]`.
    counts: Vec<Vec<f64>>,
    /// Of each token, row after row.
    columns: Vec<u32>,
    topics: Vec<u32>,
}

/// Random topics, in `round` numbers if they are for working by hand.
#[wasm_bindgen(js_name = inventTopics)]
pub fn invent_topics(
    rows: usize,
    columns: usize,
    k: usize,
    seed: u32,
    round: bool,
) -> Result<Ts<KnownTopics>, JsValue> {
    let invent = if round { Source::round } else { Source::random };
    let Source { pz_given_x, py_given_z } = invent(rows, columns, k, seed).ok_or_else(refused)?;
    let nested = |table: Matrix| table.data.chunks(table.columns).map(Vec::from).collect();
    to_js(&KnownTopics { pz_given_x: nested(pz_given_x), py_given_z: nested(py_given_z) })
}

#[wasm_bindgen(js_name = drawTable)]
pub fn draw_table(from: &Ts<KnownTopics>, length: usize, seed: u32) -> Result<Ts<Drawn>, JsValue> {
    let KnownTopics { pz_given_x, py_given_z } = from_js(from)?;
    let flat = |table: Vec<Vec<f64>>| Matrix {
        rows: table.len(),
        columns: table.first().map_or(0, Vec::len),
        data: table.concat(),
    };
    let source = Source { pz_given_x: flat(pz_given_x), py_given_z: flat(py_given_z) };
    let sample = source.draw(length, seed).ok_or_else(refused)?;
    let counts = sample.counts.to_dense();
    to_js(&Drawn { counts, columns: sample.columns, topics: sample.topics })
}

/// Only the lessons' own code can cause this, so it has no wording for users.
fn refused() -> JsError {
    JsError::new("these sizes or weights cannot be sampled")
}
