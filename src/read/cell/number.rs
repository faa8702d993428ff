//! Numbers as people write them: `1,250`, `1 250,5`, `６`, `$3`, `12%`, `(4)`, `6.0e+00`, `12 (40%)`.

use super::quotes::bare;
use crate::read::Decimal;

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Nearly every cell is a short run of digits.
#[inline]
pub fn plain_integer(cell: &str) -> Option<u64> {
    if cell.is_empty() || cell.len() > 15 {
        return None;
    }
    cell.bytes().try_fold(0, |value, byte| {
        byte.is_ascii_digit().then(|| value * 10 + u64::from(byte - b'0'))
    })
}

#[derive(Default)]
pub struct Number {
    /// Its size, without its sign.
    pub value: f64,
    pub negative: bool,
    /// Written with a percent or currency sign.
    pub has_unit: bool,
    /// Written with one point or comma before three digits, so the other mark reads it too.
    pub ambiguous: bool,
    pub grouped: bool,
}

/// Takes the digits off the start of `text`, and says how many there were.
fn take_digits(text: &mut &[u8]) -> usize {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    *text = &text[length..];
    length
}

impl Number {
    /// Signs, units and Markdown's bold marks stand on either side. Accountants bracket negatives.
    fn take_signs(&mut self, text: &mut &[u8]) {
        loop {
            *text = match *text {
                [b' ' | b'+', rest @ ..] | [rest @ .., b' '] => rest,
                [b'*', b'*', rest @ .., b'*', b'*'] => rest,
                [b'$', rest @ ..] | [rest @ .., b'$'] => {
                    self.has_unit = true;
                    rest
                }
                [b'-', rest @ ..] | [rest @ .., b'-'] | [b'(', rest @ .., b')']
                    if !self.negative =>
                {
                    self.negative = true;
                    rest
                }
                _ => return,
            };
        }
    }

    /// Takes the whole part, whose thousands `group` may part. `None` if the groups are uneven.
    fn take_whole(&mut self, text: &mut &[u8], group: u8) -> Option<()> {
        let leading_zero = text.first() == Some(&b'0');
        let first = take_digits(text);
        let may_group = (1..=3).contains(&first) && !leading_zero;
        self.ambiguous = may_group && matches!(text, [b'.' | b',', _, _, b'0'..=b'9']);
        if let Some(&mark) =
            text.first().filter(|&&mark| mark == group || mark == b' ' || mark == b'\'')
        {
            let mut size = 0;
            while text.first() == Some(&mark) {
                *text = &text[1..];
                // India groups by twos before the last three.
                let may_be_two = mark == b',' && first < 3 && size != 3;
                size = take_digits(text);
                (size == 3 || size == 2 && may_be_two).then_some(())?;
            }
            self.grouped = (may_group && size == 3).then_some(true)?;
        }
        Some(())
    }
}

/// `None` unless the whole cell is one well-formed number.
pub fn parse(cell: &str, decimal: Decimal) -> Option<Number> {
    let ascii = without_share(bare(cell)).chars().map(to_ascii).collect::<Option<Vec<_>>>()?;
    let (mut number, text) = (Number::default(), &mut &ascii[..]);
    let (point, group) = if decimal == Decimal::Point { (b'.', b',') } else { (b',', b'.') };
    number.take_signs(text);
    let unsigned = *text;
    number.take_whole(text, group)?;
    number.ambiguous &= !text.contains(&b'e');
    // `6.` is numpy's six, but `6,` is a six and a separator.
    if text.contains(&group) || text.ends_with(b",") || matches!(unsigned, [b'-' | b'+', ..]) {
        return None;
    }
    let whole = unsigned[..unsigned.len() - text.len()].iter().filter(|byte| byte.is_ascii_digit());
    let plain = whole.chain(*text).map(|&byte| char::from(if byte == point { b'.' } else { byte }));
    number.value = plain.collect::<String>().parse().ok()?;
    Some(number)
}

/// Papers write a count with its share in brackets.
fn without_share(cell: &str) -> &str {
    let parts = cell.strip_suffix("%)").and_then(|cell| cell.split_once('('));
    let is_share = |share: &str| share.chars().all(|c| c.is_ascii_digit() || ".,< ".contains(c));
    parts.filter(|(count, share)| !count.is_empty() && is_share(share)).map_or(cell, |it| it.0)
}

/// The ASCII form of a character that may be part of a number. Every unit becomes `$`.
fn to_ascii(c: char) -> Option<u8> {
    let c = narrow(c);
    let from = |zero: char| b'0' + (c as u32 - zero as u32) as u8;
    Some(match c {
        '%' | '¢'..='¥' | '\u{20a0}'..='\u{20c0}' | '￥' | '円' | '元' => b'$',
        'E' | 'e' => b'e',
        ' '..='9' => c as u8,
        '٠'..='٩' => from('٠'),
        '۰'..='۹' => from('۰'),
        '०'..='९' => from('०'),
        '−' | '–' | '▲' | '△' => b'-',
        '’' => b'\'',
        _ => return None,
    })
}

/// The ASCII character that `c` stands for, if it is a full-width form or an unusual space.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => (c as u32 - 0xfee0) as u8 as char,
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' | '\u{200b}' => ' ',
        _ => c,
    }
}

/// The value of a cell under either decimal mark, which is enough to tell an order.
pub fn signed(cell: &str) -> Option<f64> {
    let number = parse(cell, Decimal::Point).or_else(|| parse(cell, Decimal::Comma))?;
    Some(if number.negative { -number.value } else { number.value })
}
