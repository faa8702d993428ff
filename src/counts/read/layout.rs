//! Step 3: decides whether the table is wide or long, and what each column is for.

use super::column::Column;
use super::cues::Role;
use super::draft::Labels;
use super::find::Found;
use super::source::{Source, stretch};
use super::split::bare;
use super::{Layout, Problem, ReadError, Remark, long, wide};

/// Columns by their place in a row.
pub enum Plan {
    /// Several columns of labels are joined into one label.
    Wide {
        labels: Vec<usize>,
        counts: Vec<usize>,
    },
    Long {
        row: usize,
        column: usize,
        count: Option<usize>,
        fills_down: bool,
    },
}

pub fn decide<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Result<Plan, ReadError> {
    let options = source.options;
    let picked = options.columns_from.or(options.counts_from).map(|_| Layout::Long);
    let layout = options.layout.or(picked).unwrap_or_else(|| guess_layout(found, source));
    source.report.reading.layout = layout;
    if layout == Layout::Long { long::plan(found, source) } else { wide::plan(found, source) }
}

/// The columns without the row numbers that R and pandas put before a long table.
pub fn without_index<'f, 'a>(found: &'f Found<'a>) -> &'f [Column<'a>] {
    match &found.columns[..] {
        [index, rest @ ..]
            if rest.len() > 1
                && found.header.is_some()
                && bare(index.name).is_empty()
                && index.is_numeric() =>
        {
            rest
        }
        all => all,
    }
}

fn guess_layout<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Layout {
    let columns = without_index(found);
    let indexed = columns.len() < found.columns.len();
    let is_count =
        |column: &Column| matches!(column.role, Role::Count | Role::Amount) && column.is_numeric();
    let keys = columns.iter().filter(|column| column.is_key()).count();
    let texts = columns.iter().filter(|column| !column.is_numeric()).count();
    let others = columns
        .iter()
        .filter(|column| !column.is_key() && !is_count(column) && column.role != Role::Price)
        .count();
    let is_clear = match columns {
        [_] => return Layout::Wide,
        // A row of `x` and `y` counts is no pair of ids.
        [first, second] => {
            keys == 2
                && (texts == 2
                    || second.name.len() > 1 && (first.repeats() || second.role != Role::Time))
        }
        // Unless all are amounts, as in `visits, clicks, purchases`.
        [first, second, last] if is_count(last) => {
            first.could_be_key()
                && second.could_be_key()
                && !is_count(second)
                && second.role != Role::Price
                && (first.is_key() || !indexed)
        }
        // One column of labels with every label once is a wide table, whatever its words are.
        [first, ..]
            if texts == 1 && !first.is_numeric() && !first.repeats() && !first.is_time() =>
        {
            false
        }
        [_, _, _] => {
            texts > 1
                || keys > 1 && others == 0 && columns.iter().all(|column| column.name.len() > 1)
        }
        _ => {
            let has_count = columns.iter().any(is_count);
            let names = |role| columns.iter().any(|column| column.role == role && column.is_key());
            let is_log = others == 0
                || has_count && others < keys
                || names(Role::Row) && names(Role::Column) && others <= keys;
            keys > 1 && is_log && columns.len() <= Column::EXAMINED
        }
    };
    if is_clear {
        return Layout::Long;
    }
    let (first, second, count) = match columns {
        [first, second] if !indexed => (first, second, None),
        [first, second, count] => (first, second, Some(count)),
        [first, second, count, time] if time.is_time() => (first, second, Some(count)),
        _ => return Layout::Wide,
    };
    let line = source.line(&found.rows[0]);
    let are_ids = first.could_be_key() && second.could_be_key() && !is_count(second);
    let are_named =
        [first, second].iter().all(|column| column.role.is_key() && column.name.len() > 1);
    if are_ids
        && (are_named && first.repeats() || repeat_as_ids(found, first, second, count, source))
    {
        source.notice(Remark::ReadAsLong, line);
        return Layout::Long;
    }
    if are_ids
        && first.rows > 5
        && first.repeats()
        && second.repeats()
        && first.zeros + second.zeros < first.rows / 3
    {
        source.notice(Remark::CouldBeLong, line);
    }
    Layout::Wide
}

/// Small counts repeat too. Ids also come in order, lie far above the counts, or make each pair
/// once where chance would repeat some.
fn repeat_as_ids(
    found: &Found,
    first: &Column,
    second: &Column,
    count: Option<&Column>,
    source: &Source,
) -> bool {
    let rows = first.rows;
    let is_grouped = |column: &Column| {
        column.runs == column.distinct && column.runs * 3 <= rows * 2 && column.runs > 1
    };
    let repeat = first.repeats() && second.repeats() || rows >= 50 && first.runs * 4 < rows;
    let is_large = |column: &Column| !column.is_numeric() || column.range.0 >= 100;
    let Some(count) = count else {
        return rows >= 6
            && repeat
            && (is_large(first) && is_large(second) || is_grouped(first) && rows >= 20);
    };
    let mut pairs = Labels::default();
    for row in found.rows.iter().filter(|row| row.len() > second.index) {
        pairs.number(stretch(source.text, row[first.index], row[second.index]));
    }
    let repeated_pairs = rows.saturating_sub(pairs.len());
    let expected_by_chance = rows * rows / (2 * first.distinct * second.distinct).max(1);
    let few_counts = count.distinct * 4 <= first.distinct.min(second.distinct);
    let far_above = is_large(first) && is_large(second) && count.range.1 < second.range.0;
    let pairs_once = repeated_pairs * 10 <= rows && (is_grouped(first) || is_grouped(second))
        || repeated_pairs == 0 && expected_by_chance >= 6;
    rows >= 6
        && repeat
        && count.is_numeric()
        && (far_above || pairs_once || few_counts && count.zeros == 0)
}

/// The column that an option names: `Some(None)` for none, `None` if the option is not given.
pub fn chosen(
    option: Option<u32>,
    found: &Found,
    source: &Source,
) -> Result<Option<Option<usize>>, ReadError> {
    match option.map(|number| number as usize) {
        Some(number) if number > found.shape.width => Err(bad_choice(found, source)),
        number => Ok(number.map(|number| number.checked_sub(1))),
    }
}

pub fn bad_choice<'a>(found: &Found<'a>, source: &Source<'a>) -> ReadError {
    let line = source.line(found.header.as_ref().unwrap_or(&found.rows[0]));
    source.fault(Problem::BadColumnChoice, line, 0).limit(found.shape.width)
}

pub fn number(index: Option<usize>) -> Option<u32> {
    Some(index.map_or(0, |index| index as u32 + 1))
}
