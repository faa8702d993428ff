//! The sparse formats that programs write: Matrix Market, UCI bag of words, LDA-C and svmlight.

mod lines;
mod pairs;
mod recognise;

pub use recognise::recognise;

use super::draft::Draft;
use super::source::Source;
use super::{Layout, Problem, ReadError};
use crate::counts::{MAX_NON_ZEROS, MAX_SIDE};
use lines::Lines;

pub fn read(layout: Layout, source: &mut Source) -> Result<Draft, ReadError> {
    let text = source.text.trim_start_matches('\u{feff}');
    let read = match layout {
        Layout::MatrixMarket => matrix_market,
        Layout::Uci => uci,
        Layout::LdaC => lda_c,
        _ => pairs::svmlight,
    };
    source.report.reading.layout = layout;
    let mut draft = Draft::default();
    // A cell has a line or a colon. Growing by steps would leave holes as large as the cells.
    let marks = text.bytes().filter(|byte| matches!(byte, b'\n' | b':')).count();
    draft.cells.reserve(marks.min(MAX_NON_ZEROS) + 1);
    let (rows, columns) = read(&mut Lines::new(text, source), &mut draft)?;
    draft.row_labels.resize(rows, String::new());
    draft.column_labels.resize(columns, String::new());
    Ok(draft)
}

/// Each reader fills a draft, and gives the number of rows and of columns.
type Size = (usize, usize);

/// What a header says. Only half of a symmetric matrix is stored, and a pattern has no counts.
#[derive(Default)]
struct Header<'a> {
    rows: usize,
    columns: usize,
    entries: usize,
    line: &'a str,
    dense: bool,
    symmetric: bool,
    pattern: bool,
}

fn matrix_market(lines: &mut Lines, draft: &mut Draft) -> Result<Size, ReadError> {
    let mut header = Header::default();
    for (index, word) in lines.banner().iter().enumerate().skip(1) {
        match word.to_ascii_lowercase().as_str() {
            "matrix" | "coordinate" | "real" | "double" | "integer" | "unsigned-integer"
            | "general" => {}
            "array" => header.dense = true,
            "pattern" => header.pattern = true,
            "symmetric" | "hermitian" => header.symmetric = true,
            _ => return Err(lines.fault(Problem::UnsupportedMatrix, word, index)),
        }
    }
    lines.advance();
    lines.expect_words(if header.dense { 2 } else { 3 })?;
    (header.rows, header.columns) =
        (lines.size(0, lines.side_limit())?, lines.size(1, lines.side_limit())?);
    header.line = lines.line();
    header.entries = match (header.dense, header.symmetric) {
        (_, true) if header.rows != header.columns => {
            return Err(lines.fault(Problem::MalformedLine, header.line, 0));
        }
        (false, _) => lines.size(2, MAX_NON_ZEROS)?,
        (true, false) => header.rows.saturating_mul(header.columns),
        (true, true) => header.rows.saturating_mul(header.rows + 1) / 2,
    };
    read_entries(&header, lines, draft)
}

fn uci(lines: &mut Lines, draft: &mut Draft) -> Result<Size, ReadError> {
    let mut sizes = [lines.side_limit(), lines.side_limit(), MAX_NON_ZEROS];
    for size in &mut sizes {
        lines.advance();
        lines.expect_words(1)?;
        *size = lines.size(0, *size)?;
    }
    let [rows, columns, entries] = sizes;
    let header = Header { rows, columns, entries, line: lines.line(), ..Header::default() };
    read_entries(&header, lines, draft)
}

fn read_entries(header: &Header, lines: &mut Lines, draft: &mut Draft) -> Result<Size, ReadError> {
    let places = if header.dense { 0 } else { 2 };
    let (mut found, mut x, mut y) = (0, 0, 0);
    while lines.advance() {
        found += 1;
        if found > header.entries {
            continue;
        }
        lines.expect_words(places + usize::from(!header.pattern))?;
        if !header.dense {
            (x, y) = (lines.index(0, header.rows)?, lines.index(1, header.columns)?);
        }
        let count = if header.pattern { 1.0 } else { lines.count(lines.words[places], places)? };
        draft.add(x, y, count)?;
        if header.symmetric && x != y {
            draft.add(y, x, count)?;
        }
        // A dense file goes down each column, from the diagonal if it is symmetric.
        x += 1;
        if x == header.rows {
            y += 1;
            x = if header.symmetric { y } else { 0 };
        }
    }
    if found != header.entries {
        return Err(lines
            .fault(Problem::WrongEntryCount, header.line, 0)
            .sizes(header.entries, found));
    }
    Ok((header.rows, header.columns))
}

/// Each line is a row: how many cells it has, then `column:count` for each, counted from 0.
fn lda_c(lines: &mut Lines, draft: &mut Draft) -> Result<Size, ReadError> {
    let (mut rows, mut columns) = (0, 0);
    while lines.advance() {
        let (declared, found) = (lines.size(0, MAX_SIDE)?, lines.words.len() - 1);
        if declared != found {
            return Err(lines
                .fault(Problem::WrongEntryCount, lines.words[0], 0)
                .sizes(declared, found));
        }
        for index in 1..=found {
            let word = lines.words[index];
            let pair = word.split_once(':').filter(|pair| !pair.1.is_empty());
            let (column, count) =
                pair.ok_or_else(|| lines.fault(Problem::MalformedLine, word, index))?;
            let column = lines.integer(column, index, lines.side_limit(), Problem::SizeTooLarge)?;
            let count = lines.count(count, index)?;
            draft.add(rows, column, count)?;
            columns = columns.max(column + 1);
        }
        // Checks the number of rows, even if this one is empty.
        draft.add(rows, 0, 0.0)?;
        rows += 1;
    }
    Ok((rows, columns))
}
