//! Reads the numbers, row by row to the end of the text.

pub mod baskets;
pub mod long;
mod sieve;
pub mod wide;

use super::ReadError;
use super::records::{Sample, Splitter};
use super::row::Row;
use super::source::Source;
use super::table::Found;
use sieve::Sieve;

/// The rows of data: those of the sample's head, and then the rest as they are split.
pub struct DataRows<'p, 'a> {
    head: std::slice::Iter<'p, Row<'a>>,
    rest: Splitter<'a>,
    buffer: Row<'a>,
    sieve: Sieve<'p, 'a>,
}

impl<'p, 'a> DataRows<'p, 'a> {
    /// `counts` are the places of the columns that hold counts, and `labels` those of a wide table's labels.
    pub fn new(
        found: &'p Found<'p, 'a>,
        sample: &'p Sample<'a>,
        rest: Splitter<'a>,
        counts: &'p [usize],
        labels: Option<&'p [usize]>,
    ) -> Self {
        let (head, sieve) =
            (sample.head()[found.start..].iter(), Sieve::new(found, counts, labels));
        Self { head, rest, buffer: Row::new(), sieve }
    }

    /// Gives each row to `take`. An error in a line ends the reading, unless bad lines are skipped.
    #[inline]
    fn each(
        mut self,
        source: &mut Source<'a>,
        mut take: impl FnMut(&Row<'a>, &mut Source<'a>) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        loop {
            let row = match self.head.next() {
                Some(row) => row,
                None => match self.rest.next_row(&mut self.buffer) {
                    Ok(true) => &self.buffer,
                    Ok(false) => return Ok(()),
                    Err(error) => {
                        source.skip_bad_line(error)?;
                        continue;
                    }
                },
            };
            source.report_progress(row[0]);
            let is_data = self.sieve.is_data(row, source);
            if let Err(error) = is_data.and_then(|is| if is { take(row, source) } else { Ok(()) }) {
                source.skip_bad_line(error)?;
            }
        }
    }
}
