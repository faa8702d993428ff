use std::{ops::Range, sync::Arc};

use super::{
    Factors, FitError, Method, Options,
    auto::plain_approach,
    defaults::{self, Work},
};
use crate::{counts::Counts, model::Approach};

pub const MAX_K: usize = 1_000;
/// The largest (rows + columns) x K.
pub const MAX_PARAMETERS: usize = 50_000_000;
pub(crate) const MAX_RESTARTS: usize = 1_000;
pub(crate) const MAX_ITERATIONS: usize = 1_000_000;
/// Far below any useful value, and it keeps the tempered objective, which grows as 1/beta, finite.
const MIN_BETA: f64 = 0.001;

/// Options that have been checked against a table, with that table and every default filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub(super) counts: Counts,
    /// Without the start.
    options: Options,
    restarts: usize,
    /// Why the automatic method does not smooth this table.
    pub(super) plain_approach: Option<Approach>,
    smoothed: bool,
    /// The iterations after which starts are compared, and all but the best dropped.
    pub(super) trial: Option<usize>,
    pub(super) max_iterations: usize,
    pub(super) tolerance: f64,
    /// The first iteration at which a run may end because it has levelled off.
    pub(super) patience: usize,
    pub(super) absolute_tolerance: f64,
    /// Shared, so that copies of a run do not each carry it.
    pub(super) start: Option<Arc<Factors>>,
}

impl Options {
    /// For a [`Fitting`](super::Fitting) or a [`Run`](super::Run), which go step by step.
    pub fn check(mut self, counts: &Counts) -> Result<Settings, FitError> {
        let (k, beta) = (self.k, self.beta.unwrap_or(1.0));
        check_k(counts, k)?;
        let work = Work::new(counts, k);
        let has_choice =
            self.method == Method::Auto && k > 1 && self.beta.is_none() && self.start.is_none();
        let plain_approach = has_choice.then(|| plain_approach(counts, k)).flatten();
        let smoothed = has_choice && plain_approach.is_none();
        let default_restarts = match k {
            1 => 1,
            _ if smoothed => work.groupings(),
            _ => work.restarts(),
        };
        let restarts = self.restarts.unwrap_or(default_restarts);
        let max_iterations = self.max_iterations.unwrap_or(defaults::ITERATIONS);
        // A caller who gives one tolerance does not expect the other's default to cut in first.
        let tolerance = self.tolerance.unwrap_or(match self.absolute_tolerance {
            Some(gain) if gain > 0.0 => 0.0,
            _ => defaults::TOLERANCE,
        });
        let by_default = self.tolerance.is_none() && tolerance > 0.0;
        let patience = match self.start {
            _ if !by_default => usize::MAX,
            Some(_) => work.patience().max(defaults::CONTINUED_ITERATIONS),
            None if smoothed => defaults::SMOOTHED_ITERATIONS,
            None => work.patience(),
        };
        let absolute_tolerance = self.absolute_tolerance.unwrap_or(0.0);

        let is_tolerance = |value: f64| value.is_finite() && value >= 0.0;
        require(
            (1..=MAX_RESTARTS).contains(&restarts),
            FitError::BadRestarts { limit: MAX_RESTARTS },
        )?;
        require(
            max_iterations <= MAX_ITERATIONS,
            FitError::BadMaxIterations { limit: MAX_ITERATIONS },
        )?;
        require(is_tolerance(tolerance), FitError::BadTolerance)?;
        require(is_tolerance(absolute_tolerance), FitError::BadAbsoluteTolerance)?;
        require((MIN_BETA..=1.0).contains(&beta), FitError::BadBeta)?;
        self.check_steering(counts)?;
        if let Some(start) = &self.start {
            start.check_explains(counts, k)?;
        }
        // By the number and not by who chose it, so that a model's settings repeat its fit.
        let trial = (restarts == default_restarts).then(|| work.trial());
        let restarts = if self.start.is_some() { 1 } else { restarts };
        Ok(Settings {
            counts: counts.clone(),
            start: self.start.take().map(Arc::new),
            options: Self {
                restarts: Some(restarts),
                max_iterations: Some(max_iterations),
                ..self
            },
            restarts,
            plain_approach,
            smoothed,
            trial,
            max_iterations,
            tolerance,
            patience,
            absolute_tolerance,
        })
    }
}

impl Settings {
    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The options that give this fit again, apart from a given start.
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn k(&self) -> usize {
        self.options.k
    }

    pub fn seed(&self) -> u32 {
        self.options.seed
    }

    pub fn method(&self) -> Method {
        self.options.method
    }

    /// How many starts in all.
    pub fn restarts(&self) -> usize {
        self.restarts
    }

    /// The starts for worker number `part` of `parts`. The best of the workers' results is the same
    /// however many there are. Starts that are compared with each other all go to the first worker.
    pub(super) fn share_of_starts(&self, part: usize, parts: usize) -> Range<usize> {
        let first = |part| part * self.restarts / parts.max(1);
        match part {
            _ if self.trial.is_none() && !self.smoothed => first(part)..first(part + 1),
            0 => 0..self.restarts,
            _ => 0..0,
        }
    }

    pub fn beta(&self) -> f64 {
        self.options.beta.unwrap_or(1.0)
    }

    /// Whether the automatic method smooths this fit.
    pub fn is_smoothed(&self) -> bool {
        self.smoothed
    }

    pub fn has_start(&self) -> bool {
        self.start.is_some()
    }
}

/// Refuses a model that is too large before anything of its size is allocated.
pub(super) fn check_k(counts: &Counts, k: usize) -> Result<(), FitError> {
    require((1..=MAX_K).contains(&k), FitError::BadK { limit: MAX_K })?;
    let largest = MAX_PARAMETERS / (counts.rows() + counts.columns());
    require(k <= largest, FitError::ModelTooLarge { limit: MAX_PARAMETERS, largest })
}

fn require(holds: bool, error: FitError) -> Result<(), FitError> {
    if holds { Ok(()) } else { Err(error) }
}
