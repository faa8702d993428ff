//! Latent Dirichlet allocation (Blei, Ng and Jordan, 2003), by mean-field variational Bayes.
//!
//! Each row and each topic has a Dirichlet posterior: the prior plus its pieces of the counts. The
//! counts are split as in PLSA, with exp E[ln p] in place of each probability p, so PLSA's own pass
//! does the work.

use special::Gamma;

use super::{Dense, dense, settle, shares, tables};
use crate::{
    counts::Counts,
    em::{self, Factors},
};

/// The posterior means of P(z|x) and P(y|z), starting from the pieces of a PLSA fit.
pub(super) fn fit(counts: &Counts, start: (Dense, Dense), prior: f64) -> (Dense, Dense) {
    let row_totals = dense(counts).column_sum();
    let posteriors = |(theta, phi): (Dense, Dense)| {
        let in_rows = theta.map_with_location(|x, _, share| share * row_totals[x]);
        let in_topics = phi.map_with_location(|z, _, share| share * in_rows.column(z).sum());
        (in_rows.add_scalar(prior), in_topics.add_scalar(prior))
    };
    let (gamma, lambda) = settle(posteriors(start), |gamma, lambda| {
        let (theta, phi) = (weights(gamma).transpose(), weights(lambda));
        let from = Factors::from_parts(phi.nrows(), theta.data.into(), phi.data.into());
        let mut to = from.clone();
        em::pass(counts, &from, 1.0, &mut to);
        posteriors(tables(&to))
    });
    (shares(gamma), shares(lambda))
}

/// exp E[ln p], under the Dirichlet distribution of each row.
fn weights(dirichlet: &Dense) -> Dense {
    let totals = dirichlet.column_sum().map(Gamma::digamma);
    dirichlet.map_with_location(|row, _, value| libm::exp(value.digamma() - totals[row]))
}
