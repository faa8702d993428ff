//! Delimited text, split by the `csv` crate.

use csv::{ByteRecord, Reader, ReaderBuilder};

use crate::read::row::Row;
use crate::read::{Problem, ReadError};
use crate::slices::{offset, take_line};

pub struct Delimited<'a> {
    text: &'a str,
    delimiter: u8,
    reader: Reader<&'a [u8]>,
    record: ByteRecord,
    has_failed: bool,
}

impl<'a> Delimited<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        // `csv` would pass over a byte order mark unseen, and the fields would be out of place.
        let text = text.trim_start_matches('\u{feff}');
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let reader = builder.from_reader(text.as_bytes());
        Self { text, delimiter, reader, record: ByteRecord::new(), has_failed: false }
    }

    /// `csv` hands out copies of the fields. Finding each in the text again gives slices, which
    /// know their place and outlive the record. After an error, reading goes on at the next line.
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
            let is_plainly_quoted = quoted && self.is_plainly_quoted(&bytes[start..], field);
            let length = if is_plainly_quoted {
                field.len() + 2
            } else if quoted {
                quoted_length(&bytes[start..], field)
            } else {
                field.len()
            };
            let mut cell = &self.text[start..start + length];
            if !matches!(cell.as_bytes(), [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~']) {
                cell = cell.trim();
            }
            if quoted
                && (!is_plainly_quoted && is_unclosed(cell) || self.swallows_rows(cell, row.len()))
            {
                return self.recover(whole, cell, row);
            }
            row.push(if cell == "\"\"" { &cell[..0] } else { cell });
            start += length + 1;
        }
        Ok(())
    }

    /// Whether `field` stands at the start of `text` between two quotation marks, as nearly all do.
    fn is_plainly_quoted(&self, text: &[u8], field: &[u8]) -> bool {
        let ends_cell = |byte| byte == self.delimiter || byte == b'\n' || byte == b'\r';
        matches!(text.get(field.len() + 1..), Some(&[b'"', next, ..]) if ends_cell(next))
            && !field.contains(&b'"')
    }

    /// Whether two stray quotation marks happen to enclose lines that are rows of their own.
    fn swallows_rows(&self, cell: &str, index: usize) -> bool {
        let tabs = |line: &str| line.bytes().filter(|&byte| byte == b'\t').count();
        let mut lines = cell.split(['\n', '\r']).filter(|line| !line.is_empty());
        self.delimiter == b'\t'
            && index > 0
            && lines.next().is_some_and(|first| {
                let mut later = lines.map(tabs).peekable();
                first.split(' ').count() > 3
                    && later.peek().is_some()
                    && later.all(|found| found >= index.max(tabs(first)))
            })
    }

    /// Most programs write tab-separated text with no quoting, so there the mark is part of the cell.
    #[cold]
    fn recover(&mut self, whole: &str, cell: &str, row: &mut Row<'a>) -> Result<(), ReadError> {
        let mut rest = &self.text[offset(self.text, cell)..];
        let line = take_line(&mut rest).unwrap_or(rest);
        // Only the first error is ever shown, and finding a place reads all the text before it.
        let whole = if self.has_failed { line } else { whole };
        *self = Self { has_failed: true, ..Self::new(rest, self.delimiter) };
        if self.delimiter != b'\t' {
            return Err(ReadError::at(Problem::UnclosedQuote, whole, line, row.len()));
        }
        row.extend(line.split('\t').map(str::trim));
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
