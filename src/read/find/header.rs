//! Tells the header from the titles above it and the data below it.

use super::column::{Column, YEARS};
use super::shape::Shape;
use crate::read::cell::cues::{self, Role};
use crate::read::cell::{Kind, bare, kind, plain_integer};
use crate::read::row::{Row, filled_width, is_note, tally};
use crate::read::source::Source;
use crate::read::{Problem, ReadError, Remark};
use crate::slices::before;

/// Titles and the header lie within this many rows of the top.
const TOP: usize = 40;

/// What the table's first row is. The likely ones get a notice.
#[derive(Clone, Copy, PartialEq)]
enum Guess {
    Header,
    LikelyHeader,
    LikelyData,
    Data,
}

/// The place of the header, which is made as wide as the table, and of the first row of data.
pub fn locate<'a>(
    rows: &mut [Row<'a>],
    shape: &Shape,
    source: &mut Source<'a>,
) -> Result<(Option<usize>, usize), ReadError> {
    for row in rows.iter_mut().take(TOP) {
        // numpy writes its header as a comment.
        if shape.spaced && row.len() == shape.width + 1 && row[0] == "#" {
            row.remove(0);
        }
    }
    let named = row_of_names(rows, shape);
    let below_titles = || rows.iter().take(TOP).position(|row| !is_title(row, shape));
    let first = named.or_else(below_titles).unwrap_or(0);
    let (row, below) = (&rows[first], &rows[first + 1..]);
    let guess = match source.options.header {
        Some(true) => Guess::Header,
        Some(false) => Guess::Data,
        None if named.is_some() => Guess::Header,
        None if matches!(tally(row), (2.., 0)) => judge_words(row, below),
        None => judge_numbers(row, below, shape),
    };
    match guess {
        Guess::LikelyHeader => source.notice(Remark::FirstLineAsHeader, source.line(row)),
        Guess::LikelyData => source.notice(Remark::FirstLineAsData, source.line(row)),
        Guess::Header | Guess::Data => {}
    }
    if matches!(guess, Guess::LikelyData | Guess::Data) {
        return Ok((None, first));
    }
    let start = first + 1 + below.iter().take(2).take_while(|row| is_subheader(row, shape)).count();
    let blank = &row[0][..0];
    if shape.lacks_one(row) {
        if !lacks_the_corner(row, &rows[start..], shape, source) {
            let fault = source.fault(Problem::UnevenLine, source.line(row), row.len());
            return Err(fault.sizes(shape.width, row.len()));
        }
        if !shape.spaced && !row[0].starts_with('"') {
            source.notice(Remark::ShortHeader, source.line(row));
        }
        rows[first].insert(0, blank);
    }
    rows[first].resize(shape.width, blank);
    Ok((Some(first), start))
}

/// Above the table, a word and a number (`Year, 2024`) are a title too.
fn is_title(row: &Row, shape: &Shape) -> bool {
    let is_pair = tally(row) == (2, 1) && kind(row[0]).is_text();
    shape.is_prose(row) || is_pair && !shape.fits(row) && shape.width > 3
}

/// The row near the top that has words over the columns of numbers, or else known column names.
fn row_of_names(rows: &[Row], shape: &Shape) -> Option<usize> {
    let numeric = numeric_columns(rows, shape);
    let has_numbers = numeric.contains(&true);
    let mut best = None;
    for (at, row) in rows.iter().enumerate().take(if has_numbers { TOP } else { 5 }) {
        let is_short = shape.lacks_one(row);
        let has_no_corner = is_short || row[0].is_empty();
        let filled = tally(row).0;
        let is_lone = filled == 1 && shape.width > 1 + usize::from(has_no_corner);
        if is_lone || !is_short && !shape.fits(row) || is_note(row) && (shape.spaced || is_short) {
            if is_lone || is_title(row, shape) { continue } else { break }
        }
        let (mut words, mut numbers) = (0, 0);
        for (cell, &is_numeric) in row.iter().zip(&numeric[usize::from(is_short)..]) {
            words += usize::from(is_numeric && kind(cell).is_text());
            numbers += usize::from(is_numeric && kind(cell) == Kind::Number);
        }
        let is_full = filled * 2 > shape.width;
        let is_names = if has_numbers {
            words > numbers
        } else {
            known_names(row) > 1 && !recurs(row, &rows[at + 1..])
        };
        if is_names && (best.is_none() || !is_subheader(row, shape)) {
            // A rival is a row of group names, data gone wrong, or, among spaces, a title above.
            let has_corner_cue = has_no_corner || !has_numbers || cues::role(row[0]).is_key();
            let merit = (
                is_full,
                are_distinct(row),
                has_corner_cue,
                if shape.spaced { at } else { filled },
            );
            if best.is_none_or(|(_, best)| merit > best) {
                best = Some((at, merit));
            }
        } else if has_numbers && (best.is_some() || numbers > 1 || is_full) {
            break;
        }
    }
    best.map(|(at, _)| at)
}

/// Which columns hold numbers, by the rows that are too far down to be titles.
fn numeric_columns(rows: &[Row], shape: &Shape) -> Vec<bool> {
    let lower = &rows[(rows.len() / 2).min(TOP)..rows.len().min(2 * TOP)];
    let mut votes = vec![0_i32; shape.width];
    for row in lower.iter().filter(|row| shape.fits(row) && !shape.is_prose(row)) {
        for (votes, cell) in votes.iter_mut().zip(row) {
            *votes += match kind(cell) {
                Kind::Number => 3,
                Kind::Word | Kind::Date => -2,
                _ => 0,
            };
        }
    }
    votes.iter().map(|&votes| votes > 0).collect()
}

/// For a first row of words over more words, as in a log of events.
fn judge_words(row: &Row, below: &[Row]) -> Guess {
    if recurs(row, below) {
        Guess::Data
    } else if known_names(row) > 0 {
        Guess::Header
    } else if row.iter().any(|cell| cell.bytes().any(|byte| byte.is_ascii_digit())) {
        Guess::LikelyData
    } else {
        Guess::LikelyHeader
    }
}

/// For a first row of numbers over more numbers. They may be names: years, codes, or 0, 1, 2, 3.
fn judge_numbers(row: &Row, below: &[Row], shape: &Shape) -> Guess {
    let columns = Column::survey(None, below, shape);
    let Some(labels) = columns.first() else { return Guess::Data };
    let is_short = shape.lacks_one(row) && !shape.padded;
    let corner = row.get(labels.index).filter(|_| !is_short).map_or("", |cell| bare(cell));
    let names =
        row.get(labels.index + usize::from(!is_short)..filled_width(row)).unwrap_or_default();
    let values: Vec<_> = names.iter().map(|name| plain_integer(bare(name))).collect();

    let rise = values.len() > 1 && values[0].is_some() && values.is_sorted_by(|a, b| a < b);
    let are_years =
        rise && values.iter().all(|value| value.is_some_and(|value| YEARS.contains(&value)));
    // pandas numbers its columns if they have no names.
    let count_from_zero = row.len() > 3
        && !shape.spaced
        && !shape.literal
        && (0..).zip(row).all(|(at, cell)| plain_integer(cell) == Some(at));
    let labels_count_up = labels.consecutive && labels.rows > 2;
    // Where blank cells stand for zeros, a blank corner may be one too.
    let has_no_blanks = columns.iter().all(|column| column.filled == column.rows);
    let is_word = kind(corner) == Kind::Word
        && below.iter().all(|other| other[0] != row[0] || row[0].is_empty());
    let is_name = is_word && cues::names_key(corner) && !names.contains(&"") && are_distinct(names);

    if corner.is_empty() && !labels.is_numeric() || is_name && are_years {
        Guess::Header
    } else if is_name
        || count_from_zero
        || corner.is_empty() && rise && (are_years || labels_count_up || has_no_blanks)
        || is_word && (are_years || labels_count_up)
    {
        Guess::LikelyHeader
    } else if are_years || rise && names.len() > 2 && (is_word || corner.is_empty()) {
        Guess::LikelyData
    } else {
        Guess::Data
    }
}

/// Whether a short header lacks the name of the row labels, as in R and pandas, or another name.
fn lacks_the_corner(header: &Row, below: &[Row], shape: &Shape, source: &Source) -> bool {
    let columns = Column::survey(None, below, shape);
    let [labels, next, ..] = &columns[..] else { return true };
    let is_indented = before(source.text, header[0]).ends_with([' ', '\t']);
    let has_labels = !labels.is_numeric() || labels.consecutive;
    let names_them = !shape.spaced && cues::names_key(header[0]) && next.is_numeric();
    is_indented || header[0].starts_with('"') || has_labels && !names_them
}

/// A row of units or types under the header, or the name that pandas gives the row labels.
fn is_subheader(row: &Row, shape: &Shape) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| row.iter().filter(|cell| test(cell)).count();
    let is_types = shape.width > 2 && count(&cues::is_unit) * 3 >= row.len();
    let is_units =
        row[0].is_empty() && count(&|cell| kind(cell) == Kind::Word) > 1 && !are_distinct(row);
    let is_index_name = if shape.spaced {
        row.len() + 1 < shape.width.max(3)
    } else {
        filled_width(row) == 1 && cues::names_key(row[0])
    };
    count(&|cell| kind(cell) == Kind::Number) == 0 && (is_types || is_units || is_index_name)
}

fn known_names(row: &Row) -> usize {
    row.iter().take(Column::EXAMINED).filter(|cell| cues::role(cell) != Role::Unknown).count()
}

/// Whether some cell of `row` comes again in its column, as values do and names do not. A whole
/// header may come again, where files were joined.
fn recurs(row: &Row, below: &[Row]) -> bool {
    let shares = |other: &Row| row.iter().zip(other).any(|(a, b)| a == b && !a.is_empty());
    below.first() == Some(row) || below.iter().any(|other| other != row && shares(other))
}

fn are_distinct(cells: &[&str]) -> bool {
    let cells = &cells[..cells.len().min(Column::EXAMINED)];
    (1..cells.len()).all(|at| cells[at].is_empty() || !cells[..at].contains(&cells[at]))
}
