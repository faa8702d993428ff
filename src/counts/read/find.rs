//! Step 2: finds the table in the first rows: how wide it is, where it starts, and its header.

use super::column::Column;
use super::header::{self, Shape};
use super::number::{Kind, kind};
use super::separator::commonest;
use super::source::Source;
use super::split::{Row, bare};
use super::{Problem, ReadError, Remark, Separator, printout};

pub struct Found<'a> {
    /// As wide as the table.
    pub header: Option<Row<'a>>,
    /// The first rows below the header.
    pub rows: Vec<Row<'a>>,
    pub shape: Shape,
    /// The columns that have a name or a value.
    pub columns: Vec<Column<'a>>,
}

pub fn find_table<'a>(
    mut rows: Vec<Row<'a>>,
    source: &mut Source<'a>,
) -> Result<Found<'a>, ReadError> {
    printout::restore(&mut rows, source)?;
    if rows.is_empty() {
        return Err(source.fault(Problem::EmptyInput, source.text, 0));
    }
    let shape = shape(&rows, source);
    let (header_at, start) = header::locate(&mut rows, &shape, source)?;
    for (at, row) in rows[..start].iter().enumerate() {
        if Some(at) != header_at {
            source.notice(Remark::LinesLeftOut, source.line(row));
        }
    }
    let header = header_at.map(|at| std::mem::take(&mut rows[at]));
    rows.drain(..start);
    let columns = Column::survey(header.as_deref(), &rows, &shape);

    let reading = &mut source.report.reading;
    reading.header = Some(header.is_some());
    for index in 0..shape.width.min(Column::EXAMINED) {
        let mut cells = header.iter().chain(&rows).filter_map(|row| row.get(index));
        let name = cells.find(|cell| !bare(cell).is_empty()).map_or("", |cell| bare(cell));
        reading.fields.push(super::source::excerpt(name));
    }
    if rows.is_empty() || columns.is_empty() {
        return Err(source.fault(Problem::NoCounts, source.line(&header.unwrap_or_default()), 0));
    }
    Ok(Found { header, rows, shape, columns })
}

/// The width that most rows have, without the blank cells that trailing separators make.
fn shape(rows: &[Row], source: &Source) -> Shape {
    let separator = source.report.reading.separator;
    let spaced = separator.is_some_and(Separator::is_blank);
    // Where there are numbers, the rows that have them know best.
    let mut widths = Vec::new();
    for needs_number in [true, false] {
        if widths.len() * 4 < rows.len().min(200) {
            let counts = |row: &&Row| {
                !needs_number || !is_note(row) && row.iter().any(|cell| kind(cell) == Kind::Number)
            };
            widths = rows.iter().take(200).filter(counts).map(Vec::len).collect();
        }
    }
    let common = commonest(&widths);
    let has_blank =
        |row: &Row| row.iter().skip(1).any(|cell| cell.is_empty()) && filled_width(row) > 2;
    let padded = separator == Some(Separator::Tab) && rows.iter().any(has_blank);
    // A header may be all that reaches the last columns.
    let counted = |row: &&Row| row.len() == common || padded;
    let width = rows.iter().filter(counted).map(|row| filled_width(row)).max().unwrap_or(common);
    Shape { width: width.max(1), spaced, padded }
}

pub fn filled_width(row: &[&str]) -> usize {
    row.iter().rposition(|cell| !bare(cell).is_empty()).map_or(0, |last| last + 1)
}

/// Whether a row reads as a remark whatever stands around it: a comment, `N =`, `Source: ours`.
#[inline(never)]
pub fn is_note(row: &[&str]) -> bool {
    let filled = &row[..filled_width(row)];
    let (Some(first), Some(last)) = (filled.first(), filled.last()) else { return false };
    let numbers = || filled.iter().filter(|cell| kind(cell).is_value()).count();
    let marked =
        || bare(first).starts_with(['#', '%', '*', '※', '†', '/']) || bare(first).ends_with(':');
    last.ends_with([':', '='])
        || first.starts_with('[') && last.ends_with("columns]")
        || marked() && numbers() * 2 < filled.len() && !kind(first).is_value()
}
