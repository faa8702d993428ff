//! The sparse formats that programs write: Matrix Market, UCI bag of words and LDA-C.

use super::decimal::CountReader;
use super::draft::Draft;
use super::number::plain_integer;
use super::source::{Source, take_line, trim};
use super::split::{Row, split_words};
use super::{Layout, Problem, ReadError, Remark};
use crate::counts::{MAX_NON_ZEROS, MAX_SIDE};

/// Every row and column costs memory even if it is empty, so a small file may declare only so many.
const FREE_SIDE: usize = 1_000_000;

/// `None` if the text is in none of these formats.
pub fn read<'a>(text: &'a str, source: &mut Source<'a>) -> Option<Result<Draft, ReadError>> {
    let layout = source.options.layout.or_else(|| recognise(text)).or_else(|| {
        starts_with_size(text).then(|| {
            source.notice(Remark::FirstLineAsHeader, take_line(&mut trim(text)).unwrap_or(text));
            Layout::MatrixMarket
        })
    })?;
    let read = match layout {
        Layout::Wide | Layout::Long => return None,
        Layout::MatrixMarket => Lines::matrix_market,
        Layout::Uci => Lines::uci,
        Layout::LdaC => Lines::lda_c,
    };
    source.report.reading.layout = layout;
    let mut lines = Lines {
        rest: text,
        line: &text[..0],
        words: Row::new(),
        draft: Draft::default(),
        reported: 0,
        source,
    };
    // A cell has a line or a colon. Growing by steps would leave holes as large as the cells.
    let marks = text.bytes().filter(|byte| matches!(byte, b'\n' | b':')).count();
    lines.draft.cells.reserve(marks.min(MAX_NON_ZEROS) + 1);
    Some(read(&mut lines).map(|()| lines.draft))
}

fn is_integer(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the first line gives the size, as in Matrix Market without its banner: the number of
/// lines below it, and the largest row and column on them.
fn starts_with_size(mut text: &str) -> bool {
    let (mut words, mut size, mut largest) = (Row::new(), None::<[u64; 3]>, [0; 3]);
    while let Some(line) = take_line(&mut text) {
        words.clear();
        split_words(line, &mut words);
        let integer = |at: usize| plain_integer(words[at]).unwrap_or(0);
        match (words.len(), size) {
            (0, _) => {}
            (3, None) => size = Some([integer(0), integer(1), integer(2)]),
            (3, Some([rows, columns, entries]))
                if (1..=rows).contains(&integer(0))
                    && (1..=columns).contains(&integer(1))
                    && largest[2] < entries =>
            {
                largest = [largest[0].max(integer(0)), largest[1].max(integer(1)), largest[2] + 1];
            }
            _ => return false,
        }
    }
    size == Some(largest) && largest[2] >= 8
}

fn recognise(mut text: &str) -> Option<Layout> {
    let (mut words, mut singles, mut zeros) = (Row::new(), 0, 0);
    loop {
        words.clear();
        split_words(take_line(&mut text)?, &mut words);
        let is_pair = |word: &str| {
            word.split_once(':').is_some_and(|pair| is_integer(pair.0) && !pair.1.is_empty())
        };
        match words[..] {
            [] => {}
            [banner, ..] if banner.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket") => {
                return Some(Layout::MatrixMarket);
            }
            // An empty document of LDA-C is a lone zero.
            [size] if is_integer(size) && singles - zeros < 4 => {
                (singles, zeros) = (singles + 1, zeros + usize::from(size == "0"))
            }
            [size, ref pairs @ ..]
                if is_integer(size)
                    && !pairs.is_empty()
                    && pairs.iter().all(|pair| is_pair(pair)) =>
            {
                return Some(Layout::LdaC);
            }
            [row, column, ..] if singles == 3 && is_integer(row) && is_integer(column) => {
                return Some(Layout::Uci);
            }
            _ => return None,
        }
    }
}

struct Lines<'s, 'a> {
    source: &'s mut Source<'a>,
    rest: &'a str,
    line: &'a str,
    words: Row<'a>,
    draft: Draft,
    reported: usize,
}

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

impl<'a> Lines<'_, 'a> {
    /// Moves to the next line that is neither blank nor a comment.
    #[inline(never)]
    fn advance(&mut self) -> bool {
        self.words.clear();
        while let Some(line) = take_line(&mut self.rest) {
            if !line.starts_with('%') {
                split_words(line, &mut self.words);
            }
            if !self.words.is_empty() {
                self.line = line;
                self.source.advance(line, &mut self.reported);
                return true;
            }
        }
        false
    }

    fn expect_words(&self, expected: usize) -> Result<(), ReadError> {
        let found = self.words.len();
        let fault =
            || self.source.fault(Problem::MalformedLine, trim(self.line), found.min(expected));
        if found == expected { Ok(()) } else { Err(fault()) }
    }

    /// A whole number of at most `limit`, or else the problem `beyond`.
    #[inline(never)]
    fn integer(
        &self,
        word: &str,
        index: usize,
        limit: usize,
        beyond: Problem,
    ) -> Result<usize, ReadError> {
        match plain_integer(word) {
            Some(value) if value <= limit as u64 => Ok(value as usize),
            _ if is_integer(word) => Err(self.source.fault(beyond, word, index).limit(limit)),
            _ => Err(self.source.fault(Problem::MalformedLine, word, index)),
        }
    }

    fn side_limit(&self) -> usize {
        self.source.text.len().clamp(FREE_SIDE, MAX_SIDE)
    }

    fn size(&self, index: usize, limit: usize) -> Result<usize, ReadError> {
        self.integer(self.words[index], index, limit, Problem::SizeTooLarge)
    }

    /// An index that the file counts from 1, counted from 0.
    fn index(&self, index: usize, size: usize) -> Result<usize, ReadError> {
        let word = self.words[index];
        let place = self.integer(word, index, size, Problem::IndexOutOfRange)?.checked_sub(1);
        place.ok_or_else(|| self.source.fault(Problem::IndexOutOfRange, word, index).limit(size))
    }

    fn count(&mut self, word: &str, index: usize) -> Result<f64, ReadError> {
        CountReader::with_point().read(word, index, self.source)
    }

    fn matrix_market(&mut self) -> Result<(), ReadError> {
        let (mut header, mut text) = (Header::default(), self.rest.trim_start());
        if text.starts_with('%') {
            split_words(take_line(&mut text).unwrap_or(text), &mut self.words);
        }
        for (index, word) in self.words.iter().enumerate().skip(1) {
            match word.to_ascii_lowercase().as_str() {
                "matrix" | "coordinate" | "real" | "double" | "integer" | "unsigned-integer"
                | "general" => {}
                "array" => header.dense = true,
                "pattern" => header.pattern = true,
                "symmetric" | "hermitian" => header.symmetric = true,
                _ => return Err(self.source.fault(Problem::UnsupportedMatrix, word, index)),
            }
        }
        self.advance();
        self.expect_words(if header.dense { 2 } else { 3 })?;
        (header.rows, header.columns) =
            (self.size(0, self.side_limit())?, self.size(1, self.side_limit())?);
        header.line = trim(self.line);
        header.entries = match (header.dense, header.symmetric) {
            (_, true) if header.rows != header.columns => {
                return Err(self.source.fault(Problem::MalformedLine, header.line, 0));
            }
            (false, _) => self.size(2, MAX_NON_ZEROS)?,
            (true, false) => header.rows.saturating_mul(header.columns),
            (true, true) => header.rows.saturating_mul(header.rows + 1) / 2,
        };
        self.entries(&header)
    }

    fn uci(&mut self) -> Result<(), ReadError> {
        let mut sizes = [self.side_limit(), self.side_limit(), MAX_NON_ZEROS];
        for size in &mut sizes {
            self.advance();
            self.expect_words(1)?;
            *size = self.size(0, *size)?;
        }
        let [rows, columns, entries] = sizes;
        self.entries(&Header { rows, columns, entries, line: trim(self.line), ..Header::default() })
    }

    #[inline(never)]
    fn entries(&mut self, header: &Header) -> Result<(), ReadError> {
        let places = if header.dense { 0 } else { 2 };
        let (mut found, mut x, mut y) = (0, 0, 0);
        while self.advance() {
            found += 1;
            if found > header.entries {
                continue;
            }
            self.expect_words(places + usize::from(!header.pattern))?;
            if !header.dense {
                (x, y) = (self.index(0, header.rows)?, self.index(1, header.columns)?);
            }
            let count = if header.pattern { 1.0 } else { self.count(self.words[places], places)? };
            self.draft.add(x, y, count)?;
            if header.symmetric && x != y {
                self.draft.add(y, x, count)?;
            }
            // A dense file goes down each column, from the diagonal if it is symmetric.
            x += 1;
            if x == header.rows {
                y += 1;
                x = if header.symmetric { y } else { 0 };
            }
        }
        if found != header.entries {
            return Err(self
                .source
                .fault(Problem::WrongEntryCount, header.line, 0)
                .sizes(header.entries, found));
        }
        self.set_size(header.rows, header.columns);
        Ok(())
    }

    /// Each line is a row: how many cells it has, then `column:count` for each, counted from 0.
    fn lda_c(&mut self) -> Result<(), ReadError> {
        let (mut rows, mut columns) = (0, 0);
        while self.advance() {
            let (declared, found) = (self.size(0, MAX_SIDE)?, self.words.len() - 1);
            if declared != found {
                return Err(self
                    .source
                    .fault(Problem::WrongEntryCount, self.words[0], 0)
                    .sizes(declared, found));
            }
            for index in 1..=found {
                let word = self.words[index];
                let pair = word.split_once(':').filter(|pair| !pair.1.is_empty());
                let (column, count) =
                    pair.ok_or_else(|| self.source.fault(Problem::MalformedLine, word, index))?;
                let column =
                    self.integer(column, index, self.side_limit(), Problem::SizeTooLarge)?;
                let count = self.count(count, index)?;
                self.draft.add(rows, column, count)?;
                columns = columns.max(column + 1);
            }
            // Checks the number of rows, even if this one is empty.
            self.draft.add(rows, 0, 0.0)?;
            rows += 1;
        }
        self.set_size(rows, columns);
        Ok(())
    }

    fn set_size(&mut self, rows: usize, columns: usize) {
        self.draft.row_labels.resize(rows, String::new());
        self.draft.column_labels.resize(columns, String::new());
    }
}
