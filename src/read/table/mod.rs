//! The records seen as a table: how wide it is, its header, and what each column holds.

mod column;
mod shape;

pub use column::{Column, YEARS};
pub use shape::Shape;

use super::cell::{Kind, cues, kind, unquote};
use super::labels::Seen;
use super::records::Sample;
use super::row::{Row, are_distinct, cell_at, filled_width, is_note, loose_cells};
use super::source::Source;
use super::{Problem, ReadError, Remark, preview};
use crate::slices::{before, excerpt};

/// The table as it is if it begins at one particular row.
pub struct Found<'s, 'a> {
    sample: &'s Sample<'a>,
    pub shape: &'s Shape,
    /// The places in the sample of its first row, and of its first row of data.
    pub top: usize,
    pub start: usize,
    /// As wide as the table.
    pub header: Option<Row<'a>>,
    /// The columns that have a name or a value.
    pub columns: Vec<Column<'a>>,
}

impl<'s, 'a> Found<'s, 'a> {
    pub fn new(sample: &'s Sample<'a>, shape: &'s Shape, top: usize, is_header: bool) -> Self {
        let (head, mut start) = (sample.head(), top);
        let header = is_header.then(|| {
            let (mut names, below) = (head[top].clone(), head[top + 1..].iter().take(2));
            start += 1 + below.take_while(|row| is_subheader(row, shape)).count();
            let blank = &names[0][..0];
            if shape.lacks_one(&names) {
                names.insert(0, blank);
            }
            names.resize(shape.width, blank);
            names
        });
        let further = &sample.rows[head.len()..];
        let columns =
            Column::survey(header.as_deref(), &head[start..], further, shape, shape.width);
        Self { sample, shape, top, start, header, columns }
    }

    /// The sampled rows of data.
    pub fn rows(&self) -> &'s [Row<'a>] {
        &self.sample.rows[self.start..]
    }

    /// The line that names the columns under each heading, where the header has merged cells.
    pub fn second_header(&self) -> Option<&'s Row<'a>> {
        let header =
            self.header.as_ref().filter(|_| self.start > self.top + 1 && !self.shape.spaced)?;
        let row = &self.sample.rows[self.top + 1];
        let is_merged = |at: usize| header[at].is_empty() && !cell_at(row, at).is_empty();
        (2..header.len()).any(is_merged).then_some(row)
    }

    /// The label of each of some columns, given in their order. It is blank if there is no header.
    pub fn labels(&self, places: &[usize]) -> Vec<String> {
        let header = self.header.as_deref().unwrap_or_default();
        let Some(second) = self.second_header() else {
            return places.iter().map(|&at| unquote(cell_at(header, at))).collect();
        };
        let mut heading = "";
        let headings = header.iter().map(|&cell| {
            heading = if cell.is_empty() { heading } else { cell };
            heading
        });
        let headings: Vec<_> = headings.collect();
        let label =
            |&at: &usize| [headings[at], cell_at(second, at)].map(unquote).join(" ").trim().into();
        places.iter().map(label).collect()
    }

    /// Reports what stands above the data, and fails if that is all or the header lacks a name.
    pub fn accept(&self, source: &mut Source<'a>) -> Result<(), ReadError> {
        let first = &self.sample.rows[self.top];
        self.describe(source);
        if self.header.is_some() && self.shape.lacks_one(first) {
            if !self.lacks_the_corner(first, source) {
                let fault = source.fault(Problem::UnevenLine, source.line(first), first.len());
                return Err(fault.sizes(self.shape.width, first.len()));
            }
            if !self.shape.spaced && !first[0].starts_with('"') {
                source.notice(Remark::ShortHeader, source.line(first));
            }
        }
        for (at, row) in self.sample.rows[..self.start].iter().enumerate() {
            // Right above data with no header, a line with their labels is one of them, mistyped.
            let (line, width) = (source.line(row), self.shape.width);
            let words = loose_cells(line);
            let is_adjacent = self.header.is_none() && at + 1 == self.top && !is_note(row);
            if is_adjacent && words.len() == width && self.has_any(&words[..1]) {
                let fault = source.fault(Problem::UnevenLine, line, row.len().min(width));
                source.skip_bad_line(fault.sizes(width, row.len()))?;
            } else if at != self.top && Some(row) != self.second_header() {
                source.notice(Remark::LinesLeftOut, source.line(row));
            }
        }
        if self.rows().is_empty() || self.columns.is_empty() {
            return Err(source.fault(Problem::NoCounts, source.line(&self.sample.rows[0]), 0));
        }
        Ok(())
    }

    fn describe(&self, source: &mut Source<'a>) {
        let line_of = |at: usize| self.sample.rows.get(at).map(|row| source.line_number(row[0]));
        let header_line = if self.header.is_some() { line_of(self.top) } else { Some(0) };
        let data_line = line_of(self.start);
        let reading = &mut source.report.reading;
        (reading.header_line, reading.data_line) = (header_line, data_line);
        reading.header = Some(self.header.is_some());
        let name =
            |index| excerpt(&unquote(cell_at(self.header.as_deref().unwrap_or_default(), index)));
        reading.fields = (0..self.shape.width.min(preview::COLUMNS)).map(name).collect();
    }

    /// Whether a short header lacks the name of the row labels, as in R and pandas, or another name.
    fn lacks_the_corner(&self, header: &Row, source: &Source) -> bool {
        let [labels, next, ..] = &self.columns[..] else { return true };
        let is_indented = before(source.text, header[0]).ends_with([' ', '\t']);
        let has_labels = labels.index > 0 || !labels.is_numeric() || labels.consecutive;
        let names_them = !self.shape.spaced && cues::names_key(header[0]) && next.is_numeric();
        is_indented || header[0].starts_with('"') || has_labels && !names_them
    }

    /// A problem with the table as a whole, which is shown at its first line.
    pub fn fault(&self, problem: Problem, source: &Source<'a>) -> ReadError {
        source.fault(problem, source.line(&self.sample.rows[self.top]), 0).limit(self.shape.width)
    }

    /// Whether some row of data has one of these cells.
    pub fn has_any(&self, cells: &[&str]) -> bool {
        self.rows()
            .iter()
            .filter(|row| self.shape.fits(row))
            .flatten()
            .any(|cell| cells.contains(cell))
    }

    /// Whether most rows have the table's width.
    pub fn is_even(&self) -> bool {
        self.rows().iter().filter(|row| self.shape.fits(row)).count() * 4 > self.rows().len() * 3
    }

    /// How many different pairs of values two columns have.
    pub fn distinct_pairs(&self, one: &Column, other: &Column) -> usize {
        let pair = |row: &Row<'a>| (cell_at(row, one.index), cell_at(row, other.index));
        let mut seen = Seen::default();
        self.rows().iter().filter(|row| seen.is_new(pair(row))).count()
    }

    /// The columns without the row numbers that R and pandas put before a long table.
    pub fn without_index(&self) -> &[Column<'a>] {
        match &self.columns[..] {
            [index, rest @ ..]
                if rest.len() > 1 && self.is_unnamed(index) && index.is_numeric() =>
            {
                rest
            }
            all => all,
        }
    }

    /// Whether the last column holds numbers, and every other names things.
    pub fn ends_in_only_numbers(&self) -> bool {
        matches!(self.without_index(), [keys @ .., last] if !last.is_key() && keys.iter().all(Column::is_key))
    }

    /// Whether there is a header, and it leaves this column blank.
    pub fn is_unnamed(&self, column: &Column) -> bool {
        self.header.is_some() && column.name.is_empty()
    }

    /// The place of the column that an option numbers from 1. Its 0 means none.
    pub fn chosen(&self, number: u32, source: &Source<'a>) -> Result<Option<usize>, ReadError> {
        if number as usize > self.shape.width {
            return Err(self.fault(Problem::BadColumnChoice, source));
        }
        Ok((number as usize).checked_sub(1))
    }
}

/// The way back from [`Found::chosen`].
pub fn as_option(index: Option<usize>) -> Option<u32> {
    Some(index.map_or(0, |index| index as u32 + 1))
}

/// A row of units or types under the header, or the name that pandas gives the row labels.
pub fn is_subheader(row: &Row, shape: &Shape) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| row.iter().filter(|cell| test(cell)).count();
    let is_types = shape.width > 2 && count(&cues::is_unit) * 3 >= row.len();
    let is_units =
        row[0].is_empty() && count(&|cell| kind(cell) == Kind::Word) > 1 && !are_distinct(row);
    let is_index_name = if shape.spaced {
        row.len() + 1 < shape.width.max(3) && !shape.is_mistyped(row)
    } else {
        filled_width(row) == 1 && cues::names_key(row[0])
    };
    count(&|cell| kind(cell) == Kind::Number) == 0 && (is_types || is_units || is_index_name)
}
