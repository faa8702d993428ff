//! The first lines of the source as records, for people to point at.

use serde::Serialize;

use super::Separator;
use super::cell::unquote;
use super::records::Splitter;
use super::row::{Row, is_decoration};
use crate::slices::{excerpt, first_bytes, line_at};

/// A table that is no longer is shown whole, so that its totals and footnotes can be pointed at.
pub const RECORDS: usize = 30;
pub const COLUMNS: usize = 60;

/// One record of the source.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// More than one, if a cell holds line breaks.
    pub lines: u32,
    /// Its first cells, shortened if they are long.
    pub cells: Vec<String>,
}

pub fn first_records(text: &str, separator: Separator) -> Vec<Record> {
    let text = first_bytes(text, 1 << 22);
    let (mut splitter, mut row) = (Splitter::new(text, text, separator), Row::new());
    let mut records = Vec::new();
    // Blank lines and bad ones are passed over, but not without end.
    for _ in 0..10 * RECORDS {
        match splitter.next_row(&mut row) {
            Ok(true) if !is_decoration(&row) && records.len() < RECORDS => {
                let cells = row.iter().take(COLUMNS).map(|cell| excerpt(&unquote(cell))).collect();
                let (line, last) = (line_at(text, row[0]) as u32, row[row.len() - 1]);
                let lines = line_at(text, &last[last.len()..]) as u32 + 1 - line;
                records.push(Record { line, lines, cells });
            }
            Ok(more) if !more || records.len() == RECORDS => break,
            _ => {}
        }
    }
    records
}
