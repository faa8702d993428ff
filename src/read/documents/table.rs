//! Delimited text with a column of documents.

use super::columns::{Records, is_text_name};
use super::shape::{best_shape, filled_rows};
use super::{Document, DocumentError, DocumentFormat, DocumentOptions, DocumentReading};
use crate::read::cell::unquote;
use crate::read::{ReadError, Separator};
use crate::slices::{line_at, stretch};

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
    let mut rows = Vec::new();
    for row in filled_rows(text, separator) {
        let mut row = row.map_err(|error| unclosed_quote(error, file))?;
        while row.len() > width && row.pop_if(|cell| cell.is_empty()).is_some() {}
        rows.push(row);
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
    // Files that were joined end to end repeat their header.
    let body = rows.iter().filter(|row| !header || row[..] != *first);
    for row in body.clone() {
        let mut cells: Vec<_> =
            row.iter().take(width).map(|cell| unquote(cell)).enumerate().collect();
        if let [last, .., end] = row[(width - 1).min(row.len())..] {
            cells[width - 1].1 = stretch(text, last, end).into();
        }
        records.rows.push(cells);
    }
    // Unquoted separators do no harm in the last column, if that is the text. Elsewhere they shift it.
    if records.text_column(options) != Some(width - 1)
        && let Some(row) = body.into_iter().find(|row| row.len() > width)
    {
        let line = line_at(text, row[0]);
        return Err(DocumentError::ExtraTextCells {
            file: file.into(),
            line,
            expected: width,
            found: row.len(),
        });
    }
    records.into_documents(options, file)
}

/// The only way in which splitting delimited text can fail.
fn unclosed_quote(error: ReadError, file: &str) -> DocumentError {
    let line = if let ReadError::Text(fault) = error { fault.line } else { 1 };
    DocumentError::UnclosedTextQuote { file: file.into(), line }
}
