//! The settings of a fit, declared once. The library's types and `model.settings` derive from here.

use serde::{Deserialize, Serialize};

use super::Factors;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Where counts are scarce: the start that several agree on, and as much smoothing as held-out
    /// tokens call for. Otherwise, and with a `beta` or a `start`, the fast method.
    #[default]
    Auto,
    /// Maximum likelihood, with a better start and longer steps than the textbook's.
    Fast,
    /// The textbook iteration from a random start.
    Em,
}

/// What a caller asks for. What is left out gets a default that suits the table.
///
/// Each field has a method of the same name that sets it: `Options::new(20).seed(7).fit(&counts)`.
#[non_exhaustive]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default = "Options::without_k", rename_all = "camelCase")]
pub struct Options {
    /// The number of topics, from 1 to 1,000.
    pub k: usize,
    /// From 0 to 2^32 - 1. The library draws one if it is left out, and the model says which.
    pub seed: u32,
    pub method: Method,
    /// How many starts in all. The default depends on the method and the size of the table.
    pub restarts: Option<usize>,
    pub max_iterations: Option<usize>,
    /// Stop when an iteration gains less than this share of the log-likelihood; 0 turns it off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
    /// Stop when an iteration gains less than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absolute_tolerance: Option<f64>,
    /// The power in the tempered E-step, from 0.001 to 1, which is plain maximum likelihood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beta: Option<f64>,
    /// From 0 to below 1: the share of every row that goes to a background topic. That is the last
    /// of the K, and has the columns' overall frequencies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<f64>,
    /// For each of the first topics, the columns that it is to be about, counted from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seed_columns: Vec<Vec<u32>>,
    /// One run from here, with the topics in this order.
    #[serde(skip)]
    pub start: Option<Factors>,
    /// In a tempered or smoothed run, each iteration's plain log-likelihood takes a pass of its own. With this off,
    /// a run logs its objective instead, and only its model has the plain log-likelihood.
    #[serde(skip)]
    pub trace: bool,
}

impl Options {
    pub fn new(k: usize) -> Self {
        Self {
            k,
            seed: 1,
            method: Method::default(),
            restarts: None,
            max_iterations: None,
            tolerance: None,
            absolute_tolerance: None,
            beta: None,
            background: None,
            seed_columns: Vec::new(),
            start: None,
            trace: true,
        }
    }

    /// K has no default, and the check refuses 0.
    fn without_k() -> Self {
        Self::new(0)
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty),*) => {
        impl Options {$(
            #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
            #[must_use]
            pub fn $field(self, $field: $type) -> Self {
                Self { $field: $field.into(), ..self }
            }
        )*}
    };
}

setters!(
    seed: u32, method: Method, restarts: usize, max_iterations: usize, tolerance: f64,
    absolute_tolerance: f64, beta: f64, background: f64, seed_columns: Vec<Vec<u32>>,
    start: Factors, trace: bool
);
