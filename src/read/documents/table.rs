//! Delimited text with a column of documents.

use foldhash::HashSet;

use super::columns::{Records, is_text_name};
use super::shape::{Shape, filled_rows, is_question};
use super::{DocumentError, DocumentFormat, DocumentOptions};
use crate::read::cell::unquote;
use crate::read::preview::first_records;
use crate::read::row::Row;
use crate::read::{ReadError, Separator};
use crate::slices::{line_at, stretch};

/// Without a `shape` the table has one column, and whatever a row holds is its text.
pub fn read(
    text: &str,
    shape: Option<Shape>,
    options: &DocumentOptions,
    file: &str,
) -> Result<Records, DocumentError> {
    let separator = shape.as_ref().map_or(Separator::Tab, |shape| shape.separator);
    let rows = filled_rows(text, separator).collect::<Result<Vec<_>, _>>();
    let mut rows = rows.map_err(|error| unclosed_quote(error, file))?;
    let is_above = |line| move |row: &Row| line_at(text, row[0]) < line as usize;
    let skipped = match options.header_line {
        Some(line @ 1..) => rows.partition_point(is_above(line)),
        _ => shape.as_ref().map_or(0, |shape| shape.skipped),
    };
    rows.drain(..skipped.min(rows.len()));
    let first = rows.first().cloned().unwrap_or_default();
    let width = if shape.is_some() { first.len().max(1) } else { 1 };
    for row in &mut rows {
        while row.len() > width && row.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    let guess = || shape.as_ref().map_or_else(|| heads_column(&rows), |shape| shape.has_header);
    let header = options.header_line.map(|line| line > 0).or(options.header).unwrap_or_else(guess);
    let subheaders = shape
        .filter(|shape| header && shape.skipped == skipped)
        .map_or(0, |shape| shape.subheaders);

    let mut records = Records::new(DocumentFormat::Table);
    for column in 0..width {
        let name = first.get(column).filter(|_| header).map(|cell| unquote(cell).trim().to_owned());
        let mut name =
            name.filter(|name| !name.is_empty()).unwrap_or_else(|| (column + 1).to_string());
        while !records.columns.insert(name.clone()) {
            name = format!("{name} ({})", column + 1);
        }
    }
    // Files that were joined end to end repeat their header.
    let headers = &rows[..if header { rows.len().min(1 + subheaders) } else { 0 }];
    let body = rows.iter().filter(|row| !headers.contains(row));
    for row in body.clone() {
        let mut cells: Vec<_> =
            row.iter().take(width).map(|cell| unquote(cell)).enumerate().collect();
        if let [last, .., end] = row[(width - 1).min(row.len())..] {
            cells[width - 1].1 = stretch(text, last, end).into();
        }
        records.rows.push(cells);
    }
    let line_of = |row: Option<&Row>| row.map_or(0, |row| line_at(text, row[0]) as u32);
    let reading = &mut records.reading;
    (reading.header, reading.rows_skipped, reading.separator) = (header, skipped, Some(separator));
    (reading.header_line, reading.data_line) =
        (line_of(headers.first()), line_of(body.clone().next()));
    reading.preview = first_records(text, separator);
    // Unquoted separators do no harm in the last column, if that is the text. Elsewhere they shift it.
    if records.text_column(options) != Some(width - 1)
        && let Some(row) = body.into_iter().find(|row| row.len() > width)
    {
        let (line, found) = (line_at(text, row[0]), row.len());
        return Err(DocumentError::ExtraTextCells {
            file: file.into(),
            line,
            expected: width,
            found,
        });
    }
    Ok(records)
}

/// Whether the first cell of a lone column is its name, or the question that the others answer.
fn heads_column(rows: &[Row]) -> bool {
    let Some((first, others)) = rows.split_first() else { return false };
    let questions = others.iter().filter(|row| is_question(row[0])).count();
    is_text_name(&unquote(first[0])) || is_question(first[0]) && questions * 10 + 1 < others.len()
}

/// The only way in which splitting delimited text can fail.
fn unclosed_quote(error: ReadError, file: &str) -> DocumentError {
    let line = if let ReadError::Text(fault) = error { fault.line } else { 1 };
    DocumentError::UnclosedTextQuote { file: file.into(), line }
}

/// MALLET's lines of a name, a label and a text, where mere spaces part them.
pub fn mallet(text: &str) -> Option<Records> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let (mut names, mut labels, mut rows) = (HashSet::default(), HashSet::default(), Vec::new());
    for line in lines {
        let [name, label, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        let is_id = name.contains(char::is_numeric) && name.contains(char::is_alphabetic);
        (is_id && names.insert(name)).then_some(())?;
        labels.insert(label);
        rows.push([name, label, text].map(String::from).into_iter().enumerate().collect());
    }
    let mut records = Records::new(DocumentFormat::Table);
    records.columns.extend(["1", "2", "3"].map(String::from));
    let are_labels = labels.len() * 2 <= rows.len() && (labels.len() > 1 || labels.contains("X"));
    // Numbered sentences may well open with the same word.
    let are_sentences = labels.iter().any(|label| ["The", "A", "I", "What", "How"].contains(label));
    (rows.len() >= 4 && are_labels && !are_sentences).then_some(Records { rows, ..records })
}
