//! The filters that need the whole corpus: on words that are too common, or too rare.

use super::{Filter, MaxShare, MinDocuments, WordOptions};

/// What the corpus says of one word.
#[derive(Clone, Default)]
pub struct Tally {
    pub occurrences: u32,
    pub documents: u32,
    pub dropped_by: Option<Filter>,
    /// No limit drops a word that the user named.
    pub is_asked_for: bool,
}

/// The automatic `max_share`, and the number of documents from which it applies.
const SHARE: (f64, usize) = (0.7, 100);
/// Each automatic `min_count`, and the number of words in the text from which it applies.
const MIN_COUNTS: [(u32, u32); 3] = [(5, 200_000), (3, 20_000), (2, 2_000)];
/// Each automatic `min_documents`, and the number of documents from which it applies. A name that
/// one document repeats links it to no other, yet would rank high in its topic.
const MIN_DOCUMENTS: [(u32, usize); 3] = [(4, 200), (3, 120), (2, 60)];

pub struct Limits {
    max_share: f64,
    min_count: u32,
    min_documents: u32,
    documents: usize,
}

pub fn has_automatic_limit(options: &WordOptions) -> bool {
    options.min_count.is_none()
        || matches!(options.min_documents, Some(MinDocuments::Automatic(_)))
        || matches!(options.max_share, Some(MaxShare::Automatic(_)))
}

impl Limits {
    /// The limits that the options give, and for the others those that suit `tallies`.
    ///
    /// An automatic limit steps back where it would take too much of the text, as with a small fixed
    /// vocabulary or with words that hardly recur.
    pub fn new(tallies: &[Tally], documents: usize, options: &WordOptions) -> Self {
        let occurrences = |test: &dyn Fn(&Tally) -> bool| -> u32 {
            let kept = tallies.iter().filter(|tally| tally.dropped_by.is_none() && test(tally));
            kept.map(|tally| tally.occurrences).sum()
        };
        let total = occurrences(&|_| true);

        let max_share = match options.max_share {
            Some(MaxShare::Share(share)) => share,
            _ if documents < SHARE.1 => 1.0,
            _ if occurrences(&|tally| tally.share(documents) > SHARE.0) < total / 4 => SHARE.0,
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
        let min_documents = match options.min_documents {
            Some(MinDocuments::Number(least)) => least,
            _ => MIN_DOCUMENTS.into_iter().find(suits).map_or(1, |(least, _)| least),
        };
        Self { max_share, min_count, min_documents, documents }
    }

    /// Drops the words outside the limits, and writes the limits into `options`.
    pub fn apply(&self, tallies: &mut [Tally], options: &mut WordOptions) {
        let is_open = |tally: &&mut Tally| tally.dropped_by.is_none() && !tally.is_asked_for;
        for tally in tallies.iter_mut().filter(is_open) {
            tally.dropped_by = if tally.share(self.documents) > self.max_share {
                Some(Filter::MaxShare)
            } else if tally.occurrences < self.min_count {
                Some(Filter::MinCount)
            } else {
                (tally.documents < self.min_documents).then_some(Filter::MinDocuments)
            };
        }
        options.max_share = Some(MaxShare::Share(self.max_share));
        options.min_count = Some(self.min_count);
        options.min_documents = Some(MinDocuments::Number(self.min_documents));
    }
}

impl Tally {
    fn share(&self, documents: usize) -> f64 {
        f64::from(self.documents) / documents as f64
    }
}
