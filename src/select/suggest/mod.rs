//! Suggesting a K that people can use.
//!
//! On real text, prediction goes on improving long after the topics have become too many to read.
//! So quick fits at a ladder of K are judged three ways: how well they predict hidden cells, how
//! well they agree with each other, and how well their leading columns go together.

mod evidence;
mod judge;
mod narrow;
mod sample;

use serde::{Deserialize, Serialize};

use super::Task;
use crate::{
    counts::Counts,
    em::{Mask, used_sides},
};
use evidence::Evidence;

/// A small table hides several tenths in turn, as far as this many non-zero cells in all allow.
const CELLS_IN_ALL_MASKS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suggestion {
    pub best: usize,
    /// `best` and two others, as far as the table allows, by rising K.
    pub candidates: Vec<usize>,
    pub basis: Basis,
    /// Whether the counts scatter far more than single draws would, as money or quantities do.
    pub lumpy: bool,
    pub seed: u32,
}

/// What a suggestion rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// No K predicts better than the column totals.
    NoStructure,
    /// Fewer topics predict worse, more predict no better, and the same ones come back.
    Clear,
    /// The table has structure at many scales. This K gives the most for the fewest topics.
    Balance,
}

#[derive(Debug)]
pub struct Suggesting {
    seed: u32,
    /// Those of the table that have counts.
    rows: usize,
    /// Its counts are those of the table, divided by `unit`.
    sample: Counts,
    unit: f64,
    masks: Vec<Mask>,
    /// By rising K, from 1.
    tried: Vec<Evidence>,
    settled: Option<Suggestion>,
}

impl Suggesting {
    pub fn new(counts: &Counts, seed: u32) -> Self {
        let (sample, unit) = sample::sample(counts, seed);
        let masks = Mask::deal(&sample, (CELLS_IN_ALL_MASKS / sample.non_zeros()).max(2), seed);
        let settled = narrow::suggest(counts, seed);
        Self { seed, rows: used_sides(counts).0, sample, unit, masks, tried: Vec::new(), settled }
    }

    fn largest_k(&self) -> usize {
        self.sample.rows().min(self.sample.columns())
    }
}

impl Task for Suggesting {
    type Output = Suggestion;

    /// Tries one K.
    fn step(&mut self) -> bool {
        let is_open = self.settled.is_none() && !self.masks.is_empty();
        let Some(k) = judge::next_k(&self.tried, self.rows, self.largest_k()).filter(|_| is_open)
        else {
            return false;
        };
        let place = self.tried.partition_point(|it| it.k < k);
        let smaller = &self.tried[..place];
        let evidence = Evidence::gather(&self.sample, &self.masks, k, self.seed, smaller);
        self.tried.insert(place, evidence);
        true
    }

    fn complete(mut self) -> Suggestion {
        /// Single draws have a variance of 1 times their mean.
        const LUMPY: f64 = 2.0;
        /// With fewer rows or columns, lumps cannot be told from rows that all differ.
        const LEAST_SIDE: usize = 10;
        while self.step() {}
        let Some((chosen, basis)) = judge::choose(&self.tried, self.rows) else {
            return self.settled.unwrap_or_else(|| narrow::around(1, 1, self.seed));
        };
        Suggestion {
            best: chosen.k,
            candidates: judge::candidates(&self.tried, self.rows, chosen.k),
            basis,
            lumpy: self.largest_k() >= LEAST_SIDE && chosen.dispersion * self.unit > LUMPY,
            seed: self.seed,
        }
    }
}
