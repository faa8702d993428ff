//! What a console does to a table that is too large for it. Wrapped columns are put back together.
//! Hidden cells cannot be, so they are an error.

use crate::read::cell::{cues, kind};
use crate::read::row::Row;
use crate::read::source::Source;
use crate::read::{Problem, ReadError, Remark, Separator};

pub fn restore<'a>(
    rows: &mut Vec<Row<'a>>,
    separator: Separator,
    source: &mut Source<'a>,
) -> Result<(), ReadError> {
    if !separator.is_spaces() && separator != Separator::Bar {
        return Ok(());
    }
    for row in rows.iter_mut() {
        // pandas ends the first line of a block with a backslash.
        row.pop_if(|cell| *cell == "\\");
        // R Markdown and reprex put a comment mark before what R prints.
        if separator.is_spaces() && matches!(row.first(), Some(&"##" | &"#>")) {
            row.remove(0);
        }
        refuse_if_abridged(row, source)?;
    }
    rows.retain(|row| !row.is_empty());
    if separator.is_spaces() {
        // numpy writes its header as a comment.
        for at in 1..rows.len().min(40) {
            if rows[at - 1][0] == "#" && rows[at - 1].len() == rows[rows.len() - 1].len() + 1 {
                rows[at - 1].remove(0);
            }
        }
        join_captioned_blocks(rows, source);
        (1..4).any(|first| join_labelled_blocks(rows, first, source));
    }
    Ok(())
}

/// Fails if the row shows that cells are hidden, or that all are scaled and rounded.
fn refuse_if_abridged<'a>(row: &Row<'a>, source: &Source<'a>) -> Result<(), ReadError> {
    let line = source.line(row);
    let omissions = ["more row", "more variable", " omitted", "max.print"];
    // A lone `...` before a count is a token of somebody's corpus.
    let dots = row.iter().position(|cell| cues::is_ellipsis(cell));
    let dots = dots.filter(|_| row.len() != 3 || !kind(row[2]).is_value());
    let (problem, part, index) = match (dots, &row[..]) {
        (Some(index), _) => (Problem::ElidedPrintout, row[index], index),
        _ if omissions.iter().any(|words| line.contains(words)) => {
            (Problem::ElidedPrintout, line, 0)
        }
        (_, [factor, "*"] | ["Common", "scale", .., factor]) if kind(factor).is_value() => {
            (Problem::ScaledPrintout, line, 0)
        }
        _ => return Ok(()),
    };
    Err(source.fault(problem, part, index))
}

/// MATLAB and Octave head each block with `Columns 1 through 8`. Blocks of unequal height make
/// uneven rows, which a later step reports.
fn join_captioned_blocks<'a>(rows: &mut Vec<Row<'a>>, source: &mut Source<'a>) {
    let is_caption =
        |row: &Row| matches!(row[..], ["Columns", _, "through" | "and", _] | ["Column", _]);
    let Some(first) = rows.iter().position(|row| is_caption(row) && row.len() == 4) else { return };
    source.notice(Remark::BlocksJoined, source.line(&rows[first]));
    let mut next = first;
    for row in rows.split_off(first) {
        match rows.get_mut(next) {
            _ if is_caption(&row) => {
                next = first;
                continue;
            }
            Some(start) => start.extend_from_slice(&row),
            None => rows.push(row),
        }
        next += 1;
    }
}

/// R and pandas repeat the row labels under a new header. The first block's rows start at `first`.
fn join_labelled_blocks<'a>(
    rows: &mut Vec<Row<'a>>,
    first: usize,
    source: &mut Source<'a>,
) -> bool {
    let is_data = |row: &Row| row.len() > 1 && row[1..].iter().any(|cell| kind(cell).is_value());
    let mut joined = false;
    while rows.get(first).is_some_and(is_data)
        && let Some(again) = (first + 2..rows.len()).find(|&at| rows[at][0] == rows[first][0])
    {
        let pairs = rows[first..again].iter().zip(&rows[again..]);
        let height = pairs.take_while(|(row, more)| row[0] == more[0] && is_data(row)).count();
        let gap = again - first - height;
        if height == 0 || !(1..=first.min(2)).contains(&gap) {
            break;
        }
        // Beside the header there may be the name of an axis, which both blocks have.
        let Some(up) = (1..=gap).find(|up| rows[again - up] != rows[first - up]) else { break };
        let (header, columns) = (&rows[again - up], rows[again].len() - 1);
        let top = &rows[first - up];
        let both_short = header.len() == columns && top.len() + 1 == rows[first].len();
        let same_corner = header.len() == columns + 1
            && header[0] == top[0]
            && !kind(top[0]).is_value()
            && (gap == 2 || !is_data(header));
        if !both_short && !same_corner {
            break;
        }
        let names = header[header.len() - columns..].to_vec();
        source.notice(Remark::BlocksJoined, source.line(&names));
        rows[first - up].extend_from_slice(&names);
        for at in 0..height {
            let more = std::mem::take(&mut rows[again + at]);
            rows[first + at].extend_from_slice(&more[1..]);
        }
        rows.drain(first + height..again + height);
        joined = true;
    }
    joined
}
