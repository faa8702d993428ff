//! Scripts that put spaces between words.

use unicode_segmentation::UnicodeSegmentation;

use super::{PIECE, Segment, is_word, refine::Refiner};
use crate::slices::offset;

/// Words by the rules of Unicode Standard Annex 29.
pub fn unicode_words(
    text: &str,
    start: usize,
    segments: &mut Vec<Segment>,
    refiner: Option<&Refiner>,
) -> usize {
    let end = piece_end(text, start);
    // No word spans a space, and most runs between spaces are plain letters, which need no rules.
    for run in text[start..end].split_ascii_whitespace() {
        let at = offset(text, run);
        if run.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            segments.push(Segment::at(at, run));
        } else if let Some(refiner) = refiner {
            refiner.words(run, &mut |word| segments.push(Segment::at(offset(text, word), word)));
        } else {
            segments.extend(run.unicode_word_indices().map(|(i, word)| Segment::at(at + i, word)));
        }
    }
    end
}

/// Whatever stands between spaces, unless it is only punctuation.
pub fn at_spaces(text: &str, start: usize, segments: &mut Vec<Segment>) -> usize {
    let end = piece_end(text, start);
    let words = text[start..end].split_whitespace().filter(|run| is_word(run));
    segments.extend(words.map(|word| Segment::at(offset(text, word), word)));
    end
}

fn piece_end(text: &str, start: usize) -> usize {
    let is_space = |&at: &usize| text.as_bytes()[at].is_ascii_whitespace();
    (start + PIECE..text.len()).find(is_space).unwrap_or(text.len())
}
