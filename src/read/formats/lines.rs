//! Walks the lines of a sparse format, and reads their words as sizes, indices and counts.

use crate::counts::MAX_SIDE;
use crate::read::cell::{is_digits, plain_integer};
use crate::read::count::CountReader;
use crate::read::records::split_words;
use crate::read::row::Row;
use crate::read::source::Source;
use crate::read::{Problem, ReadError};
use crate::slices::take_line;

/// Every row and column costs memory even if it is empty, so a small file may declare only so many.
const FREE_SIDE: usize = 1_000_000;

pub struct Lines<'s, 'a> {
    pub source: &'s mut Source<'a>,
    rest: &'a str,
    line: &'a str,
    /// Those of the present line.
    pub words: Row<'a>,
}

impl<'s, 'a> Lines<'s, 'a> {
    pub fn new(text: &'a str, source: &'s mut Source<'a>) -> Self {
        Self { source, rest: text, line: &text[..0], words: Row::new() }
    }

    /// The words of the first line, if that is a comment.
    pub fn banner(&self) -> Row<'a> {
        let (mut text, mut words) = (self.rest.trim(), Row::new());
        if let Some(line) = take_line(&mut text).filter(|line| line.starts_with('%')) {
            split_words(line, &mut words);
        }
        words
    }

    pub fn line(&self) -> &'a str {
        self.line.trim()
    }

    pub fn fault(&self, problem: Problem, part: &str, index: usize) -> ReadError {
        self.source.fault(problem, part, index)
    }

    /// Moves to the next line that is neither blank nor a comment.
    pub fn advance(&mut self) -> bool {
        self.words.clear();
        while let Some(line) = take_line(&mut self.rest) {
            if !line.starts_with('%') {
                split_words(line, &mut self.words);
            }
            if !self.words.is_empty() {
                self.line = line;
                self.source.report_progress(line);
                return true;
            }
        }
        false
    }

    pub fn expect_words(&self, expected: usize) -> Result<(), ReadError> {
        let found = self.words.len();
        let fault = || self.fault(Problem::MalformedLine, self.line(), found.min(expected));
        if found == expected { Ok(()) } else { Err(fault()) }
    }

    /// A whole number of at most `limit`, or else the problem `beyond`.
    pub fn integer(
        &self,
        word: &str,
        index: usize,
        limit: usize,
        beyond: Problem,
    ) -> Result<usize, ReadError> {
        match plain_integer(word) {
            Some(value) if value <= limit as u64 => Ok(value as usize),
            _ if is_digits(word) => Err(self.fault(beyond, word, index).limit(limit)),
            _ => Err(self.fault(Problem::MalformedLine, word, index)),
        }
    }

    pub fn side_limit(&self) -> usize {
        self.source.text.len().clamp(FREE_SIDE, MAX_SIDE)
    }

    pub fn size(&self, index: usize, limit: usize) -> Result<usize, ReadError> {
        self.integer(self.words[index], index, limit, Problem::SizeTooLarge)
    }

    /// An index that the file counts from 1, counted from 0.
    pub fn index(&self, index: usize, size: usize) -> Result<usize, ReadError> {
        let word = self.words[index];
        let place = self.integer(word, index, size, Problem::IndexOutOfRange)?.checked_sub(1);
        place.ok_or_else(|| self.fault(Problem::IndexOutOfRange, word, index).limit(size))
    }

    pub fn count(&mut self, word: &str, index: usize) -> Result<f64, ReadError> {
        CountReader::with_point().read(word, index, self.source)
    }
}
