use serde::{Deserialize, Serialize};

/// What the automatic method chose, and why. All but the last are plain maximum likelihood.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Approach {
    SmallTable,
    PlentifulCounts,
    /// Fractions have no tokens to hold out.
    Weights,
    Smoothed(Smoothing),
}

/// How a fit to scarce counts departs from maximum likelihood.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Smoothing {
    /// The power of P(y|z) in the E-step. Below 1, a count leans more on the rest of its row.
    pub power: f64,
    /// That of P(z|x). Below 1, a row keeps more topics in play.
    pub row_power: f64,
    /// The count that is added to each topic of each row.
    pub row_prior: f64,
    /// The count that is added to each column of each topic.
    pub column_prior: f64,
}
