//! Array literals and their printouts: numpy, torch, JSON, MATLAB, Julia, R's `rbind`, Mathematica.

use super::Row;
use crate::counts::read::cues;
use crate::counts::read::number::kind;
use crate::counts::read::source::{holds, offset, take_line, trim};
use crate::counts::read::{Problem, ReadError};

enum Token {
    Open,
    Close,
    Semicolon,
    LineEnd,
    Value,
}

/// Takes the next token off `rest`, passing over commas, comments and the names of functions.
#[inline(never)]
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
            b'#' | b'%' | b'/' => (None, until(b"\r\n")),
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
    let (mut rest, mut opened, mut values) = (text, Row::new(), 0);
    let (first, depth) = loop {
        match take_token(&mut rest)? {
            (Token::Open, bracket) => opened.push(bracket),
            (Token::Close, _) => _ = opened.pop(),
            (Token::Value, value) if !opened.is_empty() && starts_array(text, &opened, value) => {
                break (value, opened.len());
            }
            (Token::Value, value) => values += usize::from(kind(value).is_value()),
            _ => {}
        }
        if values > 2 || offset(text, rest) > 2_000 {
            return None;
        }
    };
    // The rows lie either in the innermost bracket or, each in its own, in the one around it.
    let outer = opened[depth.saturating_sub(2)];
    let nested = depth > 1 && (outer != "(" || opened[depth - 1] == "(");
    let start = offset(text, if nested { outer } else { opened[depth - 1] });
    let (mut level, mut cells) = (1 + usize::from(nested), 1);
    let mut closed = false;
    while let Some((token, _)) = take_token(&mut rest) {
        match token {
            Token::Open => (level, closed) = (level + 1, false),
            Token::Close => level -= 1,
            Token::Value => cells += 1,
            _ => {}
        }
        if level == 0 {
            closed = true;
            // Rows with no bracket around them all: `[6, 2]` on one line and `[3, 1]` on the next.
            let next = rest.trim_start_matches([',', ' ', '\t', '\r', '\n']);
            if !next.starts_with(&text[start..=start]) {
                break;
            }
        }
    }
    let (before, array) = (&text[..start], &text[start..offset(text, rest)]);
    // Labels have brackets too: `[1,]`, `(2024)`, `Sales (1, 2)`.
    let is_code = trim(before).is_empty()
        || before.trim_end_matches(' ').ends_with(['=', '(', '\n', ':', '-']);
    let goes_on =
        closed && depth == 1 && trim(rest).bytes().filter(u8::is_ascii_digit).count() > cells;
    let is_keyed =
        first.ends_with(':') || first.starts_with(['"', '\'']) && opened[depth - 1] == "{";
    (is_keyed || is_code && cells > 1 && !goes_on).then_some([before, array, rest])
}

/// Whether `value`, the first in the `opened` brackets, is a cell or a key rather than prose.
fn starts_array(text: &str, opened: &[&str], value: &str) -> bool {
    let bracket = opened[opened.len() - 1];
    let is_first = trim(&text[offset(text, bracket) + 1..offset(text, value)]).len() < 2
        || bracket != "(" && kind(value).is_value();
    is_first && (kind(value).is_value() || value.starts_with(['"', '\'']) && bracket != "(")
}

/// The part of the code around an array that would change its shape or its numbers, if any.
pub fn changing_code([before, array, mut after]: [&str; 3]) -> Option<&str> {
    let tail = take_line(&mut after).unwrap_or(after);
    let code =
        &tail[..tail.bytes().position(|byte| byte == b'#' || byte == b'%').unwrap_or(tail.len())];
    let next = code.trim_start_matches([')', ' ']);
    if next.starts_with(['\'', '*', '/', '+', '-', '.']) || holds(code, "reshape") {
        return Some(trim(code));
    }
    let call = before.rsplit(['\n', '=', ' ']).next().unwrap_or(before);
    let reshapes = ["cbind", "reshape", "transpose"].iter().any(|name| holds(call, name))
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
                    if is_key || *self.cell_depth.get_or_insert(self.depth) != self.depth {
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
        match self.depth {
            0 => Ok(()),
            _ => {
                let last = row.last().unwrap_or(rest);
                Err(ReadError::at(Problem::UnclosedBracket, whole, last, row.len().max(1) - 1))
            }
        }
    }
}
