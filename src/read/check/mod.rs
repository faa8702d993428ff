//! Checks the table that was read, whatever the guesses were, for lines that are no counts.
//!
//! What is clear is left out, with a notice, and `keep_totals` brings it back. What is doubtful stays,
//! with a notice. A *line* here is a row or a column.

mod outliers;
mod summaries;
mod totals;

pub use outliers::{absurd_weight, duplicate_rows};

use super::draft::Draft;
use super::source::Source;
use super::{Layout, Remark};
use crate::counts::Cell;

/// The rows or the columns of a draft.
#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    fn labels(self, draft: &Draft) -> &[String] {
        [&draft.row_labels, &draft.column_labels][self as usize]
    }

    fn is_labelled(self, draft: &Draft) -> bool {
        self.labels(draft).iter().any(|label| !label.is_empty())
    }

    /// The line that holds a cell, and the cell's place along it.
    #[inline]
    fn places(self, cell: &Cell) -> (usize, usize) {
        let (row, column) = (cell.row as usize, cell.column as usize);
        if self == Self::Rows { (row, column) } else { (column, row) }
    }
}

/// Takes the lines that are no counts out of `draft`.
pub fn leave_out_non_counts(draft: &mut Draft, source: &mut Source) {
    if source.options.keep_totals || draft.cells.is_empty() {
        return;
    }
    let layout = source.report.reading.layout;
    let corrects = layout == Layout::Wide && source.options.corrects();
    if corrects {
        let found = Axis::BOTH.map(|axis| outliers::labels_among_counts(axis, draft));
        leave_out(found, Remark::NotCountsLeftOut, draft, source);
        // A row of shares may show as one only once a column of sums is gone.
        for _ in Axis::BOTH {
            leave_out(summaries::find(draft), Remark::TotalsLeftOut, draft, source);
        }
    }
    if matches!(layout, Layout::Wide | Layout::Long)
        && Axis::BOTH.iter().any(|axis| axis.is_labelled(draft))
    {
        leave_out(totals::find(draft, source), Remark::TotalsLeftOut, draft, source);
    }
    if corrects {
        leave_out([Vec::new(), totals::preamble(draft)], Remark::NotCountsLeftOut, draft, source);
        outliers::fractions(draft, source);
        let found = [Vec::new(), outliers::measures(draft, source)];
        leave_out(found, Remark::NotCountsLeftOut, draft, source);
    }
}

/// `lines` has the places of the rows, and of the columns. Columns that the user asked for stay.
fn leave_out(mut lines: [Vec<usize>; 2], remark: Remark, draft: &mut Draft, source: &mut Source) {
    let is_asked_for = |&origin: &usize| source.options.keep_columns.contains(&(origin as u32 + 1));
    lines[1].retain(|&column| !draft.origins.get(column).is_some_and(is_asked_for));
    if lines.iter().all(Vec::is_empty) {
        return;
    }
    for (axis, lines) in Axis::BOTH.into_iter().zip(&lines) {
        lines.iter().for_each(|&line| source.notice(remark, &axis.labels(draft)[line]));
    }
    if remark == Remark::NotCountsLeftOut {
        lines[1].iter().for_each(|&column| draft.keep_beside(column));
    }
    draft.remove(&lines[0], &lines[1]);
}
