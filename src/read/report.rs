use serde::Serialize;

use super::{Decimal, Layout, Separator};

/// How a text was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Report {
    pub reading: Reading,
    pub notices: Vec<Notice>,
}

/// What was guessed or given, under the names of the options. What does not apply is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub layout: Layout,
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    pub header: Option<bool>,
    pub rows_from: Option<u32>,
    pub columns_from: Option<u32>,
    pub counts_from: Option<u32>,
    /// The names of the first columns of the source, blank where they have none.
    pub fields: Vec<String>,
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
pub enum Remark {
    /// Titles, units, comments, footnotes, repeated headers.
    LinesLeftOut,
    ColumnsLeftOut,
    TotalsLeftOut,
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
    ColumnsPicked,
    /// The counts of a long table come from a column that is not named as a quantity.
    ReadAsWeight,
    OneColumn,
    EmptyRows,
    EmptyColumns,
}
