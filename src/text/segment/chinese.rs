//! Chinese by jieba, with its hidden Markov model for words that the dictionary lacks.

use jieba_rs::Jieba;

use super::{SegmentPiece, Token, is_word, unspaced_piece_end};
use crate::text::language::is_han;

pub fn read(mut bytes: &[u8]) -> Option<Jieba> {
    // Any text parses as a word list, an error page included.
    Jieba::with_dict(&mut bytes).ok().filter(|jieba| jieba.has_word("我们"))
}

pub fn segmenter(jieba: &Jieba) -> Box<SegmentPiece<'_>> {
    Box::new(move |text, start, tokens| {
        let end = unspaced_piece_end(text, start);
        for cut in jieba.cut(&text[start..end], true).into_iter().filter(|cut| is_word(cut.word)) {
            let token = Token::at(start + cut.byte_start, cut.word);
            match tokens.last_mut() {
                Some(last) if is_one_foreign_word(text, last, &token) => {
                    last.place.end = token.place.end;
                }
                _ => tokens.push(token),
            }
        }
        end
    })
}

/// jieba cuts at apostrophes, and around each letter that is neither Han nor ASCII, as in café.
fn is_one_foreign_word(text: &str, first: &Token, second: &Token) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && !is_han(c);
    text[second.place.clone()].starts_with(is_foreign)
        && text[first.place.clone()].ends_with(is_foreign)
        && matches!(&text[first.place.end..second.place.start], "" | "'" | "’")
}
