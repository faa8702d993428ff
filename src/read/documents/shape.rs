//! Guesses whether text is a table of documents, and its separator and header.
//!
//! Prose is full of commas, so the separator is not the one that splits most, as for counts, but
//! the one that gives rows of even width, best of all under a header that names a text column.

use super::columns::{is_known_name, is_text_name};
use crate::read::cell::unquote;
use crate::read::row::Row;
use crate::read::split::Splitter;
use crate::read::{ReadError, Separator};
use crate::slices::first_bytes;

/// In order of preference, where two fit equally well.
const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Comma, Separator::Semicolon, Separator::Bar];
const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 1 << 20;
const MOST_TITLE_ROWS: usize = 10;
const MOST_COLUMNS: usize = 10_000;
const LONGEST_NAME: usize = 40;

/// What the first rows look like under one separator.
pub struct Shape {
    pub separator: Separator,
    /// How many rows stand above the table.
    pub skipped: usize,
    pub width: usize,
    /// The share of the rows that have that width.
    evenness: f64,
    names_text: bool,
    pub has_header: bool,
    /// Whether some column holds more than a word or two.
    has_prose: bool,
}

/// The rows that hold anything but a ruled line.
pub fn filled_rows(
    text: &str,
    separator: Separator,
) -> impl Iterator<Item = Result<Row<'_>, ReadError>> {
    let (mut splitter, mut row) = (Splitter::new(text, text, separator), Row::new());
    let is_rule = |cell: &&str| cell.trim_matches(['"', '-', ':', ' ']).is_empty();
    std::iter::from_fn(move || {
        splitter.next_row(&mut row).map(|more| more.then(|| row.clone())).transpose()
    })
    .filter(move |row| !row.as_ref().is_ok_and(|row| row.iter().all(is_rule)))
}

fn shape(text: &str, separator: Separator) -> Option<Shape> {
    let mut rows = Vec::new();
    // A quotation mark left open ends the sample. Reading proper will report it.
    let sample = filled_rows(first_bytes(text, SAMPLE_BYTES), separator).map_while(Result::ok);
    for row in sample.take(SAMPLE_ROWS) {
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
    let could_be_names = all_short && !first.iter().any(is_number);
    let are_names = first.iter().any(|cell| is_known_name(cell))
        || 3 * length(&first[longest]) < mean_length(longest);
    Some(Shape {
        separator,
        skipped,
        width,
        evenness: body.iter().filter(|row| fits(row)).count() as f64 / body.len().max(1) as f64,
        names_text: all_short && first.iter().any(|cell| is_text_name(cell)),
        has_header: (0..width).any(names_numbers) || could_be_names && are_names,
        has_prose: mean_length(longest) >= 15,
    })
}

pub fn best_shape(text: &str) -> Option<Shape> {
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
