//! Splits text into records, which are rows of cells. Tables and documents both start here.

mod delimited;
mod literal;
mod printed;
mod printout;
mod sample;
mod separator;
mod tagged;

use std::borrow::Cow;

use super::row::Row;
use super::{ReadError, Separator};
use crate::slices::{offset, stretch, take_line};
use delimited::Delimited;
use literal::Literal;
pub use printed::split_words;
pub use sample::Sample;
pub use separator::splitter;
pub use tagged::dialect_of;

pub struct Splitter<'a> {
    whole: &'a str,
    rest: &'a str,
    method: Method<'a>,
}

enum Method<'a> {
    Delimited(Box<Delimited<'a>>),
    Literal(Literal),
    /// Line by line, at any of these characters.
    Marks(&'static [char]),
    Colons,
    Latex,
    Words,
    /// Where each column starts, if the lines line up.
    Aligned(Vec<usize>),
}

impl<'a> Splitter<'a> {
    /// Splits `part`, which is `whole` or a slice of it. Errors give their place in `whole`.
    pub fn new(whole: &'a str, part: &'a str, separator: Separator) -> Self {
        let part = part.trim_start_matches('\u{feff}');
        let delimited = |delimiter| Method::Delimited(Box::new(Delimited::new(part, delimiter)));
        let method = match separator {
            Separator::Tab => delimited(b'\t'),
            Separator::Semicolon => delimited(b';'),
            Separator::Comma => delimited(b','),
            Separator::Bar if part.chars().take(2_000).any(|c| c == '│' || c == '┃') => {
                Method::Marks(&['│', '┆', '┃'])
            }
            Separator::Bar => delimited(b'|'),
            Separator::WideComma => Method::Marks(&['，', '、', ',']),
            Separator::Colons => Method::Colons,
            Separator::Ampersand => Method::Latex,
            Separator::Spaces => Method::Words,
            Separator::Aligned => Method::Aligned(printed::column_starts(part)),
            Separator::Brackets => Method::Literal(Literal::default()),
        };
        Self { whole, rest: part, method }
    }

    /// Puts the next row, which has at least one cell, in `row`. False at the end of the text.
    pub fn next_row(&mut self, row: &mut Row<'a>) -> Result<bool, ReadError> {
        row.clear();
        match &mut self.method {
            Method::Delimited(reader) => reader.next_row(self.whole, row)?,
            Method::Literal(reader) => reader.next_row(self.whole, &mut self.rest, row)?,
            method => {
                while row.is_empty()
                    && let Some(line) = take_line(&mut self.rest)
                {
                    match method {
                        Method::Marks(marks) => split_at_marks(line, marks, row),
                        Method::Colons => row.extend(line.split("::").map(str::trim)),
                        Method::Latex => {
                            let (cells, after) = printed::latex_row(line);
                            split_at_marks(cells, &['&'], row);
                            self.rest = after
                                .map_or(self.rest, |after| stretch(self.whole, after, self.rest));
                        }
                        Method::Aligned(starts) => printed::split_aligned(line, starts, row),
                        _ => split_words(line, row),
                    }
                }
            }
        }
        Ok(!row.is_empty())
    }
}

/// `text` with the `lines` at these numbers made blank. All else keeps its line and its UTF-16 offset.
pub fn without_lines<'a>(text: &'a str, lines: &[u32]) -> Cow<'a, str> {
    let Some(&last) = lines.iter().max() else { return text.into() };
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    let mut is_skipped = vec![false; text.len().min(last as usize) + 1];
    lines
        .iter()
        .for_each(|&line| is_skipped.get_mut(line as usize).into_iter().for_each(|is| *is = true));
    for &is_skipped in &is_skipped[1..] {
        let Some(line) = take_line(&mut rest) else { break };
        if is_skipped {
            kept.extend(line.encode_utf16().map(|_| ' '));
        } else {
            kept.push_str(line);
        }
        kept.push_str(&text[offset(text, line) + line.len()..offset(text, rest)]);
    }
    (kept + rest).into()
}

fn split_at_marks<'a>(line: &'a str, marks: &[char], row: &mut Row<'a>) {
    let (mut start, mut previous) = (0, ' ');
    for (at, c) in line.char_indices() {
        if marks.contains(&c) && previous != '\\' {
            row.push(line[start..at].trim());
            start = at + c.len_utf8();
        }
        previous = c;
    }
    row.push(line[start..].trim());
}
