//! Defaults that depend on the problem's size, and never on the clock.

use crate::counts::Counts;

pub(super) const ITERATIONS: usize = 5_000;
pub(super) const TOLERANCE: f64 = 1e-10;
/// A run has levelled off when an iteration adds less than this share to its lead over K = 1.
pub(super) const LEVEL: f64 = 1e-4;
/// A smoothed run does not level off before this many iterations.
pub(super) const SMOOTHED_ITERATIONS: usize = 5;
/// A smoothed run can have no lead at all. It counts as at least this much for each token.
pub(super) const LEAST_LEAD: f64 = 0.02;
/// Whoever continues a fit that had levelled off gets at least this many more iterations.
pub(super) const CONTINUED_ITERATIONS: usize = 100;

/// [`LEVEL`] for a smoothed run. With few counts a parameter, or a power below 1, late iterations
/// gain nothing on held-out tokens. With more counts they are worth taking.
pub(super) fn smoothed_level(power: f64, counts_a_parameter: f64) -> f64 {
    const LOOSEST: f64 = 5e-3;
    const FEW: f64 = 3.0;
    let scarcity = if power < 1.0 { 1.0 } else { (FEW / counts_a_parameter).min(1.0) };
    LOOSEST * scarcity * scarcity
}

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

    /// The starts of a smoothed fit.
    pub fn groupings(self) -> usize {
        ((6e6 / self.0) as usize).clamp(8, 16)
    }

    /// The length of each short run by which the smoothing is tuned.
    pub fn tuning_passes(self) -> usize {
        ((1e7 / self.0) as usize).clamp(5, 20)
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
