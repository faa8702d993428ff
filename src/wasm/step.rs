//! Binds stepping. A worker keeps nothing between jobs, so each job resumes from a checkpoint.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    convert::{SparseCounts, counts_from_js, from_js, thrown, to_js},
    fit::FitSettings,
};
use crate::{
    counts::Counts,
    em::{Factors, Run},
    model::Matrix,
    step::{Iteration, Parameters, References, Window},
};

/// What holds for a whole run.
#[derive(Serialize, Tsify)]
pub struct RunFacts {
    seed: u32,
    references: References,
    handful: Window,
}

#[wasm_bindgen]
pub struct Stepper {
    counts: Counts,
    parameters: Parameters,
}

#[wasm_bindgen]
impl Stepper {
    /// At a checkpoint; or, given an empty one, waiting for [`Stepper::begin`].
    #[wasm_bindgen(constructor)]
    pub fn new(counts: &Ts<SparseCounts>, checkpoint: &[f64]) -> Result<Stepper, JsValue> {
        let counts = counts_from_js(counts)?;
        let parameters = match checkpoint {
            [] => Parameters::new(&counts, Factors::uniform(&counts, 1)),
            _ => Parameters::from_checkpoint(&counts, checkpoint),
        };
        Ok(Self { counts, parameters })
    }

    /// Goes to where `fit` starts with these settings, unless the start is `uniform`, or given as
    /// the three tables of the `symmetric` form, one after another.
    pub fn begin(
        &mut self,
        settings: &Ts<FitSettings>,
        uniform: bool,
        symmetric: &[f64],
    ) -> Result<Ts<RunFacts>, JsValue> {
        let counts = &self.counts;
        let settings = from_js(settings)?.check(counts).map_err(thrown)?;
        let (rows, columns, k) = (counts.rows(), counts.columns(), settings.k());
        self.parameters = if !symmetric.is_empty() {
            let table = |from: usize, rows: usize, columns: usize| Matrix {
                rows,
                columns,
                data: symmetric[from..][..rows * columns].to_vec(),
            };
            let (px_given_z, py_given_z) = (table(k, k, rows), table(k + k * rows, k, columns));
            Parameters::symmetric(counts, &table(0, 1, k), &px_given_z, &py_given_z)
                .map_err(thrown)?
        } else if uniform {
            Parameters::new(counts, Factors::uniform(counts, k))
        } else {
            Parameters::new(counts, Run::new(counts, &settings, 0).factors().clone())
        };
        let (references, handful) = (References::new(counts), Window::handful(counts));
        to_js(&RunFacts { seed: settings.seed(), references, handful })
    }

    /// One iteration. Gives the log-likelihood before it and, if `bounded`, the lower bound after.
    pub fn advance(&mut self, bounded: bool) -> Vec<f64> {
        let update = self.parameters.iterate(&self.counts);
        let mut scores = vec![update.log_likelihood];
        if bounded {
            scores.push(self.parameters.lower_bound(&self.counts, &update));
        }
        self.parameters = update.after;
        scores
    }

    pub fn checkpoint(&self) -> Vec<f64> {
        self.parameters.to_checkpoint()
    }

    /// Spells out the next iteration, without taking it.
    pub fn inspect(&self, rows: Vec<u32>, columns: Vec<u32>) -> Result<Ts<Iteration>, JsValue> {
        let window = Window { rows, columns };
        to_js(&Iteration::new(&self.counts, &self.parameters, &window).map_err(thrown)?)
    }
}
