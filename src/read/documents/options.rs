//! What can be chosen of how a source is read, and what was chosen in the end.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DocumentFormat {
    #[default]
    Lines,
    /// Separated by blank lines.
    Paragraphs,
    /// Each source is one document.
    Files,
    Table,
    /// JSON Lines, or a JSON array.
    Json,
    /// The `.I` and `.W` records of the classic retrieval collections, such as MED and CRAN.
    Smart,
}

/// What is left out is guessed. Columns go by name, and an empty name means none.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct DocumentOptions {
    pub format: Option<DocumentFormat>,
    /// Whether a table's first row names its columns. If not, they are named 1, 2, 3 and so on.
    pub header: Option<bool>,
    pub text_column: Option<String>,
    pub title_column: Option<String>,
    pub group_column: Option<String>,
}

/// How a source was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DocumentReading {
    pub format: DocumentFormat,
    pub header: bool,
    pub columns: Vec<String>,
    pub text_column: String,
    pub title_column: String,
    pub group_column: String,
    /// How many rows above a table's header were taken for its title.
    pub rows_skipped: usize,
}

impl From<DocumentFormat> for DocumentReading {
    fn from(format: DocumentFormat) -> Self {
        Self { format, ..Self::default() }
    }
}
