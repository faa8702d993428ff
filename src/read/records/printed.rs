//! Tables laid out for the eye: printouts, typed lines and LaTeX.

use crate::read::cell::{Kind, kind};
use crate::read::row::Row;
use crate::slices::{before, offset, stretch, take_line};

/// Splits at spaces, and at the bars that some printouts put after the labels.
pub fn split_words<'a>(line: &'a str, row: &mut Row<'a>) {
    let bytes = line.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let start = at;
        if bytes[at] == b'"' {
            at += bytes[at + 1..].iter().position(|&byte| byte == b'"').unwrap_or(0);
        }
        let mut gap = 0;
        while at < bytes.len() && gap == 0 {
            gap = match bytes[at] {
                b' ' | b'\t' | b'|' => 1,
                0xc2.. => wide_gap(line, at),
                _ => 0,
            };
            at += gap.max(1);
        }
        if at - gap > start {
            row.push(&line[start..at - gap]);
        }
    }
}

/// The length of the character at `at` if it parts words. A space that will not break does not
/// when it groups thousands.
fn wide_gap(line: &str, at: usize) -> usize {
    let Some(c) = line[at..].chars().next() else { return 0 };
    let digits = line[at + c.len_utf8()..].bytes().take_while(u8::is_ascii_digit).count();
    let groups =
        c != '\u{3000}' && digits == 3 && line[..at].ends_with(|c: char| c.is_ascii_digit());
    if c == '│' || c.is_whitespace() && !groups { c.len_utf8() } else { 0 }
}

/// Where the columns start, counted in characters, if a header and the lines below it line up.
///
/// Columns are parted by gutters that are blank all the way down. A strip with nothing in the
/// header is more of the label to its left; one with nothing else is the start of a long name.
pub fn column_starts(mut text: &str) -> Vec<usize> {
    const HEADER: u8 = 1;
    const BODY: u8 = 2;
    let (mut ink, mut row, mut header) = (vec![0_u8; 400], Row::new(), None);
    let mut mark = |line: &str, part| {
        ink.iter_mut()
            .zip(line.chars())
            .for_each(|(ink, c)| *ink |= if c == ' ' { 0 } else { part });
    };
    let mut in_body = false;
    for _ in 0..100 {
        let Some(line) = take_line(&mut text) else { break };
        row.clear();
        split_words(line, &mut row);
        if row.last().is_some_and(|last| kind(last) == Kind::Number) {
            // With no line of words above it, the first line is the header: its names may be numbers.
            if in_body || header.is_some() {
                mark(line, BODY);
            } else {
                header = Some(line);
            }
            in_body = true;
        } else if !in_body && row.len() > 1 {
            header = Some(line);
        }
    }
    let Some(header) = header else { return Vec::new() };
    mark(header, HEADER);
    let (mut starts, mut strip, mut open) = (Vec::new(), (0, 0), false);
    for (at, &ink) in ink.iter().enumerate() {
        if ink != 0 {
            strip = (if strip.1 == 0 { at } else { strip.0 }, strip.1 | ink);
        } else if strip.1 != 0 {
            if starts.is_empty() || (strip.1 != BODY && !open) {
                starts.push(strip.0);
            }
            (open, strip.1) = (strip.1 == HEADER, 0);
        }
    }
    starts
}

/// Splits into words, then joins those of one column. Lines that do not line up keep their words
/// apart, except for the words of a label before numbers.
pub fn split_aligned<'a>(line: &'a str, starts: &[usize], row: &mut Row<'a>) {
    let mut words = Row::new();
    split_words(line, &mut words);
    let label = words.iter().take_while(|word| !kind(word).is_value()).count();
    // A long label may have a number in it. A lone word among numbers is more likely a typo.
    let last_words =
        words.windows(2).rposition(|pair| pair.iter().all(|it| kind(it) == Kind::Word));
    let label = last_words.map_or(label, |at| label.max(at + 2));
    let mut columns = Vec::new();
    if line.len() < 2_000 {
        for word in &words {
            let at = before(line, word).chars().count();
            columns.push(starts.iter().filter(|&&start| start <= at).count());
        }
    }
    let lines_up = starts.len() > 2
        && columns.last() == Some(&starts.len())
        && (1..words.len()).all(|i| {
            let two_numbers = kind(words[i - 1]).is_value() && kind(words[i]).is_value();
            columns[i] == columns[i - 1] + 1 || columns[i] == columns[i - 1] && !two_numbers
        });
    for (i, word) in words.iter().enumerate() {
        // The words of one cell are one space apart.
        let follows_closely =
            i > 0 && offset(line, word) == offset(line, words[i - 1]) + words[i - 1].len() + 1;
        let is_label = i < label && label < words.len();
        let joins = if lines_up {
            i > 0 && columns[i] == columns[i - 1] && (follows_closely || !kind(word).is_value())
        } else {
            is_label && follows_closely
        };
        match row.last_mut() {
            Some(last) if joins => *last = stretch(line, last, word),
            _ => row.push(word),
        }
    }
}

/// The first row on a line of a LaTeX table, without the commands around it, and what follows.
pub fn latex_row(line: &str) -> (&str, Option<&str>) {
    let end = line.find(r"\\");
    let row = &line[..end.unwrap_or(line.len())];
    let mut row = row[..row.find(r"\end{").unwrap_or(row.len())].trim();
    if let Some(begin) = row.find(r"\begin{") {
        let first_cell = &row[begin..row[begin..].find('&').map_or(row.len(), |end| begin + end)];
        row = &row[begin
            + first_cell.bytes().rposition(|byte| byte == b'}').map_or(0, |last| last + 1)..];
    }
    let row = row.trim().strip_prefix(r"\hline").unwrap_or(row).trim();
    let is_command = row.starts_with(['\\', '%']) && !row.contains("&");
    (if is_command { &row[..0] } else { row }, end.map(|end| &line[end + 2..]))
}
