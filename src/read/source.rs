//! The text being read, with the options that steer the reading and the report that it fills.

use super::{DataKind, Notice, Problem, ReadError, ReadOptions, Remark, Report};
use crate::slices::{excerpt, line_at, offset, stretch};

/// What the surroundings lend the reader.
pub trait Host {
    /// Told now and then which share of the text has been read.
    fn progress(&self, _fraction: f64) {}

    /// A form that all spellings of a label share, such as Unicode's NFC, if the label is not in it.
    /// A browser has this built in, and its tables would be a large part of the download.
    fn normalize(&self, _label: &str) -> Option<String> {
        None
    }
}

pub struct Native;

impl Host for Native {}

pub struct Source<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    pub host: &'a dyn Host,
    pub report: Report,
    /// What the text holds, where that is clear.
    pub kind: Option<DataKind>,
    /// Other options with which to read the text again, and a notice that says why.
    pub second_thought: Option<(ReadOptions, Option<Notice>)>,
    /// The offset at which the host was last told of progress.
    reported: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions, host: &'a dyn Host) -> Self {
        Self {
            text,
            options,
            host,
            report: Report::default(),
            kind: None,
            second_thought: None,
            reported: 0,
        }
    }

    pub fn fault(&self, problem: Problem, part: &str, index: usize) -> ReadError {
        // Only the first skipped line is given a place, since finding one reads all the text before it.
        let is_skipped = self.options.skip_bad_lines && problem.is_of_one_line();
        let has_skipped =
            || self.report.notices.iter().any(|one| one.code == Remark::BadLinesSkipped);
        ReadError::at(
            problem,
            if is_skipped && has_skipped() { part } else { self.text },
            part,
            index,
        )
    }

    /// Passes `error` on, unless it is that of one line and bad lines are skipped.
    #[cold]
    pub fn skip_bad_line(&mut self, error: ReadError) -> Result<(), ReadError> {
        match error {
            ReadError::Text(fault)
                if self.options.skip_bad_lines && fault.code.is_of_one_line() =>
            {
                self.add_notice(Remark::BadLinesSkipped, &fault.text, || Some(fault.line));
                Ok(())
            }
            error => Err(error),
        }
    }

    pub fn line_number(&self, part: &str) -> u32 {
        line_at(self.text, part) as u32
    }

    /// Adds a notice about `part`, or counts one more case of a notice already given.
    pub fn notice(&mut self, code: Remark, part: &str) {
        let text = self.text;
        let is_in_text = text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        self.add_notice(code, part, || is_in_text.then(|| line_at(text, part)));
    }

    fn add_notice(&mut self, code: Remark, text: &str, line: impl FnOnce() -> Option<usize>) {
        let notices = &mut self.report.notices;
        match notices.iter_mut().find(|notice| notice.code == code) {
            Some(notice) => notice.count += 1,
            None => notices.push(Notice { code, text: excerpt(text), line: line(), count: 1 }),
        }
    }

    /// The text of a row, from its first filled cell to its last.
    pub fn line(&self, row: &[&'a str]) -> &'a str {
        let mut filled = row.iter().filter(|cell| !cell.is_empty());
        let Some(first) = filled.next() else { return row.first().unwrap_or(&&self.text[..0]) };
        stretch(self.text, first, filled.next_back().unwrap_or(first))
    }

    /// Reports progress each time the reader, now at `part`, has come another megabyte.
    #[inline]
    pub fn report_progress(&mut self, part: &str) {
        let at = offset(self.text, part);
        if at > self.reported + (1 << 20) {
            self.reported = at;
            self.host.progress(at as f64 / self.text.len() as f64);
        }
    }
}
