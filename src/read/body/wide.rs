//! Reads a wide table, with a line for each row.

use super::DataRows;
use crate::read::cell::unquote;
use crate::read::count::CountReader;
use crate::read::draft::Draft;
use crate::read::layout::WidePlan;
use crate::read::row::{Row, cell_at};
use crate::read::source::Source;
use crate::read::{ReadError, Remark};

pub fn read<'a>(
    plan: &WidePlan,
    header: Option<&[&str]>,
    rows: &mut DataRows<'_, 'a>,
    mut numbers: CountReader,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let (mut draft, mut above) = (Draft::default(), Row::new());
    above.resize(plan.labels.len(), "");
    while let Some(row) = rows.next(source)? {
        let x = draft.row_labels.len();
        for (y, &index) in plan.counts.iter().enumerate() {
            draft.add(x, y, numbers.read(cell_at(row, index), index, source)?)?;
        }
        for &index in plan.blank.iter().filter(|&&index| !cell_at(row, index).is_empty()) {
            source.notice(Remark::ColumnsLeftOut, row[index]);
        }
        draft.row_labels.push(label(row, &plan.labels, &mut above));
    }
    for &index in &plan.counts {
        draft.column_labels.push(unquote(cell_at(header.unwrap_or_default(), index)));
    }
    Ok(draft)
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
