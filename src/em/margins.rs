use crate::counts::{Cell, Counts};

/// What the row and column totals say, found once a run.
#[derive(Debug)]
pub(super) struct Margins {
    pub total: f64,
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
    pub fn has_row_and_column(&self, cell: &Cell) -> bool {
        self.rows[cell.row as usize] > 0.0 && self.columns[cell.column as usize] > 0.0
    }

    pub fn new(counts: &Counts) -> Self {
        let (rows, row_term) = shares(counts.row_totals(), counts.total());
        let (columns, column_term) = shares(counts.column_totals(), counts.total());
        Self { total: counts.total(), rows, columns, row_term, independent: row_term + column_term }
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

/// How many rows, and how many columns, have counts.
pub(crate) fn used_sides(counts: &Counts) -> (usize, usize) {
    let used = |totals: Vec<f64>| totals.iter().filter(|&&total| total > 0.0).count();
    (used(counts.row_totals()), used(counts.column_totals()))
}

/// The first count that is not a whole number.
pub(crate) fn first_fraction(counts: &Counts) -> Option<Cell> {
    // Spreadsheets leave whole numbers such as 28.999999999999996.
    counts.cells().find(|cell| (cell.count - (cell.count + 0.5).floor()).abs() > 1e-12 * cell.count)
}

/// The items of the rows or columns that have counts, given their shares.
pub(super) fn with_counts<T>(
    items: impl Iterator<Item = T>,
    shares: &[f64],
) -> impl Iterator<Item = T> {
    items.zip(shares).filter(|(_, share)| **share > 0.0).map(|(item, _)| item)
}
