//! Guesses whether text is a table of documents, and its separator and header.
//!
//! Prose is full of commas, so the separator is not the one that splits most, as for counts, but
//! the one that gives rows of even width, best of all under a header that names a text column.

use super::columns::{is_known_name, is_text_name};
use crate::read::cell::{Kind, kind, unquote};
use crate::read::records::Splitter;
use crate::read::row::Row;
use crate::read::{ReadError, Separator};
use crate::slices::{before, first_bytes};

/// In order of preference, where two fit equally well.
const SEPARATORS: [Separator; 4] =
    [Separator::Tab, Separator::Comma, Separator::Semicolon, Separator::Bar];
const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 1 << 20;
const MOST_TITLE_ROWS: usize = 10;
const MOST_COLUMNS: usize = 10_000;
const LONGEST_NAME: usize = 40;

type Cells = Vec<String>;

/// What the first rows look like under one separator.
pub struct Shape {
    pub separator: Separator,
    /// How many rows stand above the table.
    pub skipped: usize,
    /// The share of the rows that have that width.
    evenness: f64,
    names_text: bool,
    pub has_header: bool,
    /// How many more rows the header has, as in the exports of surveys.
    pub subheaders: usize,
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

pub fn shape(text: &str, separator: Separator) -> Option<Shape> {
    let mut rows = Vec::new();
    // A quotation mark left open ends the sample. Reading proper will report it.
    let sample = filled_rows(first_bytes(text, SAMPLE_BYTES), separator).map_while(Result::ok);
    for row in sample.take(SAMPLE_ROWS) {
        if row.len() > MOST_COLUMNS {
            return None;
        }
        rows.push(row.iter().map(|cell| unquote(cell)).collect::<Cells>());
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
    let is_subheader = |at: &usize| *at + 1 < body.len() && is_subheader(&body[*at..], first);
    let subheaders = (0..2).take_while(is_subheader).count();
    let all_short = first.iter().all(|cell| length(cell) <= LONGEST_NAME);
    let could_be_names = all_short && !first.iter().any(|cell| is_typed(cell));
    let are_names = first.iter().any(|cell| is_known_name(cell))
        || 3 * length(&first[longest]) < mean_length(longest);
    let data = &body[subheaders..];
    let has_header = could_be_names && are_names || is_header(first, data);
    Some(Shape {
        separator,
        skipped,
        evenness: body.iter().filter(|row| fits(row)).count() as f64 / body.len().max(1) as f64,
        names_text: all_short && first.iter().any(|cell| is_text_name(cell)),
        has_header,
        subheaders: if has_header { subheaders } else { 0 },
        has_prose: mean_length(longest) >= 15,
    })
}

/// Whether a cell is a number, a date or a time.
fn is_typed(cell: &str) -> bool {
    let is_date =
        || cell.len() < 40 && cell.bytes().filter(u8::is_ascii_digit).count() * 2 > cell.len();
    kind(cell) == Kind::Number || cell.starts_with(|c: char| c.is_ascii_digit()) && is_date()
}

pub fn is_question(cell: &str) -> bool {
    cell.contains(['?', '？'])
}

/// Whether in some column `row` has a text of one sort, and nearly all the rows below the other sort.
fn stands_out(row: &Cells, below: &[Cells], is_of_names: fn(&str) -> bool) -> bool {
    (0..row.len()).any(|column| {
        let cells =
            below.iter().filter_map(|other| other.get(column)).filter(|cell| !cell.is_empty());
        let (like, unlike): (Vec<_>, Vec<_>) = cells.partition(|cell| is_of_names(cell));
        kind(&row[column]).is_text() && is_of_names(&row[column]) && unlike.len() > 10 * like.len()
    })
}

/// Whether `row` has words over numbers or dates, or has questions and no value of the rows below.
fn is_header(row: &Cells, below: &[Cells]) -> bool {
    let shares = |other: &Cells| row.iter().zip(other).any(|(a, b)| a == b && !a.is_empty());
    let has_values = row.iter().any(|cell| is_typed(cell)) || below.iter().any(shares);
    stands_out(row, below, |cell| !is_typed(cell))
        || !has_values && below.len() > 1 && stands_out(row, below, is_question)
}

/// Whether the first of `rows` belongs to the header: the questions in full, or ids for programs.
fn is_subheader(rows: &[Cells], header: &Cells) -> bool {
    let (row, below) = (&rows[0], &rows[1..]);
    let letters = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_ids = |row: &Cells| row.iter().all(|cell| cell.starts_with("{\"") || cell.is_empty());
    let repeats_name =
        row.iter().zip(header).any(|(a, b)| !a.is_empty() && letters(a) == letters(b));
    let names_answers = row.iter().any(|cell| cell == "Open-Ended Response");
    let below = &below[usize::from(is_ids(&below[0]))..];
    let is_all_words = !row.iter().any(|cell| is_typed(cell));
    let are_names =
        repeats_name || below.len() > 1 && stands_out(row, below, |cell| !is_typed(cell));
    is_ids(row) || names_answers || is_all_words && are_names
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
        // In prose a space follows the comma. Without a header, more rows must show that none does.
        _ => {
            let is_headed = shape.has_header && shape.skipped == 0;
            let rows = filled_rows(text, shape.separator).skip(shape.skipped).flatten();
            let rows: Vec<_> = rows.take(if is_headed { 1 } else { SAMPLE_ROWS }).collect();
            let is_tight = |cell: &&str| cell.is_empty() || !before(text, cell).ends_with(' ');
            let are_tight = rows.iter().flat_map(|row| &row[1..]).all(is_tight);
            let has_short_column =
                || rows.len() > 2 && rows.iter().all(|row| row[0].len() < 20 && row[0].is_ascii());
            shape.evenness == 1.0
                && shape.has_prose
                && are_tight
                && (is_headed || has_short_column())
        }
    })
}

/// Whether text is a table beyond doubt: rows of even width between tabs, with a named column of texts.
pub fn is_export(text: &str) -> bool {
    shape(text, Separator::Tab).is_some_and(|shape| shape.names_text && shape.evenness > 0.9)
}

/// Whether text is one column of a spreadsheet, which puts the cells that hold line breaks in quotes.
pub fn is_quoted_column(text: &str) -> bool {
    let is_quoted = |row: &Row| row.len() == 1 && row[0].starts_with('"') && row[0].contains('\n');
    text.contains('"') && filled_rows(text, Separator::Tab).flatten().any(|row| is_quoted(&row))
}
