//! Binds ranking by relevance. It is in the core, since every topic's card uses it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    model::{Matrix, ranking},
    wasm::convert::to_js,
};

#[derive(Serialize, Tsify)]
pub struct Rankings(Vec<Vec<u32>>);

#[wasm_bindgen(js_name = relevantColumns)]
pub fn relevant_columns(
    pz: &[f64],
    py_given_z: Vec<f64>,
    lambda: f64,
    limit: usize,
) -> Result<Ts<Rankings>, JsValue> {
    let table = Matrix { rows: pz.len(), columns: py_given_z.len() / pz.len(), data: py_given_z };
    to_js(&Rankings(ranking::top_columns(pz, &table, lambda, limit)))
}
