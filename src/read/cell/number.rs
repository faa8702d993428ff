//! Numbers as people write them: `1,250`, `1 250,5`, `６`, `$3`, `12%`, `(4)`, `6.0e+00`.

use super::quotes::bare;
use crate::read::{Decimal, Host};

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

/// A number taken apart: `digits` times ten to the power `exponent`.
#[derive(Default)]
pub struct Number {
    digits: u64,
    exponent: i32,
    pub negative: bool,
    /// Written with a percent or currency sign.
    pub has_unit: bool,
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

    /// Takes the whole part, whose thousands `group` may part, and says whether it has any digits.
    fn take_whole(&mut self, text: &mut &[u8], group: u8) -> Option<bool> {
        let leading_zero = text.first() == Some(&b'0');
        let first = self.take_digits(text);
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
                size = self.take_digits(text);
                (size == 3 || size == 2 && may_be_two).then_some(())?;
            }
            self.grouped = (may_group && size == 3).then_some(true)?;
        }
        Some(first > 0)
    }

    /// Takes the fraction, if there is one, and says whether it has any digits.
    fn take_fraction(&mut self, text: &mut &[u8], point: u8) -> Option<bool> {
        if text.first() != Some(&point) {
            return Some(false);
        }
        *text = &text[1..];
        let length = self.take_digits(text);
        self.exponent -= length as i32;
        // `6.` is numpy's six, but `6,` is a six and a separator.
        (length > 0 || point == b'.').then_some(length > 0)
    }

    fn take_exponent(&mut self, text: &mut &[u8]) -> Option<()> {
        let [b'e', rest @ ..] = *text else { return Some(()) };
        let (mut power, sign) = (Self::default(), if rest.first() == Some(&b'-') { -1 } else { 1 });
        *text = if let [b'-' | b'+', rest @ ..] = rest { rest } else { rest };
        (power.take_digits(text) > 0).then_some(())?;
        self.exponent += sign * power.digits.min(9_999) as i32;
        self.ambiguous = false;
        Some(())
    }
}

/// `None` unless the whole cell is one well-formed number.
#[inline(never)]
pub fn parse(cell: &str, decimal: Decimal) -> Option<Number> {
    let (mut ascii, mut length) = ([0; 400], 0);
    for c in bare(cell).chars() {
        *ascii.get_mut(length)? = to_ascii(c)?;
        length += 1;
    }
    let (mut number, text) = (Number::default(), &mut &ascii[..length]);
    let (point, group) = if decimal == Decimal::Point { (b'.', b',') } else { (b',', b'.') };
    number.take_signs(text);
    let has_whole = number.take_whole(text, group)?;
    let has_fraction = number.take_fraction(text, point)?;
    number.take_exponent(text)?;
    (text.is_empty() && (has_whole || has_fraction)).then_some(number)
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
