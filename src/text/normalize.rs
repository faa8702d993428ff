//! Makes spellings that a reader sees as one equal.
//!
//! Text is brought to NFKC before it is cut into words, since width and composition change where
//! the cuts fall. Case and apostrophes are folded afterwards, once for each distinct word.

use std::{borrow::Cow, iter::once, ops::Range};

use caseless::Caseless;
use unicode_normalization::{
    IsNormalized, UnicodeNormalization, char::canonical_combining_class, is_nfkc_quick,
};

/// A stretch of the original text that was changed, and where it ended up, in bytes.
pub struct Edit {
    pub original: Range<usize>,
    pub changed: Range<usize>,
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
        on_edit(Edit { original: cluster, changed: start..normalized.len() });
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

/// A word as it is compared with others.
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

/// A word as a label shows it: in lower case, but with its ß, and without the vowel marks that
/// Arabic and Hebrew write at will.
pub fn lower_case(word: &str, has_dotless_i: bool) -> String {
    if word.is_ascii() && !has_dotless_i {
        return word.to_ascii_lowercase();
    }
    let letters = word.chars().filter_map(|c| match c {
        'I' if has_dotless_i => Some('ı'),
        'İ' => Some('i'),
        '’' | '‘' | 'ʼ' => Some('\''),
        '\u{640}' | '\u{64B}'..='\u{652}' | '\u{670}' => None,
        '\u{591}'..='\u{5BD}' | '\u{5BF}' | '\u{5C1}' | '\u{5C2}' | '\u{5C7}' => None,
        _ => Some(c),
    });
    with_sara_am(&letters.collect::<String>().to_lowercase())
}

/// NFKC takes this vowel of Thai and Lao apart, which no writer does.
pub fn with_sara_am(text: &str) -> String {
    text.replace("\u{E4D}\u{E32}", "\u{E33}").replace("\u{ECD}\u{EB2}", "\u{EB3}")
}

/// A word or phrase that the user typed, as a label would show it.
pub fn lower_case_entry(entry: &str) -> String {
    single_spaced(&lower_case(&normalize(entry, drop), false))
}

/// A word or phrase that the user typed, as it is compared with others.
pub fn spell_entry(entry: &str) -> String {
    single_spaced(&spell(entry))
}

/// The words of `text` on one line, with one space between them.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Where a stretch of changed text came from, widened to whole edits.
pub fn original_place(edits: &[Edit], Range { start, end }: Range<usize>) -> Range<usize> {
    let last_edit_before =
        |offset| edits[..edits.partition_point(|edit: &Edit| edit.changed.start < offset)].last();
    let after =
        |edit: &Edit, offset: usize| edit.original.end + offset.saturating_sub(edit.changed.end);
    let from = match last_edit_before(start + 1) {
        Some(edit) if start < edit.changed.end => edit.original.start,
        Some(edit) => after(edit, start),
        None => start,
    };
    from..last_edit_before(end).map_or(end, |edit| after(edit, end))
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
