//! Lines of `column:count` pairs: svmlight, and the same with words for columns.

use super::Size;
use super::lines::Lines;
use crate::read::cell::{Kind, is_digits, kind};
use crate::read::draft::Draft;
use crate::read::labels::Labels;
use crate::read::row::Row;
use crate::read::{OtherColumn, Problem, ReadError};
use crate::slices::stretch;

/// The column and the count of a word such as `12:3` or `tea:2,`.
pub fn as_pair(word: &str) -> Option<(&str, &str)> {
    let (column, count) = word.trim_end_matches([',', ';']).rsplit_once(':')?;
    // Times have two colons, or a zero before their minutes.
    let is_time = is_digits(column) && count.len() == 2 && count.starts_with('0');
    let is_name = !column.is_empty() && !column.contains([':', ',', ';']);
    (is_name && !is_time && kind(count) == Kind::Number).then_some((column, count))
}

/// Parts pairs of words that have only commas between them. Numbers so written would be times.
pub fn part_at_commas(words: &mut Row) {
    let is_list = |word: &str| {
        let last = word.rsplit_once([',', ';']).and_then(|(_, last)| as_pair(last));
        last.is_some_and(|(column, _)| column.starts_with(char::is_alphabetic))
    };
    if words.iter().any(|word| is_list(word)) {
        *words = words
            .iter()
            .flat_map(|word| word.split([',', ';']))
            .filter(|word| !word.is_empty())
            .collect();
    }
}

/// The words of a line before its pairs, and from there up to any comment.
pub fn parts<'w, 'a>(words: &'w [&'a str]) -> (&'w [&'a str], &'w [&'a str]) {
    let first = words.iter().position(|word| as_pair(word).is_some()).unwrap_or(words.len());
    let is_comment = |word: &&str| word.starts_with('#') && as_pair(word).is_none();
    let end = words.iter().position(is_comment).unwrap_or(words.len());
    words[..end].split_at(first.min(end))
}

/// What stands before the pairs labels the rows if it tells them apart, and is else their class.
pub fn svmlight(lines: &mut Lines, draft: &mut Draft) -> Result<Size, ReadError> {
    let (mut keys, mut labels, mut classes) = (Labels::default(), Labels::default(), Vec::new());
    while lines.advance() {
        let mut words = std::mem::take(&mut lines.words);
        part_at_commas(&mut words);
        let (before, pairs) = parts(&words);
        if before.is_empty() && pairs.is_empty() {
            continue;
        }
        if let Some(index) = before.iter().skip(1).position(|word| word.contains(':')) {
            return Err(lines.fault(Problem::MalformedLine, before[index + 1], index + 1));
        }
        for (index, word) in (before.len()..).zip(pairs) {
            let pair =
                as_pair(word).ok_or_else(|| lines.fault(Problem::MalformedLine, word, index));
            let (key, count) = pair?;
            if key != "qid" {
                draft.add(classes.len(), keys.number(key), lines.count(count, index)?)?;
            }
        }
        // Checks the number of rows, even if this one is empty.
        draft.add(classes.len(), 0, 0.0)?;
        let ends = before.first().zip(before.last());
        let class = ends.map_or("", |(first, last)| stretch(lines.source.text, first, last));
        labels.number(class);
        classes.push(String::from(class.trim().trim_end_matches([':', ','])));
    }
    let rows = classes.len();
    if labels.len() == rows {
        draft.row_labels = classes;
    } else if labels.len() > 1 {
        draft.other_columns.push(OtherColumn { name: "label".into(), values: classes });
    }
    if !keys.iter().all(is_digits) {
        draft.column_labels = keys.iter().map(String::from).collect();
        return Ok((rows, keys.len()));
    }
    // Numbered columns keep their places, so that a vocabulary can label them.
    let number = |key| lines.integer(key, 0, lines.side_limit(), Problem::SizeTooLarge);
    let numbers = keys.iter().map(number).collect::<Result<Vec<_>, _>>()?;
    let first = usize::from(!numbers.contains(&0));
    lines.source.report.reading.first_index = Some(first as u32);
    for cell in &mut draft.cells {
        cell.column = (numbers[cell.column as usize] - first) as u32;
    }
    Ok((rows, numbers.iter().max().map_or(0, |last| last + 1 - first)))
}
