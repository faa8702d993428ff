//! Long tables, with a line for each cell or event: which column is which.

use super::column::Column;
use super::cues::{self, Role};
use super::find::Found;
use super::layout::{Plan, bad_choice, chosen, number, without_index};
use super::source::Source;
use super::split::bare;
use super::{Problem, ReadError, Remark};

pub fn plan<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Result<Plan, ReadError> {
    let (options, columns) = (source.options, without_index(found));
    let given = [
        chosen(options.counts_from, found, source)?,
        chosen(options.rows_from, found, source)?,
        chosen(options.columns_from, found, source)?,
    ];
    let mut picks = given.map(Option::flatten);
    // Each part goes to the free column that suits it best, or to the first of equals.
    let mut pick = |part: usize, merit: &dyn Fn(&Column) -> u32| {
        let free = columns.iter().rev().filter(|column| !picks.contains(&Some(column.index)));
        let best = free.map(|column| (merit(column), column.index)).max_by_key(|pair| pair.0);
        if given[part].is_none() {
            picks[part] = best.filter(|pair| pair.0 > 0).map(|pair| pair.1);
        }
    };
    let last =
        columns.iter().rev().find(|column| !column.is_time()).map_or(0, |column| column.index);
    pick(0, &|column| match column.role {
        _ if columns.len() < 3 || !column.is_numeric() || column.filled == 0 => 0,
        Role::Count => 5,
        Role::Amount => 4,
        _ if columns.len() > 3 && found.header.is_some() && !cues::names_total(column.name)
            || column.is_time() =>
        {
            0
        }
        Role::Unknown if column.index == last => 3,
        Role::Unknown
            if !column.consecutive && columns.iter().filter(|other| other.is_key()).count() > 1 =>
        {
            2
        }
        _ => 0,
    });
    let key_merit = |column: &Column, role| match column.role {
        _ if column.filled == 0 => 1,
        named if named == role => 6 + u32::from(column.repeats()),
        _ if column.is_time() || !column.could_be_key() => 2,
        Role::Row | Role::Column => 3,
        _ => 3 + u32::from(column.is_key()) + u32::from(column.repeats() && column.distinct > 1),
    };
    // With just two to choose from, their order decides, unless their names clearly say otherwise.
    let counted = usize::from(columns.len() > 2);
    let in_order = columns.len() - counted == 2
        && !columns.iter().any(|column| column.role == Role::Row)
        && columns.iter().all(|column| !column.is_time());
    pick(1, &|column| {
        if in_order {
            1 + u32::from(column.repeats() || !column.is_numeric() || !column.consecutive)
        } else {
            key_merit(column, Role::Row)
        }
    });
    pick(2, &|column| key_merit(column, Role::Column));

    let [count, row, column] = picks;
    let reading = &mut source.report.reading;
    (reading.counts_from, reading.rows_from, reading.columns_from) =
        (number(count), number(row), number(column));
    let (Some(row), Some(column)) = (row, column) else { return Err(bad_choice(found, source)) };
    if row == column || count == Some(row) || count == Some(column) {
        return Err(bad_choice(found, source));
    }
    for unused in columns.iter().filter(|column| !picks.contains(&Some(column.index))) {
        source.notice(
            if given.contains(&None) { Remark::ColumnsPicked } else { Remark::ColumnsLeftOut },
            bare(unused.name),
        );
    }
    // Without names, counts or repeats, this is prose.
    let is_table = count.is_some()
        || options.layout.is_some()
        || columns.iter().any(|column| column.role != Role::Unknown || column.repeats());
    let is_even =
        found.rows.iter().filter(|row| found.shape.fits(row)).count() * 4 > found.rows.len() * 3;
    if found.shape.spaced
        && count.is_none()
        && (!is_even || columns.len() > 3)
        && options.layout.is_none()
        || !is_table && (found.shape.spaced || found.rows.len() < 2)
    {
        return Err(source.fault(
            Problem::NoCounts,
            source.line(found.header.as_ref().unwrap_or(&found.rows[0])),
            0,
        ));
    }
    // A pivot table names each group once, and leaves the cells below the name blank.
    let fills_down = columns.iter().any(|labels| {
        labels.index == row
            && labels.distinct == labels.filled
            && labels.filled * 4 <= labels.rows * 3
    });
    Ok(Plan::Long { row, column, count, fills_down })
}
