use serde::Serialize;

/// Why a source yields no documents. `file` is empty for pasted text; places count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DocumentError {
    #[error("{file}: line {line}, column {column} is not valid JSON")]
    BadJson { file: String, line: usize, column: usize },
    #[error("{file}: a quotation mark on line {line} is never closed")]
    UnclosedTextQuote { file: String, line: usize },
    #[error("{file}: line {line} has {found} cells where the table has {expected} columns")]
    ExtraTextCells { file: String, line: usize, expected: usize, found: usize },
    #[error("the text has more than {limit} lines")]
    TooManyTextLines { limit: usize },
    #[error("{file}: no column holds text")]
    NoTextColumn { file: String },
}
