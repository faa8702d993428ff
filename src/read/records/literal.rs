//! Array literals and their printouts: numpy, torch, JSON, MATLAB, Julia, R's `rbind`, Mathematica.

use crate::read::cell::{Kind, cues, kind};
use crate::read::row::Row;
use crate::read::{Problem, ReadError};
use crate::slices::{before, offset, take_line};

enum Token {
    Open,
    Close,
    Semicolon,
    LineEnd,
    Value,
}

/// Takes the next token off `rest`, passing over commas, comments and the names of functions.
fn take_token<'a>(rest: &mut &'a str) -> Option<(Token, &'a str)> {
    loop {
        let bytes = rest.as_bytes();
        let until = |stops: &[u8]| bytes[1..].iter().take_while(|b| !stops.contains(b)).count() + 1;
        let (token, length) = match *bytes.first()? {
            b'[' | b'(' | b'{' => (Some(Token::Open), 1),
            b']' | b')' | b'}' => (Some(Token::Close), 1),
            b';' => (Some(Token::Semicolon), 1),
            b'\n' | b'\r' => (Some(Token::LineEnd), 1),
            b' ' | b'\t' | b',' => (None, 1),
            0xc2 if bytes[1] == 0xa0 => (None, 2),
            b'#' | b'%' => (None, until(b"\r\n")),
            b'/' if bytes.get(1) == Some(&b'/') => (None, until(b"\r\n")),
            quote @ (b'"' | b'\'') => (Some(Token::Value), (until(&[quote]) + 1).min(bytes.len())),
            _ => {
                let length = until(b"[](){};, \t\r\n");
                let is_name = bytes.get(length) == Some(&b'(') && bytes[0].is_ascii_alphabetic();
                ((!is_name).then_some(Token::Value), length)
            }
        };
        let (text, after) = rest.split_at(length);
        *rest = after;
        if let Some(token) = token {
            return Some((token, text));
        }
    }
}

/// The text before an array literal, the literal, and the text after it.
pub fn find(text: &str) -> Option<[&str; 3]> {
    // A few numbers may come first, as in `K = 2` or `Out[3]:`. More are a table of their own.
    let (mut rest, mut opened, mut loose_numbers) = (text, Row::new(), 0);
    while loose_numbers < 4 && offset(text, rest) < 2_000 {
        let (token, value) = take_token(&mut rest)?;
        match token {
            Token::Open => opened.push(value),
            Token::LineEnd => {}
            _ => {
                let is_number = kind(value).is_value();
                let is_string =
                    value.starts_with(['"', '\'']) && opened.iter().any(|&bracket| bracket != "(");
                if (is_number || is_string) && !opened.is_empty() {
                    // The parentheses of calls come first, and two of them at most hold the rows.
                    let calls = opened.iter().take_while(|&&bracket| bracket == "(").count();
                    let outer = if calls < opened.len() { calls } else { calls.max(2) - 2 };
                    if let Some(parts) =
                        array_at(text, offset(text, opened[outer]), opened.len() - outer > 1)
                    {
                        return Some(parts);
                    }
                    // A list that is not the table rules out the later ones too.
                    if opened[outer] == "["
                        && matches!(take_token(&mut { rest }), Some((Token::Value, _)))
                    {
                        return None;
                    }
                }
                loose_numbers += usize::from(is_number || is_string && !opened.is_empty());
                opened.clear();
            }
        }
    }
    None
}

/// The text around and in the bracket at `start`, unless that is part of a label or a title, such
/// as `[1,]` or `shape: (2, 3)`. Those have more numbers after them than in them.
fn array_at(text: &str, start: usize, nested: bool) -> Option<[&str; 3]> {
    let (mut rest, mut level, mut cells, mut words) = (&text[start..], 0, 0, 0);
    while let Some((token, value)) = take_token(&mut rest) {
        match token {
            Token::Open => level += 1,
            Token::Close => level -= 1,
            Token::Value if cells < 100 && is_bare_word(value) => words += 1,
            Token::Value => cells += 1,
            _ => {}
        }
        // Rows may have no bracket around them all: `[6, 2]` on one line and `[3, 1]` on the next.
        let next = || rest.trim_start_matches([',', ' ', '\t', '\r', '\n']);
        if level <= 0 && (nested || !next().starts_with(&text[start..=start])) {
            break;
        }
    }
    let (before, array) = (&text[..start], &text[start..offset(text, rest)]);
    let numbers_follow = rest.bytes().filter(u8::is_ascii_digit).take(cells).count() == cells;
    let cells_follow = rest
        .trim_start_matches([' ', '\t', ',', ';', '"'])
        .starts_with(|c: char| c.is_ascii_digit());
    let line_start = before.rsplit(['\n', '\r']).next().unwrap_or(before);
    let cells_precede = line_start.trim().contains(['\t', ',', ';', '|']);
    let is_aside = array.starts_with('(') && !before.trim().is_empty();
    let is_in_word = before.ends_with(|c: char| c.is_ascii_alphanumeric()) || is_aside;
    let is_label = !nested && (numbers_follow || cells_follow || is_in_word) || cells_precede;
    (cells > 1 + 2 * words && !is_label).then_some([before, array, rest])
}

/// Code has numbers, strings, keys and named arguments in its brackets. Other words are prose.
fn is_bare_word(value: &str) -> bool {
    kind(value) == Kind::Word && !value.contains(['"', '\'', '.', ':', '='])
}

/// The part of the code around an array that would change its shape or its numbers, if any.
pub fn changing_code([before, array, mut after]: [&str; 3]) -> Option<&str> {
    let tail = take_line(&mut after).unwrap_or(after);
    let code =
        &tail[..tail.bytes().position(|byte| byte == b'#' || byte == b'%').unwrap_or(tail.len())];
    let next = code.trim_start_matches([')', ' ']);
    if next.starts_with(['\'', '*', '/', '+', '-', '.']) || code.contains("reshape") {
        return Some(code.trim());
    }
    let call = before.rsplit(['\n', '=', ' ']).next().unwrap_or(before);
    let reshapes = ["cbind", "reshape", "transpose"].iter().any(|name| call.contains(name))
        || call.starts_with("t(")
        || call == "matrix" && array.starts_with("(c(");
    reshapes.then_some(call)
}

#[derive(Default)]
pub struct Literal {
    depth: usize,
    /// The depth at which the cells lie.
    cell_depth: Option<usize>,
    /// Whether each row has its own brackets, so that it may run over several lines.
    nested: bool,
}

impl Literal {
    pub fn next_row<'a>(
        &mut self,
        whole: &str,
        rest: &mut &'a str,
        row: &mut Row<'a>,
    ) -> Result<(), ReadError> {
        let mut continued = false;
        while let Some((token, text)) = take_token(rest) {
            let fault = |problem| Err(ReadError::at(problem, whole, text, row.len()));
            let ends_row = match token {
                Token::Open => {
                    self.depth += 1;
                    self.nested |= self.depth > 1;
                    false
                }
                Token::Close => {
                    self.depth = self.depth.saturating_sub(1);
                    true
                }
                Token::Semicolon => true,
                Token::LineEnd => !self.nested && !continued,
                // In MATLAB three dots continue the line. In numpy they stand for hidden cells.
                Token::Value if text == "..." && !self.nested && rest.starts_with(['\r', '\n']) => {
                    continued = true;
                    false
                }
                Token::Value if cues::is_ellipsis(text) => return fault(Problem::ElidedPrintout),
                Token::Value => {
                    let is_key = text.ends_with(':') || rest.starts_with(':');
                    if is_key
                        || self.depth > 2
                        || *self.cell_depth.get_or_insert(self.depth) != self.depth
                    {
                        return fault(Problem::NotAPlainArray);
                    }
                    let inner = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
                    row.push(inner.unwrap_or(text));
                    continued = false;
                    false
                }
            };
            if ends_row && !row.is_empty() {
                return Ok(());
            }
        }
        if self.depth == 0 {
            return Ok(());
        }
        let end = before(whole, rest).trim_end();
        Err(ReadError::at(Problem::UnclosedBracket, whole, &end[end.len()..], 0))
    }
}
