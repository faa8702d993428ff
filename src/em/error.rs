use serde::Serialize;

/// Why a fit cannot begin, or a model cannot take new rows. `line` and `column` count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FitError {
    #[error("K must be a whole number from 1 to {limit}")]
    BadK { limit: usize },
    #[error("(rows + columns) x K is above {limit}; this table allows K up to {largest}")]
    ModelTooLarge { limit: usize, largest: usize },
    #[error("the number of starts must be a whole number from 1 to {limit}")]
    BadRestarts { limit: usize },
    #[error("the iteration limit must be a whole number from 0 to {limit}")]
    BadMaxIterations { limit: usize },
    #[error("the relative tolerance must be a finite number, 0 or more")]
    BadTolerance,
    #[error("the absolute tolerance must be a finite number, 0 or more")]
    BadAbsoluteTolerance,
    #[error("beta must be from 0.001 to 1")]
    BadBeta,
    #[error("the background's share must be from 0 to below 1")]
    BadBackground,
    #[error("each list of seed columns needs one or more columns that have counts")]
    BadSeedColumns,
    #[error("the background and the seeds need K to be at least {least}")]
    TooFewTopics { least: usize },
    #[error("the start needs P(z|x) of {rows} x {k} and P(y|z) of {k} x {columns}")]
    BadStartShape { rows: usize, columns: usize, k: usize },
    #[error("row {line}, column {column} of the start's {table} is negative or not finite")]
    BadStartValue { table: &'static str, line: usize, column: usize },
    #[error("row {line} of the start's {table} is all zero")]
    EmptyStartRow { table: &'static str, line: usize },
    #[error("the start gives probability 0 to the count in row {line}, column {column}")]
    ImpossibleStart { line: usize, column: usize },
    #[error("the model has {expected} columns, but a new row has {found}")]
    OtherColumns { expected: usize, found: usize },
}
