//! The text being read. Cells are slices of it, so any cell can tell where it stands.

use super::{Notice, Problem, ReadError, ReadOptions, Remark, Report};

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
}

impl<'a> Source<'a> {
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
    pub fn advance(&self, part: &str, reported: &mut usize) {
        let at = offset(self.text, part);
        if at > *reported + (1 << 20) {
            *reported = at;
            self.host.progress(at as f64 / self.text.len() as f64);
        }
    }
}

/// Where `part`, a slice of `text`, starts.
#[inline]
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The slice of `text` that covers two of its slices.
#[inline(never)]
pub fn stretch<'a>(text: &'a str, one: &str, other: &str) -> &'a str {
    let (a, b) = (offset(text, one), offset(text, other));
    &text[a.min(b)..(a + one.len()).max(b + other.len())]
}

/// The number of the line on which `part` starts. Lines end in LF, CR or both.
pub fn line_at(text: &str, part: &str) -> usize {
    let (mut line, mut previous) = (1, 0);
    for &byte in &text.as_bytes()[..offset(text, part)] {
        line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    line
}

/// Takes the first line off `rest`.
#[inline(never)]
pub fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
    let (line, after) = rest.split_at(end);
    let more = !rest.is_empty();
    *rest = &after[if after.starts_with("\r\n") { 2 } else { after.len().min(1) }..];
    more.then_some(line)
}

#[inline(never)]
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(60).map_or(text.len(), |(end, _)| end);
    let mut short = String::from(&text[..end]);
    short.push_str(if end < text.len() { "…" } else { "" });
    short
}

/// `str::trim`, compiled once.
#[inline(never)]
pub fn trim(text: &str) -> &str {
    text.trim()
}

/// Where `text` first holds `part`. Cues are short, so the plain search does.
#[inline(never)]
pub fn find(text: &str, part: &str) -> Option<usize> {
    text.as_bytes().windows(part.len()).position(|window| window == part.as_bytes())
}

pub fn holds(text: &str, part: &str) -> bool {
    find(text, part).is_some()
}
