//! Which columns of a wide table, with a line for each row, are its labels and its counts.

use crate::read::cell::cues::{self, Role};
use crate::read::cell::{Kind, kind};
use crate::read::row::cell_at;
use crate::read::source::Source;
use crate::read::table::{Column, Found, as_option};
use crate::read::{Problem, ReadError, Remark};

/// Columns by their place in a row.
pub struct WidePlan {
    /// Several are joined into one label.
    pub labels: Vec<usize>,
    pub counts: Vec<usize>,
    /// Those that are left out, and kept beside the rows.
    pub others: Vec<usize>,
    /// Those with no name and nothing in the first rows.
    pub blank: Vec<usize>,
}

impl WidePlan {
    pub fn new<'a>(found: &Found<'_, 'a>, source: &mut Source<'a>) -> Result<Self, ReadError> {
        let options = source.options;
        let is_in = |numbers: &[u32], index: usize| numbers.contains(&(index as u32 + 1));
        let mut labels = match source.options.rows_from {
            Some(number) => found.chosen(number, source)?.into_iter().collect(),
            None => guess_labels(found, source)
                .map_or_else(Vec::new, |first| with_more_labels(first, found)),
        };
        labels.retain(|&at| !is_in(&options.skip_columns, at) && !is_in(&options.keep_columns, at));
        source.report.reading.label_columns = labels.iter().map(|&at| at as u32 + 1).collect();
        source.report.reading.rows_from = as_option(labels.first().copied());
        let mut plan = Self { labels, counts: Vec::new(), others: Vec::new(), blank: Vec::new() };
        let is_plain = |column: &Column| {
            column.percents == 0 && column.numbers > 0 && !plan.labels.contains(&column.index)
        };
        let has_plain_counts = found.columns.iter().any(is_plain);
        let has_whole_counts = found
            .columns
            .iter()
            .any(|column| is_plain(column) && column.integers == column.numbers);
        let second_header = found.second_header();
        let mut next = 0;
        for column in &found.columns {
            // Without a header, a blank column between others is a column of zeros.
            let are_zeros = found.header.is_none() && next > 0;
            if are_zeros { &mut plan.counts } else { &mut plan.blank }.extend(next..column.index);
            next = column.index + 1;
            if plan.labels.contains(&column.index) {
                continue;
            }
            let is_share =
                has_plain_counts && column.percents > 0 && column.percents == column.numbers;
            let names_no_counts = || {
                let is_measure =
                    cues::names_measure(column.name) && !cues::names_total(column.name);
                cues::names_share(column.name)
                    || options.corrects()
                        && !options.keep_totals
                        && (is_measure || cues::names_mean_or_share(column.name))
            };
            let is_named_fraction =
                has_whole_counts && column.integers < column.numbers && names_no_counts();
            let second_name = second_header.map(|row| cell_at(row, column.index));
            let is_no_counts = is_share
                || options.corrects() && is_no_counts_by_name(column, second_name, found)
                || is_named_fraction
                || is_description(column, found, &plan.labels);
            if is_in(&options.skip_columns, column.index) {
                plan.others.push(column.index);
            } else if is_no_counts && !is_in(&options.keep_columns, column.index) {
                let name = second_name.filter(|_| column.name.is_empty()).unwrap_or(column.name);
                source.notice(Remark::ColumnsLeftOut, name);
                plan.others.push(column.index);
            } else {
                plan.counts.push(column.index);
            }
        }
        plan.blank.extend(next..found.shape.width);
        let places = &mut source.report.reading.places;
        places.resize(found.shape.width, 0);
        (1..).zip(&plan.counts).for_each(|(place, &index)| places[index] = place);
        // SciPy and MATLAB print a sparse matrix as `(0, 1)  2`, which would pass for one column.
        let is_place =
            |cell: &str| cell.starts_with('(') && cell.ends_with(')') && cell.contains(',');
        match plan.counts.len() {
            0 => return Err(found.fault(Problem::NoCounts, source)),
            1 if is_place(found.rows()[0][0]) => {
                return Err(found.fault(Problem::NotAPlainArray, source));
            }
            1 => source.notice(Remark::OneColumn, ""),
            _ => {}
        }
        Ok(plan)
    }
}

/// A month or a day beside the labels, or the percentages under a heading of several columns.
fn is_no_counts_by_name(column: &Column, second_name: Option<&str>, found: &Found) -> bool {
    let is_date = column.index < found.columns[0].index + 5
        && column.is_whole()
        && (column.least > 0 && column.greatest <= 31)
        && cues::names_part_of_date(column.name);
    is_date || second_name.is_some_and(cues::names_share)
}

/// Text with no number in it. Only in the first column may a few numbers be labels too: elsewhere
/// the words among them are mistakes, which must be reported.
fn is_text(column: &Column, found: &Found) -> bool {
    let is_first = column.index == found.columns[0].index;
    let stands_alone = column.rows > 1 || found.columns[0].is_numeric();
    !column.is_numeric()
        && (is_first || column.numbers == 0 && column.slips < column.filled && stands_alone)
}

/// Numbers that are named as ids and look like them, in a column near either end but the first.
fn is_later_id(column: &Column, found: &Found) -> bool {
    let place = column.index - found.columns[0].index;
    (matches!(place, 1..4) || place > 0 && column.index + 1 == found.shape.width)
        && column.is_whole()
        && (column.least >= 100 || column.distinct == column.rows && column.rows > 4)
        && cues::names_id(column.name)
}

/// Whether a column that is not the labels is no counts either: remarks, ids or years.
fn is_description(column: &Column, found: &Found, labels: &[usize]) -> bool {
    let leading = &found.columns[..(found.columns.len() - 1).min(4)];
    let precedes_text = || {
        leading
            .iter()
            .any(|text| text.index > column.index && !text.is_numeric() && text.numbers == 0)
    };
    let is_id = column.is_key() || column.consecutive || found.is_unnamed(column);
    let is_index = column.index == found.columns[0].index
        && (column.is_key() && column.zeros < 2 || found.is_unnamed(column));
    let is_year = column.role == Role::Time && column.holds_years();
    is_text(column, found)
        || is_later_id(column, found)
        || is_id && precedes_text()
        || (is_index || is_year) && !labels.is_empty()
}

/// The column that labels the rows: names if there are any near the left, else ids, else any text.
fn guess_labels<'f, 'a>(
    found: &'f Found<'_, 'a>,
    source: &mut Source<'a>,
) -> Option<&'f Column<'a>> {
    let (first, others) = (&found.columns[0], &found.columns[1..]);
    let has_header = found.header.is_some();
    let text = found.columns.iter().find(|column| is_text(column, found));
    let text = text.or_else(|| others.iter().find(|column| is_later_id(column, found)));
    // Text that ends the line may be remarks, so ids before the counts are looked for first.
    let is_near = |text: &&Column| {
        let is_last = others.last().is_some_and(|last| last.index == text.index);
        text.index == first.index
            || text.index <= first.index + 3
                && !text.repeats()
                && (!is_last || found.is_unnamed(first))
    };
    if let Some(text) = text.filter(is_near) {
        // The words among its numbers could be slips.
        if text.numbers * 2 >= text.filled
            && text.numbers > 0
            && !text.role.is_key()
            && !found.is_unnamed(text)
        {
            source.notice(Remark::FirstColumnAsLabels, text.name);
        }
        return Some(text);
    }
    // In a corpus "year" and "name" are words, whose counts are often zero.
    let is_named_id = first.role.is_key()
        && (first.is_key() || first.name == "#")
        && (first.zeros < 2 || !first.repeats());
    // Short runs such as 1, 2, 3 come about by chance, and 2023, 2024 does not.
    let enough_rows = if has_header { 3 - usize::from(first.least > 100) } else { 5 };
    let counts_up = first.consecutive && first.rows >= enough_rows;
    // Far above every count, as ids and years are.
    let towers = first.is_whole()
        && first.least >= 1_000
        && others.iter().all(|column| column.greatest < first.least / 5);
    let are_years = towers && first.holds_years() && first.rows > 1;
    let are_codes = first.zero_padded > 0 && others.iter().all(|column| column.zero_padded == 0);
    // Counts may be in order too: by chance in a few rows, or because every column grows.
    let ascends = has_header && first.ascends && others.len() > 1;
    let is_sorted = ascends && others.iter().filter(|it| it.ascends).count() * 2 <= others.len();
    let is_named_by_number = |column: &Column| kind(column.name) == Kind::Number;
    let is_corner = !is_named_by_number(first) && others.iter().take(3).all(is_named_by_number);
    let are_values = is_sorted && first.rows >= 5 || ascends && is_corner && first.rows >= 3;
    if others.is_empty() || found.shape.literal && !has_header {
        return text;
    } else if found.is_unnamed(first) || first.ends_in_total {
        return Some(first);
    } else if is_named_id
        || counts_up
        || has_header && are_years
        || are_codes
        || are_values && source.options.corrects()
    {
        source.notice(Remark::FirstColumnAsLabels, first.name);
        return Some(first);
    } else if text.is_none()
        && (towers
            || is_sorted && first.rows > 3
            || first.consecutive && (has_header || first.rows > 2))
    {
        source.notice(Remark::FirstColumnAsCounts, first.name);
    }
    text
}

/// Where one column does not tell the rows apart the next may help: `region, city` or `doc 1`.
/// Where spaces part the cells, the words of a label are columns anyway.
fn with_more_labels(first: &Column, found: &Found) -> Vec<usize> {
    let mut labels = vec![first.index];
    let mut last = first;
    for next in found
        .columns
        .iter()
        .filter(|next| next.index > first.index && next.index + 1 < found.shape.width)
    {
        let is_enough = last.distinct == last.rows;
        let numbers_them = next.is_key() || next.consecutive && first.distinct == 1;
        let is_more = if next.is_numeric() {
            !is_enough && numbers_them
        } else {
            is_text(next, found) && (!is_enough || found.shape.spaced)
        };
        if !is_more {
            break;
        }
        labels.push(next.index);
        last = next;
    }
    labels
}
