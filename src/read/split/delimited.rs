//! Delimited text, split by the `csv` crate.

use csv::{ByteRecord, Reader, ReaderBuilder};

use crate::read::row::Row;
use crate::read::{Problem, ReadError};
use crate::slices::{take_line, trim};

pub struct Delimited<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    record: ByteRecord,
}

impl<'a> Delimited<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { text, reader: builder.from_reader(text.as_bytes()), record: ByteRecord::new() }
    }

    /// `csv` hands out copies of the fields. Finding each in the text again gives slices, which
    /// know their place and outlive the record.
    pub fn next_row(&mut self, whole: &str, row: &mut Row<'a>) -> Result<(), ReadError> {
        let bytes = self.text.as_bytes();
        let mut start = self.reader.position().byte() as usize;
        // A flexible reader of bytes in memory has no way to fail.
        if !self.reader.read_byte_record(&mut self.record).unwrap_or(false) {
            return Ok(());
        }
        while matches!(bytes.get(start), Some(b'\r' | b'\n')) {
            start += 1;
        }
        for field in &self.record {
            let quoted = bytes.get(start) == Some(&b'"');
            let length = if quoted { quoted_length(&bytes[start..], field) } else { field.len() };
            let mut cell = &self.text[start..start + length];
            if !matches!(cell.as_bytes(), [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~']) {
                cell = trim(cell);
            }
            if quoted && is_unclosed(cell) {
                let line = take_line(&mut cell).unwrap_or(cell);
                return Err(ReadError::at(Problem::UnclosedQuote, whole, line, row.len()));
            }
            row.push(if cell == "\"\"" { &cell[..0] } else { cell });
            start += length + 1;
        }
        Ok(())
    }
}

/// The length of `field` as it stands at the start of `text`: the same bytes, with more quotes.
fn quoted_length(text: &[u8], field: &[u8]) -> usize {
    let mut at = 0;
    for byte in field {
        while text.get(at).is_some_and(|found| found != byte) {
            at += 1;
        }
        at += 1;
    }
    while text.get(at) == Some(&b'"') {
        at += 1;
    }
    at
}

/// `csv` lets a stray quotation mark swallow the lines up to the next one, which would lose rows.
fn is_unclosed(cell: &str) -> bool {
    let odd = cell.bytes().fold(false, |odd, byte| odd != (byte == b'"'));
    odd || !cell.ends_with('"') && cell.bytes().any(|byte| byte == b'\n' || byte == b'\r')
}
