//! Tells a sparse format by its first lines.

use super::pairs::{as_pair, part_at_commas, parts};
use crate::read::cell::{is_digits, plain_integer};
use crate::read::records::split_words;
use crate::read::row::Row;
use crate::read::source::Source;
use crate::read::{Layout, Remark};
use crate::slices::take_line;

const EXAMINED_LINES: usize = 100;

/// `None` if the text is in none of these formats.
pub fn recognise(source: &mut Source) -> Option<Layout> {
    let text = source.text.trim_start_matches('\u{feff}');
    if let Some(layout) = source.options.layout {
        let formats = [Layout::MatrixMarket, Layout::Uci, Layout::LdaC, Layout::Svmlight];
        return formats.contains(&layout).then_some(layout);
    }
    by_opening(text).or_else(|| by_pairs(text)).or_else(|| {
        starts_with_size(text).then(|| {
            source.notice(Remark::FirstLineAsHeader, take_line(&mut text.trim()).unwrap_or(text));
            Layout::MatrixMarket
        })
    })
}

/// Matrix Market opens with its banner, and UCI with three lone numbers.
fn by_opening(mut text: &str) -> Option<Layout> {
    let (mut words, mut singles) = (Row::new(), 0);
    loop {
        words.clear();
        split_words(take_line(&mut text)?, &mut words);
        match words[..] {
            [] => {}
            [banner, ..] if banner.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket") => {
                return Some(Layout::MatrixMarket);
            }
            [size] if is_digits(size) && singles < 3 => singles += 1,
            [row, column, ..] if singles == 3 && is_digits(row) && is_digits(column) => {
                return Some(Layout::Uci);
            }
            _ => return None,
        }
    }
}

/// Lines of `column:count` are LDA-C if they open with their number of pairs, and else svmlight.
fn by_pairs(mut text: &str) -> Option<Layout> {
    let (mut words, mut lines, mut paired, mut declared) = (Row::new(), 0, 0, 0);
    let (mut has_several, mut has_zero) = (false, false);
    while lines < EXAMINED_LINES
        && let Some(line) = take_line(&mut text)
    {
        words.clear();
        split_words(line, &mut words);
        part_at_commas(&mut words);
        let (before, pairs) = parts(&words);
        // A row with no counts has only its label.
        if pairs.is_empty() && (before.len() < 2 && before.iter().all(|word| is_digits(word))) {
            continue;
        }
        lines += 1;
        let clean = pairs.iter().filter(|pair| as_pair(pair).is_some()).count();
        // A few may be mistyped. In a chat, only the time of day looks like a pair.
        let has_typos = pairs.len() > 3 && before.len() < 3 && clean * 2 > pairs.len();
        if !pairs.is_empty() && (clean == pairs.len() || has_typos) {
            paired += 1;
            has_several |= pairs.len() > 1;
            has_zero |= pairs.iter().any(|pair| pair.starts_with("0:"));
            let is_numbered =
                pairs.iter().filter_map(|pair| as_pair(pair)).all(|pair| is_digits(pair.0));
            let declares =
                matches!(before, [size] if plain_integer(size) == Some(pairs.len() as u64));
            declared += usize::from(declares && is_numbered);
        } else if lines > 2 * paired + 1 {
            return None;
        }
    }
    // One line may be a typo. Only LDA-C numbers its columns from zero as a rule.
    let spare = usize::from(has_zero || paired > 4) + paired / 10;
    match declared {
        1.. if declared + spare >= paired && paired * 2 >= lines => Some(Layout::LdaC),
        _ if has_several && paired * 3 >= lines * 2 => Some(Layout::Svmlight),
        _ => None,
    }
}

/// Whether the first line gives the size, as in Matrix Market without its banner: the number of
/// lines below it, and the largest row and column on them.
fn starts_with_size(mut text: &str) -> bool {
    let (mut words, mut size, mut largest) = (Row::new(), None::<[u64; 3]>, [0; 3]);
    while let Some(line) = take_line(&mut text) {
        words.clear();
        split_words(line, &mut words);
        let integer = |at: usize| plain_integer(words[at]).unwrap_or(0);
        match (words.len(), size) {
            (0, _) => {}
            (3, None) => size = Some([integer(0), integer(1), integer(2)]),
            (3, Some([rows, columns, entries]))
                if (1..=rows).contains(&integer(0))
                    && (1..=columns).contains(&integer(1))
                    && largest[2] < entries =>
            {
                largest = [largest[0].max(integer(0)), largest[1].max(integer(1)), largest[2] + 1];
            }
            _ => return false,
        }
    }
    size == Some(largest) && largest[2] >= 8
}
