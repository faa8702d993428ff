//! Step 2: finds the table in the first rows: how wide it is, where it starts, and its header.

mod column;
mod header;
mod printout;
mod shape;

pub use column::Column;

use super::cell::bare;
use super::row::Row;
use super::source::Source;
use super::{Problem, ReadError, Remark, Separator};
use crate::counts::{CountsError, MAX_SIDE};
use crate::slices::excerpt;
use shape::Shape;

pub struct Found<'a> {
    /// As wide as the table.
    pub header: Option<Row<'a>>,
    /// The first rows below the header. There is at least one.
    pub rows: Vec<Row<'a>>,
    pub shape: Shape,
    /// The columns that have a name or a value. There is at least one.
    pub columns: Vec<Column<'a>>,
}

pub fn find_table<'a>(
    mut rows: Vec<Row<'a>>,
    separator: Separator,
    source: &mut Source<'a>,
) -> Result<Found<'a>, ReadError> {
    printout::restore(&mut rows, separator, source)?;
    let Some(top) = rows.first().map(|row| source.line(row)) else {
        return Err(source.fault(Problem::EmptyInput, &source.text[..0], 0));
    };
    let shape = Shape::of(&rows, separator);
    if shape.width > MAX_SIDE {
        return Err(CountsError::TableTooLarge { limit: MAX_SIDE }.into());
    }
    let (header_at, start) = header::locate(&mut rows, &shape, source)?;
    let mut header = None;
    for (at, row) in rows.drain(..start).enumerate() {
        if Some(at) == header_at {
            header = Some(row);
        } else {
            source.notice(Remark::LinesLeftOut, source.line(&row));
        }
    }
    let reading = &mut source.report.reading;
    reading.header = Some(header.is_some());
    for index in 0..shape.width.min(Column::EXAMINED) {
        reading.fields.push(excerpt(header.as_ref().map_or("", |header| bare(header[index]))));
    }
    let columns = Column::survey(header.as_deref(), &rows, &shape);
    if rows.is_empty() || columns.is_empty() {
        return Err(source.fault(Problem::NoCounts, top, 0));
    }
    Ok(Found { header, rows, shape, columns })
}

impl<'a> Found<'a> {
    /// A problem with the table as a whole, which is shown at its first line.
    pub fn fault(&self, problem: Problem, source: &Source<'a>) -> ReadError {
        let line = source.line(self.header.as_ref().unwrap_or(&self.rows[0]));
        source.fault(problem, line, 0).limit(self.shape.width)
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
