//! Makes spellings that a reader sees as one equal.
//!
//! Text is brought to NFKC before it is cut into words, since width and composition change where
//! the cuts fall. Case and apostrophes are folded afterwards, once for each distinct word.

use std::{borrow::Cow, iter::once, ops::Range};

use caseless::Caseless;
use unicode_normalization::{
    IsNormalized, UnicodeNormalization, char::canonical_combining_class, is_nfkc_quick,
};

/// A stretch of the original text that normalising changed, and where it ended up, in bytes.
pub struct Edit {
    pub original: Range<usize>,
    pub normalized: Range<usize>,
}

/// The NFKC form of `text`, less invisible characters. `on_edit` hears of each change, in order.
pub fn normalize(text: &str, mut on_edit: impl FnMut(Edit)) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut normalized = String::with_capacity(text.len());
    let mut copied = 0;
    let mut rewrite = |cluster: Range<usize>| {
        normalized.push_str(&text[copied..cluster.start]);
        copied = cluster.end;
        let start = normalized.len();
        normalized.extend(text[cluster.clone()].chars().filter_map(as_seen).nfkc());
        on_edit(Edit { original: cluster, normalized: start..normalized.len() });
    };
    // A cluster is a character with those that may combine with it. Each normalises on its own.
    let (mut start, mut changes) = (0, false);
    for (at, c) in text.char_indices() {
        let stable = is_stable(c);
        if stable || starts_cluster(c) {
            if changes {
                rewrite(start..at);
            }
            start = at;
        }
        changes = !stable;
    }
    if changes {
        rewrite(start..text.len());
    }
    Cow::Owned(normalized + &text[copied..])
}

/// What a reader takes a character for, where NFKC says otherwise.
fn as_seen(c: char) -> Option<char> {
    match c {
        // Soft hyphen, joiners, marks of direction, byte order mark and variation selectors.
        '\u{AD}' | '\u{200D}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            None
        }
        '\u{FEFF}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}' => None,
        // NFKC would add the letters TM to the word before.
        '™' | '℠' => Some(' '),
        '´' => Some('\''),
        _ => Some(c),
    }
}

/// Whether `c` stays as it is, whatever comes before it.
fn is_stable(c: char) -> bool {
    let common = matches!(c, '\0'..='\x7F' | 'ぁ'..='ゖ' | 'ァ'..='ー' | '\u{4E00}'..='\u{9FFF}');
    common
        || (as_seen(c) == Some(c)
            && canonical_combining_class(c) == 0
            && is_nfkc_quick(once(c)) == IsNormalized::Yes)
}

fn starts_cluster(c: char) -> bool {
    as_seen(c).and_then(|c| once(c).nfkd().next()).is_some_and(is_stable)
}

/// Folds the case and the apostrophes of one character of normalised text.
pub fn fold_char(c: char) -> impl Iterator<Item = char> {
    once(if matches!(c, '’' | '‘' | 'ʼ') { '\'' } else { c }).default_case_fold()
}

/// A word as its column is labelled.
pub fn spell(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let mut folded: String = normalize(word, drop).chars().flat_map(fold_char).nfkc().collect();
    // Folding gives the sigma that ends a Greek word its inner form, which reads as a mistake.
    if folded.len() > 'σ'.len_utf8() && folded.ends_with('σ') {
        folded.pop();
        folded.push('ς');
    }
    folded
}

/// A word or phrase that the user typed, as its column is labelled.
pub fn spell_entry(entry: &str) -> String {
    single_spaced(&spell(entry))
}

/// The words of `text` on one line, with one space between them.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn clusters_normalise_as_the_whole_text_does(
            text in "([aeＡｶﾞﾟかﬁ½㍿ \u{301}\u{323}\u{3099}\u{1100}\u{1161}\u{11A8}ㅏ가\u{AD}\u{9C7}\u{9BE}]|\\PC){0,12}"
        ) {
            let whole: String = text.chars().filter_map(as_seen).nfkc().collect();
            prop_assert_eq!(normalize(&text, drop), whole);
        }

        #[test]
        fn a_label_spells_itself(word in "\\PC{1,6}") {
            prop_assert_eq!(spell(&spell(&word)), spell(&word));
        }
    }
}
