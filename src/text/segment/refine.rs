//! Mends the places where Unicode's word boundaries are not a reader's.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    slices::{offset, stretch},
    text::{
        TextError, WordOptions,
        language::{is_southeast_asian, is_unspaced},
        tongues::Tongues,
    },
};

/// The words that French, Italian and Catalan shorten before a vowel.
const ELIDED: &str = "l d j m n s t c qu jusqu lorsqu puisqu quoiqu un all dall dell nell sull coll \
                      quest quell tutt anch nessun senz com dov cos";

pub struct Refiner {
    #[cfg(feature = "thai")]
    thai: Option<super::thai::Thai>,
}

impl Refiner {
    pub fn new(options: &WordOptions) -> Result<Self, TextError> {
        let tongues: Tongues = options.tongues().into_iter().collect();
        let needs_thai = ["th", "lo", "km", "my"].iter().any(|code| tongues.has_code(code));
        if needs_thai && cfg!(not(feature = "thai")) {
            return Err(TextError::NoSegmenter);
        }
        Ok(Self {
            #[cfg(feature = "thai")]
            thai: needs_thai.then(super::thai::Thai::new),
        })
    }

    /// Tells `on_word` each word of `run`, which has no spaces.
    pub fn words<'t>(&self, run: &'t str, on_word: &mut dyn FnMut(&'t str)) {
        let bare = run.trim_end_matches(['.', ',']);
        if !bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return on_word(bare);
        }
        // Unicode's rules cut these scripts into single letters, which are joined again.
        let has_no_spaces =
            |word: &str| word.starts_with(|c| is_unspaced(c) || is_southeast_asian(c));
        let mut words = run.unicode_words().peekable();
        while let Some(mut word) = words.next() {
            if !has_no_spaces(word) {
                split(word, on_word);
                continue;
            }
            while let Some(next) =
                words.next_if(|next| has_no_spaces(next) && offset(word, next) == word.len())
            {
                word = stretch(run, word, next);
            }
            #[cfg(feature = "thai")]
            if let Some(thai) = self.thai.as_ref().filter(|_| word.starts_with(is_southeast_asian))
            {
                thai.words(word, on_word);
                continue;
            }
            on_word(word);
        }
    }
}

fn split<'t>(word: &'t str, on_word: &mut dyn FnMut(&'t str)) {
    // Underscores round a word stand for italics.
    let mut rest = word.trim_matches('_');
    while let Some((first, second)) = elision(rest).or_else(|| run_on_sentences(rest)) {
        on_word(first);
        rest = second;
    }
    on_word(rest);
}

/// The two words of "l'école".
pub fn elision(word: &str) -> Option<(&str, &str)> {
    let (first, second) = word.split_once(['\'', '’'])?;
    let is_elided = ELIDED.split(' ').any(|elided| elided.eq_ignore_ascii_case(first));
    let is_vowel =
        |c: char| c.is_alphabetic() && !c.is_ascii() || "aeiouyh".contains(c.to_ascii_lowercase());
    (is_elided && second.starts_with(is_vowel)).then_some((first, second))
}

/// As in "the end.Then", where the space was forgotten.
fn run_on_sentences(word: &str) -> Option<(&str, &str)> {
    let (first, second) = word.split_once(['.', ':'])?;
    (first.len() > 1
        && first.ends_with(char::is_lowercase)
        && second.starts_with(char::is_uppercase))
    .then_some((first, second))
}
