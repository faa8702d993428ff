//! Holding out a random tenth of the tokens.
//!
//! Tokens, not rows: PLSA has no P(z|x) for a row that it has not seen, and fitting one to the very
//! tokens that are then scored would always favour a larger K.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::{Binomial, Distribution};

use super::{SelectError, recipe::pass_work};
use crate::{
    counts::{Cell, Counts},
    em::{Factors, first_fraction},
};

const PARTS: usize = 10;
/// A small table holds out several tenths in turn, as far as this many cells in all allow.
const CELLS_IN_ALL_FOLDS: usize = 60_000;
/// With this many tokens held out, a further fold would add little.
const AMPLE_TOKENS: f64 = 50_000.0;
/// Every whole number up to here is exact in an `f64`.
const MAX_TOKENS: f64 = 1e15;
/// The weight of P(y) in every prediction, so that one impossible token cannot decide a score.
const BACKGROUND: f64 = 1e-6;

/// Disjoint sets of held-out tokens. They depend on the table and the seed alone, so that every K
/// and beta is scored on the same tokens.
#[derive(Clone, Debug)]
pub struct Split {
    folds: Vec<Fold>,
}

#[derive(Clone, Debug)]
pub struct Fold {
    pub training: Counts,
    /// Without the tokens of columns that training never sees: no K could predict those.
    pub held_out: Vec<Cell>,
    py: Vec<f64>,
}

impl Split {
    pub fn new(counts: &Counts, seed: u32) -> Result<Self, SelectError> {
        check_tokens(counts)?;
        // The upper half keeps this stream apart from those of the starts.
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(u64::MAX << 32 | u64::from(seed));
        let mut undealt: Vec<f64> = counts.cells().map(|cell| cell.count.round()).collect();
        let mut deal = |fold: usize| {
            let chance = 1.0 / (PARTS - fold) as f64;
            let hands = undealt.iter_mut().map(|tokens| {
                let binomial = Binomial::new(*tokens as u64, chance).expect("it is a probability");
                let hand = binomial.sample(&mut generator) as f64;
                *tokens -= hand;
                hand
            });
            Fold::new(counts, hands)
        };
        let folds: Vec<Fold> = (0..fold_count(counts)).filter_map(&mut deal).collect();
        if folds.is_empty() { Err(SelectError::TooFewTokens) } else { Ok(Self { folds }) }
    }

    /// There is at least one.
    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    /// The held-out cells of every fold in turn.
    pub fn held_out(&self) -> impl Iterator<Item = &Cell> {
        self.folds.iter().flat_map(|fold| &fold.held_out)
    }

    /// How many tokens are scored.
    pub fn tokens(&self) -> f64 {
        self.held_out().map(|cell| cell.count).sum()
    }

    /// How many passes over every fold `work` pays for.
    pub(super) fn passes_for(&self, work: f64, k: usize) -> usize {
        (work / self.folds.iter().map(|fold| pass_work(&fold.training, k)).sum::<f64>()) as usize
    }

    /// The loss of predicting every row by the column frequencies, as K = 1 does.
    pub(super) fn loss_without_topics(&self) -> f64 {
        let logs = self.folds.iter().flat_map(|fold| {
            fold.held_out.iter().map(|cell| libm::log(fold.py[cell.column as usize]))
        });
        self.loss(&logs.collect::<Vec<_>>())
    }

    /// ln P(y|x) for each of [`Split::held_out`], given one fit a fold.
    pub fn log_probabilities<'a>(&self, fits: impl Iterator<Item = &'a Factors>) -> Vec<f64> {
        self.folds.iter().zip(fits).flat_map(|(fold, fit)| fold.log_probabilities(fit)).collect()
    }

    /// The mean of -ln P(y|x) over the held-out tokens: the logarithm of their perplexity.
    pub fn loss(&self, log_probabilities: &[f64]) -> f64 {
        let terms = self.held_out().zip(log_probabilities).map(|(cell, log)| cell.count * log);
        -terms.sum::<f64>() / self.tokens()
    }
}

impl Fold {
    /// `hands` says how many tokens of each cell to hold out. `None` if nothing can be scored.
    fn new(counts: &Counts, mut hands: impl Iterator<Item = f64>) -> Option<Self> {
        let mut held_out = Vec::new();
        let kept = |cell: Cell| {
            let hand = hands.next().expect("there is one for each cell");
            held_out.extend((hand > 0.0).then_some(Cell { count: hand, ..cell }));
            cell.count.round() - hand
        };
        let training = counts.thinned(kept).ok()?;
        let py: Vec<f64> = training.column_totals().iter().map(|n| n / training.total()).collect();
        held_out.retain(|cell| py[cell.column as usize] > 0.0);
        (!held_out.is_empty()).then_some(Self { training, held_out, py })
    }

    fn log_probabilities(&self, fit: &Factors) -> impl Iterator<Item = f64> {
        self.held_out.iter().map(|cell| {
            let (x, y) = (cell.row as usize, cell.column as usize);
            libm::log((1.0 - BACKGROUND) * fit.probability(x, y) + BACKGROUND * self.py[y])
        })
    }
}

pub(super) fn fold_count(counts: &Counts) -> usize {
    let useful = (AMPLE_TOKENS * PARTS as f64 / counts.total()).ceil() as usize;
    (CELLS_IN_ALL_FOLDS / counts.non_zeros()).min(useful).clamp(1, PARTS)
}

/// A weight has no tokens, and any made up for it would make the answer depend on its unit.
pub(super) fn check_tokens(counts: &Counts) -> Result<(), SelectError> {
    if let Some(Cell { row, column, .. }) = first_fraction(counts) {
        Err(SelectError::FractionalCount { line: row as usize + 1, column: column as usize + 1 })
    } else if counts.total() > MAX_TOKENS {
        Err(SelectError::TooManyTokens { limit: MAX_TOKENS })
    } else {
        Ok(())
    }
}
