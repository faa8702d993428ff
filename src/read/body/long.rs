//! Reads a long table, with a line for each cell or event.

use super::DataRows;
use crate::read::cell::{Spellings, bare, cues, null_marker};
use crate::read::count::CountReader;
use crate::read::draft::Draft;
use crate::read::labels::Labels;
use crate::read::layout::LongPlan;
use crate::read::row::cell_at;
use crate::read::source::Source;
use crate::read::{ReadError, Remark};

pub fn read<'a>(
    plan: &LongPlan,
    rows: &mut DataRows<'_, 'a>,
    mut numbers: CountReader,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let (mut draft, mut above) = (Draft::default(), "");
    let (mut xs, mut ys) = (Labels::default(), Labels::default());
    while let Some(row) = rows.next(source)? {
        let (mut x, y) = (cell_at(row, plan.row), cell_at(row, plan.column));
        if plan.fills_down && x.is_empty() && !y.is_empty() {
            source.notice(Remark::LabelsFilledDown, source.line(row));
            x = above;
        }
        above = x;
        let (x, y) = (label(x, plan.spellings[0], source), label(y, plan.spellings[1], source));
        if x.is_empty() || y.is_empty() {
            source.notice(Remark::UnlabelledLinesLeftOut, source.line(row));
            continue;
        }
        // A last line `Total, Total, 26`. Whole rows and columns of totals are found later.
        if x == y && !source.options.keep_totals && !xs.has(x) && cues::names_total(x) {
            source.notice(Remark::TotalsLeftOut, x);
            continue;
        }
        let count = match plan.count {
            Some(index) if cell_at(row, index).is_empty() => {
                source.notice(Remark::MissingAsZero, source.line(row));
                0.0
            }
            Some(index) => numbers.read(row[index], index, source)?,
            None => 1.0,
        };
        draft.add(xs.number(x), ys.number(y), count)?;
    }
    (draft.row_labels, draft.column_labels) = (xs.values(source.text), ys.values(source.text));
    Ok(draft)
}

/// The label in `cell`, which is blank if the cell marks it as missing.
#[inline]
fn label<'a>(cell: &'a str, others: Spellings, source: &mut Source) -> &'a str {
    let label = bare(cell);
    if let Some(real_among) = null_marker(label) {
        // R quotes the string `NA`, and never its marker.
        let others = if label.len() < cell.len() { Spellings::ALL } else { others };
        if !others.overlap(real_among) {
            return "";
        }
        source.notice(Remark::PossibleNullKept, label);
    }
    label
}
