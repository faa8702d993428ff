//! What can be chosen of how a source is read, and what was chosen in the end.

use serde::{Deserialize, Serialize};

use crate::read::{Record, Separator};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// The exports of bibliographies: RIS, PubMed, Web of Science, RefWorks and EndNote.
    Tagged,
    /// One long text or web page, cut into passages whose group is the heading above them.
    Passages,
    /// A mail or news message, or a mailbox of them.
    Mail,
}

/// What is left out is guessed. Columns go by name, and an empty name means none.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct DocumentOptions {
    pub format: Option<DocumentFormat>,
    /// Whether the guess may be `passages`, `mail`, `tagged` or a spreadsheet's column, as it is by default.
    pub detect_prose: Option<bool>,
    /// Whether a table's first row names its columns. If not, they are named 1, 2, 3 and so on.
    pub header: Option<bool>,
    /// The line that names them, from 1, or 0 for none.
    pub header_line: Option<u32>,
    /// Lines that are not read, from 1. They apply only if there is one source.
    pub skip_lines: Vec<u32>,
    pub text_column: Option<String>,
    pub title_column: Option<String>,
    pub group_column: Option<String>,
}

/// How a source was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DocumentReading {
    pub format: DocumentFormat,
    pub header: bool,
    pub columns: Vec<String>,
    pub text_column: String,
    pub title_column: String,
    pub group_column: String,
    /// How many rows above a table's header were taken for its title.
    pub rows_skipped: usize,
    /// For a table: its separator, the lines of its header and first document, and its first records.
    pub separator: Option<Separator>,
    pub header_line: u32,
    pub data_line: u32,
    pub preview: Vec<Record>,
}

impl From<DocumentFormat> for DocumentReading {
    fn from(format: DocumentFormat) -> Self {
        Self { format, ..Self::default() }
    }
}
