//! One pass over the non-zero cells does the E-step and the M-step together.

use super::{
    Factors,
    factors::{normalise, normalise_topics},
    kernel::{add_scaled, dot},
};
use crate::{counts::Counts, model::Matrix};

/// One iteration of textbook EM from `from` into `to`. Returns the objective at `from`: its
/// log-likelihood if `beta` is 1, and otherwise the tempered one, which is what then rises.
///
/// Panics unless both factors have the table's shape and the same K.
pub fn pass(counts: &Counts, from: &Factors, beta: f64, to: &mut Factors) -> f64 {
    let k = from.k;
    assert!(from.has_shape(counts, k) && to.has_shape(counts, k));
    let tempered = (beta < 1.0).then(|| Factors {
        k,
        theta: powers(&from.theta, beta),
        phi: powers(&from.phi, beta),
    });
    let weights = tempered.as_ref().unwrap_or(from);
    to.theta.fill(0.0);
    to.phi.fill(0.0);
    let mut sum = 0.0;
    for (x, new_theta) in to.theta.chunks_exact_mut(k).enumerate() {
        let theta = weights.theta_of(x);
        for (y, count) in counts.row(x).cells() {
            let p = dot(theta, weights.phi_of(y));
            sum += count * libm::log(p);
            let ratio = (count / counts.total()).max(1e-100) / p;
            add_scaled(new_theta, ratio, weights.phi_of(y));
            add_scaled(&mut to.phi[y * k..][..k], ratio, theta);
        }
        new_theta.iter_mut().zip(theta).for_each(|(new, old)| *new *= old);
        normalise(new_theta);
    }
    to.phi.iter_mut().zip(&weights.phi).for_each(|(new, old)| *new *= old);
    let mut pz = normalise_topics(&mut to.phi, k);
    normalise(&mut pz);
    for z in (0..k).filter(|&z| pz[z] == 0.0) {
        (z..to.phi.len()).step_by(k).for_each(|at| to.phi[at] = from.phi[at]);
    }
    for x in (0..counts.rows()).filter(|&x| counts.row(x).values.is_empty()) {
        to.theta[x * k..][..k].copy_from_slice(&pz);
    }
    sum / beta + row_log_likelihood(counts)
}

/// The sum of n(x,y) ln P(x,y). Panics unless the factors have the table's shape.
pub fn log_likelihood(counts: &Counts, factors: &Factors) -> f64 {
    assert!(factors.has_shape(counts, factors.k));
    let terms = counts.cells().map(|cell| {
        cell.count * libm::log(factors.probability(cell.row as usize, cell.column as usize))
    });
    terms.sum::<f64>() + row_log_likelihood(counts)
}

/// P(z|x) for the rows of `counts`, by EM with the word-major `phi` fixed. Columns that no topic
/// uses are ignored, and a row without any other gets `pz`.
///
/// Panics unless `phi` holds `pz.len()` numbers for each column.
pub fn fold_in(counts: &Counts, phi: &[f64], pz: &[f64], beta: f64) -> Matrix {
    let k = pz.len();
    assert!(phi.len() == counts.columns() * k);
    let phi = powers(phi, beta);
    let mut data = Vec::with_capacity(counts.rows() * k);
    for (x, total) in counts.row_totals().into_iter().enumerate() {
        let mut theta = vec![1.0 / k as f64; k];
        for _ in 0..1_000 {
            let weights = powers(&theta, beta);
            let mut next = vec![0.0; k];
            for (y, count) in counts.row(x).cells() {
                let p = dot(&weights, &phi[y * k..][..k]);
                if p > 0.0 {
                    add_scaled(&mut next, count / total / p, &phi[y * k..][..k]);
                }
            }
            next.iter_mut().zip(&weights).for_each(|(new, old)| *new *= old);
            normalise(&mut next);
            let settled = next.iter().zip(&theta).all(|(new, old)| (new - old).abs() < 1e-9);
            theta = next;
            if settled {
                break;
            }
        }
        data.extend_from_slice(if theta.iter().any(|&share| share > 0.0) { &theta } else { pz });
    }
    Matrix { rows: counts.rows(), columns: k, data }
}

/// The sum of n(x) ln P(x): the part of the log-likelihood that no parameter changes.
pub(super) fn row_log_likelihood(counts: &Counts) -> f64 {
    let log_total = libm::log(counts.total());
    let totals = counts.row_totals().into_iter().filter(|&total| total > 0.0);
    totals.map(|total| total * (libm::log(total) - log_total)).sum()
}

fn powers(values: &[f64], beta: f64) -> Vec<f64> {
    values.iter().map(|&value| libm::exp(beta * libm::log(value))).collect()
}
