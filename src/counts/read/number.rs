//! Numbers as people write them: `1,250`, `1 250,5`, `６`, `$3`, `12%`, `(4)`, `6.0e+00`.

use super::source::{Host, holds, trim};
use super::split::bare;
use super::{Decimal, cues};

/// What a cell looks like, whichever the decimal mark is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    /// `NA`, a dash and the like.
    Missing,
    Number,
    /// Starts like a number and is none: `2x`, `6 kg`.
    Slip,
    /// Digits with dashes, slashes or colons: a date, a time or a range.
    Date,
    Word,
}

impl Kind {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Number | Self::Missing)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Slip | Self::Date | Self::Word)
    }
}

#[inline(never)]
pub fn kind(cell: &str) -> Kind {
    let text = trim(bare(cell));
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    if text.is_empty() {
        Kind::Blank
    } else if plain_integer(text).is_some()
        || parse(text, Decimal::Point).or_else(|| parse(text, Decimal::Comma)).is_some()
    {
        Kind::Number
    } else if cues::is_missing(text) {
        Kind::Missing
    } else if !text.starts_with(|c: char| c.is_ascii_digit()) || count(b" ") > 2 {
        Kind::Word
    } else if count(b"-/:") > 0 || count(b".") == 2 && text.len() >= 8 || holds(text, "年") {
        Kind::Date
    } else {
        Kind::Slip
    }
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

/// A number taken apart: `digits` times ten to the power `exponent`.
#[derive(Default)]
pub struct Number {
    digits: u64,
    exponent: i32,
    pub negative: bool,
    /// A percent or currency sign.
    pub unit: Option<char>,
    /// Written with one point or comma before three digits, so the other mark reads it too.
    pub ambiguous: bool,
    pub grouped: bool,
}

impl Number {
    /// The size of the number, without its sign.
    pub fn magnitude(&self, host: &dyn Host) -> f64 {
        // Both factors are exact here, so the one rounding gives the nearest number.
        if self.digits < 1 << 53 && self.exponent.abs() <= 22 {
            let power = (0..self.exponent.abs()).fold(1.0, |power, _| power * 10.0);
            let digits = self.digits as f64;
            return if self.exponent < 0 { digits / power } else { digits * power };
        }
        // Programs write 17 to 19 digits. A quotient with more bits than an `f64`, and a last one
        // for any remainder, rounds as the true value does. Ten is five times two.
        if self.digits > 0 && (-27..0).contains(&self.exponent) {
            let (shift, fives) = (64 + self.digits.leading_zeros(), self.exponent.unsigned_abs());
            let (top, bottom) = (u128::from(self.digits) << shift, u128::from(5_u64.pow(fives)));
            let quotient = (top / bottom) | u128::from(top % bottom != 0);
            return quotient as f64 * f64::from_bits(u64::from(1023 - shift - fives) << 52);
        }
        host.parse_float(&format!("{}e{}", self.digits, self.exponent))
    }

    fn push_digit(&mut self, digit: u8) {
        // Nineteen digits are more than an `f64` tells apart.
        if self.digits < 10_u64.pow(18) {
            self.digits = self.digits * 10 + u64::from(digit - b'0');
        } else {
            self.exponent += 1;
        }
    }

    /// Takes the digits off the start of `text`, and says how many there were.
    fn take_digits(&mut self, text: &mut &[u8]) -> usize {
        let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        text[..length].iter().for_each(|&digit| self.push_digit(digit));
        *text = &text[length..];
        length
    }
}

#[inline(never)]
pub fn parse(cell: &str, decimal: Decimal) -> Option<Number> {
    let mut number = Number::default();
    let (mut ascii, mut length) = ([0; 400], 0);
    for c in bare(cell).chars() {
        if matches!(c, '%' | '％' | '$' | '¢'..='¥' | '\u{20a0}'..='\u{20c0}' | '￥' | '円' | '元')
        {
            number.unit = Some(c);
        }
        *ascii.get_mut(length)? = if number.unit == Some(c) { b'$' } else { to_ascii(c)? };
        length += 1;
    }
    let mut text = &ascii[..length];
    // Signs, units and Markdown's bold marks stand on either side. Accountants bracket negatives.
    loop {
        text = match text {
            [b' ' | b'$' | b'+', rest @ ..] | [rest @ .., b' ' | b'$'] => rest,
            [b'*', b'*', rest @ .., b'*', b'*'] => rest,
            [b'-', rest @ ..] | [rest @ .., b'-'] | [b'(', rest @ .., b')'] if !number.negative => {
                number.negative = true;
                rest
            }
            _ => break,
        };
    }
    let (point, group) = if decimal == Decimal::Point { (b'.', b',') } else { (b',', b'.') };
    let leading_zero = text.first() == Some(&b'0');
    let whole = number.take_digits(&mut text);
    let may_group = (1..=3).contains(&whole) && !leading_zero;
    number.ambiguous = may_group && matches!(text, [b'.' | b',', _, _, b'0'..=b'9']);
    if let Some(&mark) =
        text.first().filter(|&&mark| mark == group || mark == b' ' || mark == b'\'')
    {
        let mut size = 0;
        while text.first() == Some(&mark) {
            text = &text[1..];
            // India groups by twos before the last three.
            let after_three = size == 3;
            size = number.take_digits(&mut text);
            (size == 3 || size == 2 && mark == b',' && whole < 3 && !after_three).then_some(())?;
        }
        number.grouped = (may_group && size == 3).then_some(true)?;
    }
    let mut fraction = 0;
    if text.first() == Some(&point) {
        text = &text[1..];
        fraction = number.take_digits(&mut text);
        number.exponent -= fraction as i32;
        // `6.` is numpy's six, but `6,` is a six and a separator.
        (fraction > 0 || point == b'.').then_some(())?;
    }
    if let [b'e', rest @ ..] = text {
        let (mut power, sign) =
            (Number::default(), if rest.first() == Some(&b'-') { -1 } else { 1 });
        text = if let [b'-' | b'+', rest @ ..] = rest { rest } else { rest };
        (power.take_digits(&mut text) > 0).then_some(())?;
        number.exponent += sign * power.digits.min(9_999) as i32;
        number.ambiguous = false;
    }
    (text.is_empty() && whole + fraction > 0).then_some(number)
}

/// The ASCII form of a character that may be part of a number.
fn to_ascii(c: char) -> Option<u8> {
    let from = |zero: char| b'0' + (c as u32 - zero as u32) as u8;
    Some(match c {
        'E' | 'e' => b'e',
        ' '..='9' => c as u8,
        '！'..='９' => (c as u32 - 0xfee0) as u8,
        '٠'..='٩' => from('٠'),
        '۰'..='۹' => from('۰'),
        '०'..='९' => from('०'),
        '−' | '–' | '▲' | '△' => b'-',
        '’' => b'\'',
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' | '\u{200b}' => b' ',
        _ => return None,
    })
}
