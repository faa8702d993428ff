//! Tells the header from the titles above it and the data below it.

use super::column::Column;
use super::cues::{self, Role};
use super::find::{filled_width, is_note};
use super::number::{Kind, kind, plain_integer};
use super::source::{Source, offset};
use super::split::{Row, bare};
use super::{Problem, ReadError, Remark};

/// Titles and the header lie within this many rows of the top.
const TOP: usize = 40;

pub struct Shape {
    pub width: usize,
    /// Whether spaces part the cells, so that a sentence looks like a row.
    pub spaced: bool,
    /// Whether rows may end early: blank cells are in use, and editors drop trailing tabs.
    pub padded: bool,
}

impl Shape {
    #[inline]
    pub fn fits(&self, row: &[&str]) -> bool {
        row.len() == self.width
            || (row.len() > self.width || self.padded) && filled_width(row) <= self.width
    }

    /// Whether a row is words around the table rather than a row of it gone wrong.
    #[inline(never)]
    pub fn is_prose(&self, row: &[&str]) -> bool {
        let (filled, numbers) = tally(row);
        let stands_out = !self.fits(row) || filled == 1 && self.width > 1;
        let starts_with_text = row
            .iter()
            .map(|cell| kind(cell))
            .find(|&kind| kind != Kind::Blank)
            .is_some_and(Kind::is_text);
        is_note(row) && (stands_out || self.spaced)
            || stands_out
                && starts_with_text
                && (numbers * 2 < filled || filled == 2 && self.width > 3)
    }
}

/// How many cells are filled, and how many of those are numbers or attempts at one.
#[inline(never)]
pub fn tally(row: &[&str]) -> (usize, usize) {
    row.iter().fold((0, 0), |(filled, numbers), cell| match kind(cell) {
        Kind::Blank => (filled, numbers),
        Kind::Number | Kind::Missing | Kind::Slip => (filled + 1, numbers + 1),
        Kind::Date | Kind::Word => (filled + 1, numbers),
    })
}

/// The place of the header, which is made as wide as the table, and of the first row of data.
pub fn locate<'a>(
    rows: &mut [Row<'a>],
    shape: &Shape,
    source: &mut Source<'a>,
) -> Result<(Option<usize>, usize), ReadError> {
    // numpy writes its header as a comment.
    for row in rows.iter_mut().take(TOP).filter(|row| shape.spaced && row.len() == shape.width + 1)
    {
        if row[0] == "#" {
            row.remove(0);
        }
    }
    let named = named_header(rows, shape);
    let first =
        named.or_else(|| rows.iter().take(TOP).position(|row| !shape.is_prose(row))).unwrap_or(0);
    let (row, below) = (&rows[first], &rows[first + 1..]);
    let guess = if named.is_some() { Guess::Header } else { judge_first_row(row, below, shape) };
    let is_header =
        source.options.header.unwrap_or(matches!(guess, Guess::Header | Guess::LikelyHeader));
    match guess {
        _ if source.options.header.is_some() => {}
        Guess::LikelyHeader => source.notice(Remark::FirstLineAsHeader, source.line(row)),
        Guess::LikelyData => source.notice(Remark::FirstLineAsData, source.line(row)),
        _ => {}
    }
    if !is_header {
        return Ok((None, first));
    }
    let under_header = |row: &&Row| is_subheader(row, shape);
    let start = first + 1 + below.iter().take(2).take_while(under_header).count();
    let corner = &row[0][..0];
    if row.len() + 1 == shape.width && !(shape.padded && row[0].is_empty()) {
        if !lacks_only_corner(row, &rows[start..], shape, source) {
            let fault = source.fault(Problem::UnevenLine, source.line(row), row.len());
            return Err(fault.sizes(shape.width, row.len()));
        }
        rows[first].insert(0, corner);
    }
    rows[first].resize(shape.width, corner);
    Ok((Some(first), start))
}

/// The row near the top that has words over the columns of numbers, or else known column names.
fn named_header(rows: &[Row], shape: &Shape) -> Option<usize> {
    let lower = &rows[(rows.len() / 2).min(TOP)..rows.len().min(2 * TOP)];
    let mut numeric = vec![0_i32; shape.width];
    for row in lower.iter().filter(|row| shape.fits(row) && !shape.is_prose(row)) {
        for (votes, cell) in numeric.iter_mut().zip(row) {
            *votes += match kind(cell) {
                Kind::Number => 3,
                Kind::Word | Kind::Date => -2,
                _ => 0,
            };
        }
    }
    let has_numbers = numeric.iter().any(|&votes| votes > 0);
    let mut best = None;
    for (at, row) in rows.iter().enumerate().take(if has_numbers { TOP } else { 5 }) {
        let is_short = row.len() + 1 == shape.width && !shape.padded;
        let (filled, _) = tally(row);
        let is_alone = filled == 1
            && shape.width > 1
            && !(shape.width == 2 && (is_short || row[0].is_empty()));
        if !(is_short || shape.fits(row)) || is_alone || is_note(row) && (shape.spaced || is_short)
        {
            if shape.is_prose(row) {
                continue;
            }
            break;
        }
        let (mut words, mut numbers) = (0, 0);
        for (cell, _) in
            row.iter().zip(&numeric[usize::from(is_short)..]).filter(|pair| *pair.1 > 0)
        {
            words += usize::from(kind(cell).is_text());
            numbers += usize::from(kind(cell) == Kind::Number);
        }
        let known = row
            .iter()
            .take(Column::EXAMINED)
            .filter(|cell| cues::role(cell) != Role::Unknown)
            .count();
        let is_names =
            if has_numbers { words > numbers } else { known > 1 && !recurs(row, &rows[at + 1..]) };
        if is_names && (best.is_none() || !is_subheader(row, shape)) {
            // Of two such rows, the other is a sentence, a row of group names, or data gone wrong.
            let corner = is_short || row[0].is_empty() || cues::role(row[0]).is_key();
            let merit = (
                filled * 2 > shape.width,
                are_distinct(row),
                corner || !has_numbers,
                if shape.spaced { at } else { filled },
            );
            if best.is_none_or(|(_, best)| merit > best) {
                best = Some((at, merit));
            }
        } else if has_numbers && (best.is_some() || numbers > 1 || filled * 2 > shape.width) {
            break;
        }
    }
    best.map(|(at, _)| at)
}

#[derive(Clone, Copy)]
enum Guess {
    Header,
    LikelyHeader,
    LikelyData,
    Data,
}

/// For a first row of the same kind as the rest: numbers over numbers, or words over words.
fn judge_first_row(row: &Row, below: &[Row], shape: &Shape) -> Guess {
    let columns = Column::survey(None, below, shape);
    let Some(labels) = columns.first() else { return Guess::Data };
    if !row.iter().any(|cell| kind(cell).is_value()) && !shape.padded {
        let has_digit = row.iter().any(|cell| cell.bytes().any(|byte| byte.is_ascii_digit()));
        return match row.iter().any(|cell| cues::role(cell) != Role::Unknown) {
            _ if recurs(row, below) => Guess::Data,
            true => Guess::Header,
            false if has_digit => Guess::LikelyData,
            false => Guess::LikelyHeader,
        };
    }
    let is_short = row.len() + 1 == shape.width && !shape.padded;
    let corner = if is_short { "" } else { row.get(labels.index).map_or("", |cell| bare(cell)) };
    let names =
        row.get(labels.index + usize::from(!is_short)..filled_width(row)).unwrap_or_default();
    let values: Vec<_> = names.iter().map(|name| plain_integer(bare(name))).collect();
    let rising = values.len() > 1 && values[0].is_some() && values.is_sorted_by(|a, b| a < b);
    let years = rising && values.iter().all(|value| matches!(value, Some(1800..2200)));
    let from_zero =
        row.len() > 3 && (0..).zip(row).all(|(at, cell)| plain_integer(cell) == Some(at));
    let complete = names.iter().all(|name| !name.is_empty()) && are_distinct(names);
    let is_named = corner.len() > 1 && cues::role(corner).is_key();
    if corner.is_empty() && !labels.is_numeric() || is_named && complete && years {
        Guess::Header
    } else if corner.is_empty() && rising && labels.filled == labels.rows
        || is_named && complete
        || kind(corner) == Kind::Word && (years || labels.consecutive && labels.rows > 2)
        || from_zero
    {
        Guess::LikelyHeader
    } else if years || rising && names.len() > 2 && kind(corner) == Kind::Word {
        Guess::LikelyData
    } else {
        Guess::Data
    }
}

/// R and pandas give the column of row labels no name. Other short headers have lost a name.
fn lacks_only_corner(header: &Row, below: &[Row], shape: &Shape, source: &Source) -> bool {
    let indented = source.text[..offset(source.text, header[0])].ends_with([' ', '\t']);
    let columns = Column::survey(None, below, shape);
    let [labels, next, ..] = &columns[..] else { return true };
    let names_labels =
        header[0].len() > 1 && cues::role(header[0]).is_key() && next.is_numeric() && !shape.spaced;
    indented
        || header[0].starts_with('"')
        || (!labels.is_numeric() || labels.consecutive) && !names_labels
}

/// A row of units or types under the header, or the name that pandas gives the row labels.
fn is_subheader(row: &Row, shape: &Shape) -> bool {
    let has_number = row.iter().any(|cell| kind(cell) == Kind::Number);
    let units = row.iter().filter(|cell| cues::is_unit(cell)).count();
    let unlabelled =
        row[0].is_empty() && row.iter().filter(|cell| kind(cell) == Kind::Word).count() > 1;
    !has_number
        && (units * 3 >= row.len() && shape.width > 2
            || unlabelled && !are_distinct(row)
            || shape.spaced && row.len() + 1 < shape.width.max(3))
}

/// Whether some cell of `row` comes again in its column, as values do and names do not.
fn recurs(row: &Row, below: &[Row]) -> bool {
    let shares = |other: &Row| row.iter().zip(other).any(|(a, b)| a == b && !a.is_empty());
    below.iter().any(|other| other != row && shares(other)) || below.first() == Some(row)
}

fn are_distinct(cells: &[&str]) -> bool {
    let cells = &cells[..cells.len().min(Column::EXAMINED)];
    (1..cells.len()).all(|at| cells[at].is_empty() || !cells[..at].contains(&cells[at]))
}
