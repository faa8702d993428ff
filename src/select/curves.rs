//! Training and held-out perplexity after every iteration, to show what beta does.

use serde::Serialize;

use super::{Fold, SelectError, Split, Task};
use crate::em::{Method, Run, Settings};

/// From iteration 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Curves {
    pub training: Vec<f64>,
    pub held_out: Vec<f64>,
}

/// One run on each fold, all in step.
#[derive(Debug)]
pub struct Tracing {
    split: Split,
    runs: Vec<Run>,
    iterations: usize,
    curves: Curves,
}

impl Tracing {
    /// Follows the first start of these settings.
    pub fn new(settings: &Settings) -> Result<Self, SelectError> {
        let counts = settings.counts();
        let split = Split::new(counts, settings.seed())?;
        let run = |fold: &Fold| Ok(Run::new(&settings.options().clone().check(&fold.training)?, 0));
        let runs = split.folds().iter().map(run).collect::<Result<_, SelectError>>()?;
        let iterations = match settings.method() {
            Method::Auto | Method::Fast => 40,
            Method::Em => 100,
        };
        let mut tracing = Self { split, runs, iterations, curves: Curves::default() };
        tracing.record();
        Ok(tracing)
    }

    /// The curves so far.
    pub fn curves(&self) -> &Curves {
        &self.curves
    }

    fn record(&mut self) {
        let (mut sum, mut tokens) = (0.0, 0.0);
        for (fold, run) in self.split.folds().iter().zip(&self.runs) {
            sum += fold.training.total() * libm::log(run.perplexity());
            tokens += fold.training.total();
        }
        self.curves.training.push(libm::exp(sum / tokens));
        let log_probabilities = self.split.log_probabilities(self.runs.iter().map(Run::factors));
        self.curves.held_out.push(libm::exp(self.split.loss(&log_probabilities)));
    }
}

impl Task for Tracing {
    type Output = Curves;

    fn step(&mut self) -> bool {
        if self.curves.training.len() > self.iterations {
            return false;
        }
        self.runs.iter_mut().for_each(Run::step);
        self.record();
        true
    }

    fn complete(mut self) -> Curves {
        while self.step() {}
        self.curves
    }
}
