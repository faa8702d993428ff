//! The same fit on the training tokens of every fold.

use serde::{Deserialize, Serialize};

use super::Split;
use crate::{
    counts::Counts,
    em::{Factors, Options, Run, Search, Settings},
    model::{Matrix, ranking},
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
    pub fn options(&self) -> Options {
        Options {
            seed: self.seed,
            beta: self.beta,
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

/// Fits the folds one after another.
#[derive(Debug)]
pub(super) struct Trial {
    recipe: Recipe,
    starts: std::vec::IntoIter<Factors>,
    search: Option<Search>,
    done: Vec<Run>,
}

impl Trial {
    /// `starts` has one entry a fold, or none to begin afresh.
    pub fn new(recipe: Recipe, starts: Vec<Factors>) -> Self {
        Self { recipe, starts: starts.into_iter(), search: None, done: Vec::new() }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// Returns false once every fold is fitted.
    pub fn step(&mut self, split: &Split) -> bool {
        let Some(fold) = split.folds().get(self.done.len()) else { return false };
        let counts = &fold.training;
        match self.search.as_mut().map(|search| search.step(counts)) {
            None => {
                let settings = self.recipe.settings(counts, self.starts.next());
                self.search = Some(Search::new(counts, &settings));
            }
            Some(false) => self.done.extend(self.search.take().map(Search::into_best)),
            Some(true) => {}
        }
        true
    }

    /// The best run of each fold that is finished.
    pub fn runs(&self) -> &[Run] {
        &self.done
    }

    pub fn log_probabilities(&self, split: &Split) -> Vec<f64> {
        split.log_probabilities(self.done.iter().map(Run::factors))
    }
}

/// The most probable columns of each topic, the largest topic first.
pub(super) fn top_columns(counts: &Counts, factors: &Factors) -> Vec<Vec<u32>> {
    const LIMIT: usize = 10;
    let pz = factors.pz(counts);
    let phi = Matrix { rows: counts.columns(), columns: pz.len(), data: factors.phi().to_vec() };
    let mut tops = ranking::top_columns(&pz, &phi.transposed(), 1.0, LIMIT);
    ranking::falling(&pz).into_iter().map(|z| std::mem::take(&mut tops[z as usize])).collect()
}
