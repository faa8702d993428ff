//! What a row of cells looks like, whatever table it stands in.

use super::cell::{Kind, bare, kind};
use crate::slices::{before, line_at};

pub type Row<'a> = Vec<&'a str>;

/// The cell at `index`, which is blank if the row ends before it.
#[inline]
pub fn cell_at<'a>(row: &[&'a str], index: usize) -> &'a str {
    row.get(index).copied().unwrap_or_default()
}

/// The width without the blank cells at the end.
pub fn filled_width(row: &[&str]) -> usize {
    row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// How many cells are filled, and how many of those are numbers or attempts at one.
pub fn tally(row: &[&str]) -> (usize, usize) {
    row.iter().fold((0, 0), |(filled, numbers), cell| match kind(cell) {
        Kind::Blank => (filled, numbers),
        Kind::Number | Kind::Missing | Kind::Slip => (filled + 1, numbers + 1),
        Kind::Date | Kind::Word => (filled + 1, numbers),
    })
}

/// Whether a row is marked as a remark: `# a comment`, `N =`, `Source: ours`.
pub fn is_note(row: &[&str]) -> bool {
    let row = &row[..filled_width(row)];
    let (Some(first), Some(last)) = (row.first(), row.last()) else { return false };
    let marked =
        bare(first).starts_with(['#', '%', '*', '※', '†', '/', '>']) || bare(first).ends_with(':');
    let is_pandas_size = first.starts_with('[') && *last == "columns]";
    last.ends_with([':', '=']) || is_pandas_size || marked && tally(row).1 * 2 < row.len()
}

/// Whether a row is blank, a ruled line or a Markdown fence. A lone dash is a cell, not a rule.
pub fn is_decoration(row: &[&str]) -> bool {
    let is_rule =
        |c| matches!(c, '-' | '=' | '+' | ':' | '_' | '|' | ' ' | '\u{2500}'..='\u{257f}');
    let ruled = |cell: &&str| bare(cell).chars().all(is_rule);
    let is_line = bare(row[0]).is_empty() || row.iter().any(|cell| bare(cell).len() > 1);
    row[0].starts_with("```") || is_line && row.iter().all(ruled)
}

/// The commonest width. Of equally common ones the largest, as titles and notes are short.
pub fn commonest(widths: &[usize]) -> usize {
    let widths = &widths[..widths.len().min(200)];
    let mut best = (0, 0);
    for &width in widths {
        best = best.max((widths.iter().filter(|&&other| other == width).count(), width));
    }
    best.1
}

/// Whether no name comes twice among the first cells.
pub fn are_distinct(cells: &[&str]) -> bool {
    let cells = &cells[..cells.len().min(60)];
    (1..cells.len()).all(|at| cells[at].is_empty() || !cells[..at].contains(&cells[at]))
}

/// The words of a line under any separator, to see what a line that does not fit was meant to be.
pub fn loose_cells(line: &str) -> Row<'_> {
    line.split([' ', '\t', ',', ';', '|']).filter(|cell| !cell.is_empty()).take(1_000).collect()
}

/// Whether a line with no cells, or only blank ones, comes right before `part`.
pub fn follows_blank_line(text: &str, part: &str) -> bool {
    let above = before(text, part);
    let gap = &above[above.trim_end_matches([' ', '\t', '\r', '\n', ',', ';', '"']).len()..];
    line_at(gap, &gap[gap.len()..]) > 2
}
