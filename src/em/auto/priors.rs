//! Moving the two priors towards the values that would have predicted held-out tokens best.

use crate::{
    counts::Cell,
    em::{Factors, margins::Margins},
    model::Smoothing,
};

/// The most by which one step changes the logarithm of a prior.
const LONGEST_STEP: f64 = 1.0;
/// How firmly a prior is drawn to its usual value. It matters only where few tokens are held out.
const PULL: f64 = 2.0;
/// For a whole row, and for one column. From much lower, a prior would be too slow to come back.
const LEAST_ROW_PRIOR: f64 = 0.1;
const LEAST_COLUMN_PRIOR: f64 = 1e-3;

impl Smoothing {
    /// Where tuning begins.
    pub(in crate::em) fn first_guess(k: usize, power: f64) -> Self {
        Self { power, row_power: 1.0, row_prior: 1.0 / k as f64, column_prior: 0.05 }
    }

    /// With priors that weigh as much as the counts. They make all topics nearly alike.
    pub(in crate::em) fn utmost(&self, margins: &Margins, k: f64) -> Self {
        let [row_prior, column_prior] =
            [&margins.rows, &margins.columns].map(|it| margins.total / (used(it) * k));
        Self { row_prior, column_prior, ..*self }
    }

    /// Better priors for `factors`, which are of the training counts with these `margins` and n(z).
    /// Also their lead over K = 1, in the mean log-probability of a held-out token.
    pub(in crate::em) fn improved(
        &self,
        factors: &Factors,
        margins: &Margins,
        topic_totals: &[f64],
        held_out: &[Cell],
    ) -> (Self, f64) {
        let (k, total) = (factors.k() as f64, margins.total);
        let columns = used(&margins.columns);
        // The part of each topic's P(y|z) that is prior.
        let prior = |total: &f64| self.column_prior / (total + columns * self.column_prior);
        let phi_priors: Vec<f64> = topic_totals.iter().map(prior).collect();

        let (mut lead, mut tokens) = (0.0, 0.0);
        let (mut by_row, mut by_column) = (Slope::default(), Slope::default());
        for &Cell { row, column, count } in held_out {
            let (x, y) = (row as usize, column as usize);
            let (mut p, mut phi_sum, mut phi_prior) = (0.0, 0.0, 0.0);
            let topics = factors.theta_of(x).iter().zip(factors.phi_of(y)).zip(&phi_priors);
            for ((theta, phi), prior) in topics {
                p += theta * phi;
                phi_sum += phi;
                phi_prior += theta * prior;
            }
            let theta_prior = self.row_prior / (margins.rows[x] * total + k * self.row_prior);
            lead += count * libm::log(p / margins.columns[y]);
            tokens += count;
            // A prior should grow if it explains more of the held-out tokens than its weight.
            by_row.add(count, theta_prior * (phi_sum / p - k));
            by_column.add(count, phi_prior * (1.0 / p - columns));
        }
        let (usual, most) = (Self::first_guess(factors.k(), self.power), self.utmost(margins, k));
        let row_prior = by_row.follow(self.row_prior, usual.row_prior);
        let column_prior = by_column.follow(self.column_prior, usual.column_prior);
        let improved = Self {
            row_prior: row_prior.min(most.row_prior).max(LEAST_ROW_PRIOR / k),
            column_prior: column_prior.min(most.column_prior).max(LEAST_COLUMN_PRIOR),
            ..*self
        };
        (improved, if tokens > 0.0 { lead / tokens } else { 0.0 })
    }
}

fn used(shares: &[f64]) -> f64 {
    shares.iter().filter(|&&share| share > 0.0).count() as f64
}

/// The slope of the score against the logarithm of a prior, summed over the held-out tokens.
#[derive(Default)]
struct Slope {
    sum: f64,
    squares: f64,
}

impl Slope {
    fn add(&mut self, count: f64, slope: f64) {
        self.sum += count * slope;
        self.squares += count * slope * slope;
    }

    /// Newton's step, for which the squared slopes stand in for the curvature.
    fn follow(&self, prior: f64, usual: f64) -> f64 {
        let step = (self.sum + PULL * libm::log(usual / prior)) / (self.squares + PULL);
        prior * libm::exp(step.clamp(-LONGEST_STEP, LONGEST_STEP))
    }
}
