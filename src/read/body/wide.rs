//! Reads a wide table, with a line for each row.

use super::DataRows;
use crate::read::cell::{bare, unquote};
use crate::read::count::CountReader;
use crate::read::draft::Draft;
use crate::read::plan::WidePlan;
use crate::read::row::{Row, cell_at};
use crate::read::source::Source;
use crate::read::table::Found;
use crate::read::{OtherColumn, ReadError, Remark, preview};

pub fn read<'a>(
    plan: &WidePlan,
    found: &Found<'_, 'a>,
    rows: DataRows<'_, 'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let mut numbers = CountReader::guess(found.rows(), &plan.counts, source);
    let (mut draft, mut above) = (Draft::default(), vec![""; plan.labels.len()]);
    let header = found.header.as_deref().unwrap_or_default();
    draft.other_columns =
        plan.others.iter().map(|&index| OtherColumn::new(header, index)).collect();
    let has_plain_counts = found.rows().iter().any(|row| !is_shares(row, &plan.counts));
    let mut counts = Vec::new();
    rows.each(source, |row, source| {
        if has_plain_counts && !source.options.keep_totals && is_shares(row, &plan.counts) {
            source.notice(Remark::TotalsLeftOut, source.line(row));
            return Ok(());
        }
        // A row is added only once all of it is read, since a bad one may be skipped.
        counts.clear();
        for &index in &plan.counts {
            counts.push(numbers.read(cell_at(row, index), index, source)?);
        }
        for (y, &count) in counts.iter().enumerate() {
            draft.add(draft.row_labels.len(), y, count)?;
        }
        for &index in plan.blank.iter().filter(|&&index| !cell_at(row, index).is_empty()) {
            source.notice(Remark::ColumnsLeftOut, row[index]);
        }
        for (other, &index) in draft.other_columns.iter_mut().zip(&plan.others) {
            other.values.push(unquote(cell_at(row, index)));
        }
        if draft.first_lines.len() < preview::RECORDS {
            draft.first_lines.push(source.line_number(row[0]));
        }
        draft.row_labels.push(label(row, &plan.labels, &mut above));
        Ok(())
    })?;
    draft.column_labels = found.labels(&plan.counts);
    draft.origins.clone_from(&plan.counts);
    Ok(draft)
}

/// Whether every count of the row is written as a percentage.
fn is_shares(row: &Row, counts: &[usize]) -> bool {
    let mut filled =
        counts.iter().map(|&index| bare(cell_at(row, index))).filter(|cell| !cell.is_empty());
    filled.next().is_some_and(|first| first.ends_with('%'))
        && filled.all(|cell| cell.ends_with('%'))
}

/// Joins the cells at `places`. `above` holds the last ones, which stand for blank cells below them.
fn label<'a>(row: &Row<'a>, places: &[usize], above: &mut [&'a str]) -> String {
    let mut label = String::new();
    for (at, part) in above.iter_mut().enumerate() {
        let cell = cell_at(row, places[at]);
        let is_ditto =
            cell.is_empty() && places[at..].iter().any(|&later| !cell_at(row, later).is_empty());
        *part = if is_ditto { part } else { cell };
        label.push_str(if label.is_empty() || part.is_empty() { "" } else { " " });
        label.push_str(&unquote(part));
    }
    label
}
