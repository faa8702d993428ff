use std::ops::Range;

use super::{Factors, Run, Settings};
use crate::model::Stop;

/// Runs several starts in turn, an iteration at a time, and keeps the best; of equals, the first.
///
/// With the default number of starts, each gets only a trial of limited length, and the best then
/// goes on to its end.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    run: Run,
    waiting: Range<usize>,
    best: Option<Run>,
    /// Where each trial ended. Only a small fit has trials, so these are small too.
    rivals: Vec<Rival>,
}

#[derive(Clone, Debug)]
pub(super) struct Rival {
    pub factors: Factors,
    pub objective: f64,
    pub converged: bool,
}

impl From<Run> for Search {
    fn from(run: Run) -> Self {
        Self { run, waiting: 0..0, best: None, rivals: Vec::new() }
    }
}

impl Search {
    /// Over all the starts.
    #[cfg(feature = "select")]
    pub fn new(settings: &Settings) -> Self {
        Self::over(settings, 0..settings.restarts(), &|_| {})
    }

    /// Over some of the starts, and at least the first of them. No start depends on another.
    /// `report` is that of [`Run::reporting`].
    pub fn over(settings: &Settings, starts: Range<usize>, report: &dyn Fn(f64)) -> Self {
        let run = Run::reporting(settings, starts.start, report);
        Self { waiting: starts.start + 1..starts.end, ..Self::from(run) }
    }

    /// Does the next piece of work, or returns false if there is none.
    #[cfg(feature = "select")]
    pub fn step(&mut self) -> bool {
        self.step_reporting(&|_| {})
    }

    /// As `step`. If the piece is a new start, `report` hears how far it is.
    pub fn step_reporting(&mut self, report: &dyn Fn(f64)) -> bool {
        let has_rival = self.best.is_some() || !self.waiting.is_empty();
        let trial_over = has_rival
            && self.run.settings().trial.is_some_and(|trial| self.run.iteration() >= trial);
        if self.run.stop().is_none() && !trial_over {
            self.run.step();
        } else if has_rival {
            if self.run.settings().trial.is_some() {
                self.rivals.push(Rival {
                    factors: self.run.factors().clone(),
                    objective: self.run.objective(),
                    converged: self.run.stop() == Some(Stop::Relative),
                });
            }
            self.take_up_best();
            if let Some(start) = self.waiting.next() {
                let next = Run::reporting(self.run.settings(), start, report);
                self.best = Some(std::mem::replace(&mut self.run, next));
            }
        } else {
            return false;
        }
        true
    }

    /// The run in progress.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The best run so far.
    #[cfg(feature = "select")]
    pub fn into_best(self) -> Run {
        self.into_best_and_rivals().0
    }

    pub(super) fn into_best_and_rivals(mut self) -> (Run, Vec<Rival>) {
        self.take_up_best();
        (self.run, self.rivals)
    }

    fn take_up_best(&mut self) {
        if let Some(best) = self.best.take_if(|best| best.objective() >= self.run.objective()) {
            self.run = best;
        }
        self.best = None;
    }
}
