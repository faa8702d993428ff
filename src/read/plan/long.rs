//! Which columns of a long table, with a line for each cell or event, play which part.

use crate::read::cell::Spellings;
use crate::read::cell::cues::{self, Role};
use crate::read::labels::Seen;
use crate::read::row::{Row, cell_at};
use crate::read::source::Source;
use crate::read::table::{Column, Found, as_option};
use crate::read::{Problem, ReadError, ReadOptions, Remark};

/// Columns by their place in a row.
pub struct LongPlan {
    pub row: usize,
    pub column: usize,
    pub count: Option<usize>,
    /// The one that gives names to the codes in `column`.
    pub names: Option<usize>,
    /// The one by whose values the rows are split.
    pub split: Option<usize>,
    /// Those that are not used.
    pub others: Vec<usize>,
    /// A pivot table names each group once, and leaves the cells below the name blank.
    pub fills_down: bool,
    /// Those of the labels of the rows, and of the columns.
    pub spellings: [Spellings; 2],
}

/// What a column can be picked for, in the order of picking.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Counts,
    Rows,
    Columns,
}

/// A column's place for each part.
type Picks = [Option<usize>; 3];

impl LongPlan {
    pub fn new<'a>(found: &Found<'_, 'a>, source: &mut Source<'a>) -> Result<Self, ReadError> {
        let (options, columns) = (source.options, found.without_index());
        let given = [options.counts_from, options.rows_from, options.columns_from];
        let mut picks = [None; 3];
        for (pick, number) in picks.iter_mut().zip(given) {
            *pick = found.chosen(number.unwrap_or(0), source)?;
        }
        for part in [Part::Counts, Part::Rows, Part::Columns] {
            if given[part as usize].is_none() {
                picks[part as usize] = pick(part, &picks, &options.skip_columns, found);
            }
        }
        if options.rows_from.or(options.columns_from).is_none() {
            picks = without_twins(&picks, &options.skip_columns, found).unwrap_or(picks);
        }
        let [count, row, column] = picks;
        let reading = &mut source.report.reading;
        [reading.counts_from, reading.rows_from, reading.columns_from] = picks.map(as_option);
        let all_differ = row != column && count != row && count != column;
        let (Some(row), Some(column), true) = (row, column, all_differ) else {
            return Err(found.fault(Problem::BadColumnChoice, source));
        };
        let is_guess = count.is_none() && options.layout.is_none();
        let are_lists = || options.columns_from.is_none() && are_lists(found, row, column);
        if is_guess && (are_loose_words(found) || are_lists()) {
            return Err(found.fault(Problem::NoCounts, source));
        }
        let left_out =
            if given.contains(&None) { Remark::ColumnsPicked } else { Remark::ColumnsLeftOut };
        // A `size` is a count to pandas, and none to a shoe shop.
        let is_named_otherwise = |counts: &Column| {
            found.header.is_some() && !counts.name.is_empty() && !counts.role.is_quantity()
        };
        let mut plan = Self {
            row,
            column,
            count,
            names: None,
            split: found.chosen(options.split_rows_by.unwrap_or(0), source)?,
            others: Vec::new(),
            fills_down: false,
            spellings: Default::default(),
        };
        plan.names = match options.names_from {
            Some(number) => found.chosen(number, source)?,
            None if options.columns_from.is_some() || !options.corrects() => None,
            None => plan.column_of_names(found, &options.skip_columns),
        };
        for one in columns {
            if one.index == row {
                plan.fills_down =
                    options.fill_down.unwrap_or_else(|| plan.heads_groups(one, found));
                source.report.reading.fill_down =
                    (one.filled < one.rows).then_some(plan.fills_down);
                plan.spellings[0] = one.spellings;
            } else if one.index == column {
                plan.spellings[1] = one.spellings;
            } else if Some(one.index) != count {
                if Some(one.index) != plan.names {
                    source.notice(left_out, one.name);
                    plan.others.push(one.index);
                }
            } else if options.counts_from.is_none() && is_named_otherwise(one) {
                source.notice(Remark::ReadAsWeight, one.name);
            }
        }
        if let Some(split) = plan.split {
            plan.others = vec![row, split];
        }
        source.report.reading.names_from = as_option(plan.names);
        report_duplicate_lines(found, source);
        Ok(plan)
    }

    /// The options that give this plan without its weights.
    pub fn counting_lines(&self, options: &ReadOptions) -> ReadOptions {
        ReadOptions {
            rows_from: as_option(Some(self.row)),
            columns_from: as_option(Some(self.column)),
            names_from: as_option(self.names),
            counts_from: as_option(None),
            ..options.clone()
        }
    }

    /// The description that goes with each code of an item, if the items are codes.
    fn column_of_names(&self, found: &Found, skipped: &[u32]) -> Option<usize> {
        let codes = found.columns.iter().find(|column| column.index == self.column)?;
        let describes = |names: &&Column| {
            ![self.row, self.column].contains(&names.index)
                && !skipped.contains(&(names.index as u32 + 1))
                && cues::names_a_name(names.name)
                && names.role != Role::Row
                && !names.is_numeric()
                && names.distinct * 10 >= codes.distinct * 8
                && found.distinct_pairs(codes, names) * 10 <= codes.distinct * 12
        };
        let are_codes = codes.names * 2 < codes.filled && codes.mean_words() < 2;
        found.columns.iter().filter(|_| are_codes).find(describes).map(|names| names.index)
    }

    /// Whether each label stands once, above a group of lines with none. Where the groups are small,
    /// the blanks may as well be guests, unless each group's items are sorted as in a pivot table.
    fn heads_groups(&self, labels: &Column, found: &Found) -> bool {
        let rows = found.rows();
        let is_unsorted = |pair: &&[Row]| {
            let [above, item] =
                [0, 1].map(|at| cell_at(&pair[at], self.column).to_ascii_lowercase());
            let is_before = item <= above && item.len() <= above.len();
            cell_at(&pair[1], self.row).is_empty() && is_before
        };
        let blanks = labels.rows - labels.filled;
        let are_sorted = || rows.windows(2).filter(is_unsorted).count() * 10 < blanks;
        labels.distinct == labels.filled
            && !cell_at(&rows[0], self.row).is_empty()
            && blanks * 4 >= labels.rows
            && (labels.rows < 50 || blanks * 2 > labels.rows || are_sorted())
    }
}

/// Two purchases may be alike, but not often to the second: the log was joined or exported twice.
fn report_duplicate_lines(found: &Found, source: &mut Source) {
    let is_precise = |column: &Column| column.is_time() && column.distinct * 10 > column.rows;
    let mut seen = Seen::default();
    let copies: Vec<_> = found.rows().iter().filter(|row| !seen.is_new(row)).collect();
    if found.columns.iter().any(is_precise)
        && copies.len() >= 4
        && copies.len() * 3 >= found.rows().len()
    {
        source.notice(Remark::DuplicateLines, &copies[0].join(" "));
    }
}

/// The first of the columns that suit `part` best, among those that are not `taken`.
fn pick(part: Part, taken: &Picks, skipped: &[u32], found: &Found) -> Option<usize> {
    let is_free = |column: &&Column| {
        !taken.contains(&Some(column.index)) && !skipped.contains(&(column.index as u32 + 1))
    };
    let free = found.without_index().iter().filter(is_free);
    let has_choice = free.clone().count() > 2;
    let (mut best, mut picked) = ([0; 3], None);
    for column in free {
        let merit = match part {
            Part::Counts => merit_as_count(column, found),
            Part::Rows => merit_as_key(column, Role::Row, has_choice),
            Part::Columns => merit_as_key(column, Role::Column, true),
        };
        let merit = with_tie_breaks(merit, column, part);
        if merit > best {
            (best, picked) = (merit, Some(column.index));
        }
    }
    picked
}

/// A code and its name would give a diagonal table. So the name stays, and other rows are picked.
fn without_twins(picks: &Picks, skipped: &[u32], found: &Found) -> Option<Picks> {
    let column_of =
        |part: Part| found.columns.iter().find(|it| Some(it.index) == picks[part as usize]);
    let (one, other) = (column_of(Part::Rows)?, column_of(Part::Columns)?);
    let are_twins = one.repeats()
        && found.distinct_pairs(one, other) * 10 <= one.distinct.min(other.distinct) * 11;
    let rows = are_twins.then(|| pick(Part::Rows, picks, skipped, found))??;
    let names = if one.names > other.names { one } else { other };
    Some([picks[Part::Counts as usize], Some(rows), Some(names.index)])
}

/// Zero if the column cannot be the counts.
fn merit_as_count(column: &Column, found: &Found) -> u8 {
    let columns = found.without_index();
    let is_last = columns.iter().all(|other| other.index <= column.index || other.is_time());
    let is_beside_keys = columns.iter().filter(|other| other.is_key()).count() > 1;
    // Among many named columns, one with an unknown name could be anything.
    let could_be = columns.len() == 3
        || found.ends_in_only_numbers()
        || found.header.is_none()
        || cues::names_total(column.name);
    match column.role {
        _ if columns.len() < 3 || column.numbers == 0 => 0,
        Role::Count if column.is_numeric() => 6,
        Role::Amount if column.is_numeric() => 5,
        Role::Grade if column.is_numeric() => 4,
        // Its words will be errors, which is better than counting lines instead.
        Role::Count => 3,
        Role::Price => 0,
        _ if !could_be || column.is_key() => 0,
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
        // Row numbers would give each row a single cell.
        _ if column.consecutive && !column.is_key() => 1,
        _ if column.is_time() || !column.could_be_key() => 2,
        Role::Row | Role::Column => 3,
        _ => 3 + u8::from(column.is_key()) + u8::from(column.repeats() && column.distinct > 1),
    }
}

/// What decides between columns of equal merit.
fn with_tie_breaks(merit: u8, column: &Column, part: Part) -> [usize; 3] {
    // Topics read better in an item's name than in its code.
    let names = if part == Part::Columns { column.names } else { 0 };
    let (first, second) = match (part, merit) {
        (_, ..=2) => (0, 0),
        // `ordered` over `returned`.
        (Part::Counts, _) => (column.rows - column.zeros, 0),
        // The finer one: `customer` over `store`, `product` over `product type`.
        (_, 6..) => (column.distinct, names),
        // A handful of values are attributes, such as the branch or the means of payment.
        _ => (usize::from(column.distinct > 5), names.min(1)),
    };
    [merit.into(), first, second]
}

/// Whether the words picked as columns go on in the next cell, as in a checklist
/// (`yes, no, yes`). Such lines are no events, and two of their cells would mislead.
fn are_lists(found: &Found, rows_from: usize, columns_from: usize) -> bool {
    let rows = &found.rows()[..found.rows().len().min(300)];
    found.columns.windows(2).any(|pair| {
        let (picked, next) = (&pair[0], &pair[1]);
        let recurs = |row: &&Row| {
            let cell = row.get(next.index).filter(|cell| !cell.is_empty());
            cell.is_some() && rows.iter().any(|other| other.get(picked.index) == cell)
        };
        picked.index == columns_from
            && next.index != rows_from
            && picked.role != Role::Column
            && !next.is_numeric()
            && rows.iter().filter(recurs).count() * 2 * next.rows >= next.filled * rows.len()
    })
}

/// Sentences split into words too, but unevenly, with no known names and no repeats.
fn are_loose_words(found: &Found) -> bool {
    let Found { shape, columns, .. } = found;
    let has_cue = columns.iter().any(|column| column.role != Role::Unknown || column.repeats());
    if shape.spaced {
        !found.is_even() || !has_cue || columns.len() > 3
    } else {
        !has_cue && found.rows().len() < 2
    }
}
