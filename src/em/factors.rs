use super::{FitError, lanes, settings::check_k};
use crate::{counts::Counts, model::Matrix};

/// A probability that is not exactly 0 stays at or above this. Products of two are then never
/// subnormal, which would be slow, and never round to 0, which EM could not undo.
pub(super) const TINY: f64 = 1e-100;

/// The parameters theta = P(z|x) and phi = P(y|z), each with the K topics side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Factors {
    pub(super) k: usize,
    pub(super) theta: Vec<f64>,
    pub(super) phi: Vec<f64>,
}

impl Factors {
    /// From P(z|x), X by K, and P(y|z), K by Y. Each row is scaled to sum to 1.
    pub fn from_tables(
        counts: &Counts,
        k: usize,
        pz_given_x: &Matrix,
        py_given_z: &Matrix,
    ) -> Result<Self, FitError> {
        check_k(counts, k)?;
        if !pz_given_x.has_shape(counts.rows(), k) || !py_given_z.has_shape(k, counts.columns()) {
            return Err(bad_shape(counts, k));
        }
        let theta = distributions(pz_given_x, "P(z|x)")?.data;
        let phi = distributions(py_given_z, "P(y|z)")?.transposed().data;
        Ok(Self { k, theta, phi })
    }

    pub(super) fn filled(counts: &Counts, k: usize, theta: f64, phi: f64) -> Self {
        Self { k, theta: vec![theta; counts.rows() * k], phi: vec![phi; counts.columns() * k] }
    }

    pub fn k(&self) -> usize {
        self.k
    }

    /// P(z|x) at `x * k + z`.
    pub fn theta(&self) -> &[f64] {
        &self.theta
    }

    /// P(y|z) at `y * k + z`.
    pub fn phi(&self) -> &[f64] {
        &self.phi
    }

    /// P(z|x) for every z.
    pub fn theta_of(&self, x: usize) -> &[f64] {
        &self.theta[x * self.k..][..self.k]
    }

    /// P(y|z) for every z.
    pub fn phi_of(&self, y: usize) -> &[f64] {
        &self.phi[y * self.k..][..self.k]
    }

    /// P(y|x), the sum over z of P(z|x) P(y|z).
    pub fn probability(&self, x: usize, y: usize) -> f64 {
        self.theta_of(x).iter().zip(self.phi_of(y)).map(|(theta, phi)| theta * phi).sum()
    }

    /// P(z), the sum over x of P(x) P(z|x).
    pub fn pz(&self, px: &[f64]) -> Vec<f64> {
        let mut pz = vec![0.0; self.k];
        for (theta, &px) in self.theta.chunks_exact(self.k).zip(px) {
            add_scaled(&mut pz, px, theta);
        }
        pz
    }

    /// From the arrays of [`Factors::theta`] and [`Factors::phi`]. Nothing is rescaled, so a run
    /// resumes exactly.
    pub fn from_parts(k: usize, theta: Vec<f64>, phi: Vec<f64>) -> Self {
        Self { k, theta, phi }
    }

    /// Gives the rows without counts P(z), as there is nothing else to know about them.
    pub(super) fn fill_empty_rows(&mut self, counts: &Counts, pz: &[f64]) {
        for (x, theta) in self.theta.chunks_exact_mut(self.k).enumerate() {
            if counts.row(x).values.is_empty() {
                theta.copy_from_slice(pz);
            }
        }
    }

    pub(super) fn has_shape(&self, counts: &Counts, k: usize) -> bool {
        (self.k, self.theta.len(), self.phi.len()) == (k, counts.rows() * k, counts.columns() * k)
    }

    /// EM never revives a zero, so a count of probability 0 would keep the likelihood at 0.
    pub(super) fn check_explains(&self, counts: &Counts, k: usize) -> Result<(), FitError> {
        if !self.has_shape(counts, k) {
            return Err(bad_shape(counts, k));
        }
        let mut cells = counts.cells().map(|cell| (cell.row as usize, cell.column as usize));
        match cells.find(|&(x, y)| self.probability(x, y) == 0.0) {
            Some((x, y)) => Err(FitError::ImpossibleStart { line: x + 1, column: y + 1 }),
            None => Ok(()),
        }
    }
}

fn bad_shape(counts: &Counts, k: usize) -> FitError {
    FitError::BadStartShape { rows: counts.rows(), columns: counts.columns(), k }
}

/// The rows of `weights`, checked and scaled to sum to 1. `table` names them in an error.
pub fn distributions(weights: &Matrix, table: &'static str) -> Result<Matrix, FitError> {
    let mut scaled = weights.clone();
    for (index, row) in scaled.data.chunks_exact_mut(weights.columns).enumerate() {
        let line = index + 1;
        let mut sum = 0.0;
        for (column, weight) in row.iter().enumerate() {
            sum += weight;
            if *weight < 0.0 || !sum.is_finite() {
                return Err(FitError::BadStartValue { table, line, column: column + 1 });
            }
        }
        if sum == 0.0 {
            return Err(FitError::EmptyStartRow { table, line });
        }
        normalise(row);
    }
    Ok(scaled)
}

/// Raises what is above 0 to at least [`TINY`].
#[inline]
pub(super) fn kept_normal(probability: f64) -> f64 {
    // Comparisons vectorise in WebAssembly, where `f64::max` does not.
    if (probability > 0.0) & (probability < TINY) { TINY } else { probability }
}

/// Scales weights to sum to 1, unless all are 0.
pub(super) fn normalise(weights: &mut [f64]) {
    let sum = lanes::sum(weights);
    if sum > 0.0 {
        weights.iter_mut().for_each(|weight| *weight = kept_normal(*weight / sum));
    }
}

/// Scales each topic of a word-major table to sum to 1. Each must have some weight.
pub(super) fn normalise_topics(phi: &mut [f64], k: usize) {
    let scales: Vec<f64> = topic_sums(phi, k).iter().map(|sum| 1.0 / sum).collect();
    for word in phi.chunks_exact_mut(k) {
        word.iter_mut().zip(&scales).for_each(|(p, scale)| *p = kept_normal(*p * scale));
    }
}

pub(super) fn topic_sums(table: &[f64], k: usize) -> Vec<f64> {
    let mut sums = vec![0.0; k];
    table.chunks_exact(k).for_each(|row| add_scaled(&mut sums, 1.0, row));
    sums
}

#[inline]
pub(super) fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

pub(super) fn multiply(products: &mut [f64], factors: &[f64]) {
    products.iter_mut().zip(factors).for_each(|(product, factor)| *product *= factor);
}
