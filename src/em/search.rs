use std::ops::Range;

use super::{Run, Settings};
use crate::counts::Counts;

/// Runs several starts in turn, an iteration at a time, and keeps the best; of equals, the first.
#[derive(Clone, Debug)]
pub struct Search {
    run: Run,
    waiting: Range<usize>,
    best: Option<Run>,
}

impl Search {
    /// Over all the starts.
    pub fn new(counts: &Counts, settings: &Settings) -> Self {
        Self::over(counts, settings, 0..settings.restarts())
    }

    /// Over some of the starts, and at least the first of them. No start depends on another.
    pub fn over(counts: &Counts, settings: &Settings, starts: Range<usize>) -> Self {
        let run = Run::new(counts, settings, starts.start);
        Self { run, waiting: starts.start + 1..starts.end, best: None }
    }

    /// Does the next piece of work, or returns false if there is none.
    pub fn step(&mut self, counts: &Counts) -> bool {
        if self.run.stop().is_none() {
            self.run.step(counts);
        } else if let Some(start) = self.waiting.next() {
            let next = Run::new(counts, self.run.settings(), start);
            self.best = Some(better(self.best.take(), std::mem::replace(&mut self.run, next)));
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
    pub fn into_best(self) -> Run {
        better(self.best, self.run)
    }
}

fn better(earlier: Option<Run>, later: Run) -> Run {
    earlier.filter(|earlier| earlier.objective() >= later.objective()).unwrap_or(later)
}
