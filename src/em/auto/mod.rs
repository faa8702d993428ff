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
use crate::{counts::Counts, model::Approach};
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

#[derive(Debug)]
pub(super) struct Grouping {
    directions: Points,
    evidence: Points,
    starts: Vec<Groups>,
}

impl Preparation {
    pub fn new(counts: &Counts) -> Self {
        let (directions, evidence) = (Points::directions(counts), Points::evidence(counts));
        Self::Grouping(Grouping { directions, evidence, starts: Vec::new() })
    }

    /// Does the next piece of work. The last gives the run, and the groups of each start.
    pub fn step(&mut self, counts: &Counts, settings: &Settings) -> Option<(Run, Vec<Groups>)> {
        match self {
            Self::Grouping(grouping) => {
                let mut generator = generator(settings.seed(), grouping.starts.len());
                if grouping.starts.len() < settings.restarts() {
                    grouping.add_start(settings.k(), &mut generator);
                } else {
                    let (agreed, starts) = grouping.agree(&mut generator);
                    let tuning = Box::new(Tuning::new(counts, &agreed, &mut generator));
                    *self = Self::Tuning { tuning, agreed, starts };
                }
                None
            }
            Self::Tuning { tuning, agreed, starts } => {
                let smoothing = tuning.step()?;
                Some((Run::smoothed(counts, settings, smoothing, agreed), std::mem::take(starts)))
            }
        }
    }

    /// Roughly what share of the work is done.
    pub fn fraction(&self, settings: &Settings) -> f64 {
        match self {
            Self::Grouping(it) => 0.6 * it.starts.len() as f64 / settings.restarts() as f64,
            Self::Tuning { tuning, .. } => 0.6 + 0.4 * tuning.fraction(),
        }
    }

    /// A run from the best groups so far, once there are any.
    pub fn draft(&self, counts: &Counts, settings: &Settings) -> Option<Run> {
        let groups = match self {
            Self::Grouping(grouping) => grouping.starts.first()?,
            Self::Tuning { agreed, .. } => agreed,
        };
        Some(Run::smoothed(counts, settings, tuning::first_guess(settings.k()), groups))
    }
}

impl Grouping {
    fn add_start(&mut self, k: usize, generator: &mut Generator) {
        let mut groups = Groups::by_angle(&self.directions, k, 2 * k, generator);
        groups.sort_by_likelihood(&self.evidence, EPOCHS_OF_A_START, generator);
        self.starts.push(groups);
    }

    /// The consensus, and the starts that it is of.
    fn agree(&mut self, generator: &mut Generator) -> (Groups, Vec<Groups>) {
        let mut agreed = Groups::consensus(&self.starts, &self.directions, generator);
        agreed.sort_by_likelihood(&self.evidence, EPOCHS_OF_CONSENSUS, generator);
        agreed.fill_empty(&self.directions, generator);
        (agreed, std::mem::take(&mut self.starts))
    }
}
