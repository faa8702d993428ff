//! Sets aside the rows below the header that are not data.

use crate::read::row::{
    Row, cell_at, filled_width, follows_blank_line, is_decoration, is_note, loose_cells, tally,
};
use crate::read::source::Source;
use crate::read::table::Found;
use crate::read::{Problem, ReadError, Remark};

pub struct Sieve<'p, 'a> {
    found: &'p Found<'p, 'a>,
    counts: &'p [usize],
    /// Only a wide table has these.
    labels: Option<&'p [usize]>,
    /// Words that are a footnote if the table ends with them, and an error if it goes on.
    stray: Option<ReadError>,
}

impl<'p, 'a> Sieve<'p, 'a> {
    pub fn new(found: &'p Found<'p, 'a>, counts: &'p [usize], labels: Option<&'p [usize]>) -> Self {
        Self { found, counts, labels, stray: None }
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
        let has_counts = || match (self.labels, self.counts.first()) {
            (Some(_), Some(&first)) => {
                ends_in_digit(last) && (!shape.spaced || ends_in_digit(first))
            }
            (None, Some(&weight)) => ends_in_digit(weight),
            (_, None) => !row[last].is_empty(),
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
    fn set_aside(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<bool, ReadError> {
        if is_decoration(row) {
            return Ok(true);
        }
        let shape = &self.found.shape;
        let (line, (filled, numbers)) = (source.line(row), tally(row));
        let is_wide = self.labels.is_some();
        if self.is_remark(row, line, source) {
            source.notice(Remark::LinesLeftOut, line);
            return Ok(true);
        }
        let is_sentence =
            shape.spaced && filled > 2 && numbers * 2 < filled && self.lacks_first_count(row);
        let is_mistyped = filled == 1 && shape.width > 2 && shape.is_mistyped(row);
        if shape.fits(row) && !is_sentence && !is_mistyped {
            if row.len() < shape.width {
                source.notice(Remark::ShortLinesPadded, line);
            }
            return Ok(false);
        }
        let is_header = is_wide && numbers == 0 && filled > 1;
        let problem = if is_header { Problem::SecondTable } else { Problem::UnevenLine };
        let cells =
            if row.len() > shape.width || is_mistyped { filled_width(row) } else { row.len() };
        let index = if is_header { 0 } else { cells.min(shape.width) };
        let fault = |source: &Source| source.fault(problem, line, index).sizes(shape.width, cells);
        let is_prose = is_sentence || shape.is_prose(row);
        let is_skipped = source.options.skip_bad_lines && problem.is_of_one_line();
        if !is_prose || is_skipped || self.is_typo(row, line, source) {
            return Err(self.stray.take().unwrap_or_else(|| fault(source)));
        }
        self.stray.get_or_insert_with(|| fault(source));
        source.notice(Remark::LinesLeftOut, line);
        Ok(true)
    }

    /// Whether words right under the data are one more line of it, gone wrong: in a wide table a
    /// label and a few numbers, and in a log labels that other lines have.
    fn is_typo(&self, row: &Row, line: &str, source: &Source) -> bool {
        let words = loose_cells(line);
        if self.stray.is_some() || is_note(row) || follows_blank_line(source.text, line) {
            return false;
        }
        if self.labels.is_some() {
            let starts_as_row = words.len() > 1 && tally(&words[1..2]).1 == 1;
            let is_no_sentence = line.starts_with(char::is_lowercase)
                && words.len() == self.found.shape.width
                && tally(&words).1 > 0;
            return is_no_sentence || starts_as_row && words.len() <= self.found.shape.width + 1;
        }
        words.len() <= self.found.shape.width + 1 && self.found.has_any(&words)
    }

    fn lacks_first_count(&self, row: &Row) -> bool {
        self.labels.is_some() && tally(&[cell_at(row, self.counts[0])]).1 == 0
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
        let is_units = self.labels.is_some_and(is_unlabelled)
            && !line.bytes().any(|byte| byte.is_ascii_digit());
        // A spreadsheet pads a note with blank cells, just as it does a label that has no counts.
        let is_caption = || {
            let words = line.bytes().filter(|&byte| byte == b' ').count() + 1;
            follows_blank_line(source.text, line) && shape.fits(row)
                || words > 3
                || line.contains(": ")
                || line.contains("：")
        };
        is_header
            || is_units
            || shape.is_prose(row) && (is_note(row) || filled == 1 && is_caption())
    }
}
