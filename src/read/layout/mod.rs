//! Step 3: decides whether the table is wide or long, and what each column is for.

mod long;
mod wide;

pub use long::LongPlan;
pub use wide::WidePlan;

use super::cell::cues::Role;
use super::find::{Column, Found};
use super::labels::Labels;
use super::source::Source;
use super::{Layout, ReadError, Remark};
use crate::slices::stretch;

pub enum Plan {
    Wide(WidePlan),
    Long(LongPlan),
}

pub fn decide<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Result<Plan, ReadError> {
    let options = source.options;
    let is_long = match options.layout {
        Some(layout) => layout == Layout::Long,
        None if options.columns_from.or(options.counts_from).is_some() => true,
        None => is_long_by_names(found, source) || is_long_by_values(found, source),
    };
    if is_long {
        source.report.reading.layout = Layout::Long;
        LongPlan::new(found, source).map(Plan::Long)
    } else {
        WidePlan::new(found, source).map(Plan::Wide)
    }
}

/// Whether the names and kinds of the columns show two keys, and little else that could be counts.
fn is_long_by_names<'a>(found: &Found<'a>, source: &mut Source<'a>) -> bool {
    let columns = found.without_index();
    let count =
        |test: &dyn Fn(&Column) -> bool| columns.iter().filter(|column| test(column)).count();
    let keys = count(&|column| column.is_key());
    let texts = count(&|column| !column.is_numeric());
    let others =
        count(&|column| !column.is_key() && !column.is_weight() && column.role != Role::Price);
    let named = |role| count(&|column| column.role == role && column.is_key()) > 0;
    let names_both_sides = named(Role::Row) && named(Role::Column);
    match columns {
        [] | [_] => false,
        // `customer, item`, though not `person, year`.
        [first, second] => {
            keys == 2 && (texts == 2 || first.repeats() || second.role != Role::Time)
        }
        // `customer, item, quantity`
        [first, second, last] if last.is_weight() && second.is_key() => {
            first.is_key() || first.is_whole() && !first.is_weight()
        }
        // `x, y, count`, though not `visits, clicks, purchases` or `shop, staff, sales`.
        [first, second, last]
            if last.is_weight()
                && !found.is_unnamed(first)
                && (last.role == Role::Count || first.repeats() || second.role.is_key()) =>
        {
            let are_ids = [first, second].iter().all(|column| {
                column.could_be_key() && !column.is_weight() && column.role != Role::Price
            });
            if are_ids && !(first.repeats() && second.repeats()) {
                source.notice(Remark::ReadAsLong, last.name);
            }
            are_ids
        }
        // One column of labels with every label once is a wide table, whatever its words are.
        [first, ..]
            if texts == 1 && !first.is_numeric() && !first.repeats() && !first.is_time() =>
        {
            false
        }
        // `customer, item, size`, though not `store, book, pen` with a line for each store.
        [first, _, _] => {
            texts > 1
                || keys > 1 && others == 0
                || names_both_sides && first.distinct < first.filled
        }
        _ => {
            let is_log = others == 0
                || others < keys && count(&|column| column.is_weight()) > 0
                || others <= keys && names_both_sides;
            keys > 1 && is_log && columns.len() <= Column::EXAMINED
        }
    }
}

/// Whether the first two columns behave as ids do. This is a guess, so it gets a notice.
fn is_long_by_values<'a>(found: &Found<'a>, source: &mut Source<'a>) -> bool {
    let (first, second, count) = match found.without_index() {
        [first, second] if found.columns.len() == 2 => (first, second, None),
        [first, second, count] => (first, second, Some(count)),
        [first, second, count, time] if time.is_time() => (first, second, Some(count)),
        _ => return false,
    };
    let rows = first.rows;
    if !first.could_be_key()
        || !second.could_be_key()
        || second.is_weight()
        || found.shape.literal && first.is_numeric()
    {
        return false;
    }
    // The first lines of a sorted file may all be about one or two documents.
    let repeat =
        rows >= 6 && first.repeats() && second.repeats() || rows >= 50 && first.runs * 4 < rows;
    let is_long = first.is_key() && second.is_key() && first.repeats()
        || repeat
            && count.map_or_else(
                || are_events(first, second),
                |count| are_cells([first, second, count], found, source),
            );
    if is_long || repeat && first.zeros + second.zeros < rows / 3 {
        let remark = if is_long { Remark::ReadAsLong } else { Remark::CouldBeLong };
        source.notice(remark, source.line(&found.rows[0]));
    }
    is_long
}

fn is_large(column: &Column) -> bool {
    !column.is_numeric() || column.least >= 100
}

/// Whether equal values stand together, in enough rows for that not to be chance.
fn is_grouped(column: &Column) -> bool {
    let enough = if !column.is_numeric() {
        6
    } else if column.rises {
        8
    } else {
        16
    };
    column.rows >= enough
        && column.runs == column.distinct
        && column.runs > 1
        && column.runs * 3 <= column.rows * 2
}

fn are_events(first: &Column, second: &Column) -> bool {
    let recurs = |column: &Column| is_large(column) && column.distinct * 2 <= column.rows;
    recurs(first) && recurs(second) || is_grouped(first) && first.rows >= 20
}

/// Small counts repeat too. Ids also lie far above the counts, have many more values, or make each
/// pair once where chance would repeat some.
fn are_cells([first, second, count]: [&Column; 3], found: &Found, source: &Source) -> bool {
    let rows = first.rows;
    let mut pairs = Labels::default();
    for row in found.rows.iter().filter(|row| row.len() > second.index) {
        pairs.number(stretch(source.text, row[first.index], row[second.index]));
    }
    let repeated_pairs = rows.saturating_sub(pairs.len());
    let expected_by_chance = rows * rows / (2 * first.distinct * second.distinct).max(1);
    let pairs_once = repeated_pairs * 10 <= rows && (is_grouped(first) || is_grouped(second))
        || repeated_pairs == 0 && expected_by_chance >= 10;
    let far_above = is_large(first) && is_large(second) && count.greatest < second.least;
    let more_values = count.zeros == 0 && count.distinct * 4 <= first.distinct.min(second.distinct);
    count.is_numeric() && (pairs_once || far_above || more_values)
}
