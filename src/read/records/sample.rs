//! The rows on which the guesses rest: the first ones, and more from all through a long text.

use super::{Splitter, printout};
use crate::read::row::{Row, is_decoration};
use crate::read::source::Source;
use crate::read::{Problem, ReadError, Separator};
use crate::slices::{first_bytes, offset, take_line};

/// The head is this many rows, or fewer if they hold this many cells.
const HEAD_ROWS: usize = 2_000;
const HEAD_CELLS: usize = 120_000;
/// As many rows again come from this many places, evenly spaced.
const PLACES: usize = 50;

pub struct Sample<'a> {
    /// The head, which has at least one row, and then the others in the order of the text.
    pub rows: Vec<Row<'a>>,
    head: usize,
}

impl<'a> Sample<'a> {
    /// Leaves `splitter` just after the head.
    pub fn take(
        splitter: &mut Splitter<'a>,
        separator: Separator,
        source: &mut Source<'a>,
    ) -> Result<Self, ReadError> {
        let (mut rows, mut row, mut cells) = (Vec::new(), Row::new(), 0);
        while rows.len() < HEAD_ROWS && (cells < HEAD_CELLS || rows.len() < 8) {
            match splitter.next_row(&mut row) {
                Ok(false) => break,
                Ok(true) if is_decoration(&row) => {}
                Ok(true) => {
                    cells += row.len();
                    rows.push(std::mem::take(&mut row));
                }
                Err(error) => source.skip_bad_line(error)?,
            }
        }
        let is_cut_short = rows.len() == HEAD_ROWS || cells >= HEAD_CELLS;
        printout::restore(&mut rows, separator, source)?;
        let Some(last) = rows.last() else {
            return Err(source.fault(Problem::EmptyInput, &source.text[..0], 0));
        };
        let (head, rest) = (rows.len(), &source.text[offset(source.text, last[last.len() - 1])..]);
        // An array has no lines to start from.
        if is_cut_short && separator != Separator::Brackets {
            add_further(&mut rows, rest, separator);
        }
        Ok(Self { rows, head })
    }

    pub fn head(&self) -> &[Row<'a>] {
        &self.rows[..self.head]
    }
}

/// A place may lie inside a quoted cell. Its rows then have the wrong width, and so count for nothing.
fn add_further<'a>(rows: &mut Vec<Row<'a>>, mut rest: &'a str, separator: Separator) {
    let (stride, rows_a_place) = (rest.len() / PLACES, rows.len() / PLACES);
    for _ in 0..PLACES {
        let mut part = first_bytes(rest, stride);
        rest = &rest[part.len()..];
        // The first and the last line of a part are cut.
        take_line(&mut part);
        part = &part[..part.rfind(['\n', '\r']).unwrap_or(0)];
        let (mut splitter, mut row) = (Splitter::new(part, part, separator), Row::new());
        for _ in 0..rows_a_place {
            if !splitter.next_row(&mut row).unwrap_or(false) {
                break;
            }
            rows.push(std::mem::take(&mut row));
        }
    }
}
