//! Sets aside the rows below the header that are not data.

use crate::read::find::Found;
use crate::read::layout::Plan;
use crate::read::row::{Row, cell_at, filled_width, is_decoration, is_note, tally};
use crate::read::source::Source;
use crate::read::{Problem, ReadError, Remark};
use crate::slices::{before, holds, line_at};

pub struct Sieve<'p, 'a> {
    found: &'p Found<'a>,
    plan: &'p Plan,
    /// Words that are a footnote if the table ends with them, and an error if it goes on.
    stray: Option<ReadError>,
}

impl<'p, 'a> Sieve<'p, 'a> {
    pub fn new(found: &'p Found<'a>, plan: &'p Plan) -> Self {
        Self { found, plan, stray: None }
    }

    #[inline]
    pub fn is_data(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<bool, ReadError> {
        if !self.is_plainly_data(row) && self.set_aside(row, source)? {
            return Ok(false);
        }
        self.stray.take().map_or(Ok(true), Err)
    }

    /// A quick test that nearly all rows pass: the right width, and both ends filled as usual.
    #[inline]
    fn is_plainly_data(&self, row: &Row) -> bool {
        let Found { shape, header, .. } = self.found;
        let last = row.len() - 1;
        let ends_in_digit =
            |index: usize| row[index].bytes().last().is_some_and(|byte| byte.is_ascii_digit());
        let has_counts = || match self.plan {
            Plan::Wide(wide) => {
                ends_in_digit(last) && (!shape.spaced || ends_in_digit(wide.counts[0]))
            }
            Plan::Long(long) => long.count.map_or(!row[last].is_empty(), ends_in_digit),
        };
        row.len() == shape.width
            && row[0]
                .bytes()
                .next()
                .is_some_and(|byte| byte.is_ascii_alphanumeric() || byte > 0x7f || byte == b'"')
            && has_counts()
            && header.as_ref().is_none_or(|header| header[last] != row[last])
    }

    /// Whether a row that is not plainly data is left out. One that is data gone wrong is an error.
    #[inline(never)]
    fn set_aside(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<bool, ReadError> {
        if is_decoration(row) {
            return Ok(true);
        }
        let shape = &self.found.shape;
        let (line, (filled, numbers)) = (source.line(row), tally(row));
        let is_wide = matches!(self.plan, Plan::Wide(_));
        if self.is_remark(row, line, source) {
            source.notice(Remark::LinesLeftOut, line);
            return Ok(true);
        }
        let is_sentence =
            shape.spaced && filled > 2 && numbers * 2 < filled && self.lacks_first_count(row);
        if shape.fits(row) && !is_sentence {
            if row.len() < shape.width {
                source.notice(Remark::ShortLinesPadded, line);
            }
            return Ok(false);
        }
        let is_prose = is_sentence || shape.is_prose(row);
        if self.stray.is_none() {
            let is_header = is_wide && numbers == 0 && filled > 1;
            let problem = if is_header { Problem::SecondTable } else { Problem::UnevenLine };
            let cells = if row.len() > shape.width { filled_width(row) } else { row.len() };
            let index = if is_header { 0 } else { cells.min(shape.width) };
            self.stray = Some(source.fault(problem, line, index).sizes(shape.width, cells));
        }
        source.notice(Remark::LinesLeftOut, line);
        self.stray.take_if(|_| !is_prose).map_or(Ok(true), Err)
    }

    fn lacks_first_count(&self, row: &Row) -> bool {
        matches!(self.plan, Plan::Wide(wide) if tally(&[cell_at(row, wide.counts[0])]).1 == 0)
    }

    /// Whether a row is no data wherever it stands: a note, the header again, or a row of units.
    fn is_remark(&self, row: &Row<'a>, line: &str, source: &Source) -> bool {
        let Found { shape, header, .. } = self.found;
        let (filled, numbers) = tally(row);
        let cells = &row[..row.len().min(shape.width)];
        let is_header = numbers < filled
            && cells.len() + 1 >= shape.width
            && header.as_ref().is_some_and(|header| header.ends_with(cells));
        let is_unlabelled = |labels: &[usize]| {
            !labels.is_empty() && labels.iter().all(|&at| row.get(at) == Some(&""))
        };
        let is_units = matches!(self.plan, Plan::Wide(wide) if is_unlabelled(&wide.labels))
            && !line.bytes().any(|byte| byte.is_ascii_digit());
        // A spreadsheet pads a note with blank cells, just as it does a label that has no counts.
        let is_caption = || {
            let above = before(source.text, line);
            let gap =
                &above[above.trim_end_matches([' ', '\t', '\r', '\n', ',', ';', '"']).len()..];
            let follows_blank_line = line_at(gap, &gap[gap.len()..]) > 2 && shape.fits(row);
            let words = line.bytes().filter(|&byte| byte == b' ').count() + 1;
            follows_blank_line || words > 3 || holds(line, ": ") || holds(line, "：")
        };
        is_header
            || is_units
            || shape.is_prose(row) && (is_note(row) || filled == 1 && is_caption())
    }
}
