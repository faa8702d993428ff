//! Where a run begins.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Factors,
    factors::{normalise, normalise_topics},
};
use crate::counts::Counts;

/// Each start of each seed has a stream of its own, so starts can run in any order and anywhere.
pub(super) fn generator(seed: u32, start: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64((start as u64) << 32 | u64::from(seed))
}

impl Factors {
    /// All topics alike: a saddle point that EM never leaves.
    pub fn uniform(counts: &Counts, k: usize) -> Self {
        Self::filled(counts, k, 1.0 / k as f64, 1.0 / counts.columns() as f64)
    }

    /// The textbook's start: uniform random numbers, normalised. `start` counts from 0.
    pub fn random(counts: &Counts, k: usize, seed: u32, start: usize) -> Self {
        let mut generator = generator(seed, start);
        let mut factors = Self::filled(counts, k, 0.0, 0.0);
        for weight in factors.theta.iter_mut().chain(&mut factors.phi) {
            *weight = 1.0 - generator.random::<f64>();
        }
        factors.theta.chunks_exact_mut(k).for_each(normalise);
        normalise_topics(&mut factors.phi, k);
        factors
    }
}
