//! The filters that need the whole corpus: on words that are too common, or too rare.

use super::{Filter, MaxShare, WordOptions};

/// What the corpus says of one word.
#[derive(Clone, Default)]
pub struct Tally {
    pub occurrences: u32,
    pub documents: u32,
    pub dropped_by: Option<Filter>,
}

/// The automatic `max_share`, and the number of documents from which it applies.
const SHARE: (f64, usize) = (0.7, 100);
/// Each automatic `min_count`, and the number of words in the text from which it applies.
const MIN_COUNTS: [(u32, u32); 3] = [(5, 200_000), (3, 20_000), (2, 2_000)];
/// Each automatic `min_documents`, and the number of documents from which it applies. A name that
/// one document repeats links it to no other, yet would rank high in its topic.
const MIN_DOCUMENTS: [(u32, usize); 3] = [(4, 200), (3, 120), (2, 60)];

/// Drops the words outside the limits, and writes the limits used into `options`.
///
/// An automatic limit steps back where it would take too much of the text, as with a small fixed
/// vocabulary or with words that hardly recur.
pub fn apply_limits(tallies: &mut [Tally], documents: usize, options: &mut WordOptions) {
    let occurrences = |test: &dyn Fn(&Tally) -> bool| -> u32 {
        let kept = tallies.iter().filter(|tally| tally.dropped_by.is_none() && test(tally));
        kept.map(|tally| tally.occurrences).sum()
    };
    let total = occurrences(&|_| true);
    let too_common = |tally: &Tally, share| f64::from(tally.documents) / documents as f64 > share;

    let max_share = match options.max_share {
        Some(MaxShare::Share(share)) => share,
        _ if documents < SHARE.1 => 1.0,
        _ if occurrences(&|tally| too_common(tally, SHARE.0)) < total / 4 => SHARE.0,
        _ => 1.0,
    };
    let suits = |&(count, from): &(u32, u32)| {
        total >= from && occurrences(&|tally| tally.occurrences < count) < total / 3
    };
    let min_count =
        options.min_count.or_else(|| Some(MIN_COUNTS.into_iter().find(suits)?.0)).unwrap_or(1);
    let suits = |&(least, from): &(u32, usize)| {
        documents >= from && occurrences(&|tally| tally.documents < least) < total / 3 * 2
    };
    let min_documents = options
        .min_documents
        .or_else(|| Some(MIN_DOCUMENTS.into_iter().find(suits)?.0))
        .unwrap_or(1);

    for tally in tallies.iter_mut().filter(|tally| tally.dropped_by.is_none()) {
        tally.dropped_by = if too_common(tally, max_share) {
            Some(Filter::MaxShare)
        } else if tally.occurrences < min_count {
            Some(Filter::MinCount)
        } else {
            (tally.documents < min_documents).then_some(Filter::MinDocuments)
        };
    }
    options.max_share = Some(MaxShare::Share(max_share));
    (options.min_count, options.min_documents) = (Some(min_count), Some(min_documents));
}
