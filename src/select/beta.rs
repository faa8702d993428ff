//! Finding the beta that predicts held-out tokens best.
//!
//! The search walks down a ladder of betas until the score gets worse. Each rung goes on from the
//! fit of the one above, so it needs only a few passes. The other way round does not work, since a
//! low beta merges topics that are then slow to part: so if the first rung was already too low,
//! those above it begin afresh. A parabola through the best rung and its neighbours ends the search.

use serde::Serialize;

use super::{Recipe, SelectError, Split, Task, fold_fits::FoldFits};
use crate::{counts::Counts, em::Settings};

const LADDER: [f64; 14] =
    [1.0, 0.995, 0.98, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5, 0.45];
/// A gain in mean log-probability below this is not worth a further rung.
const NEGLIGIBLE: f64 = 1e-6;
/// Multiplications to spend on a rung, within the limits on its passes.
const WORK_A_RUNG: f64 = 1e7;
/// Multiplications in one pass of every start. A start that is stuck spoils the search, and makes
/// a spare topic look needed.
const WORK_OF_STARTS: f64 = 5e6;
/// What a fresh fit needs beyond a rung's passes, since it begins untempered.
const SETTLING_PASSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BestBeta {
    pub beta: f64,
    /// It chose which tokens to hold out.
    pub seed: u32,
}

#[derive(Debug)]
pub struct BetaSearch {
    pub(super) split: Split,
    /// That of the first rung, from which the others follow.
    pub(super) first: Recipe,
    /// The rung being fitted, until the search is over.
    current: Option<(usize, FoldFits)>,
    losses: [Option<f64>; LADDER.len()],
}

impl BetaSearch {
    /// Of the settings, only K and the seed matter.
    pub fn new(settings: &Settings) -> Result<Self, SelectError> {
        let counts = settings.counts();
        let (k, seed) = (settings.k(), settings.seed());
        let split = Split::new(counts, seed)?;
        let rung = first_rung(counts, k);
        let first = Recipe {
            k,
            seed,
            beta: LADDER[rung],
            restarts: if k == 1 { 1 } else { split.passes_for(WORK_OF_STARTS, k).clamp(1, 4) },
            max_iterations: split.passes_for(WORK_A_RUNG, k).clamp(5, 20) + SETTLING_PASSES,
        };
        // With one topic there is nothing for an E-step to share out, whatever beta is.
        let current = (k > 1).then(|| (rung, FoldFits::new(first, Vec::new())));
        Ok(Self { split, first, current, losses: [None; LADDER.len()] })
    }

    /// The best of the rungs tried; of near equals, the highest.
    fn best_rung(&self) -> Option<usize> {
        let lowest = self.losses.iter().flatten().copied().reduce(f64::min)?;
        self.losses.iter().position(|loss| loss.is_some_and(|loss| loss <= lowest + NEGLIGIBLE))
    }

    fn next_fits(&self, rung: usize, finished: FoldFits) -> Option<(usize, FoldFits)> {
        let best = self.best_rung()?;
        let untried = |rung: &usize| self.losses.get(*rung) == Some(&None);
        if best == rung && untried(&(rung + 1)) {
            let max_iterations = self.first.max_iterations - SETTLING_PASSES;
            let recipe = Recipe { beta: LADDER[rung + 1], max_iterations, ..self.first };
            let starts = finished.runs().iter().map(|run| run.factors().clone()).collect();
            return Some((rung + 1, FoldFits::new(recipe, starts)));
        }
        let above = best.checked_sub(1).filter(untried)?;
        Some((above, FoldFits::new(Recipe { beta: LADDER[above], ..self.first }, Vec::new())))
    }

    /// The best beta so far, to three decimals.
    pub(super) fn beta(&self) -> f64 {
        let Some(best) = self.best_rung() else { return 1.0 };
        let point = |rung: usize| Some((*LADDER.get(rung)?, self.losses[rung]?));
        let between =
            || Some(vertex([point(best.checked_sub(1)?)?, point(best)?, point(best + 1)?]));
        (between().unwrap_or(LADDER[best]) * 1e3).round() / 1e3
    }
}

impl Task for BetaSearch {
    type Output = BestBeta;

    fn step(&mut self) -> bool {
        let Some((rung, mut fits)) = self.current.take() else { return false };
        self.current = if fits.step(&self.split) {
            Some((rung, fits))
        } else {
            self.losses[rung] = Some(self.split.loss(&fits.log_probabilities(&self.split)));
            self.next_fits(rung, fits)
        };
        true
    }

    fn complete(mut self) -> BestBeta {
        while self.step() {}
        BestBeta { beta: self.beta(), seed: self.first.seed }
    }
}

/// The fewer tokens there are for each parameter, the more tempering a fit needs. This guess only
/// shortens the walk.
fn first_rung(counts: &Counts, k: usize) -> usize {
    let parameters = (k * (counts.rows() + counts.columns())) as f64;
    let guess = 1.0 - 0.2 * libm::pow(parameters / counts.total(), 0.25).min(1.52);
    LADDER.iter().rposition(|&beta| beta >= guess).unwrap_or(0)
}

/// Where the parabola through three points is lowest, given that the middle one is the lowest.
fn vertex([above, middle, below]: [(f64, f64); 3]) -> f64 {
    // A parabola's slope changes evenly, and halfway between two points it is that of their chord.
    let chord = |a: (f64, f64), b: (f64, f64)| ((a.0 + b.0) / 2.0, (a.1 - b.1) / (a.0 - b.0));
    let ((high, rise), (low, fall)) = (chord(above, middle), chord(middle, below));
    if fall < 0.0 { low + (high - low) * fall / (fall - rise) } else { middle.0 }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_vertex_of_a_known_parabola() {
        let points = [0.98, 0.95, 0.9].map(|beta: f64| (beta, 3.0 * (beta - 0.94).powi(2) + 7.0));
        assert!((super::vertex(points) - 0.94).abs() < 1e-9);
    }
}
