use std::{mem::swap, sync::Arc};

use super::{
    Factors, Method, Settings,
    defaults::{LEAST_LEAD, LEVEL, smoothed_level},
    fast::{momentum::extrapolate, online},
    groups::Groups,
    margins::{Margins, with_counts},
    pass::{conditional_log_likelihood, conditional_pass},
    power::Tempering,
    steering::Steering,
};
use crate::model::{Approach, Model, Smoothing, Stop, Summary};

/// EM from one start. A run can be copied, and stepped on past the point where it would stop.
#[derive(Clone, Debug)]
pub struct Run {
    settings: Settings,
    margins: Arc<Margins>,
    smoothing: Option<Smoothing>,
    tempering: Tempering,
    steering: Option<Arc<Steering>>,
    /// The objective when all topics are alike. Progress is measured against the lead over this,
    /// so that neither the slow first iterations nor a faint structure pass for having levelled off.
    without_topics: f64,
    start: usize,
    current: Factors,
    /// The pass that scores `current` also yields its successor.
    next: Factors,
    /// For the fast method, once it has stepped: the value that `next` had before.
    previous: Option<Factors>,
    /// How many extrapolations in a row have paid off.
    streak: usize,
    objectives: Vec<f64>,
    log_likelihoods: Vec<f64>,
}

impl Run {
    /// Iteration 0 of start number `start`, counted from 0. The automatic method is here the fast
    /// one: only a whole [`Fitting`](super::Fitting) can choose a smoothing.
    pub fn new(settings: &Settings, start: usize) -> Self {
        Self::reporting(settings, start, &|_| {})
    }

    /// Likewise. A fast start takes as long as many iterations, so `report` hears how far it is.
    pub(super) fn reporting(settings: &Settings, start: usize, report: &dyn Fn(f64)) -> Self {
        let (counts, k, seed) = (settings.counts(), settings.k(), settings.seed());
        let margins = Arc::new(Margins::new(counts));
        let current = match (&settings.start, settings.method()) {
            (Some(given), _) => Factors::clone(given),
            (None, Method::Em) => Factors::random(counts, k, seed, start),
            (None, Method::Auto | Method::Fast) => {
                online::start(counts, &margins, k, seed, start, report)
            }
        };
        Self::from_factors(settings, margins, None, start, current)
    }

    /// Iteration 0 of the automatic method.
    pub(super) fn smoothed(settings: &Settings, smoothing: Smoothing, groups: &Groups) -> Self {
        let margins = Arc::new(Margins::new(settings.counts()));
        let current = smoothing.start(settings.counts(), &margins, groups);
        Self::from_factors(settings, margins, Some(smoothing), settings.restarts() - 1, current)
    }

    fn from_factors(
        settings: &Settings,
        margins: Arc<Margins>,
        smoothing: Option<Smoothing>,
        start: usize,
        mut current: Factors,
    ) -> Self {
        let (counts, k) = (settings.counts(), settings.k());
        let steering = Steering::new(counts, settings.options()).map(Arc::new);
        if let Some(steering) = steering.as_ref().filter(|_| !settings.has_start()) {
            steering.arrange(&margins, &mut current);
        }
        let spread = (1.0 / settings.beta() - 1.0) * libm::log(k as f64) * counts.total();
        let mut run = Self {
            settings: settings.clone(),
            without_topics: smoothing.map_or(margins.independent + spread, |smoothing| {
                margins.row_term + smoothing.without_topics(counts, &margins, k)
            }),
            smoothing,
            tempering: Tempering::new(settings.beta(), smoothing),
            steering,
            margins,
            start,
            current,
            next: Factors::filled(counts, k, 0.0, 0.0),
            previous: None,
            streak: 0,
            objectives: Vec::new(),
            log_likelihoods: Vec::new(),
        };
        let objective = run.pass();
        run.record(objective);
        run
    }

    /// One more iteration.
    pub fn step(&mut self) {
        let objective = match self.settings.method() {
            Method::Em => {
                swap(&mut self.current, &mut self.next);
                self.pass()
            }
            Method::Auto | Method::Fast => without_rounding(self.fast_step(), self.objective()),
        };
        self.record(objective);
    }

    /// Tries a point beyond the textbook step, and takes the textbook step if that does not pay.
    fn fast_step(&mut self) -> f64 {
        if let (Some(previous), Some(gain)) = (&mut self.previous, last_gain(&self.objectives)) {
            extrapolate(
                previous,
                &self.next,
                &self.margins,
                self.streak,
                gain / self.margins.total,
            );
            swap(&mut self.current, previous);
            swap(previous, &mut self.next);
            let objective = self.pass();
            // A poor guess is no sign of convergence, so only a textbook step may end the run.
            let gain = objective - self.objective();
            if gain > 0.0 && self.converged(self.iteration() + 1, gain, objective).is_none() {
                self.streak += 1;
                return objective;
            }
            self.streak = 0;
        }
        let textbook = self.previous.get_or_insert_with(|| self.next.clone());
        self.current.theta.copy_from_slice(&textbook.theta);
        self.current.phi.copy_from_slice(&textbook.phi);
        self.pass()
    }

    fn pass(&mut self) -> f64 {
        let Self { current, next, margins, tempering, steering, .. } = self;
        let counts = self.settings.counts();
        if let Some(steering) = steering {
            steering.hold_background(margins, current);
        }
        let (conditional, totals) = match self.smoothing {
            Some(smoothing) => smoothing.pass(counts, margins, tempering, current, next, true),
            None => (
                conditional_pass(counts, current, tempering, next) / self.settings.beta(),
                Vec::new(),
            ),
        };
        let Some(steering) = steering else { return conditional + margins.row_term };
        let (totals, power) = match self.smoothing {
            Some(smoothing) => {
                let columns = with_counts(0.., &margins.columns).count() as f64;
                let padded = totals.iter().map(|total| total + columns * smoothing.column_prior);
                (padded.collect(), smoothing.power)
            }
            None => (next.pz(&counts.row_totals()), 1.0),
        };
        steering.add_priors(next, &totals);
        conditional + margins.row_term + power * steering.log_prior(margins, current)
    }

    fn maximises_likelihood(&self) -> bool {
        self.smoothing.is_none()
            && self.settings.beta() == 1.0
            && self.settings.options().seed_columns.is_empty()
    }

    fn plain_log_likelihood(&self) -> f64 {
        conditional_log_likelihood(self.settings.counts(), &self.current) + self.margins.row_term
    }

    fn record(&mut self, objective: f64) {
        self.objectives.push(objective);
        self.log_likelihoods.push(
            if !self.maximises_likelihood() && self.settings.options().trace {
                self.plain_log_likelihood()
            } else {
                objective
            },
        );
    }

    /// Why the settings would end the run here, if they would.
    pub fn stop(&self) -> Option<Stop> {
        let converged = last_gain(&self.objectives)
            .and_then(|gain| self.converged(self.iteration(), gain, self.objective()));
        converged.or((self.iteration() >= self.settings.max_iterations).then_some(Stop::Limit))
    }

    fn converged(&self, iteration: usize, gain: f64, objective: f64) -> Option<Stop> {
        let Settings { tolerance, absolute_tolerance, patience, .. } = self.settings;
        let lead = objective - self.without_topics;
        let level = match self.smoothing {
            Some(Smoothing { power, .. }) => {
                let parameters = (self.current.theta.len() + self.current.phi.len()) as f64;
                let total = self.margins.total;
                smoothed_level(power, total / parameters) * lead.max(LEAST_LEAD * total)
            }
            None => LEVEL * lead,
        };
        if gain < absolute_tolerance {
            Some(Stop::Absolute)
        } else if tolerance > 0.0 && gain <= tolerance * objective.abs() {
            Some(Stop::Relative)
        } else if iteration >= patience && gain < level {
            Some(Stop::Levelled)
        } else {
            None
        }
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

    /// The perplexity that goes with [`Run::log_likelihood`].
    pub fn perplexity(&self) -> f64 {
        libm::exp((self.margins.row_term - self.log_likelihood()) / self.margins.total)
    }

    /// What never falls: the log-likelihood, or for beta below 1 its tempered form,
    /// the sum of n(x,y) (ln P(x) + ln(sum over z of (theta phi)^beta) / beta).
    /// That of a smoothed run is in `smoothing.rs`.
    pub fn objective(&self) -> f64 {
        self.objectives[self.iteration()]
    }

    /// The fitted tables at this iteration.
    pub fn into_model(mut self) -> Model {
        if !self.maximises_likelihood() && !self.settings.options().trace {
            let last = self.iteration();
            self.log_likelihoods[last] = self.plain_log_likelihood();
        }
        let summary = Summary {
            log_likelihood: self.log_likelihood(),
            perplexity: self.perplexity(),
            objective: self.objective(),
            iterations: self.iteration(),
            stop: self.stop().unwrap_or(Stop::Limit),
            log_likelihoods: self.log_likelihoods,
            objectives: self.objectives,
            beta: self.settings.beta(),
            approach: self.smoothing.map(Approach::Smoothed).or(self.settings.plain_approach),
        };
        drop((self.next, self.previous));
        let pz = self.current.pz(&self.margins.rows);
        Model::new(
            &self.margins.rows,
            &self.margins.columns,
            [pz, self.current.theta, self.current.phi],
            !self.settings.has_start() && !self.settings.options().is_steered(),
            summary,
        )
    }
}

fn last_gain(objectives: &[f64]) -> Option<f64> {
    objectives.last_chunk().map(|[before, now]| (now - before).abs())
}

/// At the optimum, rounding alone could make the last digits fall. A real fall is left to show.
fn without_rounding(objective: f64, before: f64) -> f64 {
    if before - objective <= 1e-11 * before.abs() { objective.max(before) } else { objective }
}
