use serde::Serialize;

use super::cell::unquote;
use super::row::cell_at;
use super::{Decimal, Layout, Reason, Record, Separator};

/// The two ways to a table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DataKind {
    Counts,
    Documents,
}

/// How a text was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    pub reading: Reading,
    pub notices: Vec<Notice>,
    pub other_columns: Vec<OtherColumn>,
}

/// A column of the source that is not counted, such as a group or a date, with a value for each row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OtherColumn {
    pub name: String,
    pub values: Vec<String>,
}

impl OtherColumn {
    /// As yet without values. If the header gives it no name, it goes by its number.
    pub(super) fn new(header: &[&str], index: usize) -> Self {
        let name = Some(unquote(cell_at(header, index))).filter(|name| !name.is_empty());
        Self { name: name.unwrap_or_else(|| (index + 1).to_string()), values: Vec::new() }
    }
}

/// What was guessed or given, under the names of the options. What does not apply is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reading {
    pub layout: Layout,
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    pub header: Option<bool>,
    pub rows_from: Option<u32>,
    pub columns_from: Option<u32>,
    pub counts_from: Option<u32>,
    pub names_from: Option<u32>,
    pub fill_down: Option<bool>,
    pub transpose: bool,
    /// The number that an svmlight file gives its first column.
    pub first_index: Option<u32>,
    pub header_line: Option<u32>,
    /// The line on which the data starts.
    pub data_line: Option<u32>,
    /// In a wide table, the lines of its first rows, and the columns that label them.
    pub data_lines: Vec<u32>,
    pub label_columns: Vec<u32>,
    /// The column of weights that was not used, since lines were counted in its place.
    pub dropped_weight: Option<u32>,
    /// The names of the first columns of the source, blank where they have none.
    pub fields: Vec<String>,
    /// For each column of a wide source, the one of the table that it went to, from 1, or else 0.
    pub places: Vec<u32>,
    /// What spoke for this reading.
    pub reasons: Vec<Reason>,
    pub rival: Option<Rival>,
    pub preview: Vec<Record>,
}

/// Another reading that was nearly as good, as the options that would give it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rival {
    pub layout: Layout,
    pub header_line: u32,
    pub reasons: Vec<Reason>,
}

/// Something that was left out, merged, or could be read two ways.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Notice {
    pub code: Remark,
    /// The text of the first case, shortened if it is long.
    pub text: String,
    /// The line of the first case, if it has one.
    pub line: Option<usize>,
    /// How many cases there are.
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remark {
    /// Titles, units, comments, footnotes, repeated headers.
    LinesLeftOut,
    ColumnsLeftOut,
    /// Sums, means and shares.
    TotalsLeftOut,
    /// Years, running numbers, and measures such as a document's length.
    NotCountsLeftOut,
    BadLinesSkipped,
    /// One column's counts are many times those of the others, and most of the total.
    ColumnDominates,
    /// The same in a log, whose lines were therefore counted in place of its weights.
    LinesCounted,
    FractionsAmongCounts,
    DuplicateRows,
    /// Whole lines of a log, with their times, come again.
    DuplicateLines,
    /// Named like a total or adding up like one, but not both.
    PossibleTotalKept,
    NegativesLeftOut,
    /// The negative counts of a long table.
    ReturnsSubtracted,
    /// Cells whose returns exceed the rest.
    BelowZeroLeftOut,
    UnlabelledLinesLeftOut,
    /// A marker such as `NA`, where it may be a real label.
    PossibleNullKept,
    LabelsFilledDown,
    LabelsMerged,
    /// They differ only in case, width, a kind of space, or a last dot, space or NUL, and are kept apart.
    SimilarLabels,
    /// A header one cell short, where that is not the custom.
    ShortHeader,
    MissingAsZero,
    ShortLinesPadded,
    BlocksJoined,
    UnitsIgnored,
    ReadAsThousands,
    ReadAsDecimal,
    FirstColumnAsLabels,
    FirstColumnAsCounts,
    FirstLineAsHeader,
    FirstLineAsData,
    ReadAsLong,
    CouldBeLong,
    CouldBeDocuments,
    ColumnsPicked,
    /// The counts of a long table come from a column that is not named as a quantity.
    ReadAsWeight,
    OneColumn,
    EmptyRows,
    EmptyColumns,
}
