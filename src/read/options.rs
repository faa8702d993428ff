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
    /// The column that labels the rows.
    pub rows_from: Option<u32>,
    /// In a long table, the column that labels the columns.
    pub columns_from: Option<u32>,
    /// In a long table, the column of counts. With none, each line counts once.
    pub counts_from: Option<u32>,
    /// Swaps rows and columns, after all else.
    pub transpose: bool,
    /// Reads rows and columns of totals as data.
    pub keep_totals: bool,
    /// Leaves out negative counts, which are otherwise errors.
    pub skip_negatives: bool,
    /// Takes negative counts for returns, and subtracts them from their cell. A cell that ends below
    /// zero is left out.
    pub subtract_negatives: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// A line for each row.
    #[default]
    Wide,
    /// A line for each cell, or for each event.
    Long,
    MatrixMarket,
    /// The UCI bag-of-words format.
    Uci,
    LdaC,
}

impl Layout {
    pub const ALL: [Self; 5] = [Self::Wide, Self::Long, Self::MatrixMarket, Self::Uci, Self::LdaC];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// The commas of Chinese and Japanese input methods.
    WideComma,
    /// `|`, and the lines of tables drawn with box characters.
    Bar,
    /// A LaTeX table.
    Ampersand,
    Spaces,
    /// Spaces, where labels may hold spaces too.
    Aligned,
    /// An array literal.
    Brackets,
}

impl Separator {
    pub const ALL: [Self; 9] = {
        use Separator::*;
        [Tab, Semicolon, Comma, WideComma, Bar, Ampersand, Spaces, Aligned, Brackets]
    };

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
