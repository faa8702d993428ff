use serde::Serialize;

use crate::em::FitError;

/// Why a table cannot be scored. `line` and `column` count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SelectError {
    #[error(
        "the count in row {line}, column {column} is not whole, so it has no tokens to hold out"
    )]
    FractionalCount { line: usize, column: usize },
    #[error("the table has more than {limit} tokens")]
    TooManyTokens { limit: f64 },
    #[error("no held-out token is of a column that is left in training")]
    TooFewTokens,
    #[error("the sweep needs from 1 to {limit} values of K")]
    BadKs { limit: usize },
    #[error("the tables do not have the same topics and columns")]
    MismatchedTopics,
    #[error("the mixture needs {k} numbers, none negative and not all zero")]
    BadMixture { k: usize },
    #[error("the number of runs must be a whole number from 1 to {limit}")]
    BadRuns { limit: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Fit(#[from] FitError),
}
