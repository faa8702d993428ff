//! The inner loops, shared by every method and compiled from this one source for every target.
//!
//! Writing r(x,y) = n(x,y) / P(y|x), the count that the E-step gives to topic z is
//! n(x,y) P(z|x,y) = r(x,y) theta(x,z) phi(y,z). So the M-step needs only two sums:
//!
//! ```text
//! n(x,z) = theta(x,z) * sum over y of r(x,y) phi(y,z)       `gather`
//! n(y,z) = phi(y,z)   * sum over x of r(x,y) theta(x,z)     `scatter`
//! ```
//!
//! With one number at a time, a whole pass of [`textbook`](super::textbook) EM becomes:
//!
//! ```text
//! for x in rows {
//!     for (y, n) in cells of row x {
//!         p = 0;
//!         for z in topics { p += theta[x][z] * phi[y][z] }           // P(y|x)
//!         log_likelihood += n * ln(p);
//!         r = n / p;
//!         for z in topics { row_sums[x][z] += r * phi[y][z] }        // gather
//!         for z in topics { column_sums[y][z] += r * theta[x][z] }   // scatter
//!     }
//! }
//! theta = normalise(theta * row_sums);   phi = normalise(phi * column_sums);
//! ```
//!
//! Below, each loop takes two topics and four cells at a time, which gives the processor independent
//! additions to overlap.

use std::array::from_fn;

use wide::f64x2;

use super::{
    factors::TINY,
    lanes::{Topics, for_topics, shared},
};
use crate::counts::Row;

/// Four cells of a row. The last block is filled up with cells that count 0.
#[derive(Clone, Copy)]
struct Block {
    columns: [u32; 4],
    counts: [f64x2; 2],
    probabilities: [f64x2; 2],
    ratios: [f64x2; 2],
}

/// Works on one row at a time.
pub(super) struct Kernel {
    blocks: Vec<Block>,
    /// Counts are taken as shares of the total, so that no ratio overflows.
    scale: f64x2,
}

impl Kernel {
    pub fn new(total: f64) -> Self {
        Self { blocks: Vec::new(), scale: f64x2::splat((1.0 / total).min(f64::MAX)) }
    }

    /// Makes `row` the one that the other methods work on.
    pub fn load(&mut self, row: Row) {
        let block = |columns, [a, b, c, d]: [f64; 4]| Block {
            columns,
            counts: [[a, b].into(), [c, d].into()],
            probabilities: [f64x2::ONE; 2],
            ratios: [f64x2::ZERO; 2],
        };
        let (columns, last_columns) = row.columns.as_chunks();
        let (values, last_values) = row.values.as_chunks();
        self.blocks.clear();
        self.blocks.extend(columns.iter().zip(values).map(|(&ys, &counts)| block(ys, counts)));
        if let Some(&filler) = last_columns.first() {
            self.blocks.push(block(
                from_fn(|i| last_columns.get(i).copied().unwrap_or(filler)),
                from_fn(|i| last_values.get(i).copied().unwrap_or(0.0)),
            ));
        }
    }

    /// Finds P(y|x) and r(x,y) for each cell, and sets `sums` to the sum over y of r(x,y) phi(y,z).
    /// All but the `topics` count as having a theta of 0.
    pub fn gather(
        &mut self,
        topics: Topics<impl Iterator<Item = usize> + Clone>,
        theta: &[f64],
        phi: &[f64],
        sums: &mut [f64],
    ) {
        let k = topics.k;
        let (theta, sums) = (&theta[..k], shared(&mut sums[..k]));
        sums.iter().for_each(|sum| sum.set(0.0));
        // A batch's divisions overlap, and its words are still in the cache for the second loop.
        for batch in self.blocks.chunks_mut(8) {
            for block in &mut *batch {
                let words = block.words(phi, k);
                let mut dots = [f64x2::ZERO; 4];
                for_topics!(topics, |at| for i in 0..4 {
                    dots[i] += at.of(theta) * at.of(words[i]);
                });
                for half in 0..2 {
                    let [a, b] = f64x2::transpose([dots[2 * half], dots[2 * half + 1]]);
                    // Only a column that no topic uses has probability 0, and it then adds nothing.
                    let p = (a + b).fast_max(f64x2::splat(TINY * TINY));
                    let share = (block.counts[half] * self.scale).fast_max(f64x2::splat(TINY));
                    block.probabilities[half] = p;
                    block.ratios[half] = (share / p) & block.counts[half].simd_gt(f64x2::ZERO);
                }
            }
            for block in &*batch {
                let (words, r) = (block.words(phi, k), block.ratios());
                for_topics!(topics, |at| {
                    let first = r[0] * at.of(words[0]) + r[1] * at.of(words[1]);
                    let second = r[2] * at.of(words[2]) + r[3] * at.of(words[3]);
                    at.set(sums, at.get(sums) + (first + second));
                });
            }
        }
    }

    /// After `gather`: the row's sum of n(x,y) ln P(y|x).
    pub fn log_likelihood(&self) -> f64 {
        let mut sum = f64x2::ZERO;
        for block in &self.blocks {
            for half in 0..2 {
                sum += block.counts[half] * block.probabilities[half].ln();
            }
        }
        sum.reduce_add()
    }

    /// After `gather`: folds r(x,y) theta(x,z) into the word-major `sums` with `add`.
    pub fn scatter(
        &self,
        topics: Topics<impl Iterator<Item = usize> + Clone>,
        theta: &[f64],
        sums: &mut [f64],
        add: impl Fn(f64x2, f64x2) -> f64x2,
    ) {
        let k = topics.k;
        let (theta, sums) = (&theta[..k], shared(sums));
        for block in &self.blocks {
            let (words, r) = (block.words(sums, k), block.ratios());
            for_topics!(topics, |at| {
                let theta = at.of(theta);
                for i in 0..4 {
                    at.set(words[i], add(at.get(words[i]), r[i] * theta));
                }
            });
        }
    }
}

impl Block {
    /// The rows of a word-major table that belong to these cells.
    #[inline]
    fn words<'a, T>(&self, table: &'a [T], k: usize) -> [&'a [T]; 4] {
        from_fn(|i| &table[self.columns[i] as usize * k..][..k])
    }

    /// Each ratio in both lanes of a register.
    #[inline]
    fn ratios(&self) -> [f64x2; 4] {
        let ([a, b], [c, d]) = (self.ratios[0].to_array(), self.ratios[1].to_array());
        [a, b, c, d].map(f64x2::splat)
    }
}
