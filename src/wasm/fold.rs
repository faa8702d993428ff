//! Binds folding in, for rows whose columns are known by their labels.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{MatrixData, SparseCounts, counts_from_js, from_js, thrown, to_js};
use crate::{
    counts::Counts,
    em::{FitError, Folding},
    model::{Matrix, Smoothing},
    select::{SelectError, match_columns},
};

/// What folding in needs of a model.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FixedTopics {
    pz: Vec<f64>,
    py_given_z: MatrixData,
    column_labels: Vec<String>,
    empty_columns: Vec<usize>,
    beta: f64,
    #[tsify(optional)]
    smoothing: Option<Smoothing>,
}

/// What of the new rows the model cannot use.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Unused {
    /// The columns that have counts here, but had none when the model was fitted.
    unknown_columns: Vec<String>,
    /// The rows without a count in any known column. Their mixture is P(z).
    empty_rows: Vec<usize>,
}

/// Folds in a few rows at a time, so that its caller can pause between them.
#[wasm_bindgen]
pub struct Folder {
    counts: Counts,
    folding: Folding,
    unused: Unused,
}

#[wasm_bindgen]
impl Folder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        model: &Ts<FixedTopics>,
        counts: &Ts<SparseCounts>,
        labels: Vec<String>,
    ) -> Result<Self, JsValue> {
        let FixedTopics { pz, py_given_z, column_labels, empty_columns, beta, smoothing } =
            from_js(model)?;
        let (counts, py_given_z, k) = (counts_from_js(counts)?, Matrix::from(py_given_z), pz.len());
        if k == 0 || !py_given_z.has_shape(k, column_labels.len()) {
            return Err(thrown(SelectError::MismatchedTopics));
        }
        let (expected, found) = (labels.len(), counts.columns());
        if found != expected {
            return Err(thrown(FitError::OtherColumns { expected, found }));
        }
        let matched = match_columns(&column_labels, &empty_columns, &labels);
        let mut phi = vec![0.0; matched.len() * k];
        for (word, y) in phi.chunks_exact_mut(k).zip(&matched) {
            for (z, p) in word.iter_mut().enumerate() {
                *p = y.map_or(0.0, |y| py_given_z.row(z)[y]);
            }
        }
        let totals = counts.column_totals();
        let unknown = (0..found).filter(|&y| totals[y] > 0.0 && matched[y].is_none());
        let is_empty = |&x: &usize| counts.row(x).cells().all(|(y, _)| matched[y].is_none());
        let unused = Unused {
            unknown_columns: unknown.map(|y| labels[y].clone()).collect(),
            empty_rows: (0..counts.rows()).filter(is_empty).collect(),
        };
        Ok(Self { folding: Folding::new(phi, &pz, beta, smoothing), counts, unused })
    }

    /// P(z|x) of each row from `first` to before `end`, in turn.
    pub fn rows(&self, first: usize, end: usize) -> Vec<f64> {
        (first..end).flat_map(|x| self.folding.row(self.counts.row(x))).collect()
    }

    pub fn unused(&self) -> Result<Ts<Unused>, JsValue> {
        to_js(&self.unused)
    }
}
