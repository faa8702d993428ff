//! Step 4: reads the numbers, row by row to the end of the text.

mod long;
mod sieve;
mod wide;

use super::ReadError;
use super::count::CountReader;
use super::draft::Draft;
use super::find::Found;
use super::layout::Plan;
use super::row::Row;
use super::source::Source;
use super::split::Splitter;
use sieve::Sieve;

pub fn read<'a>(
    found: &Found<'a>,
    plan: &Plan,
    rest: Splitter<'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let (head, sieve) = (found.rows.iter(), Sieve::new(found, plan));
    let rows = &mut DataRows { head, rest, buffer: Row::new(), sieve };
    let count_columns = match plan {
        Plan::Wide(wide) => &wide.counts,
        Plan::Long(long) => long.count.as_slice(),
    };
    let numbers = CountReader::guess(&found.rows, count_columns, source);
    match plan {
        Plan::Wide(plan) => wide::read(plan, found.header.as_deref(), rows, numbers, source),
        Plan::Long(plan) => long::read(plan, rows, numbers, source),
    }
}

/// The rows of data: those that the guesses have seen, and then the rest as they are split.
struct DataRows<'p, 'a> {
    head: std::slice::Iter<'p, Row<'a>>,
    rest: Splitter<'a>,
    buffer: Row<'a>,
    sieve: Sieve<'p, 'a>,
}

impl<'a> DataRows<'_, 'a> {
    fn next(&mut self, source: &mut Source<'a>) -> Result<Option<&Row<'a>>, ReadError> {
        loop {
            let seen = self.head.next();
            if seen.is_none() && !self.rest.next_row(&mut self.buffer)? {
                return Ok(None);
            }
            let row = seen.unwrap_or(&self.buffer);
            source.report_progress(row[0]);
            if self.sieve.is_data(row, source)? {
                return Ok(Some(seen.unwrap_or(&self.buffer)));
            }
        }
    }
}
