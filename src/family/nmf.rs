//! Non-negative matrix factorisation under the Kullback-Leibler divergence, by the multiplicative
//! updates of Lee and Seung (2001). It shares no code with EM, so its agreement with PLSA is a result.

use super::{Dense, best, ratio, settle, weighted_logs};

/// W and H, from the best of the starts.
pub(super) fn fit(
    n: &Dense,
    starts: impl Iterator<Item = (Dense, Dense)>,
) -> Option<(Dense, Dense)> {
    let transposed = n.transpose();
    best(starts.map(|start| {
        let (w, h) = settle(start, |w, h| {
            let h = updated(&transposed, &h.transpose(), &w.transpose()).transpose();
            (updated(n, w, &h), h)
        });
        // Minus the divergence, but for terms of the counts alone.
        let product = &w * &h;
        (weighted_logs(n, &product) - product.sum(), (w, h))
    }))
}

/// The next left factor of `n`, with the right one held still.
fn updated(n: &Dense, left: &Dense, right: &Dense) -> Dense {
    let pull = n.zip_map(&(left * right), ratio) * right.transpose();
    left.map_with_location(|x, z, value| ratio(value * pull[(x, z)], right.row(z).sum()))
}
