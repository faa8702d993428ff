//! Defaults that depend on the problem's size, and never on the clock.

use crate::counts::Counts;

pub(super) const ITERATIONS: usize = 5_000;
pub(super) const TOLERANCE: f64 = 1e-10;
/// A run has levelled off when an iteration adds less than this share to its lead over K = 1.
pub(super) const LEVEL: f64 = 1e-4;
/// Whoever continues a fit that had levelled off gets at least this many more iterations.
pub(super) const CONTINUED_ITERATIONS: usize = 100;

/// The cost of one pass, in units of about a nanosecond on a desktop processor.
#[derive(Clone, Copy)]
pub(super) struct Work(f64);

impl Work {
    pub fn new(counts: &Counts, k: usize) -> Self {
        // A cell's logarithm and division cost about as much as eight topics.
        let size = counts.non_zeros() + 4 * (counts.rows() + counts.columns());
        Self(size as f64 * (k + 8) as f64)
    }

    /// Many while the fit still feels instant, and a few while it is still quick.
    pub fn restarts(self) -> usize {
        ((3e5 / self.0) as usize).clamp(1, 32).max(((2e6 / self.0) as usize).min(4))
    }

    /// The iterations that each of the default starts gets to prove itself.
    pub fn trial(self) -> usize {
        ((1.5e7 / self.0) as usize / self.restarts()).max(50)
    }

    /// The iterations that are cheap enough to spend on the exact optimum, however little they gain.
    pub fn patience(self) -> usize {
        (5e7 / self.0) as usize
    }
}
