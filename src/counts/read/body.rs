//! Step 4: reads the numbers, row by row to the end of the text, and sets aside what is not data.

use super::decimal::CountReader;
use super::draft::Draft;
use super::find::Found;
use super::layout::Plan;
use super::long::Keys;
use super::shape::{filled_width, is_note, tally};
use super::source::{Source, holds, line_at, offset};
use super::split::{Row, Splitter, is_decoration, unquote};
use super::{Problem, ReadError, Remark};

pub fn read_body<'a>(
    found: &Found<'a>,
    plan: &Plan,
    mut rest: Splitter<'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let count_columns = match plan {
        Plan::Wide(wide) => &wide.counts,
        Plan::Long(long) => long.count.as_slice(),
    };
    let mut numbers = CountReader::guess(&found.rows, count_columns, source);
    let mut sieve = Sieve { found, plan, stray: None };
    let (mut draft, mut keys, mut above) = (Draft::default(), Keys::default(), Row::new());
    let (mut head, mut buffer, mut reported) = (found.rows.iter(), Row::new(), 0);
    loop {
        let row = match head.next() {
            Some(row) => row,
            None if rest.next_row(&mut buffer)? => &buffer,
            None => break,
        };
        source.advance(row[0], &mut reported);
        if sieve.is_data(row, source)? {
            match plan {
                Plan::Wide(wide) => {
                    wide.read_row(row, &mut above, &mut numbers, &mut draft, source)
                }
                Plan::Long(long) => long.read_row(row, &mut keys, &mut numbers, &mut draft, source),
            }?;
        }
    }
    if let Plan::Wide(wide) = plan {
        let name = |index: usize| found.header.as_ref().map_or("", |header| header[index]);
        draft.column_labels = wide.counts.iter().map(|&index| unquote(name(index))).collect();
    } else {
        draft.row_labels = keys.rows.values(source.text);
        draft.column_labels = keys.columns.values(source.text);
    }
    Ok(draft)
}

struct Sieve<'p, 'a> {
    found: &'p Found<'a>,
    plan: &'p Plan,
    /// Words that are a footnote if the table ends with them, and an error if it goes on.
    stray: Option<ReadError>,
}

impl<'a> Sieve<'_, 'a> {
    #[inline]
    fn is_data(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<bool, ReadError> {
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
        let is_sentence = is_wide
            && shape.spaced
            && filled > 2
            && numbers * 2 < filled
            && self.has_no_first_count(row);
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

    fn has_no_first_count(&self, row: &Row) -> bool {
        let Plan::Wide(wide) = self.plan else { return false };
        tally(row.get(wide.counts[0]..=wide.counts[0]).unwrap_or_default()).1 == 0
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
            let before = &source.text[..offset(source.text, line)];
            let gap =
                &before[before.trim_end_matches([' ', '\t', '\r', '\n', ',', ';', '"']).len()..];
            let follows_blank_line = line_at(gap, &gap[gap.len()..]) > 2 && shape.fits(row);
            let words = line.bytes().filter(|&byte| byte == b' ').count() + 1;
            follows_blank_line || words > 3 || holds(line, ": ") || holds(line, "：")
        };
        is_header
            || is_units
            || shape.is_prose(row) && (is_note(row) || filled == 1 && is_caption())
    }
}
