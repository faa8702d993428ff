//! Cuts normalised text into tokens: by Unicode's rules, at spaces, or with a dictionary.

#[cfg(feature = "zh")]
mod chinese;
#[cfg(feature = "ja")]
mod japanese;
mod spaced;

use std::ops::Range;

#[cfg(feature = "ja")]
pub use japanese::compile_japanese_dictionary;

use super::{
    Language, TextError, WordOptions,
    language::{is_han, is_kana},
};

/// Text is segmented in pieces of about this many bytes. The lattice of a dictionary's segmenter
/// takes hundreds of bytes a character, so a long line taken whole would be slow or not fit.
const PIECE: usize = 4096;

/// A stretch of text with a letter or digit in it.
pub struct Token<'d> {
    pub place: Range<usize>,
    /// The dictionary form, where it differs from the text.
    pub base_form: Option<&'d str>,
    pub part_of_speech: Option<&'d str>,
}

impl Token<'_> {
    fn at(start: usize, word: &str) -> Self {
        Self { place: start..start + word.len(), base_form: None, part_of_speech: None }
    }
}

/// The first two tests only spare a slow look-up in the Unicode tables.
fn is_word(token: &str) -> bool {
    token.chars().any(|c| is_kana(c) || is_han(c) || c.is_alphanumeric())
}

/// The dictionary of a language that is written without spaces.
pub enum Dictionary {
    #[cfg(feature = "ja")]
    Japanese(Box<vibrato::Tokenizer>),
    #[cfg(feature = "zh")]
    Chinese(Box<jieba_rs::Jieba>),
}

impl Dictionary {
    /// Reads the output of `compile_japanese_dictionary`, or jieba's dict.txt.
    #[cfg_attr(not(any(feature = "ja", feature = "zh")), expect(unused_variables))]
    pub fn read(language: Language, bytes: &[u8]) -> Result<Self, TextError> {
        let dictionary = match language {
            #[cfg(feature = "ja")]
            Language::Ja => japanese::read(bytes).map(Box::new).map(Self::Japanese),
            #[cfg(feature = "zh")]
            Language::Zh => chinese::read(bytes).map(Box::new).map(Self::Chinese),
            _ => None,
        };
        dictionary.ok_or(TextError::BadDictionary { language })
    }
}

/// Segments the first piece of `text[start..]` into the list, and says where the piece ends.
type SegmentPiece<'d> = dyn FnMut(&str, usize, &mut Vec<Token<'d>>) -> usize + 'd;

pub struct Segmenter<'d>(Box<SegmentPiece<'d>>);

impl<'d> Segmenter<'d> {
    pub fn new(
        options: &WordOptions,
        dictionary: Option<&'d Dictionary>,
    ) -> Result<Self, TextError> {
        Ok(Self(match (options.language.unwrap_or(Language::En), dictionary) {
            _ if options.split_at_spaces == Some(true) => Box::new(spaced::at_spaces),
            (Language::En, _) => Box::new(spaced::unicode_words),
            #[cfg(feature = "ja")]
            (Language::Ja, Some(Dictionary::Japanese(tokenizer))) => japanese::segmenter(tokenizer),
            #[cfg(feature = "zh")]
            (Language::Zh, Some(Dictionary::Chinese(jieba))) => chinese::segmenter(jieba),
            (language, _) => return Err(TextError::BadDictionary { language }),
        }))
    }

    pub fn tokens(&mut self, text: &str) -> impl Iterator<Item = Token<'d>> {
        let mut start = 0;
        let pieces = std::iter::from_fn(move || {
            (start < text.len()).then(|| {
                let mut tokens = Vec::with_capacity((text.len() - start).min(PIECE) / 4);
                start = self.0(text, start, &mut tokens);
                tokens
            })
        });
        pieces.flatten()
    }
}

/// Where a piece of unspaced text ends: after its line or, if that is too long, after the last
/// full stop that fits, or else after any other punctuation.
#[cfg(any(feature = "ja", feature = "zh"))]
fn unspaced_piece_end(text: &str, start: usize) -> usize {
    use crate::slices::first_bytes;

    let window = first_bytes(&text[start..], PIECE);
    // NUL counts as a line break, since vibrato's trie takes it for the end of a key.
    let length = match memchr::memchr3(b'\n', b'\r', 0, window.as_bytes()) {
        Some(line_break) => line_break + 1,
        None if start + window.len() == text.len() => window.len(),
        None => {
            let full_stop = window.rmatch_indices('。').next();
            let cut =
                full_stop.or_else(|| window.rmatch_indices(|c: char| !c.is_alphanumeric()).next());
            cut.map_or(window.len(), |(at, mark)| at + mark.len())
        }
    };
    start + length
}
