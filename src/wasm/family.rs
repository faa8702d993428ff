//! Binds PLSA's relatives, for the lessons.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{SparseCounts, counts_from_js, from_js, to_js};
use crate::family::{self, Dense, Kind, Recipe};

#[derive(Deserialize, Tsify)]
pub struct RelativeRecipe {
    kind: Kind,
    k: usize,
    seed: u32,
    prior: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FittedRelative {
    /// At `[x][z]`, `[z][y]` and `[x][y]`.
    rows: Vec<Vec<f64>>,
    columns: Vec<Vec<f64>>,
    fitted: Vec<Vec<f64>>,
    squared_error: f64,
    /// LSA has neither.
    perplexity: Option<f64>,
    held_out_perplexity: Option<f64>,
}

/// `held_out` holds other tokens of the same rows and columns.
#[wasm_bindgen(js_name = fitRelative)]
pub fn fit_relative(
    counts: &Ts<SparseCounts>,
    held_out: &Ts<SparseCounts>,
    recipe: &Ts<RelativeRecipe>,
) -> Result<Ts<FittedRelative>, JsValue> {
    let (counts, held_out) = (counts_from_js(counts)?, counts_from_js(held_out)?);
    let RelativeRecipe { kind, k, seed, prior } = from_js(recipe)?;
    let model = family::fit(&counts, &Recipe { kind, k, seed, prior })
        .filter(|model| model.fitted.shape() == (held_out.rows(), held_out.columns()))
        // Only the lessons' own code can cause this, so it has no wording for users.
        .ok_or_else(|| JsError::new("these sizes cannot be fitted"))?;
    let nested =
        |table: &Dense| table.row_iter().map(|row| row.iter().copied().collect()).collect();
    to_js(&FittedRelative {
        rows: nested(&model.rows),
        columns: nested(&model.columns),
        fitted: nested(&model.fitted),
        squared_error: model.squared_error(&counts),
        perplexity: model.perplexity(&counts),
        held_out_perplexity: model.perplexity(&held_out),
    })
}
