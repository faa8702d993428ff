use serde::{Deserialize, Serialize};

/// Overrides for the reader's guesses. Columns of the source count from 1, and 0 means none.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    pub layout: Option<Layout>,
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    /// Whether the table's first line names its columns.
    pub header: Option<bool>,
    /// The line that names the columns, from 1, or 0 for none. What stands above it is left out.
    pub header_line: Option<u32>,
    /// The column that labels the rows.
    pub rows_from: Option<u32>,
    /// In a long table, the column that labels the columns.
    pub columns_from: Option<u32>,
    /// In a long table, the column of counts. With none, each line counts once.
    pub counts_from: Option<u32>,
    /// In a long table, the column that gives names to the codes in `columns_from`.
    pub names_from: Option<u32>,
    /// In a long table, a column such as the date, for each value of which a row is counted apart.
    /// The other columns are then two: each part's row label, and its value.
    pub split_rows_by: Option<u32>,
    /// In a long table, whether a blank row label stands for the one above it.
    pub fill_down: Option<bool>,
    /// Columns that are not used, whatever they hold.
    pub skip_columns: Vec<u32>,
    /// In a wide table, columns that are counts, whatever they look like.
    pub keep_columns: Vec<u32>,
    /// Lines that are not read, from 1.
    pub skip_lines: Vec<u32>,
    /// Leaves out each line of a table that is otherwise an error.
    pub skip_bad_lines: bool,
    /// Swaps rows and columns, after all else.
    pub transpose: bool,
    /// Reads as data the rows and columns that look like totals, means, shares or years.
    pub keep_totals: bool,
    /// Whether anything but named totals is corrected in the result, as it is by default: sums under
    /// other names, years, measures, absurd weights, and item codes that have a description.
    pub correct: Option<bool>,
    /// Leaves out negative counts, which are otherwise errors.
    pub skip_negatives: bool,
    /// Takes negative counts for returns, and subtracts them from their cell. A cell that ends below
    /// zero is left out.
    pub subtract_negatives: bool,
    /// Whether the text is a sheet of a workbook, in which a number without quotation marks was
    /// stored as one and has a decimal point.
    pub is_sheet: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// A line for each row.
    #[default]
    Wide,
    /// A line for each cell, or for each event.
    Long,
    /// A line for each row, which lists its items.
    Baskets,
    /// Texts, which are no counts yet.
    Documents,
    MatrixMarket,
    /// The UCI bag-of-words format.
    Uci,
    LdaC,
    /// Lines of `column:count`, where a column is a number or a word.
    Svmlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// The commas of Chinese and Japanese input methods.
    WideComma,
    /// `|`, and the lines of tables drawn with box characters.
    Bar,
    /// `::`, as in files of ratings.
    Colons,
    /// A LaTeX table.
    Ampersand,
    Spaces,
    /// Spaces, where labels may hold spaces too.
    Aligned,
    /// An array literal.
    Brackets,
}

impl Separator {
    pub(super) fn is_spaces(self) -> bool {
        matches!(self, Self::Spaces | Self::Aligned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Decimal {
    Point,
    Comma,
}

impl ReadOptions {
    pub(super) fn corrects(&self) -> bool {
        self.correct != Some(false)
    }
}
