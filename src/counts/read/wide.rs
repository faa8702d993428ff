//! Wide tables, with a line for each row: which columns are labels and which are counts.

use super::column::Column;
use super::find::Found;
use super::layout::{Plan, chosen, number};
use super::source::Source;
use super::split::bare;
use super::{Problem, ReadError, Remark};

pub fn plan<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Result<Plan, ReadError> {
    let columns = &found.columns[..];
    let labels = match chosen(source.options.rows_from, found, source)? {
        Some(given) => given.into_iter().collect(),
        None => guess_labels(found, source),
    };
    source.report.reading.rows_from = number(labels.first().copied());
    let is_share = |column: &Column| column.percents > 0 && column.percents == column.numbers;
    let has_plain = columns.iter().any(|column| {
        column.percents == 0 && column.numbers > 0 && !labels.contains(&column.index)
    });
    let leading = columns
        .iter()
        .rposition(|column| !column.is_numeric() && column.numbers == 0)
        .filter(|&last| last < 4 && last + 1 < columns.len());
    let mut counts = Vec::new();
    for (at, column) in
        columns.iter().enumerate().filter(|(_, column)| !labels.contains(&column.index))
    {
        let is_text = !column.is_numeric()
            && (column.numbers == 0 || at == 0)
            && (found.rows.len() > 1 || at == 0);
        // Row numbers or ids that stand before the labels.
        let is_id = leading.is_some_and(|last| at < last)
            && (column.is_key() || column.consecutive || bare(column.name).is_empty());
        if is_text || is_id || is_share(column) && has_plain {
            source.notice(Remark::ColumnsLeftOut, bare(column.name));
        } else {
            // Without a header, a blank column between others is a column of zeros.
            let previous = columns[at.max(1) - 1].index;
            let gap = if found.header.is_none() && at > 0 { previous + 1 } else { column.index };
            counts.extend(gap..=column.index);
        }
    }
    match counts.len() {
        0 => return Err(source.fault(Problem::NoCounts, source.line(&found.rows[0]), 0)),
        1 => source.notice(Remark::OneColumn, ""),
        _ => {}
    }
    Ok(Plan::Wide { labels, counts })
}

fn guess_labels<'a>(found: &Found<'a>, source: &mut Source<'a>) -> Vec<usize> {
    let (columns, first) = (&found.columns[..], &found.columns[0]);
    let has_header = found.header.is_some();
    let text = columns.iter().find(|column| {
        !column.is_numeric() && (column.numbers == 0 || column.index == first.index)
    });
    let unnamed = has_header && bare(first.name).is_empty();
    // Single letters name variables as often as they name ids.
    let is_id = unnamed
        || first.role.is_key()
            && (first.name.len() > 1 || first.name == "#" || first.consecutive)
            && (first.zeros < 2 || !first.repeats());
    let counts_up = first.consecutive
        && (first.rows > if has_header { 2 } else { 3 } || has_header && first.range.0 > 100);
    let start = match text {
        Some(text)
            if text.index == first.index || text.index <= first.index + 3 && !text.repeats() =>
        {
            text
        }
        _ if columns.len() > 1 && (is_id || counts_up) => {
            if !unnamed {
                source.notice(Remark::FirstColumnAsLabels, bare(first.name));
            }
            first
        }
        Some(text) => text,
        None => {
            if first.consecutive && (has_header || first.rows > 2)
                || has_header
                    && first.range.0 >= 1800
                    && columns.iter().skip(1).all(|column| column.range.1 * 5 < first.range.0)
            {
                source.notice(Remark::FirstColumnAsCounts, bare(first.name));
            }
            return Vec::new();
        }
    };
    // Where one column does not tell the rows apart, the next may: `region, city` or `Store 1`.
    let mut labels = vec![start.index];
    let mut is_enough = start.distinct == start.rows && !found.shape.spaced;
    for column in columns.iter().skip_while(|column| column.index <= start.index) {
        let numbers_them = start.distinct < start.rows
            && (column.is_key() && column.name.len() > 1 && has_header
                || column.consecutive && start.distinct == 1);
        if is_enough
            || !(numbers_them || !column.is_numeric() && column.numbers == 0)
            || column.index + 1 == found.shape.width
        {
            break;
        }
        labels.push(column.index);
        is_enough = column.distinct == column.rows && !found.shape.spaced;
    }
    labels
}
