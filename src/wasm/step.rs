//! Binds stepping. A worker keeps nothing between jobs, so each job resumes from a checkpoint.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    convert::{MatrixData, SparseCounts, counts_from_js, from_js, thrown, to_js},
    fit::{FitSettings, checked_settings},
};
use crate::{
    counts::Counts,
    em::{Factors, Run},
    step::{Iteration, Parameters, References, Window},
};

/// What holds for a whole run.
#[derive(Serialize, Tsify)]
pub struct RunFacts {
    seed: u32,
    references: References,
    handful: Window,
}

/// P(z), 1 by K; P(x|z), K by X; and P(y|z), K by Y.
#[derive(Deserialize, Tsify)]
pub struct SymmetricStart(MatrixData, MatrixData, MatrixData);

/// Parameters to follow through a run.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Followed {
    Row { k: usize, row: usize },
    Topic { k: usize, rows: usize, topic: usize, columns: Vec<usize> },
}

#[wasm_bindgen(js_name = checkpointPlaces)]
pub fn checkpoint_places(followed: &Ts<Followed>) -> Result<Vec<usize>, JsValue> {
    Ok(match from_js(followed)? {
        Followed::Row { k, row } => Parameters::places_of_row(k, row),
        Followed::Topic { k, rows, topic, columns } => {
            Parameters::places_of_topic(rows, k, topic, &columns)
        }
    })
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
    /// the tables of the `symmetric` form.
    pub fn begin(
        &mut self,
        settings: &Ts<FitSettings>,
        uniform: bool,
        symmetric: Option<Ts<SymmetricStart>>,
    ) -> Result<Ts<RunFacts>, JsValue> {
        let counts = &self.counts;
        let settings = checked_settings(settings, counts)?;
        self.parameters = if let Some(tables) = symmetric {
            let SymmetricStart(pz, px_given_z, py_given_z) = from_js(&tables)?;
            Parameters::symmetric(counts, &pz.into(), &px_given_z.into(), &py_given_z.into())
                .map_err(thrown)?
        } else if uniform {
            Parameters::new(counts, Factors::uniform(counts, settings.k()))
        } else {
            Parameters::new(counts, Run::new(&settings, 0).factors().clone())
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
