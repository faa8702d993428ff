//! Delimited text with a column of documents.
//!
//! Prose is full of commas, so the separator is not the one that splits most, as for counts, but
//! the one that gives rows of even width, best of all under a header that names a text column.

use super::columns::{Records, is_known_name, is_text_name};
use super::{Document, DocumentError, DocumentFormat, DocumentOptions, DocumentReading};
use crate::counts::read::cell::unquote;
use crate::counts::read::row::Row;
use crate::counts::read::split::Splitter;
use crate::counts::read::{ReadError, Separator};

/// In order of preference, where two fit equally well.
const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Comma, Separator::Semicolon, Separator::Bar];
const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 1 << 20;
const MOST_TITLE_ROWS: usize = 10;
const MOST_COLUMNS: usize = 10_000;
const LONGEST_NAME: usize = 40;

/// What the first rows look like under one separator.
struct Shape {
    separator: Separator,
    /// How many rows stand above the table.
    skipped: usize,
    width: usize,
    /// The share of the rows that have that width.
    evenness: f64,
    names_text: bool,
    has_header: bool,
    /// Whether some column holds more than a word or two.
    has_prose: bool,
}

/// The next row that holds anything but a ruled line. The error is the line of an unclosed quote.
fn next_row<'a>(splitter: &mut Splitter<'a>, row: &mut Row<'a>) -> Result<bool, usize> {
    let line_of = |error| if let ReadError::Text(fault) = error { fault.line } else { 1 };
    while splitter.next_row(row).map_err(line_of)? {
        if row.iter().any(|cell| !cell.trim_matches(['"', '-', ':', ' ']).is_empty()) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn shape(text: &str, separator: Separator) -> Option<Shape> {
    let end = (SAMPLE_BYTES..text.len()).find(|&at| text.is_char_boundary(at));
    let sample = &text[..end.unwrap_or(text.len())];
    let (mut splitter, mut row, mut rows) =
        (Splitter::new(sample, sample, separator), Row::new(), Vec::new());
    // A quotation mark left open ends the sample. Reading proper will report it.
    while rows.len() < SAMPLE_ROWS && next_row(&mut splitter, &mut row) == Ok(true) {
        if row.len() > MOST_COLUMNS {
            return None;
        }
        rows.push(row.iter().map(|cell| unquote(cell)).collect::<Vec<_>>());
    }
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
    let skipped = rows.iter().take(MOST_TITLE_ROWS + 1).position(|row| filled(row) > 1)?;
    let (first, body) = rows[skipped..].split_first()?;
    let width = first.len();
    let fits = |row: &[String]| row.get(width..).is_some_and(|extra| filled(extra) == 0);
    let length = |cell: &String| cell.chars().count();
    let mean_length = |column: usize| {
        body.iter().filter_map(|row| row.get(column)).map(length).sum::<usize>() / body.len().max(1)
    };
    let longest = (0..width).max_by_key(|&column| mean_length(column))?;
    let is_number = |cell: &String| cell.parse::<f64>().is_ok();
    let names_numbers = |column: usize| {
        let holds_number = |row: &Vec<String>| row.get(column).is_some_and(is_number);
        !body.is_empty() && !is_number(&first[column]) && body.iter().all(holds_number)
    };
    let all_short = first.iter().all(|cell| length(cell) <= LONGEST_NAME);
    let known_names = first.iter().filter(|cell| is_known_name(cell)).count();
    Some(Shape {
        separator,
        skipped,
        width,
        evenness: body.iter().filter(|row| fits(row)).count() as f64 / body.len().max(1) as f64,
        names_text: all_short && first.iter().any(|cell| is_text_name(cell)),
        has_header: (0..width).any(names_numbers)
            || (all_short && !first.iter().any(is_number) && known_names > 0)
            || (all_short
                && !first.iter().any(is_number)
                && 3 * length(&first[longest]) < mean_length(longest)),
        has_prose: mean_length(longest) >= 15,
    })
}

fn best_shape(text: &str) -> Option<Shape> {
    let shapes = SEPARATORS.into_iter().rev().filter_map(|separator| shape(text, separator));
    let score = |shape: &Shape| shape.evenness + f64::from(u8::from(shape.names_text));
    shapes.filter(|shape| score(shape) >= 0.8).max_by(|a, b| score(a).total_cmp(&score(b)))
}

/// Whether text that no file name vouches for is a table.
pub fn is_table(text: &str) -> bool {
    best_shape(text).is_some_and(|shape| match shape.separator {
        _ if shape.names_text && shape.evenness >= 0.5 => true,
        Separator::Tab => shape.skipped == 0 || shape.has_header,
        // In prose a space follows the comma.
        _ => {
            let first = text.trim_start().lines().next().unwrap_or_default();
            let even = shape.skipped == 0 && shape.evenness == 1.0;
            even && shape.has_header
                && shape.has_prose
                && !first.contains(", ")
                && !first.contains("; ")
        }
    })
}

pub fn read(
    text: &str,
    options: &DocumentOptions,
    file: &str,
) -> Result<(Vec<Document>, DocumentReading), DocumentError> {
    let shape = best_shape(text);
    // Without a shape the table has one column, and whatever a row holds is its text.
    let (separator, skipped, width) = shape
        .as_ref()
        .map_or((Separator::Tab, 0, 1), |shape| (shape.separator, shape.skipped, shape.width));
    let (mut splitter, mut row, mut rows) =
        (Splitter::new(text, text, separator), Row::new(), Vec::new());
    let unclosed = |line| DocumentError::UnclosedTextQuote { file: file.into(), line };
    while next_row(&mut splitter, &mut row).map_err(unclosed)? {
        while row.len() > width && row.last().is_some_and(|cell| cell.is_empty()) {
            row.pop();
        }
        rows.push(row.clone());
    }
    let rows = &rows[skipped.min(rows.len())..];
    let first = rows.first().map_or(&[][..], Vec::as_slice);
    let names_text = first.first().is_some_and(|cell| is_text_name(&unquote(cell)));
    let header = options.header.unwrap_or(shape.map_or(names_text, |shape| shape.has_header));

    let mut records = Records::new(DocumentFormat::Table);
    (records.reading.header, records.reading.rows_skipped) = (header, skipped);
    for column in 0..width {
        let name = first.get(column).filter(|_| header).map(|cell| unquote(cell).trim().to_owned());
        let mut name =
            name.filter(|name| !name.is_empty()).unwrap_or_else(|| (column + 1).to_string());
        while !records.columns.insert(name.clone()) {
            name = format!("{name} ({})", column + 1);
        }
    }
    let offset = |cell: &str| cell.as_ptr().addr() - text.as_ptr().addr();
    // Files that were joined end to end repeat their header.
    let body = rows.iter().filter(|row| !header || row[..] != *first);
    for row in body.clone() {
        let mut cells: Vec<_> =
            row.iter().take(width).map(|cell| unquote(cell)).enumerate().collect();
        if let [last, .., end] = row[(width - 1).min(row.len())..] {
            cells[width - 1].1 = text[offset(last)..offset(end) + end.len()].into();
        }
        records.rows.push(cells);
    }
    // Unquoted separators do no harm in the last column, if that is the text. Elsewhere they shift it.
    if records.text_column(options) != Some(width - 1)
        && let Some(row) = body.into_iter().find(|row| row.len() > width)
    {
        let line = text[..offset(row[0])].matches('\n').count() + 1;
        return Err(DocumentError::ExtraTextCells {
            file: file.into(),
            line,
            expected: width,
            found: row.len(),
        });
    }
    records.into_documents(options, file)
}
