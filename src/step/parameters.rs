use super::likelihood::weighted_log_ratio;
use crate::{
    counts::Counts,
    em::{self, Factors, FitError, Options},
    model::Matrix,
};

/// A whole model, P(x,y) = P(x) times the sum over z of theta phi.
///
/// After any M-step P(x) is each row's share of the counts. Only a start that was given in the
/// symmetric form has another, which its likelihood and its P(z) depend on.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameters {
    pub(super) px: Vec<f64>,
    pub(super) factors: Factors,
}

/// What one iteration makes of some parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// Of the parameters before the iteration.
    pub log_likelihood: f64,
    pub after: Parameters,
}

impl Parameters {
    pub fn new(counts: &Counts, factors: Factors) -> Self {
        Self { px: counts.row_shares(), factors }
    }

    /// From P(z), 1 by K; P(x|z), K by X; and P(y|z), K by Y. Each row is scaled to sum to 1.
    ///
    /// Panics unless the first two have those shapes.
    pub fn symmetric(
        counts: &Counts,
        pz: &Matrix,
        px_given_z: &Matrix,
        py_given_z: &Matrix,
    ) -> Result<Self, FitError> {
        let pz = em::distributions(pz, "P(z)")?.data;
        let mut joint = em::distributions(px_given_z, "P(x|z)")?.transposed();
        let mut px = vec![0.0; counts.rows()];
        for (x, row) in joint.data.chunks_exact_mut(pz.len()).enumerate() {
            for (value, pz) in row.iter_mut().zip(&pz) {
                *value *= pz;
                px[x] += *value;
            }
            if px[x] == 0.0 {
                if let Some(&y) = counts.row(x).columns.first() {
                    return Err(FitError::ImpossibleStart { line: x + 1, column: y as usize + 1 });
                }
                row.copy_from_slice(&pz);
            }
        }
        let factors = Factors::from_tables(counts, pz.len(), &joint, py_given_z)?;
        Options { start: Some(factors.clone()), ..Options::new(pz.len()) }.check(counts)?;
        Ok(Self { px, factors })
    }

    pub fn factors(&self) -> &Factors {
        &self.factors
    }

    /// P(z), the sum over x of P(x) P(z|x).
    pub fn pz(&self) -> Vec<f64> {
        self.factors.pz(&self.px)
    }

    /// One E-step and one M-step. Panics unless the parameters have the table's shape.
    pub fn iterate(&self, counts: &Counts) -> Update {
        let mut after = Self::new(counts, self.factors.clone());
        let mut log_likelihood = em::pass(counts, &self.factors, 1.0, &mut after.factors);
        for (&own, &observed) in self.px.iter().zip(&after.px) {
            log_likelihood += weighted_log_ratio(counts.total() * observed, own, observed);
        }
        Update { log_likelihood, after }
    }

    /// EM's lower bound once the M-step of `update` is done: the sum of n(x,y) q ln(P(x,y,z) / q),
    /// where q is the E-step's P(z|x,y).
    ///
    /// The E-step made the bound equal to the log-likelihood. With q fixed it then moves only by
    /// the log of each parameter's change, weighted by the counts that q gave to that parameter.
    pub fn lower_bound(&self, counts: &Counts, update: &Update) -> f64 {
        let Self { px, factors } = &update.after;
        let (k, pz) = (factors.k(), update.after.pz());
        let mut rise = 0.0;
        for (&new, &old) in px.iter().zip(&self.px) {
            rise += weighted_log_ratio(new, new, old);
        }
        for (at, (&new, &old)) in factors.theta().iter().zip(self.factors.theta()).enumerate() {
            rise += weighted_log_ratio(px[at / k] * new, new, old);
        }
        for (at, (&new, &old)) in factors.phi().iter().zip(self.factors.phi()).enumerate() {
            rise += weighted_log_ratio(pz[at % k] * new, new, old);
        }
        update.log_likelihood + counts.total() * rise
    }

    /// Theta, phi and P(x), one after another.
    pub fn to_checkpoint(&self) -> Vec<f64> {
        [self.factors.theta(), self.factors.phi(), &self.px].concat()
    }

    /// Where a checkpoint holds P(z|x) of row `x`, for every z.
    pub fn places_of_row(k: usize, x: usize) -> Vec<usize> {
        (x * k..(x + 1) * k).collect()
    }

    /// Where the checkpoint of a table with `rows` rows holds P(y|z), for each of `columns`.
    pub fn places_of_topic(rows: usize, k: usize, z: usize, columns: &[usize]) -> Vec<usize> {
        columns.iter().map(|y| (rows + y) * k + z).collect()
    }

    /// The exact inverse of [`Parameters::to_checkpoint`]. Panics if it is of a larger table.
    pub fn from_checkpoint(counts: &Counts, checkpoint: &[f64]) -> Self {
        let (factors, px) = checkpoint.split_at(checkpoint.len() - counts.rows());
        let k = factors.len() / (counts.rows() + counts.columns());
        let (theta, phi) = factors.split_at(counts.rows() * k);
        Self { px: px.to_vec(), factors: Factors::from_parts(k, theta.to_vec(), phi.to_vec()) }
    }
}
