//! Counts the words of a corpus.

use std::{cmp::Reverse, mem::take};

use super::{
    Dictionary, Removed, TextError, TextNotice, WordCount, WordOptions,
    corpus::Corpus,
    limits::{Limits, Tally, has_automatic_limit},
    normalize::single_spaced,
    report::summarize,
    suggest::suggest_phrases,
    tokens::Tokens,
    vocabulary::{NO_WORD, Scope, Vocabulary, Word},
};
use crate::cores;
use crate::counts::{Cell, Counts, CountsError, Table};
use crate::slices::first_chars;

/// A table of documents by words, with the most frequent word first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CountedWords {
    pub table: Table,
    /// The options with their defaults filled in. They give the same table again.
    pub options: WordOptions,
    /// The filters that removed something, in order.
    pub removed: Vec<Removed>,
    /// Runs of words that could be `phrases`, the likeliest first.
    pub suggested_phrases: Vec<WordCount>,
    pub notices: Vec<TextNotice>,
}

/// How many characters of a document stand in its row label.
const LABEL_LENGTH: usize = 40;

/// Counts words. Japanese and Chinese need their `dictionary`, unless they are split already.
/// Every document keeps its row, labelled with its number and its opening.
pub fn count_words(
    documents: &[impl AsRef<str>],
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<CountedWords, TextError> {
    let corpus = Corpus::new(documents.iter().map(|text| text.as_ref().into()).collect(), options)?;
    let pieces = cores::map(corpus.bounds.len() - 1, |piece| corpus.read_piece(piece, dictionary));
    count_pieces(corpus, &pieces.into_iter().collect::<Result<Vec<_>, _>>()?, dictionary)
}

/// `pieces` has the result of [`Corpus::read_piece`] for each piece.
pub(crate) fn count_pieces(
    Corpus { documents, mut options, notices, cuttings, .. }: Corpus,
    pieces: &[Vec<u8>],
    dictionary: Option<&Dictionary>,
) -> Result<CountedWords, TextError> {
    let mut tokens = Tokens::default();
    pieces.iter().for_each(|piece| tokens.append(piece));
    let vocabulary = Vocabulary::new(&tokens, &options, dictionary, Scope::Corpus)?;
    let (mut cells, mut tallies) = tally(&tokens, &vocabulary);
    let untouched = untouched_tallies(&tokens, &options, dictionary)?;
    Limits::new(untouched.as_ref().unwrap_or(&tallies), documents.len(), &options)
        .apply(&mut tallies, &mut options);

    let label = |index: usize| vocabulary.words[index].label.as_str();
    let mut order: Vec<_> =
        (0..tallies.len()).filter(|&index| tallies[index].occurrences > 0).collect();
    order.sort_unstable_by_key(|&index| (Reverse(tallies[index].occurrences), label(index)));
    let dropped = order.iter().filter_map(|&index| {
        Some((tallies[index].dropped_by?, label(index), tallies[index].occurrences))
    });
    let removed = summarize(cuttings.commonest_first().into_iter().chain(dropped));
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
    let suggested_phrases = suggest_phrases(&tokens, &vocabulary);
    let spellings = vocabulary.spellings.into_iter().filter(|(index, _)| columns[*index].is_some());
    options.spellings = Some(spellings.map(|(_, list)| list).collect());
    Ok(CountedWords { table, options, removed, suggested_phrases, notices })
}

/// The tallies under the default filters, if the user's differ. Automatic limits go by these, so
/// that excluding a word or adding a phrase cannot move them.
fn untouched_tallies(
    tokens: &Tokens,
    options: &WordOptions,
    dictionary: Option<&Dictionary>,
) -> Result<Option<Vec<Tally>>, TextError> {
    let defaults = options.with_default_filters()?;
    if options.has_first_rules() || !has_automatic_limit(options) || defaults == *options {
        return Ok(None);
    }
    let vocabulary = Vocabulary::new(tokens, &defaults, dictionary, Scope::CorpusWithoutPhrases)?;
    Ok(Some(tally(tokens, &vocabulary).1))
}

/// The cells of the words kept so far, with their indices in the vocabulary for columns, and every
/// word's tally.
fn tally(tokens: &Tokens, vocabulary: &Vocabulary) -> (Vec<Cell>, Vec<Tally>) {
    let blank = |&Word { dropped_by, is_asked_for, .. }: &Word| Tally {
        dropped_by,
        is_asked_for,
        ..Tally::default()
    };
    let mut tallies: Vec<_> = vocabulary.words.iter().map(blank).collect();
    let (mut cells, mut in_document, mut met) =
        (Vec::new(), vec![0_u32; tallies.len()], Vec::new());
    for (x, document) in tokens.documents.iter().enumerate() {
        for &index in
            vocabulary.of_tokens[document.clone()].iter().filter(|&&index| index != NO_WORD)
        {
            if in_document[index as usize] == 0 {
                met.push(index);
            }
            in_document[index as usize] += 1;
        }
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
