use serde::Serialize;

use super::Approach;

/// How well a model fits, and how its run went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The sum of n(x,y) ln P(x,y).
    pub log_likelihood: f64,
    /// exp(-(sum of n(x,y) ln P(y|x)) / (sum of n(x,y))).
    pub perplexity: f64,
    /// See [`Run::objective`](crate::em::Run::objective).
    pub objective: f64,
    pub iterations: usize,
    pub stop: Stop,
    /// From iteration 0.
    pub log_likelihoods: Vec<f64>,
    /// Likewise. They never fall.
    pub objectives: Vec<f64>,
    /// The power of the tempered E-step; 1 if there was no tempering.
    pub beta: f64,
    /// What the automatic method chose, if it had a choice.
    pub approach: Option<Approach>,
}

impl Summary {
    pub fn converged(&self) -> bool {
        self.stop != Stop::Limit
    }
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// An iteration gained less than the relative tolerance.
    Relative,
    /// An iteration gained less than the absolute tolerance.
    Absolute,
    /// The iteration limit came first.
    Limit,
    /// By default, a long run ends once it gains little; going on would gain a little more.
    Levelled,
}

/// Something about a fit that its user should know.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FitNotice {
    /// `enough` topics already reproduce the table exactly, so the data cannot determine `k`.
    KAboveTableSize { k: usize, enough: usize },
    /// Equally good starts give the row `line` a share of `topic` from `low` to `high`. Both count
    /// from 1.
    ManyMaxima { line: usize, topic: usize, low: f64, high: f64 },
}
