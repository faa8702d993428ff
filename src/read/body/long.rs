//! Reads a long table, with a line for each cell or event.

use foldhash::HashMap;

use super::DataRows;
use crate::read::cell::{Spellings, bare, cues, null_marker, unquote};
use crate::read::count::CountReader;
use crate::read::draft::Draft;
use crate::read::labels::{Labels, tell_apart};
use crate::read::plan::LongPlan;
use crate::read::row::{Row, cell_at};
use crate::read::source::Source;
use crate::read::table::Found;
use crate::read::{OtherColumn, ReadError, Remark};

/// What the lines of a log have shown, for the checks.
#[derive(Default)]
pub struct Tallies {
    /// For each column of the table, how many lines have it.
    pub lines: Vec<u32>,
    /// Whether a label that was taken to head a group came again.
    pub reopens_group: bool,
}

pub fn read<'a>(
    plan: &LongPlan,
    found: &Found<'_, 'a>,
    rows: DataRows<'_, 'a>,
    source: &mut Source<'a>,
) -> Result<(Draft, Tallies), ReadError> {
    let mut numbers = CountReader::guess(found.rows(), plan.count.as_slice(), source);
    let (mut draft, mut tallies, mut above) = (Draft::default(), Tallies::default(), "");
    let (mut xs, mut ys, mut names) = (Labels::default(), Labels::default(), Vec::new());
    let (mut parts, mut split_values) = (HashMap::default(), Labels::default());
    let mut visit = (usize::MAX, 0);
    let mut attributes: Vec<_> = plan.others.iter().map(|&index| Attribute::new(index)).collect();
    rows.each(source, |row, source| {
        let (mut x, y) = (cell_at(row, plan.row), cell_at(row, plan.column));
        if plan.fills_down && x.is_empty() && !y.is_empty() {
            source.notice(Remark::LabelsFilledDown, source.line(row));
            x = above;
        } else if plan.fills_down && x != above {
            tallies.reopens_group |= xs.has(bare(x));
        }
        above = x;
        let (x, y) = (label(x, plan.spellings[0], source), label(y, plan.spellings[1], source));
        if x.is_empty() || y.is_empty() {
            source.notice(Remark::UnlabelledLinesLeftOut, source.line(row));
            return Ok(());
        }
        // A last line `Total, Total, 26`. Whole rows and columns of totals are found later.
        if x == y && !source.options.keep_totals && !xs.has(x) && cues::names_total(x) {
            source.notice(Remark::TotalsLeftOut, x);
            return Ok(());
        }
        let count = match plan.count {
            Some(index) if cell_at(row, index).is_empty() => {
                source.notice(Remark::MissingAsZero, source.line(row));
                0.0
            }
            Some(index) => numbers.read(row[index], index, source)?,
            None => 1.0,
        };
        let (mut x, y) = (xs.number(x), ys.number(y));
        if let Some(index) = plan.split {
            let next = parts.len() as u32;
            // Shops export an order's own fields on its first line only.
            let value = cell_at(row, index);
            if !value.is_empty() || x != visit.0 {
                visit = (x, split_values.number(value));
            }
            let key = [visit.0, visit.1].map(|it| it as u64);
            x = *parts.entry(key).or_insert(next) as usize;
        }
        if y == tallies.lines.len() {
            tallies.lines.push(0);
            names.push("");
        }
        tallies.lines[y] += 1;
        if let Some(index) = plan.names.filter(|_| names[y].is_empty()) {
            names[y] = cell_at(row, index);
        }
        attributes.retain_mut(|attribute| attribute.agrees(x, row));
        draft.add(x, y, count)
    })?;
    (draft.row_labels, draft.column_labels) = (xs.values(source.text), ys.values(source.text));
    if plan.split.is_some() {
        draft.row_labels = vec![String::new(); parts.len()];
    }
    if plan.names.is_some() {
        let names = names.into_iter().map(unquote).collect();
        draft.column_labels = tell_apart(names, &draft.column_labels);
    }
    for Attribute { index, values, of_rows } in attributes {
        let values: Vec<_> = values.iter().collect();
        let column = OtherColumn::new(found.header.as_deref().unwrap_or_default(), index);
        let values = of_rows.iter().map(|&value| unquote(values[value as usize])).collect();
        draft.other_columns.push(OtherColumn { values, ..column });
    }
    Ok((draft, tallies))
}

/// An unused column that has had one value for each row so far, such as a customer's country.
struct Attribute<'a> {
    index: usize,
    values: Labels<'a>,
    /// Each row's value, by its number. That of a blank is 0.
    of_rows: Vec<u32>,
}

impl<'a> Attribute<'a> {
    fn new(index: usize) -> Self {
        let mut values = Labels::default();
        values.number("");
        Self { index, values, of_rows: Vec::new() }
    }

    /// Takes in a line of row `x`. False if that has had another value.
    #[inline]
    fn agrees(&mut self, x: usize, line: &Row<'a>) -> bool {
        let value = self.values.number(cell_at(line, self.index)) as u32;
        match self.of_rows.get_mut(x) {
            None => self.of_rows.push(value),
            Some(known @ 0) => *known = value,
            Some(known) => return *known == value || value == 0,
        }
        true
    }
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
