//! Thai, Lao, Khmer and Burmese, by the small neural models of ICU4X.

use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};

use super::{PIECE, is_word};
use crate::{slices::first_bytes, text::normalize::with_sara_am};

pub struct Thai(WordSegmenterBorrowed<'static>);

impl Thai {
    pub fn new() -> Self {
        Self(WordSegmenter::new_lstm(Default::default()))
    }

    pub fn words<'t>(&self, mut run: &'t str, on_word: &mut dyn FnMut(&'t str)) {
        while !run.is_empty() {
            let as_written = with_sara_am(first_bytes(run, PIECE));
            let mut start = 0;
            for end in self.0.segment_str(&as_written).skip(1) {
                // In `run`, each sara am is two characters of three bytes.
                let longer_by = 3 * as_written[start..end].matches(['\u{E33}', '\u{EB3}']).count();
                let (word, rest) = run.split_at(end - start + longer_by);
                if is_word(word) {
                    on_word(word);
                }
                (start, run) = (end, rest);
            }
        }
    }
}
