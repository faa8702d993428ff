//! What databases and programs write for a missing label.
//!
//! Some of these markers are real labels too: `NA` is Namibia, and `null` is a word. The other labels
//! of the column tell: `NA` may be real beside `US`, but not beside `C1` or `tea`.

const CAPITALS: u8 = 1;
const LOWER_CASE: u8 = 2;
const CAPITALISED: u8 = 4;

/// A set of the ways to spell a word, as bits.
#[derive(Clone, Copy, Default)]
pub struct Spellings(u8);

impl Spellings {
    pub const ALL: Self = Self(CAPITALS | LOWER_CASE | CAPITALISED);

    pub fn add(&mut self, word: &str) {
        self.0 |= match word.as_bytes() {
            [b'A'..=b'Z', .., b'A'..=b'Z'] => CAPITALS,
            [b'A'..=b'Z', .., b'a'..=b'z'] => CAPITALISED,
            [b'a'..=b'z', .., b'a'..=b'z'] => LOWER_CASE,
            _ => 0,
        };
    }

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// If `label` is a marker, the spellings among which it could be a real label.
#[inline]
pub fn null_marker(label: &str) -> Option<Spellings> {
    Some(Spellings(match label {
        "NULL" | "(null)" | r"\N" | "NaN" | "<NA>" | "N/A" | "n/a" | "#N/A" => 0,
        "NA" => CAPITALS,
        "null" | "nan" => LOWER_CASE,
        "Null" | "None" => CAPITALISED,
        _ => return None,
    }))
}
