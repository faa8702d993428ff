//! Tells a sparse format by its first lines.

use crate::read::cell::{is_digits, plain_integer};
use crate::read::row::Row;
use crate::read::source::Source;
use crate::read::split::split_words;
use crate::read::{Layout, Remark};
use crate::slices::{take_line, trim};

pub fn layout(text: &str, source: &mut Source) -> Option<Layout> {
    by_opening(text).or_else(|| {
        starts_with_size(text).then(|| {
            source.notice(Remark::FirstLineAsHeader, take_line(&mut trim(text)).unwrap_or(text));
            Layout::MatrixMarket
        })
    })
}

/// Matrix Market opens with its banner, UCI with three lone numbers, and LDA-C with pairs.
fn by_opening(mut text: &str) -> Option<Layout> {
    let (mut words, mut singles, mut zeros) = (Row::new(), 0, 0);
    loop {
        words.clear();
        split_words(take_line(&mut text)?, &mut words);
        let is_pair = |word: &str| {
            word.split_once(':').is_some_and(|pair| is_digits(pair.0) && !pair.1.is_empty())
        };
        match words[..] {
            [] => {}
            [banner, ..] if banner.trim_start_matches('%').eq_ignore_ascii_case("MatrixMarket") => {
                return Some(Layout::MatrixMarket);
            }
            // An empty document of LDA-C is a lone zero.
            [size] if is_digits(size) && singles - zeros < 4 => {
                (singles, zeros) = (singles + 1, zeros + usize::from(size == "0"))
            }
            [size, ref pairs @ ..]
                if is_digits(size)
                    && !pairs.is_empty()
                    && pairs.iter().all(|pair| is_pair(pair)) =>
            {
                return Some(Layout::LdaC);
            }
            [row, column, ..] if singles == 3 && is_digits(row) && is_digits(column) => {
                return Some(Layout::Uci);
            }
            _ => return None,
        }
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
