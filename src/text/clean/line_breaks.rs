//! Line breaks that fall inside a word.

use super::Cut;
use crate::text::language::is_unspaced;

/// A hyphen after one of these is the word's own.
const FIRST_PARTS: [&str; 8] = ["well", "self", "non", "half", "long", "short", "high", "so"];
/// As in "pre- and post-war".
const CONJUNCTIONS: [&str; 6] = ["and", "or", "und", "oder", "och", "og"];

pub(super) fn cuts(text: &str) -> Vec<Cut> {
    let cut = |at: usize| {
        let before = text[..at].strip_suffix('\r').unwrap_or(&text[..at]);
        let after = &text[at + 1..];
        if before.ends_with(is_unspaced) && after.starts_with(is_unspaced) {
            return Some(Cut::new(before.len()..at + 1, ""));
        }
        let before = before.trim_end_matches(' ').strip_suffix(['-', '‐', '\u{AD}'])?;
        let after = after.trim_start_matches([' ', '\t']);
        let first = before.rsplit(|c: char| !c.is_alphabetic()).next()?;
        let second = after.split(|c: char| !c.is_alphabetic()).next()?;
        let is_one_word = first.ends_with(char::is_lowercase)
            && first.len() > 1
            && second.starts_with(char::is_lowercase)
            && !FIRST_PARTS.iter().any(|part| part.eq_ignore_ascii_case(first))
            && !CONJUNCTIONS.contains(&second);
        is_one_word.then(|| Cut::new(before.len()..text.len() - after.len(), ""))
    };
    memchr::memchr_iter(b'\n', text.as_bytes()).filter_map(cut).collect()
}
