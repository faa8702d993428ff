//! Step 1: splits text into rows of cells.

mod delimited;
pub(super) mod guess;
mod literal;
mod printed;

use super::row::{Row, is_decoration};
use super::{ReadError, Separator};
use crate::slices::{stretch, take_line, trim};
use delimited::Delimited;
use literal::Literal;
pub(super) use printed::split_words;

/// The guesses rest on this many rows, or on fewer if they hold this many cells.
const HEAD_ROWS: usize = 2_000;
const HEAD_CELLS: usize = 120_000;

pub struct Splitter<'a> {
    whole: &'a str,
    rest: &'a str,
    method: Method<'a>,
}

enum Method<'a> {
    Delimited(Box<Delimited<'a>>),
    Literal(Literal),
    /// Line by line, at any of these characters.
    Marks(&'static [char]),
    Latex,
    Words,
    /// Where each column starts, if the lines line up.
    Aligned(Vec<usize>),
}

impl<'a> Splitter<'a> {
    /// Splits `part`, which is `whole` or a slice of it. Errors give their place in `whole`.
    #[inline(never)]
    pub fn new(whole: &'a str, part: &'a str, separator: Separator) -> Self {
        let part = part.trim_start_matches('\u{feff}');
        let delimited = |delimiter| Method::Delimited(Box::new(Delimited::new(part, delimiter)));
        let method = match separator {
            Separator::Tab => delimited(b'\t'),
            Separator::Semicolon => delimited(b';'),
            Separator::Comma => delimited(b','),
            Separator::Bar if part.chars().take(2_000).any(|c| c == '│' || c == '┃') => {
                Method::Marks(&['│', '┆', '┃'])
            }
            Separator::Bar => delimited(b'|'),
            Separator::WideComma => Method::Marks(&['，', '、', ',']),
            Separator::Ampersand => Method::Latex,
            Separator::Spaces => Method::Words,
            Separator::Aligned => Method::Aligned(printed::column_starts(part)),
            Separator::Brackets => Method::Literal(Literal::default()),
        };
        Self { whole, rest: part, method }
    }

    /// Puts the next row, which has at least one cell, in `row`. False at the end of the text.
    #[inline(never)]
    pub fn next_row(&mut self, row: &mut Row<'a>) -> Result<bool, ReadError> {
        row.clear();
        match &mut self.method {
            Method::Delimited(reader) => reader.next_row(self.whole, row)?,
            Method::Literal(reader) => reader.next_row(self.whole, &mut self.rest, row)?,
            method => {
                while row.is_empty()
                    && let Some(line) = take_line(&mut self.rest)
                {
                    match method {
                        Method::Marks(marks) => split_at_marks(line, marks, row),
                        Method::Latex => {
                            let (cells, after) = printed::latex_row(line);
                            split_at_marks(cells, &['&'], row);
                            self.rest = after
                                .map_or(self.rest, |after| stretch(self.whole, after, self.rest));
                        }
                        Method::Aligned(starts) => printed::split_aligned(line, starts, row),
                        _ => split_words(line, row),
                    }
                }
            }
        }
        Ok(!row.is_empty())
    }

    /// The first rows that hold anything.
    pub(super) fn head(&mut self) -> Result<Vec<Row<'a>>, ReadError> {
        let (mut rows, mut row, mut cells) = (Vec::new(), Row::new(), 0);
        while rows.len() < HEAD_ROWS
            && (cells < HEAD_CELLS || rows.len() < 8)
            && self.next_row(&mut row)?
        {
            if !is_decoration(&row) {
                cells += row.len();
                rows.push(std::mem::take(&mut row));
            }
        }
        Ok(rows)
    }
}

#[inline(never)]
fn split_at_marks<'a>(line: &'a str, marks: &[char], row: &mut Row<'a>) {
    let (mut start, mut previous) = (0, ' ');
    for (at, c) in line.char_indices() {
        if marks.contains(&c) && previous != '\\' {
            row.push(trim(&line[start..at]));
            start = at + c.len_utf8();
        }
        previous = c;
    }
    row.push(trim(&line[start..]));
}
