//! A mean of shares, with a 95% interval.

use serde::Serialize;

const NORMAL_QUANTILE: f64 = 1.959964;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Share {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// Most rows have almost none of a topic and a few have much, so mean ± 2 standard errors is too
    /// short on the upper side. This is Wilson's interval for a proportion, at the number of
    /// all-or-nothing rows that would have the same standard error.
    pub fn of(shares: &[f64]) -> Option<Self> {
        let n = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / n;
        if shares.len() < 2 {
            return shares.first().map(|_| Self { mean, low: 0.0, high: 1.0 });
        }
        // Half a row at 0 and half a row at 1 stand for the extremes that a small group has missed.
        let centre = (mean * n + 0.5) / (n + 1.0);
        let squares = shares.iter().map(|share| (share - centre).powi(2)).sum::<f64>();
        let variance = (squares + (centre.powi(2) + (1.0 - centre).powi(2)) / 2.0) / (n + 1.0);
        let trials = n * centre * (1.0 - centre) / variance;

        let spread = NORMAL_QUANTILE.powi(2) / trials;
        let middle = (mean + spread / 2.0) / (1.0 + spread);
        let half = (spread * mean * (1.0 - mean) + spread * spread / 4.0).sqrt() / (1.0 + spread);
        Some(Self { mean, low: (middle - half).max(0.0), high: (middle + half).min(1.0) })
    }
}
