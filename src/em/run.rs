use serde::Serialize;

use super::{Factors, Settings, log_likelihood, pass, pass::row_log_likelihood};
use crate::{counts::Counts, model::Model};

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    /// An iteration gained less than the relative tolerance.
    Relative,
    /// An iteration gained less than the absolute tolerance.
    Absolute,
    /// The iteration limit came first.
    Limit,
    /// The looser default tolerance of a large table was met; going on would gain a little more.
    Levelled,
}

/// EM from one start. A run can be copied, and stepped on past the point where it would stop.
///
/// It does not hold the counts: give every method the table that its settings were checked with.
#[derive(Clone, Debug)]
pub struct Run {
    settings: Settings,
    start: usize,
    current: Factors,
    /// The pass that scores `current` also yields its successor.
    next: Factors,
    objectives: Vec<f64>,
    log_likelihoods: Vec<f64>,
}

impl Run {
    /// Iteration 0 of start number `start`, counted from 0.
    pub fn new(counts: &Counts, settings: &Settings, start: usize) -> Self {
        let current = match &settings.start {
            Some(given) => Factors::clone(given),
            None => Factors::random(counts, settings.k(), settings.seed(), start),
        };
        let mut run = Self {
            settings: settings.clone(),
            start,
            next: current.clone(),
            current,
            objectives: Vec::new(),
            log_likelihoods: Vec::new(),
        };
        run.score(counts);
        run
    }

    /// One more iteration.
    pub fn step(&mut self, counts: &Counts) {
        std::mem::swap(&mut self.current, &mut self.next);
        self.score(counts);
    }

    fn score(&mut self, counts: &Counts) {
        let beta = self.settings.beta();
        let objective = pass(counts, &self.current, beta, &mut self.next);
        self.objectives.push(objective);
        let plain = if beta < 1.0 { log_likelihood(counts, &self.current) } else { objective };
        self.log_likelihoods.push(plain);
    }

    /// Why the settings would end the run here, if they would.
    pub fn stop(&self) -> Option<Stop> {
        let Settings { tolerance, absolute_tolerance, loosened, max_iterations, .. } =
            self.settings;
        if let [.., before, now] = self.objectives[..] {
            let gain = (now - before).abs();
            if gain < absolute_tolerance {
                return Some(Stop::Absolute);
            }
            if tolerance > 0.0 && gain <= tolerance * now.abs() {
                return Some(if loosened { Stop::Levelled } else { Stop::Relative });
            }
        }
        (self.iteration() >= max_iterations).then_some(Stop::Limit)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Which start this is, counted from 0.
    pub fn start(&self) -> usize {
        self.start
    }

    pub fn iteration(&self) -> usize {
        self.objectives.len() - 1
    }

    /// The parameters at this iteration.
    pub fn factors(&self) -> &Factors {
        &self.current
    }

    /// The log-likelihood of [`Run::factors`].
    pub fn log_likelihood(&self) -> f64 {
        self.log_likelihoods[self.iteration()]
    }

    /// The log-likelihood of every iteration, from 0.
    pub fn log_likelihoods(&self) -> &[f64] {
        &self.log_likelihoods
    }

    /// What never falls: the log-likelihood, or for beta below 1 its tempered form,
    /// the sum of n(x,y) (ln P(x) + ln(sum over z of (theta phi)^beta) / beta).
    pub fn objective(&self) -> f64 {
        self.objectives[self.iteration()]
    }

    /// The fitted tables at this iteration.
    pub fn into_model(self, counts: &Counts) -> Model {
        let conditional = self.log_likelihood() - row_log_likelihood(counts);
        let summary = crate::model::Summary {
            log_likelihood: self.log_likelihood(),
            perplexity: libm::exp(-conditional / counts.total()),
            objective: self.objective(),
            iterations: self.iteration(),
            stop: self.stop().unwrap_or(Stop::Limit),
            log_likelihoods: self.log_likelihoods,
        };
        drop(self.next);
        Model::new(counts, self.current, !self.settings.has_start(), summary)
    }
}
