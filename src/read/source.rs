//! The text being read, with the options that steer the reading and the report that it fills.

use super::{Notice, Problem, ReadError, ReadOptions, Remark, Report};
use crate::slices::{excerpt, line_at, offset, stretch};

/// What the surroundings lend the reader. A browser has the last two built in, and their tables
/// would be a large part of the download.
pub trait Host {
    /// Told now and then which share of the text has been read.
    fn progress(&self, _fraction: f64) {}

    /// The nearest `f64` to a well-formed decimal such as `12345e-30`.
    fn parse_float(&self, decimal: &str) -> f64 {
        decimal.parse().unwrap_or(f64::NAN)
    }

    /// A form that all spellings of a label share, such as Unicode's NFC, if the label is not in it.
    fn normalize(&self, _label: &str) -> Option<String> {
        None
    }
}

pub struct Source<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    pub host: &'a dyn Host,
    pub report: Report,
    /// The offset at which the host was last told of progress.
    reported: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions, host: &'a dyn Host) -> Self {
        Self { text, options, host, report: Report::default(), reported: 0 }
    }

    pub fn fault(&self, problem: Problem, part: &str, index: usize) -> ReadError {
        ReadError::at(problem, self.text, part, index)
    }

    /// Adds a notice about `part`, or counts one more case of a notice already given.
    #[inline(never)]
    pub fn notice(&mut self, code: Remark, part: &str) {
        let notices = &mut self.report.notices;
        if let Some(notice) = notices.iter_mut().find(|notice| notice.code == code) {
            notice.count += 1;
            return;
        }
        let in_text = self.text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        let line = in_text.then(|| line_at(self.text, part));
        notices.push(Notice { code, text: excerpt(part), line, count: 1 });
    }

    /// The text of a row, from its first filled cell to its last.
    #[inline(never)]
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
