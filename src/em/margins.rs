use crate::counts::Counts;

/// What the row and column totals say, found once a run.
#[derive(Debug)]
pub(super) struct Margins {
    /// P(x).
    pub rows: Vec<f64>,
    /// P(y).
    pub columns: Vec<f64>,
    /// The sum of n(x) ln P(x): the part of the log-likelihood that no parameter changes.
    pub row_term: f64,
    /// The log-likelihood at K = 1, where P(x,y) = P(x) P(y).
    pub independent: f64,
}

impl Margins {
    pub fn new(counts: &Counts) -> Self {
        let (rows, row_term) = shares(counts.row_totals(), counts.total());
        let (columns, column_term) = shares(counts.column_totals(), counts.total());
        Self { rows, columns, row_term, independent: row_term + column_term }
    }
}

/// The shares p = n / total, and the sum of n ln p.
pub(super) fn shares(mut totals: Vec<f64>, total: f64) -> (Vec<f64>, f64) {
    let mut term = 0.0;
    for n in totals.iter_mut().filter(|n| **n > 0.0) {
        let share = (*n / total).max(super::factors::TINY);
        term += *n * libm::log(share);
        *n = share;
    }
    (totals, term)
}
