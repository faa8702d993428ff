//! The mixture of unigrams (Nigam and others, 2000): one topic is drawn for a whole row.
//!
//! ```text
//! E-step   P(z|x) is proportional to P(z) times the product over y of P(y|z)^n(x,y)
//! M-step   P(z) to the sum over x of P(z|x), and P(y|z) to the sum over x of n(x,y) P(z|x)
//! ```

use super::{Dense, best, settle, shares, weighted_logs};

/// P(z|x) and P(y|z), from the best of the starts for P(y|z).
pub(super) fn fit(n: &Dense, starts: impl Iterator<Item = Dense>) -> Option<(Dense, Dense)> {
    best(starts.map(|phi| {
        let even = shares(Dense::repeat(1, phi.nrows(), 1.0));
        let (pz, phi) = settle((even, phi), |pz, phi| m_step(n, &e_step(n, pz, phi).1));
        let (log_likelihood, posterior) = e_step(n, &pz, &phi);
        (log_likelihood, (posterior, phi))
    }))
}

/// The log-likelihood and P(z|x). The products would underflow, so they are taken as logarithms.
fn e_step(n: &Dense, pz: &Dense, phi: &Dense) -> (f64, Dense) {
    let logs = Dense::from_fn(n.nrows(), phi.nrows(), |x, z| {
        libm::log(pz[z]) + weighted_logs(n.row(x), phi.row(z))
    });
    let scaled = logs.map_with_location(|x, _, log| libm::exp(log - logs.row(x).max()));
    let of_row = |x| logs.row(x).max() + libm::log(scaled.row(x).sum());
    ((0..n.nrows()).map(of_row).sum(), shares(scaled))
}

fn m_step(n: &Dense, posterior: &Dense) -> (Dense, Dense) {
    let pz = Dense::from_fn(1, posterior.ncols(), |_, z| posterior.column(z).mean());
    (pz, shares(posterior.transpose() * n))
}
