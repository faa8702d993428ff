//! Scripts that put spaces between words.

use unicode_segmentation::UnicodeSegmentation;

use super::{PIECE, Token, is_word};
use crate::slices::offset;

/// Words by the rules of Unicode Standard Annex 29.
pub fn unicode_words(text: &str, start: usize, tokens: &mut Vec<Token>) -> usize {
    let end = piece_end(text, start);
    // No word spans a space, and most runs between spaces are plain letters, which need no rules.
    for run in text[start..end].split_ascii_whitespace() {
        let at = offset(text, run);
        if run.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            tokens.push(Token::at(at, run));
        } else {
            tokens.extend(run.unicode_word_indices().map(|(i, word)| Token::at(at + i, word)));
        }
    }
    end
}

/// Whatever stands between spaces, unless it is only punctuation.
pub fn at_spaces(text: &str, start: usize, tokens: &mut Vec<Token>) -> usize {
    let end = piece_end(text, start);
    let words = text[start..end].split_whitespace().filter(|run| is_word(run));
    tokens.extend(words.map(|word| Token::at(offset(text, word), word)));
    end
}

fn piece_end(text: &str, start: usize) -> usize {
    let is_space = |&at: &usize| text.as_bytes()[at].is_ascii_whitespace();
    (start + PIECE..text.len()).find(is_space).unwrap_or(text.len())
}
