//! The automatic method: a start that several groupings agree on, and as much smoothing as
//! held-out tokens call for. Where neither is needed, it is the fast method.

#[cfg(feature = "select")]
pub(super) mod masked;
mod priors;
mod tuning;

use rand::rngs::Xoshiro256PlusPlus as Generator;

use super::{
    Run, Settings,
    groups::{Groups, Points},
    margins::{first_fraction, used_sides},
    start::generator,
};
use crate::{cores, counts::Counts, model::Approach};
use tuning::Tuning;

/// A table of at most this many cells could be checked by hand.
const SMALL_TABLE: usize = 1_000;
/// Counts are plentiful from this many a cell, the usual rule for a table of counts,
const PLENTY_A_CELL: f64 = 5.0;
/// or from this many a parameter.
const PLENTY_A_PARAMETER: f64 = 50.0;
const EPOCHS_OF_A_START: usize = 5;
const EPOCHS_OF_CONSENSUS: usize = 2;

/// Why a table needs no smoothing, if it needs none.
pub(super) fn plain_approach(counts: &Counts, k: usize) -> Option<Approach> {
    let (rows, columns) = used_sides(counts);
    let (cells, parameters) = (rows.saturating_mul(columns), k * (rows + columns));
    let plenty =
        (PLENTY_A_CELL * rows as f64 * columns as f64).min(PLENTY_A_PARAMETER * parameters as f64);
    if cells <= SMALL_TABLE {
        Some(Approach::SmallTable)
    } else if counts.total() >= plenty {
        Some(Approach::PlentifulCounts)
    } else {
        first_fraction(counts).map(|_| Approach::Weights)
    }
}

/// All that comes before the first iteration, in short steps.
#[derive(Debug)]
pub(super) enum Preparation {
    Grouping(Grouping),
    Tuning { tuning: Box<Tuning>, agreed: Groups, starts: Vec<Groups> },
}

#[derive(Debug, Default)]
pub(super) struct Grouping {
    directions: Points,
    evidence: Points,
    /// Each start's groups, once they are made.
    pub starts: Vec<Option<Groups>>,
}

impl Preparation {
    pub fn new(settings: &Settings) -> Self {
        let counts = settings.counts();
        let (directions, evidence) = (Points::directions(counts), Points::evidence(counts));
        Self::Grouping(Grouping { directions, evidence, starts: vec![None; settings.restarts()] })
    }

    /// Does the next piece of work. The last gives the run, and the groups of each start.
    pub fn step(&mut self, settings: &Settings) -> Option<(Run, Vec<Groups>)> {
        match self {
            Self::Grouping(grouping) if grouping.starts.iter().any(Option::is_none) => {
                grouping.add_starts(settings);
                None
            }
            Self::Grouping(grouping) => {
                let mut generator = generator(settings.seed(), settings.restarts());
                let (agreed, starts) = std::mem::take(grouping).agree(&mut generator);
                let tuning = Box::new(Tuning::new(settings.counts(), &agreed, &mut generator));
                *self = Self::Tuning { tuning, agreed, starts };
                None
            }
            Self::Tuning { tuning, agreed, starts } => {
                let smoothing = tuning.step()?;
                Some((Run::smoothed(settings, smoothing, agreed), std::mem::take(starts)))
            }
        }
    }

    /// Roughly what share of the work is done.
    pub fn fraction(&self) -> f64 {
        match self {
            Self::Grouping(Grouping { starts, .. }) => {
                0.6 * starts.iter().flatten().count() as f64 / starts.len() as f64
            }
            Self::Tuning { tuning, .. } => 0.6 + 0.4 * tuning.fraction(),
        }
    }

    /// A run from the best groups so far, once there are any.
    pub fn draft(&self, settings: &Settings) -> Option<Run> {
        let groups = match self {
            Self::Grouping(grouping) => grouping.starts[0].as_ref()?,
            Self::Tuning { agreed, .. } => agreed,
        };
        Some(Run::smoothed(settings, tuning::first_guess(settings.k()), groups))
    }
}

impl Grouping {
    pub fn start(&self, settings: &Settings, number: usize) -> Groups {
        let (k, generator) = (settings.k(), &mut generator(settings.seed(), number));
        let mut groups = Groups::by_angle(&self.directions, k, 2 * k, generator);
        groups.sort_by_likelihood(&self.evidence, EPOCHS_OF_A_START, generator);
        groups
    }

    /// One for each core.
    fn add_starts(&mut self, settings: &Settings) {
        let missing = (0..self.starts.len()).filter(|&number| self.starts[number].is_none());
        let numbers: Vec<usize> = missing.take(cores::count()).collect();
        let made = cores::map(numbers.len(), |at| self.start(settings, numbers[at]));
        for (number, groups) in numbers.into_iter().zip(made) {
            self.starts[number] = Some(groups);
        }
    }

    /// The consensus, and the starts that it is of. The points are given up, as tuning needs their memory.
    fn agree(self, generator: &mut Generator) -> (Groups, Vec<Groups>) {
        let starts: Vec<Groups> = self.starts.into_iter().flatten().collect();
        let mut agreed = Groups::consensus(&starts, &self.directions, generator);
        agreed.sort_by_likelihood(&self.evidence, EPOCHS_OF_CONSENSUS, generator);
        agreed.fill_empty(&self.directions, generator);
        (agreed, starts)
    }
}
