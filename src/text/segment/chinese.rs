//! Chinese by jieba, with its hidden Markov model for words that the dictionary lacks.

use std::borrow::Cow;

use foldhash::HashMap;
use jieba_rs::Jieba;

use super::{Segment, SegmentPiece, is_word, unspaced_piece_end};
use crate::text::{ChinesePart, language::is_han, tokens::Role};

pub struct Chinese {
    jieba: Jieba,
    /// The simplified form of each traditional character, where it is as long in UTF-8.
    simplified: HashMap<char, char>,
}

impl Chinese {
    /// jieba's dict.txt. After an empty line may follow pairs of characters, traditional and
    /// simplified, a pair a line.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = std::str::from_utf8(bytes).ok()?;
        let (words, pairs) = text.split_once("\n\n").unwrap_or((text, ""));
        // Any text parses as a word list, an error page included.
        let jieba =
            Jieba::with_dict(&mut words.as_bytes()).ok().filter(|jieba| jieba.has_word("我们"))?;
        let pairs = pairs.lines().filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1)));
        Some(Self {
            jieba,
            simplified: pairs.filter(|(a, b)| a.len_utf8() == b.len_utf8()).collect(),
        })
    }

    pub fn simplify<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if !text.contains(|c| self.simplified.contains_key(&c)) {
            return text.into();
        }
        text.chars().map(|c| *self.simplified.get(&c).unwrap_or(&c)).collect()
    }

    /// The dictionary is of simplified Chinese, so traditional text is best cut in that form.
    pub fn segmenter(&self, simplifies: bool) -> Box<SegmentPiece<'_>> {
        Box::new(move |text, start, segments| {
            let end = unspaced_piece_end(text, start);
            let piece =
                if simplifies { self.simplify(&text[start..end]) } else { text[start..end].into() };
            for cut in self.jieba.tag(&piece, true).into_iter().filter(|cut| is_word(cut.word)) {
                let role = Role::Chinese(ChinesePart::of(cut.word, cut.tag));
                let segment = Segment { role, ..Segment::at(start + cut.byte_start, cut.word) };
                match segments.last_mut() {
                    Some(last) if is_one_foreign_word(text, last, &segment) => {
                        last.place.end = segment.place.end;
                    }
                    _ => segments.push(segment),
                }
            }
            end
        })
    }
}

/// jieba cuts at apostrophes, and around each letter that is neither Han nor ASCII, as in café.
fn is_one_foreign_word(text: &str, first: &Segment, second: &Segment) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && !is_han(c);
    text[second.place.clone()].starts_with(is_foreign)
        && text[first.place.clone()].ends_with(is_foreign)
        && matches!(&text[first.place.end..second.place.start], "" | "'" | "’")
}
