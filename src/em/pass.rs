//! One pass over the non-zero cells does the E-step and the M-step together.

use super::{
    Factors,
    factors::{add_scaled, kept_normal, multiply, normalise},
    kernel::Kernel,
    lanes::Topics,
    margins::shares,
    power::Tempering,
};
use crate::counts::Counts;

/// One iteration of textbook EM from `from` into `to`. Returns the objective at `from`: its
/// log-likelihood if `beta` is 1, and otherwise the tempered one, which is what then rises.
///
/// Panics unless both factors have the table's shape and the same K.
pub fn pass(counts: &Counts, from: &Factors, beta: f64, to: &mut Factors) -> f64 {
    conditional_pass(counts, from, &Tempering::new(beta, None), to) / beta + row_term(counts)
}

/// The sum of n(x,y) ln P(x,y). Panics unless the factors have the table's shape.
pub fn log_likelihood(counts: &Counts, factors: &Factors) -> f64 {
    conditional_log_likelihood(counts, factors) + row_term(counts)
}

fn row_term(counts: &Counts) -> f64 {
    shares(counts.row_totals(), counts.total()).1
}

/// [`pass`], scored by P(y|x) in place of P(x,y), and not yet divided by beta.
pub(super) fn conditional_pass(
    counts: &Counts,
    from: &Factors,
    tempering: &Tempering,
    to: &mut Factors,
) -> f64 {
    let k = from.k;
    assert!(from.has_shape(counts, k) && to.has_shape(counts, k));
    let [theta, phi] = tempering.of(from);

    let (objective, mut topic_totals) = expected_counts(counts, &theta, &phi, to, true, normalise);

    // P(y|z) = n(y,z) / n(z).
    let scales: Vec<f64> = topic_totals.iter().map(|total| 1.0 / total).collect();
    for (word, old) in to.phi.chunks_exact_mut(k).zip(phi.chunks_exact(k)) {
        for ((sum, old), scale) in word.iter_mut().zip(old).zip(&scales) {
            *sum = kept_normal(*sum * old * scale);
        }
    }
    // A start may leave a topic without any counts. It keeps its words.
    for z in (0..k).filter(|&z| topic_totals[z] == 0.0) {
        (z..to.phi.len()).step_by(k).for_each(|at| to.phi[at] = from.phi[at]);
    }
    normalise(&mut topic_totals);
    to.fill_empty_rows(counts, &topic_totals);
    objective
}

/// The E-step and the M-step's sums, as shares of the total count. Each row of `to.theta` gets
/// n(x,z) and is handed to `finish_row`, and `to.phi` gets n(y,z) / phi(y,z).
///
/// Returns the sum of n(x,y) ln (sum over z of theta phi) if it `is_scored`, and n(z).
pub(super) fn expected_counts(
    counts: &Counts,
    theta: &[f64],
    phi: &[f64],
    to: &mut Factors,
    is_scored: bool,
    finish_row: impl Fn(&mut [f64]),
) -> (f64, Vec<f64>) {
    let k = to.k;
    let mut kernel = Kernel::new(counts.total());
    let mut topic_totals = vec![0.0; k];
    let mut sum = 0.0;
    to.phi.fill(0.0);
    for (x, (new_theta, theta)) in
        to.theta.chunks_exact_mut(k).zip(theta.chunks_exact(k)).enumerate()
    {
        kernel.load(counts.row(x));
        kernel.gather(Topics::all(k), theta, phi, new_theta);
        kernel.scatter(Topics::all(k), theta, &mut to.phi, |sum, term| sum + term);
        if is_scored {
            sum += kernel.log_likelihood();
        }
        multiply(new_theta, theta); // Now n(x,z).
        add_scaled(&mut topic_totals, 1.0, new_theta);
        finish_row(new_theta);
    }
    (sum, topic_totals)
}

/// The sum of n(x,y) ln P(y|x).
pub(super) fn conditional_log_likelihood(counts: &Counts, factors: &Factors) -> f64 {
    assert!(factors.has_shape(counts, factors.k));
    let (mut kernel, mut unused) = (Kernel::new(counts.total()), vec![0.0; factors.k]);
    let row = |x| {
        kernel.load(counts.row(x));
        kernel.gather(Topics::all(factors.k), factors.theta_of(x), &factors.phi, &mut unused);
        kernel.log_likelihood()
    };
    (0..counts.rows()).map(row).sum()
}
