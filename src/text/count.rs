//! Counts the words of a corpus.

use std::{cmp::Reverse, mem::take};

use super::{
    Dictionary, Removed, TextError, WordOptions,
    limits::{Tally, apply_limits},
    normalize::{normalize, single_spaced},
    report::summarize,
    words::WordReader,
};
use crate::counts::{Cell, Counts, CountsError, Table};
use crate::slices::first_chars;

/// A table of documents by words, with the most frequent word first.
#[derive(Clone, Debug, PartialEq)]
pub struct CountedWords {
    pub table: Table,
    /// The options with their defaults filled in. They give the same table again.
    pub options: WordOptions,
    /// The filters that removed something, in order.
    pub removed: Vec<Removed>,
}

/// How many characters of a document stand in its row label.
const LABEL_LENGTH: usize = 40;
const BYTES_A_REPORT: usize = 100_000;

/// Counts words. Japanese and Chinese need their `dictionary`, unless they are split already.
/// Every document keeps its row, labelled with its number and its opening.
pub fn count_words(
    documents: &[impl AsRef<str>],
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<CountedWords, TextError> {
    count_words_reporting(documents, options, dictionary, &|_| {})
}

/// Likewise, and `report` hears what share of the text is done.
pub fn count_words_reporting(
    documents: &[impl AsRef<str>],
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
    report: &dyn Fn(f64),
) -> Result<CountedWords, TextError> {
    if documents.is_empty() {
        return Err(TextError::NoDocuments);
    }
    let mut options = options.resolve(documents)?;
    let mut reader = WordReader::new(&options, dictionary)?;
    let (mut cells, mut tallies) = tally(documents, &mut reader, report);
    apply_limits(&mut tallies, documents.len(), &mut options);

    let label = |index: usize| reader.lexicon.words()[index].label.as_str();
    let mut order: Vec<usize> = (0..tallies.len()).collect();
    order.sort_unstable_by_key(|&index| (Reverse(tallies[index].occurrences), label(index)));
    let removed = summarize(order.iter().filter_map(|&index| {
        Some((tallies[index].dropped_by?, label(index), tallies[index].occurrences))
    }));
    order.retain(|&index| tallies[index].dropped_by.is_none());
    if order.is_empty() {
        let filter = removed.last().ok_or(TextError::NoWords)?.filter;
        return Err(TextError::NoWordsLeft { filter, word_options: options.into() });
    }

    let mut columns = vec![None; tallies.len()];
    for (column, &index) in order.iter().enumerate() {
        columns[index] = Some(column as u32);
    }
    cells.retain_mut(|cell| columns[cell.column as usize].map(|y| cell.column = y).is_some());
    let counts =
        Counts::from_cells(documents.len(), order.len(), cells).map_err(|error| match error {
            CountsError::TableTooLarge { limit } | CountsError::TooManyCells { limit } => {
                TextError::TooManyWords { limit }
            }
            _ => TextError::NoWords,
        })?;
    let row_labels = documents.iter().enumerate().map(|(x, text)| row_label(x, text.as_ref()));
    let column_labels = order.into_iter().map(|index| label(index).into()).collect();
    let table = Table { counts, row_labels: row_labels.collect(), column_labels };
    Ok(CountedWords { table, options, removed })
}

/// The cells of the words kept so far, with lexicon indices for columns, and every word's tally.
fn tally(
    documents: &[impl AsRef<str>],
    reader: &mut WordReader,
    report: &dyn Fn(f64),
) -> (Vec<Cell>, Vec<Tally>) {
    let (mut cells, mut tallies) = (Vec::new(), Vec::<Tally>::new());
    let (mut in_document, mut met) = (Vec::<u32>::new(), Vec::new());
    let bytes: usize = documents.iter().map(|document| document.as_ref().len()).sum();
    let (mut done, mut reported) = (0, 0);
    for (x, document) in documents.iter().enumerate() {
        if done - reported > BYTES_A_REPORT {
            report(done as f64 / bytes as f64);
            reported = done;
        }
        done += document.as_ref().len();
        reader.read(&normalize(document.as_ref(), drop), |index, _| {
            if index as usize == in_document.len() {
                in_document.push(0);
            }
            if in_document[index as usize] == 0 {
                met.push(index);
            }
            in_document[index as usize] += 1;
        });
        let new_words = reader.lexicon.words()[tallies.len()..].iter();
        tallies.extend(
            new_words.map(|word| Tally { dropped_by: word.dropped_by, ..Tally::default() }),
        );
        for index in met.drain(..) {
            let (count, tally) =
                (take(&mut in_document[index as usize]), &mut tallies[index as usize]);
            tally.occurrences += count;
            tally.documents += 1;
            if tally.dropped_by.is_none() {
                cells.push(Cell { row: x as u32, column: index, count: count.into() });
            }
        }
    }
    (cells, tallies)
}

fn row_label(x: usize, text: &str) -> String {
    let text = text.trim();
    let opening = first_chars(text, LABEL_LENGTH);
    let label = single_spaced(&format!("{}. {opening}", x + 1));
    label + if opening.len() < text.len() { "…" } else { "" }
}
