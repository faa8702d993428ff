use serde::Serialize;

use crate::counts::CountsError;
use crate::slices::{before, excerpt, line_at};

/// Why text does not make a table of counts.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Text(Box<Fault>),
    #[error(transparent)]
    Counts(#[from] CountsError),
}

/// A problem and its place. `line` counts lines of text and `column` cells, both from 1.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[error("line {line}, column {column}, at \"{text}\": {code}")]
#[non_exhaustive]
pub struct Fault {
    pub code: Problem,
    pub line: usize,
    pub column: usize,
    /// The offending text, shortened if it is long.
    pub text: String,
    /// Where that text starts and ends, in UTF-16 units, as text boxes count.
    pub span: (usize, usize),
    /// For the problems that compare two sizes.
    pub expected: usize,
    pub found: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    #[error("there is no table")]
    EmptyInput,
    #[error("there are no counts")]
    NoCounts,
    #[error("the text is too long")]
    TooMuchText,
    #[error("not a number")]
    NotANumber,
    #[error("a number with the other decimal mark")]
    OtherDecimalMark,
    #[error("a negative count")]
    NegativeNumber,
    #[error("not a finite number")]
    NumberNotFinite,
    #[error("the line has the wrong number of cells")]
    UnevenLine,
    #[error("a quotation mark is not closed")]
    UnclosedQuote,
    #[error("a bracket is not closed")]
    UnclosedBracket,
    #[error("the printout leaves cells out")]
    ElidedPrintout,
    #[error("the printout is scaled by a common factor")]
    ScaledPrintout,
    #[error("a second table, or another block of columns, starts here")]
    SecondTable,
    #[error("code that is more than a plain array")]
    NotAPlainArray,
    #[error("the options name a column that is missing, or one column twice")]
    BadColumnChoice,
    #[error("the line does not follow the file's format")]
    MalformedLine,
    #[error("complex and skew-symmetric matrices are not counts")]
    UnsupportedMatrix,
    #[error("the index lies outside the declared size")]
    IndexOutOfRange,
    #[error("the number of entries is not the declared one")]
    WrongEntryCount,
    #[error("the size is past the limit")]
    SizeTooLarge,
}

impl Problem {
    /// Whether the rest of the table can be read without the line that has this problem.
    pub fn is_of_one_line(self) -> bool {
        use Problem::*;
        matches!(self, NotANumber | OtherDecimalMark | NumberNotFinite | UnevenLine | UnclosedQuote)
    }
}

impl ReadError {
    /// A problem with `part`, a slice of `text` and the cell at `index` of its row.
    #[cold]
    pub(super) fn at(code: Problem, text: &str, part: &str, index: usize) -> Self {
        let units = |text: &str| text.chars().map(char::len_utf16).sum::<usize>();
        let start = units(before(text, part));
        Self::Text(Box::new(Fault {
            code,
            line: line_at(text, part),
            column: index + 1,
            text: excerpt(part),
            span: (start, start + units(part)),
            expected: 0,
            found: 0,
        }))
    }

    pub(super) fn sizes(mut self, expected: usize, found: usize) -> Self {
        if let Self::Text(fault) = &mut self {
            (fault.expected, fault.found) = (expected, found);
        }
        self
    }

    pub(super) fn limit(self, limit: usize) -> Self {
        self.sizes(limit, 0)
    }
}
