//! How one K is fitted, and what a pass of that fit costs.

use serde::{Deserialize, Serialize};

use crate::{
    counts::Counts,
    em::{Factors, Options, Settings},
};

/// How a K was fitted. Given to `fit`, it fits all the tokens in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    pub k: usize,
    pub seed: u32,
    pub beta: f64,
    pub restarts: usize,
    pub max_iterations: usize,
}

impl Recipe {
    /// The options of `fit` that follow this recipe.
    pub fn options(&self) -> Options {
        Options {
            seed: self.seed,
            beta: Some(self.beta),
            restarts: Some(self.restarts),
            max_iterations: Some(self.max_iterations),
            trace: false,
            ..Options::new(self.k)
        }
    }

    /// Panics unless K, beta and `start` are known to suit the table.
    pub(super) fn settings(&self, counts: &Counts, start: Option<Factors>) -> Settings {
        Options { start, ..self.options() }.check(counts).expect("the recipe suits the table")
    }
}

/// The cost of a pass in multiplications, so that budgets never depend on the clock. A cell's
/// logarithm and division count for eight.
pub(super) fn pass_work(counts: &Counts, k: usize) -> f64 {
    (counts.non_zeros() + counts.rows() + counts.columns()) as f64 * (k + 8) as f64
}
