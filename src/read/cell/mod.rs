//! What one cell says. A cell is a trimmed slice of the text, still in its quotation marks.

pub mod cues;
mod null;
mod number;
mod quotes;

pub use null::{Spellings, null_marker};
pub use number::{is_digits, narrow, parse, plain_integer, signed};
pub use quotes::{bare, undouble, unquote};

use super::Decimal;

/// What a cell looks like, whichever the decimal mark is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    /// `NA`, a dash and the like.
    Missing,
    Number,
    /// Starts like a number and is none: `2x`, `6 kg`.
    Slip,
    /// Digits with dashes, slashes or colons: a date, a time or a range.
    Date,
    Word,
}

impl Kind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number | Self::Missing)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Slip | Self::Date | Self::Word)
    }
}

pub fn kind(cell: &str) -> Kind {
    let text = bare(cell).trim();
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    if text.is_empty() {
        Kind::Blank
    } else if plain_integer(text).is_some()
        || parse(text, Decimal::Point).or_else(|| parse(text, Decimal::Comma)).is_some()
    {
        Kind::Number
    } else if cues::is_missing(text) {
        Kind::Missing
    } else if !text.starts_with(|c: char| c.is_ascii_digit()) || count(b" ") > 2 {
        Kind::Word
    } else if count(b"-/:") > 0 || count(b".") == 2 && text.len() >= 8 || text.contains("年") {
        Kind::Date
    } else {
        Kind::Slip
    }
}

/// About how many words a text has. Chinese and Japanese words are about two characters long.
pub fn count_words(text: &str) -> usize {
    let unspaced = text.chars().filter(|c| matches!(c, '\u{3040}'..='\u{9fff}')).count();
    text.split(' ').filter(|word| word.chars().any(char::is_alphabetic)).count() + unspaced / 2
}
