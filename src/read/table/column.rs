//! What the first rows show of each column.

use std::ops::Range;

use super::shape::Shape;
use crate::read::cell::cues::{self, Role};
use crate::read::cell::{Kind, Spellings, bare, count_words, kind, plain_integer, signed};
use crate::read::labels::Labels;
use crate::read::row::{Row, cell_at};
use crate::slices::first_bytes;

/// The numbers that may be years.
pub const YEARS: Range<u64> = 1_800..2_200;

#[derive(Default)]
pub struct Column<'a> {
    pub index: usize,
    /// Whether only blank columns precede it.
    is_first: bool,
    /// The header's cell, or else the first value.
    pub name: &'a str,
    pub has_name: bool,
    pub role: Role,
    /// The rows surveyed, and how many of them have something here.
    pub rows: usize,
    pub filled: usize,
    pub numbers: usize,
    /// Numbers written as digits alone.
    pub integers: usize,
    pub zeros: usize,
    /// Integers such as `007`.
    pub zero_padded: usize,
    pub percents: usize,
    /// Cells that start like a number and are none.
    pub slips: usize,
    /// Cells with no digit, which are names rather than codes.
    pub names: usize,
    /// How the words among the values are spelled.
    pub spellings: Spellings,
    dates: usize,
    words: usize,
    /// How many words the cells of text have in all.
    length: usize,
    /// The least and the greatest of the integers.
    pub least: u64,
    pub greatest: u64,
    /// Whether each value is an integer one above the last.
    pub consecutive: bool,
    /// Whether no integer is below an earlier one.
    pub rises: bool,
    /// Whether each value is a number above the last, as the sorted labels of a crosstab are. Among
    /// several, one may be something else, such as `NA` or `5+`.
    pub ascends: bool,
    /// Whether a word such as `Total` stands below its numbers.
    pub ends_in_total: bool,
    pub distinct: usize,
    /// How many stretches of equal values there are.
    pub runs: usize,
}

impl<'a> Column<'a> {
    /// Names and repeats are only looked at this far: no long table is wider.
    pub const EXAMINED: usize = 60;

    /// Those of the first `most` columns that have a name or a value, by the rows of the `head` and those from `further` on.
    pub fn survey(
        header: Option<&[&'a str]>,
        head: &[Row<'a>],
        further: &[Row<'a>],
        shape: &Shape,
        most: usize,
    ) -> Vec<Self> {
        let is_data =
            |row: &&Row| shape.fits(row) && !shape.is_prose(row) && Some(&row[..]) != header;
        let mut rows: Vec<_> = head.iter().filter(is_data).collect();
        let unbroken = rows.len();
        rows.extend(further.iter().filter(is_data));
        let mut columns = Vec::new();
        for index in 0..shape.width.min(most) {
            let column = Self::of(index, header.map(|header| header[index]), &rows, unbroken);
            if !column.name.is_empty() || column.filled > 0 {
                columns.push(Self { is_first: columns.is_empty(), ..column });
            }
        }
        columns
    }

    /// The first `unbroken` rows follow each other in the text.
    fn of(index: usize, name: Option<&'a str>, rows: &[&Row<'a>], unbroken: usize) -> Self {
        let examined = index < Self::EXAMINED;
        let mut column = Self {
            index,
            name: name.map_or("", bare),
            has_name: name.is_some(),
            role: name.filter(|_| examined).map_or(Role::Unknown, cues::role),
            rows: rows.len(),
            least: u64::MAX,
            consecutive: rows.len() > 1,
            rises: true,
            ascends: examined,
            ..Self::default()
        };
        let (mut seen, mut previous) = (Labels::default(), "");
        let mut highest = f64::NEG_INFINITY;
        for (at, row) in rows.iter().enumerate() {
            let cell = bare(cell_at(row, index));
            let integer = plain_integer(cell);
            match if integer.is_some() { Kind::Number } else { kind(cell) } {
                Kind::Blank => continue,
                Kind::Missing => {}
                Kind::Number => column.numbers += 1,
                Kind::Slip => column.slips += 1,
                Kind::Date => column.dates += 1,
                // The label of a last row of totals says nothing about the column.
                Kind::Word
                    if at + 1 == rows.len() && column.numbers > 1 && cues::names_total(cell) =>
                {
                    column.rows -= 1;
                    column.ends_in_total = true;
                    break;
                }
                Kind::Word => {
                    column.words += 1;
                    column.spellings.add(cell);
                    column.length += count_words(first_bytes(cell, 400));
                }
            }
            if let Some(value) = integer {
                let is_next =
                    value == column.greatest + 1 || at >= unbroken && value > column.greatest;
                column.consecutive &= column.integers == 0 || is_next;
                column.rises &= value >= column.greatest;
                column.least = column.least.min(value);
                column.greatest = column.greatest.max(value);
                column.integers += 1;
                column.zeros += usize::from(value == 0);
                column.zero_padded += usize::from(value > 0 && cell.starts_with('0'));
            }
            if column.ascends
                && let Some(value) = signed(cell)
            {
                (column.ascends, highest) = (value > highest, value);
            }
            if name.is_none() && column.filled == 0 {
                column.name = cell;
            }
            if examined {
                seen.number(cell);
                column.names += usize::from(!cell.bytes().any(|byte| byte.is_ascii_digit()));
            }
            column.percents += usize::from(cell.ends_with('%'));
            column.filled += 1;
            column.runs += usize::from(cell != previous);
            previous = cell;
        }
        column.consecutive &= column.is_whole();
        column.ascends &= column.numbers + usize::from(column.numbers > 3) >= column.rows;
        column.distinct = seen.len();
        column
    }

    /// Whether the column is meant to hold numbers. A few slips must not turn it into labels, or
    /// they would never be reported.
    pub fn is_numeric(&self) -> bool {
        let text = self.words + self.dates;
        match self.numbers {
            0 if self.slips == 0 => text == 0,
            // Codes such as `7up` look like slips too, but they recur or are named as codes.
            0 => {
                text == 0
                    && !self.is_first
                    && !(self.rows > 3 && self.repeats() || self.role.is_key())
            }
            _ => self.numbers + self.slips > text || !self.is_first && self.numbers >= text,
        }
    }

    pub fn mean_words(&self) -> usize {
        self.length / self.filled.max(1)
    }

    /// Whether every row has an integer here.
    pub fn is_whole(&self) -> bool {
        self.integers == self.rows
    }

    /// Whether at least a tenth of the values have come before.
    pub fn repeats(&self) -> bool {
        self.distinct * 10 <= self.filled * 9 && self.filled > 0
    }

    /// Dates, or the seconds or milliseconds since 1970 that logs keep.
    pub fn is_time(&self) -> bool {
        let within = |low: u64| self.least >= 5 * low && self.greatest < 30 * low;
        let stamps = self.is_whole() && (within(100_000_000) || within(100_000_000_000));
        self.role == Role::Time
            || self.dates * 2 > self.rows && !cues::names_id(self.name)
            || stamps && self.rows > 0 && self.index > 1
    }

    /// Whether the values name things: they are text or times, or the name says so. But `x` and
    /// `y` may be any variables, and in a corpus "item" is a word whose count is mostly zero.
    pub fn is_key(&self) -> bool {
        let is_named = self.role.is_key()
            && self.name.len() > 1
            && (self.zeros * 2 < self.rows || self.is_first);
        !self.is_numeric() || is_named || self.role == Role::Unknown && self.is_time()
    }

    pub fn holds_years(&self) -> bool {
        self.is_whole() && self.least >= YEARS.start && self.greatest < YEARS.end
    }

    pub fn is_weight(&self) -> bool {
        (self.role.is_quantity() || self.role == Role::Grade) && self.is_numeric()
    }

    /// Whether the values could be ids.
    pub fn could_be_key(&self) -> bool {
        !self.is_numeric() || self.is_whole()
    }
}
