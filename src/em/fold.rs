//! Folding in: P(z|x) of new rows, by EM with the topics held still.

use super::{
    FitError,
    factors::{multiply, normalise},
    fast::momentum::overshoot,
    kernel::Kernel,
    lanes::{self, Topics},
    power::{Power, Tempering},
};
use crate::{
    cores,
    counts::{Counts, Row},
    model::{Approach, Matrix, Model, Smoothing},
};

const MAX_ITERATIONS: usize = 1_000;
/// A row has settled when no share moves by more than this,
const EXACT: f64 = 1e-9;
/// or, if its counts are scarce, by more than this over the root of their total. That is a small
/// part of what chance alone moves a share by.
const ROUGH: f64 = 0.002;
/// A row's counts are plentiful from this many a topic.
const PLENTY: f64 = 200.0;
/// With at most this many numbers in P(y|z), every row is cheap enough to settle exactly.
const SMALL_MODEL: usize = 2_000;
const ROWS_AT_A_TIME: usize = 64;

impl Model {
    /// P(z|x) of new rows with the model's columns, under its tempering or smoothing. Columns that
    /// no topic uses are ignored, and a row without any other gets P(z).
    pub fn fold_in(&self, counts: &Counts) -> Result<Matrix, FitError> {
        let (expected, found) = (self.py_given_z.columns, counts.columns());
        if found != expected {
            return Err(FitError::OtherColumns { expected, found });
        }
        let smoothing = match self.summary.approach {
            Some(Approach::Smoothed(smoothing)) => Some(smoothing),
            _ => None,
        };
        let phi = self.py_given_z.transposed().data;
        Ok(Folding::new(phi, &self.pz, self.summary.beta, smoothing).all_rows(counts))
    }
}

/// Topics that rows can be folded into. A row's result depends on no other row.
pub(crate) struct Folding {
    /// Phi as the E-step sees it, word by word.
    words: Vec<f64>,
    pz: Vec<f64>,
    row_power: Power,
    prior: f64,
}

impl Folding {
    /// `phi` has the topics side by side.
    pub fn new(phi: Vec<f64>, pz: &[f64], beta: f64, smoothing: Option<Smoothing>) -> Self {
        let tempering = Tempering::new(beta, smoothing);
        Self {
            words: tempering.phi.of(&phi).into_owned(),
            pz: pz.to_vec(),
            row_power: tempering.theta,
            prior: smoothing.map_or(0.0, |it| it.row_prior),
        }
    }

    pub fn all_rows(&self, counts: &Counts) -> Matrix {
        let some_rows = |piece| {
            let rows = (piece * ROWS_AT_A_TIME..counts.rows()).take(ROWS_AT_A_TIME);
            rows.flat_map(|x| self.row(counts.row(x))).collect::<Vec<_>>()
        };
        let data = cores::map(counts.rows().div_ceil(ROWS_AT_A_TIME), some_rows).concat();
        Matrix { rows: counts.rows(), columns: self.pz.len(), data }
    }

    pub fn row(&self, row: Row) -> Vec<f64> {
        let (k, total) = (self.pz.len(), lanes::sum(row.values));
        let is_exact = total >= PLENTY * k as f64 || self.words.len() <= SMALL_MODEL;
        let settled = if is_exact { EXACT } else { ROUGH / total.max(1.0).sqrt() };
        let mut kernel = Kernel::new(total);
        kernel.load(row);
        let [mut guess, mut now, mut before] = [(); 3].map(|()| vec![1.0 / k as f64; k]);
        let mut streak = 0;
        for _ in 0..MAX_ITERATIONS {
            let weights = self.row_power.of(&guess);
            kernel.gather(Topics::all(k), &weights, &self.words, &mut now);
            multiply(&mut now, &weights);
            if now.iter().all(|&count| count == 0.0) {
                return self.pz.clone();
            }
            // The kernel works in shares of the total, so the prior does too.
            now.iter_mut().for_each(|count| *count += self.prior / total);
            normalise(&mut now);

            let (mut is_settled, mut agreement) = (true, 0.0);
            for ((&now, guess), before) in now.iter().zip(&guess).zip(&before) {
                // A share near 0 hardly moves, however far it has to rise.
                is_settled &= (now - guess).abs() < settled && (!is_exact || now <= guess * 1.001);
                agreement += (now - guess) * (now - before);
            }
            if is_settled {
                break;
            }
            // The momentum is given up as soon as EM steps against it.
            streak = if agreement > 0.0 { streak + 1 } else { 0 };
            guess.copy_from_slice(&before);
            overshoot(&mut guess, &now, streak as f64 / (streak + 2) as f64, 0.0);
            normalise(&mut guess);
            before.copy_from_slice(&now);
        }
        now
    }
}
