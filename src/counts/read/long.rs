//! Long tables, with a line for each cell or event.

use super::column::Column;
use super::cues::{self, Role};
use super::decimal::CountReader;
use super::draft::{Draft, Labels};
use super::find::{Found, as_option};
use super::source::Source;
use super::split::{Row, bare};
use super::{Problem, ReadError, Remark};

/// Columns by their place in a row.
pub struct LongPlan {
    row: usize,
    column: usize,
    pub count: Option<usize>,
    /// A pivot table names each group once, and leaves the cells below the name blank.
    fills_down: bool,
}

impl LongPlan {
    pub fn new<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Result<Self, ReadError> {
        let (options, columns) = (source.options, found.without_index());
        let given = [
            found.chosen(options.counts_from, source)?,
            found.chosen(options.rows_from, source)?,
            found.chosen(options.columns_from, source)?,
        ];
        // Each part that is not given goes to the first free column of those that suit it best.
        let mut picks = given.map(Option::flatten);
        for part in (0..3).filter(|&part| given[part].is_none()) {
            let free: Vec<_> =
                columns.iter().filter(|column| !picks.contains(&Some(column.index))).collect();
            let mut best = [0; 3];
            for column in &free {
                let merit = match part {
                    0 => merit_as_count(column, found),
                    1 => merit_as_key(column, Role::Row, free.len() > 2),
                    _ => merit_as_key(column, Role::Column, true),
                };
                let merit = with_tie_breaks(merit, column, part);
                if merit > best {
                    (best, picks[part]) = (merit, Some(column.index));
                }
            }
        }
        let [count, row, column] = picks;
        let reading = &mut source.report.reading;
        [reading.counts_from, reading.rows_from, reading.columns_from] = picks.map(as_option);
        let all_differ = row != column && count != row && count != column;
        let (Some(row), Some(column), true) = (row, column, all_differ) else {
            return Err(found.fault(Problem::BadColumnChoice, source));
        };
        let is_guess = count.is_none() && options.layout.is_none();
        if is_guess && (is_running_text(found) || given[2].is_none() && are_lists(found, picks)) {
            return Err(found.fault(Problem::NoCounts, source));
        }
        let remark =
            if given.contains(&None) { Remark::ColumnsPicked } else { Remark::ColumnsLeftOut };
        for unused in columns.iter().filter(|column| !picks.contains(&Some(column.index))) {
            source.notice(remark, unused.name);
        }
        let names_once = |labels: &Column| {
            labels.distinct == labels.filled && labels.filled * 4 <= labels.rows * 3
        };
        let fills_down = columns.iter().any(|labels| labels.index == row && names_once(labels));
        Ok(Self { row, column, count, fills_down })
    }

    #[inline]
    pub fn read_row<'a>(
        &self,
        row: &Row<'a>,
        keys: &mut Keys<'a>,
        numbers: &mut CountReader,
        draft: &mut Draft,
        source: &mut Source<'a>,
    ) -> Result<(), ReadError> {
        let cell = |index: usize| row.get(index).copied().unwrap_or_default();
        let (mut x, y) = (bare(cell(self.row)), bare(cell(self.column)));
        if self.fills_down && x.is_empty() && !y.is_empty() {
            source.notice(Remark::LabelsFilledDown, source.line(row));
            x = keys.above;
        }
        keys.above = x;
        if x.is_empty() || y.is_empty() {
            source.notice(Remark::UnlabelledLinesLeftOut, source.line(row));
            return Ok(());
        }
        // A last line `Total, Total, 26`. Whole rows and columns of totals are found later.
        if x == y && !source.options.keep_totals && !keys.rows.has(x) && cues::names_total(x) {
            source.notice(Remark::TotalsLeftOut, x);
            return Ok(());
        }
        let count = match self.count {
            Some(index) if cell(index).is_empty() => {
                source.notice(Remark::MissingAsZero, source.line(row));
                0.0
            }
            Some(index) => numbers.read(cell(index), index, source)?,
            None => 1.0,
        };
        draft.add(keys.rows.number(x), keys.columns.number(y), count)
    }
}

/// The labels met so far.
#[derive(Default)]
pub struct Keys<'a> {
    pub rows: Labels<'a>,
    pub columns: Labels<'a>,
    above: &'a str,
}

/// Zero if the column cannot be the counts.
fn merit_as_count(column: &Column, found: &Found) -> u8 {
    let columns = found.without_index();
    let is_last = columns.iter().all(|other| other.index <= column.index || other.is_time());
    let is_beside_keys = columns.iter().filter(|other| other.is_key()).count() > 1;
    // Among many named columns, one with an unknown name could be anything.
    let could_be = columns.len() == 3 || found.header.is_none() || cues::names_total(column.name);
    match column.role {
        _ if columns.len() < 3 || column.numbers == 0 => 0,
        Role::Count if column.is_numeric() => 5,
        Role::Amount if column.is_numeric() => 4,
        // Its words will be errors, which is better than counting lines instead.
        Role::Count => 3,
        _ if !could_be || !column.is_numeric() || column.is_key() => 0,
        Role::Price => 0,
        _ if is_last => 2,
        _ => u8::from(is_beside_keys && !column.consecutive),
    }
}

/// With no `choice` between more than two columns, their order decides unless their names do.
fn merit_as_key(column: &Column, role: Role, choice: bool) -> u8 {
    match column.role {
        _ if column.filled == 0 => 1,
        named if named == role => 6 + u8::from(!column.consecutive),
        _ if !choice => 2,
        _ if column.is_time() || !column.could_be_key() => 2,
        Role::Row | Role::Column => 3,
        _ => 3 + u8::from(column.is_key()) + u8::from(column.repeats() && column.distinct > 1),
    }
}

/// What decides between columns of equal merit for the counts (part 0), rows (1) or columns (2).
fn with_tie_breaks(merit: u8, column: &Column, part: usize) -> [usize; 3] {
    // Topics read better in an item's name than in its code.
    let names = if part == 2 { column.names } else { 0 };
    let (first, second) = match (part, merit) {
        (_, ..=2) => (0, 0),
        // `ordered` over `returned`.
        (0, _) => (column.rows - column.zeros, 0),
        // The finer one: `customer` over `store`, `product` over `product type`.
        (_, 6..) => (column.distinct, names),
        // A handful of values are attributes, such as the branch or the means of payment.
        _ => (usize::from(column.distinct > 5), names.min(1)),
    };
    [merit.into(), first, second]
}

/// Whether the words picked as columns go on in the next cell, as in baskets (`tea, cake, jam`) and
/// checklists (`yes, no, yes`). Such lines are no events, and two of their cells would mislead.
fn are_lists(found: &Found, picks: [Option<usize>; 3]) -> bool {
    let rows = &found.rows[..found.rows.len().min(300)];
    found.columns.windows(2).any(|pair| {
        let (picked, next) = (&pair[0], &pair[1]);
        let recurs = |row: &&Row| {
            let cell = row.get(next.index).filter(|cell| !cell.is_empty());
            cell.is_some() && rows.iter().any(|other| other.get(picked.index) == cell)
        };
        picks[2] == Some(picked.index)
            && picks[1] != Some(next.index)
            && picked.role != Role::Column
            && !next.is_numeric()
            && rows.iter().filter(recurs).count() * 2 * next.rows >= next.filled * rows.len()
    })
}

/// Sentences split into words too, but unevenly, with no known names and no repeats.
fn is_running_text(found: &Found) -> bool {
    let Found { rows, shape, columns, .. } = found;
    let is_even = rows.iter().filter(|row| shape.fits(row)).count() * 4 > rows.len() * 3;
    let has_cue = columns.iter().any(|column| column.role != Role::Unknown || column.repeats());
    if shape.spaced {
        !is_even || !has_cue || columns.len() > 3
    } else {
        !has_cue && rows.len() < 2
    }
}
