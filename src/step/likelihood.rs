use serde::Serialize;

use crate::counts::Counts;

/// The two log-likelihoods that frame every run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct References {
    /// Of the best model with K = 1, in which rows and columns are independent.
    pub one_topic: f64,
    /// Of P(x,y) = n(x,y) / N, which no model can pass.
    pub saturated: f64,
}

impl References {
    pub fn new(counts: &Counts) -> Self {
        let own_shares = |amounts: &[f64]| {
            amounts.iter().map(|&n| weighted_log_ratio(n, n, counts.total())).sum::<f64>()
        };
        Self {
            one_topic: own_shares(&counts.row_totals()) + own_shares(&counts.column_totals()),
            saturated: own_shares(counts.sparse_rows().2),
        }
    }
}

/// weight ln(new / old), taking 0 ln 0 as 0.
pub(super) fn weighted_log_ratio(weight: f64, new: f64, old: f64) -> f64 {
    if weight > 0.0 && new != old { weight * (libm::log(new) - libm::log(old)) } else { 0.0 }
}
