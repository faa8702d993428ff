//! Tells US from us, and the C of "vitamin C" from a stray letter.

use std::ops::Range;

/// In capitals these are names, however rare beside their function words.
const ALWAYS_NAMES: [&str; 3] = ["US", "WHO", "IT"];
/// In capitals these are only stressed, however common.
const NEVER_NAMES: [&str; 8] = ["THE", "AND", "NOT", "BUT", "YOU", "OK", "RT", "OH"];
/// With so many more capitals in a row, the writer is shouting.
const SHOUTING: usize = 4;

/// Whether the word at `place` is short and in capitals, with nothing round it to explain that.
#[inline]
pub fn stands_in_capitals(text: &str, place: Range<usize>) -> bool {
    let word = &text.as_bytes()[place.clone()];
    word.len() <= 3
        && word.iter().all(|byte| byte.is_ascii_uppercase() || *byte == b'.')
        && is_unexplained(&text[..place.start], &text[place.clone()], &text[place.end..])
}

fn is_unexplained(before: &str, word: &str, after: &str) -> bool {
    if capitals_in_a_row(before.chars().rev()) + capitals_in_a_row(after.chars()) >= SHOUTING {
        return false;
    }
    if word.len() > 1 {
        return true;
    }
    let starts_with_capital =
        |text: &str| text.trim_start_matches(' ').starts_with(char::is_uppercase);
    let follows_word =
        before.strip_suffix(' ').is_some_and(|rest| rest.ends_with(char::is_alphabetic));
    let is_initial =
        after.strip_prefix('.').is_some_and(starts_with_capital) && !follows_lower_case(before);
    let stands_free = !before
        .ends_with(|c: char| c.is_ascii_punctuation() && !matches!(c, '(' | '"'))
        && !after.starts_with(['\'', '’', ':', '&', '/', '?', ')']);
    // Letters among signs, or among other letters, are codes or debris.
    let word_after = after.trim_start_matches(['.', ',']).strip_prefix([' ', '-', '\n']);
    let word_before = before.strip_suffix([' ', '\n']);
    let is_beside_word = word_after.is_some_and(|rest| is_word(rest.chars()))
        || word_before.is_some_and(|rest| is_word(rest.chars().rev()));
    let stands_free = stands_free && is_beside_word;
    match word {
        "I" => false,
        // Each is a word in some language, and may start a sentence or stand in a title.
        "A" | "E" | "O" | "U" | "Y" | "W" | "V" | "Z" | "S" => {
            follows_word && stands_free && !is_initial && !starts_with_capital(after)
        }
        _ => stands_free && !is_initial,
    }
}

/// Whether `letters` start with two of them, not both capitals.
fn is_word(letters: impl Iterator<Item = char>) -> bool {
    let two: Vec<_> = letters.take(2).take_while(|c| c.is_alphabetic()).collect();
    two.len() == 2 && two.iter().any(|c| c.is_lowercase())
}

/// As in "vitamin C. Then", but not in "John F. Kennedy".
fn follows_lower_case(before: &str) -> bool {
    let last_word = before.trim_end_matches(' ').rsplit(|c: char| !c.is_alphabetic()).next();
    last_word.is_some_and(|word| word.len() > 3 && word.starts_with(char::is_lowercase))
}

/// How many capitals there are in the words wholly in capitals that `letters` starts with.
fn capitals_in_a_row(letters: impl Iterator<Item = char>) -> usize {
    let (mut in_whole_words, mut in_word) = (0, 0);
    for c in letters.take(4 * SHOUTING) {
        match c {
            _ if c.is_uppercase() => in_word += 1,
            ' ' | '\n' | '\'' | '’' | '-' => {
                (in_whole_words, in_word) = (in_whole_words + in_word, 0)
            }
            _ if c.is_lowercase() => return in_whole_words,
            _ => break,
        }
    }
    in_whole_words + in_word
}

/// Whether a stop word in capitals is a name, by how often the corpus has it so and otherwise.
pub fn is_name(capitals: &str, in_capitals: u32, otherwise: u32) -> bool {
    let is_usual = in_capitals * 4 >= otherwise && !NEVER_NAMES.contains(&capitals);
    capitals.len() == 1 || ALWAYS_NAMES.contains(&capitals) || is_usual
}
