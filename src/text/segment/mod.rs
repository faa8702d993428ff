//! Cuts normalised text into words: by Unicode's rules, at spaces, or with a dictionary.

#[cfg(feature = "zh")]
mod chinese;
#[cfg(feature = "ja")]
mod japanese;
mod refine;
mod spaced;
#[cfg(feature = "thai")]
mod thai;

use std::{borrow::Cow, ops::Range};

#[cfg(feature = "ja")]
pub use japanese::compile_japanese_dictionary;
pub(super) use refine::elision;

use super::{Language, TextError, WordOptions, language::is_unspaced, tokens::Role};
use refine::Refiner;

/// Text is segmented in pieces of about this many bytes. The lattice of a dictionary's segmenter
/// takes hundreds of bytes a character, so a long line taken whole would be slow or not fit.
const PIECE: usize = 4096;

/// A stretch of text with a letter or digit in it.
pub struct Segment<'d> {
    pub place: Range<usize>,
    /// The dictionary form, where it differs from the text.
    pub base_form: Option<&'d str>,
    pub role: Role<'d>,
}

impl Segment<'_> {
    fn at(start: usize, word: &str) -> Self {
        Self { place: start..start + word.len(), base_form: None, role: Role::Plain }
    }
}

/// The first test only spares a slow look-up in the Unicode tables.
fn is_word(segment: &str) -> bool {
    segment.chars().any(|c| is_unspaced(c) || c.is_alphanumeric())
}

/// The words of Japanese, of Chinese, or of both. The crate holds neither, as they take megabytes.
///
/// For Japanese, give the sources of mecab-ipadic, in UTF-8, to `compile_japanese_dictionary`. For
/// Chinese, take `dict.txt` of jieba. The npm package has both ready, as gzip files in `dist/assets/`.
#[derive(Default)]
pub struct Dictionary {
    #[cfg(feature = "ja")]
    japanese: Option<vibrato::Tokenizer>,
    #[cfg(feature = "zh")]
    chinese: Option<chinese::Chinese>,
}

#[cfg_attr(not(feature = "zh"), allow(unused_variables, unreachable_code))]
impl Dictionary {
    /// Reads the output of `compile_japanese_dictionary`, or jieba's dict.txt.
    pub fn read(language: Language, bytes: &[u8]) -> Result<Self, TextError> {
        let mut dictionary = Self::default();
        dictionary.add(language, bytes).map(|()| dictionary)
    }

    /// Reads another language's words likewise.
    pub fn add(&mut self, language: Language, bytes: &[u8]) -> Result<(), TextError> {
        let damaged = TextError::BadDictionary { language };
        match language {
            #[cfg(feature = "ja")]
            Language::Ja => self.japanese = Some(japanese::read(bytes).ok_or(damaged)?),
            #[cfg(feature = "zh")]
            Language::Zh => self.chinese = Some(chinese::Chinese::read(bytes).ok_or(damaged)?),
            _ => return Err(damaged),
        }
        Ok(())
    }

    /// Chinese in simplified characters.
    pub(super) fn simplify<'t>(&self, word: &'t str) -> Cow<'t, str> {
        #[cfg(feature = "zh")]
        if let Some(chinese) = &self.chinese {
            return chinese.simplify(word);
        }
        word.into()
    }

    fn segmenter(
        &self,
        language: Language,
        options: &WordOptions,
    ) -> Option<Box<SegmentPiece<'_>>> {
        match language {
            #[cfg(feature = "ja")]
            Language::Ja => self.japanese.as_ref().map(japanese::segmenter),
            #[cfg(feature = "zh")]
            Language::Zh => Some(self.chinese.as_ref()?.segmenter(!options.has_first_rules())),
            _ => None,
        }
    }
}

/// Segments the first piece of `text[start..]` into the list, and says where the piece ends.
type SegmentPiece<'d> = dyn FnMut(&str, usize, &mut Vec<Segment<'d>>) -> usize + 'd;

pub struct Segmenter<'d> {
    spaced: Box<SegmentPiece<'d>>,
    /// The commoner language first.
    with_dictionary: Vec<(Language, Box<SegmentPiece<'d>>)>,
    chooses_by_document: bool,
}

impl<'d> Segmenter<'d> {
    pub fn new(
        options: &WordOptions,
        dictionary: Option<&'d Dictionary>,
    ) -> Result<Self, TextError> {
        let chooses_by_document = !options.has_first_rules();
        if options.split_at_spaces == Some(true) {
            let spaced = Box::new(spaced::at_spaces);
            return Ok(Self { spaced, with_dictionary: Vec::new(), chooses_by_document });
        }
        let mut with_dictionary = Vec::new();
        for tongue in options.tongues() {
            for language in
                [Language::Ja, Language::Zh].into_iter().filter(|it| it.code() == tongue.code())
            {
                let segmenter = dictionary.and_then(|words| words.segmenter(language, options));
                with_dictionary
                    .push((language, segmenter.ok_or(TextError::BadDictionary { language })?));
            }
        }
        let refiner = chooses_by_document.then(|| Refiner::new(options)).transpose()?;
        let spaced: Box<SegmentPiece> = Box::new(move |text, start, segments| {
            spaced::unicode_words(text, start, segments, refiner.as_ref())
        });
        Ok(Self { spaced, with_dictionary, chooses_by_document })
    }

    pub fn segments(&mut self, text: &str) -> impl Iterator<Item = Segment<'d>> {
        let segment_piece = self.suited_to(text);
        let mut start = 0;
        let pieces = std::iter::from_fn(move || {
            (start < text.len()).then(|| {
                let mut segments = Vec::with_capacity((text.len() - start).min(PIECE) / 4);
                start = segment_piece(text, start, &mut segments);
                segments
            })
        });
        pieces.flatten()
    }

    fn suited_to(&mut self, text: &str) -> &mut SegmentPiece<'d> {
        if self.with_dictionary.is_empty()
            || self.chooses_by_document && !text.contains(is_unspaced)
        {
            return &mut self.spaced;
        }
        let second = self.with_dictionary.get(1);
        let is_in_second =
            second.is_some_and(|(language, _)| Language::of_document(text) == Some(*language));
        &mut self.with_dictionary[usize::from(is_in_second)].1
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
