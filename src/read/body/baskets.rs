//! Reads baskets, with a line for each row that lists its items.

use crate::read::cell::{bare, null_marker, unquote};
use crate::read::draft::Draft;
use crate::read::labels::Labels;
use crate::read::plan::BasketPlan;
use crate::read::records::{Sample, Splitter};
use crate::read::row::{Row, cell_at, is_decoration};
use crate::read::source::Source;
use crate::read::{OtherColumn, ReadError, Remark};

pub fn read<'a>(
    plan: &BasketPlan,
    sample: &Sample<'a>,
    mut rest: Splitter<'a>,
    source: &mut Source<'a>,
) -> Result<Draft, ReadError> {
    let (above, head) = sample.head().split_at(plan.start);
    for row in &above[..above.len() - usize::from(plan.has_header)] {
        source.notice(Remark::LinesLeftOut, source.line(row));
    }
    let (mut draft, mut items) = (Draft::default(), Labels::default());
    let header = above.last().filter(|_| plan.has_header).map_or(&[][..], |row| row);
    let width = head.first().map_or(0, Vec::len).max(header.len());
    let is_other = |&index: &usize| plan.column.is_some_and(|lists| index != lists);
    let others: Vec<_> = (usize::from(plan.has_labels)..width).filter(is_other).collect();
    draft.other_columns = others.iter().map(|&index| OtherColumn::new(header, index)).collect();
    draft.other_columns.iter().for_each(|other| source.notice(Remark::ColumnsLeftOut, &other.name));
    let mut add = |row: &Row<'a>, source: &mut Source<'a>| {
        source.report_progress(row[0]);
        let x = draft.row_labels.len();
        for item in plan.items(row) {
            // Programs pad the short baskets with their marker for a missing value.
            match null_marker(bare(item)) {
                Some(_) => source.notice(Remark::MissingAsZero, item),
                None => draft.add(x, items.number(item), 1.0)?,
            }
        }
        for (other, &index) in draft.other_columns.iter_mut().zip(&others) {
            other.values.push(unquote(cell_at(row, index)));
        }
        draft.row_labels.push(if plan.has_labels { unquote(row[0]) } else { String::new() });
        Ok::<(), ReadError>(())
    };
    head.iter().try_for_each(|row| add(row, source))?;
    let mut row = Row::new();
    loop {
        match rest.next_row(&mut row) {
            Ok(false) => break,
            Ok(true) if is_decoration(&row) => {}
            Ok(true) => add(&row, source)?,
            Err(error) => source.skip_bad_line(error)?,
        }
    }
    draft.column_labels = items.values(source.text);
    Ok(draft)
}
