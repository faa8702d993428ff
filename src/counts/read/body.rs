//! Step 4: reads the numbers, row by row to the end of the text.

use super::decimal::CountReader;
use super::draft::{Draft, Labels};
use super::find::{Found, filled_width, is_note};
use super::header::tally;
use super::layout::Plan;
use super::source::{Source, holds};
use super::split::{Row, Splitter, bare, is_decoration, unquote};
use super::{Problem, ReadError, Remark, cues};

pub fn read_body<'a>(
    found: &Found<'a>,
    plan: &Plan,
    mut rest: Splitter<'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let count_columns = match plan {
        Plan::Wide { counts, .. } => counts,
        Plan::Long { count, .. } => count.as_slice(),
    };
    let numbers = CountReader::guess(&found.rows, count_columns, source);
    let mut body = Body {
        found,
        plan,
        numbers,
        draft: Draft::default(),
        keys: Default::default(),
        above: Row::new(),
        stray: None,
    };
    for row in &found.rows {
        body.take(row, source)?;
    }
    let (mut row, mut reported) = (Row::new(), 0);
    while rest.next_row(&mut row)? {
        source.advance(row[0], &mut reported);
        body.take(&row, source)?;
    }
    let Body { mut draft, keys, .. } = body;
    match plan {
        Plan::Long { .. } => {
            draft.row_labels = keys[0].values(source.text);
            draft.column_labels = keys[1].values(source.text);
        }
        Plan::Wide { counts, .. } => {
            let name = |&index: &usize| found.header.as_ref().map_or("", |header| header[index]);
            draft.column_labels = counts.iter().map(|index| unquote(name(index))).collect();
        }
    }
    Ok(draft)
}

struct Body<'p, 'a> {
    found: &'p Found<'a>,
    plan: &'p Plan,
    numbers: CountReader,
    draft: Draft,
    /// The row labels and the column labels of a long table.
    keys: [Labels<'a>; 2],
    /// The last labels seen, for the blank cells below them.
    above: Row<'a>,
    /// A line that is a footnote if the table ends with it, and an error if the table goes on.
    stray: Option<ReadError>,
}

impl<'a> Body<'_, 'a> {
    fn take(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<(), ReadError> {
        let shape = &self.found.shape;
        // Most rows are as wide as the table, and start and end as data do.
        let is_plain = row.len() == shape.width
            && row[0]
                .as_bytes()
                .first()
                .is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte > 0x7f)
            && row[row.len() - 1]
                .as_bytes()
                .last()
                .is_some_and(|&byte| byte.is_ascii_digit() || !shape.spaced)
            && self
                .found
                .header
                .as_ref()
                .is_none_or(|header| header[row.len() - 1] != row[row.len() - 1]);
        if !is_plain && self.set_aside(row, source)? {
            return Ok(());
        }
        if let Some(error) = self.stray.take() {
            return Err(error);
        }
        match *self.plan {
            Plan::Wide { ref labels, ref counts } => self.take_row(row, labels, counts, source),
            Plan::Long { row: x, column: y, count, fills_down } => {
                self.take_cell(row, [x, y], count, fills_down, source)
            }
        }
    }

    /// Whether the row is no data: blank, a repeated header, or a note.
    #[inline(never)]
    fn set_aside(&mut self, row: &Row<'a>, source: &mut Source<'a>) -> Result<bool, ReadError> {
        let shape = &self.found.shape;
        if is_decoration(row) {
            return Ok(true);
        }
        let (line, (filled, numbers)) = (source.line(row), tally(row));
        let is_wide = matches!(self.plan, Plan::Wide { .. });
        let is_header = numbers < filled
            && self.found.header.as_ref().is_some_and(|header| {
                header.ends_with(&row[..row.len().min(shape.width)]) && row.len() + 1 >= shape.width
            });
        // A spreadsheet pads its notes with blank cells, just as it does a row with no counts.
        let is_sentence = holds(line, ":")
            || holds(line, "：")
            || line.bytes().filter(|&byte| byte == b' ').count() > 2;
        let is_remark = shape.is_prose(row) && (is_note(row) || is_sentence && filled == 1);
        let is_units = matches!(self.plan, Plan::Wide { labels, .. } if labels.first().is_some_and(|&at| row.get(at) == Some(&"")))
            && !row.iter().any(|cell| cell.bytes().any(|byte| byte.is_ascii_digit()));
        let is_words = is_wide && shape.spaced && numbers * 2 < filled && filled > 2;
        if is_header || is_remark || is_units {
            source.notice(Remark::LinesLeftOut, line);
        } else if !shape.fits(row) || is_words && !self.has_counts(row) {
            let is_prose = is_words || shape.is_prose(row);
            if is_prose {
                source.notice(Remark::LinesLeftOut, line);
            }
            if is_prose && self.stray.is_some() {
                return Ok(true);
            }
            let cells = if row.len() > shape.width { filled_width(row) } else { row.len() };
            let problem = if numbers == 0 && filled > 1 && is_wide {
                Problem::SecondTable
            } else {
                Problem::UnevenLine
            };
            let error =
                source.fault(problem, line, cells.min(shape.width)).sizes(shape.width, cells);
            if !is_prose {
                return Err(self.stray.take().unwrap_or(error));
            }
            self.stray = Some(error);
        } else {
            if row.len() < shape.width {
                source.notice(Remark::ShortLinesPadded, line);
            }
            return Ok(false);
        }
        Ok(true)
    }

    fn has_counts(&self, row: &Row) -> bool {
        let Plan::Wide { counts, .. } = self.plan else { return true };
        counts.iter().any(|&index| tally(&row[index..=index]).1 > 0)
    }

    fn take_row(
        &mut self,
        row: &Row<'a>,
        labels: &[usize],
        counts: &[usize],
        source: &mut Source<'a>,
    ) -> Result<(), ReadError> {
        let cell = |index: usize| row.get(index).copied().unwrap_or_default();
        let x = self.draft.row_labels.len();
        for (y, &index) in counts.iter().enumerate() {
            let count = self.numbers.read(cell(index), index, source)?;
            self.draft.add(x, y, count)?;
        }
        self.above.resize(labels.len(), "");
        let mut label = String::new();
        for (part, &index) in labels.iter().enumerate() {
            if !cell(index).is_empty() || labels[part..].iter().all(|&later| cell(later).is_empty())
            {
                self.above[part] = cell(index);
            }
            label.push_str(if label.is_empty() || self.above[part].is_empty() { "" } else { " " });
            label.push_str(&unquote(self.above[part]));
        }
        self.draft.row_labels.push(label);
        self.report_unplanned(row, labels.len() + counts.len(), source);
        Ok(())
    }

    /// A column that was blank in all the first rows has no part in the plan.
    fn report_unplanned(&self, row: &Row<'a>, planned: usize, source: &mut Source<'a>) {
        if planned < row.len() && self.found.columns.len() < self.found.shape.width {
            let mut known = self.found.columns.iter().map(|column| column.index).peekable();
            for (index, cell) in row.iter().enumerate() {
                if known.next_if_eq(&index).is_none() && !bare(cell).is_empty() {
                    source.notice(Remark::ColumnsLeftOut, cell);
                }
            }
        }
    }

    fn take_cell(
        &mut self,
        row: &Row<'a>,
        [x, y]: [usize; 2],
        count: Option<usize>,
        fills_down: bool,
        source: &mut Source<'a>,
    ) -> Result<(), ReadError> {
        let cell = |index: usize| row.get(index).copied().unwrap_or_default();
        let (mut row_label, column_label) = (bare(cell(x)), bare(cell(y)));
        if fills_down {
            self.above.resize(1, "");
            if row_label.is_empty() && !column_label.is_empty() {
                source.notice(Remark::LabelsFilledDown, source.line(row));
                row_label = self.above[0];
            }
            self.above[0] = row_label;
        }
        if row_label.is_empty() || column_label.is_empty() {
            source.notice(Remark::UnlabelledLinesLeftOut, source.line(row));
            return Ok(());
        }
        if row_label == column_label
            && !source.options.keep_totals
            && !self.keys[0].has(row_label)
            && cues::names_total(row_label)
        {
            source.notice(Remark::TotalsLeftOut, row_label);
            return Ok(());
        }
        let count = match count {
            Some(index) if cell(index).is_empty() => {
                source.notice(Remark::MissingAsZero, source.line(row));
                0.0
            }
            Some(index) => self.numbers.read(cell(index), index, source)?,
            None => 1.0,
        };
        self.draft.add(self.keys[0].number(row_label), self.keys[1].number(column_label), count)
    }
}
