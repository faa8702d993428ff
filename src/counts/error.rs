use serde::Serialize;

/// Why numbers do not make a table of counts. `line` and `column` count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CountsError {
    #[error("the count in row {line}, column {column} is negative")]
    NegativeCount { line: usize, column: usize },
    #[error("the count in row {line}, column {column} is not a finite number")]
    CountNotFinite { line: usize, column: usize },
    #[error("row {line} has {found} counts where the first row has {expected}")]
    UnevenRows { line: usize, column: usize, expected: usize, found: usize },
    #[error("row {line}, column {column} lies outside the table")]
    CellOutsideTable { line: usize, column: usize },
    #[error("the table has no count above zero")]
    AllZero,
    #[error("the counts add up to more than 1e290")]
    TotalTooLarge,
    #[error("the table has more than {limit} rows or columns")]
    TableTooLarge { limit: usize },
    #[error("the table has more than {limit} non-zero cells")]
    TooManyCells { limit: usize },
    #[error("the arrays do not describe a sparse table")]
    MalformedCounts,
}
