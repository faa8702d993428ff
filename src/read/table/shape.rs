//! The width of the table, and which rows belong to it.

use super::YEARS;
use crate::read::Separator;
use crate::read::cell::{Kind, bare, kind, plain_integer};
use crate::read::row::{Row, commonest, filled_width, is_note, loose_cells, tally};

pub struct Shape {
    pub separator: Separator,
    pub width: usize,
    /// Whether spaces part the cells, so that a sentence looks like a row.
    pub spaced: bool,
    /// Whether rows may end early: blank cells are in use, and editors drop trailing tabs.
    pub padded: bool,
    /// Whether this is an array, whose numbers are never names or ids.
    pub literal: bool,
}

impl Shape {
    /// The width that most rows have, without the blank cells that trailing separators make.
    pub fn of(rows: &[Row], separator: Separator) -> Self {
        // Titles and notes may outnumber a short table, so rows with numbers are asked first.
        let (mut all, mut numeric) = (Vec::new(), Vec::new());
        for row in rows.iter().take(200) {
            all.push(row.len());
            if !is_note(row) && row.iter().any(|cell| kind(cell) == Kind::Number) {
                numeric.push(row.len());
            }
        }
        let split = all.iter().filter(|&&width| width > 1).count();
        let common = commonest(if numeric.len() * 4 <= split { &all } else { &numeric });
        // Where all the other lines agree, one that is too long has a stray separator.
        let is_stray = |row: &Row| row.len() > common && filled_width(row) > common;
        let has_one_stray = rows.iter().filter(|row| is_stray(row)).count() * 50 < rows.len() + 50
            && !is_stray(&rows[0])
            && is_agreed(rows, common);
        let rows: Vec<_> = rows.iter().filter(|row| !(has_one_stray && is_stray(row))).collect();
        let has_gap = |row: &Row| filled_width(row) > 2 && row[1..].contains(&"");
        // Gaps in a header are runs of tabs that line the columns up, and no blank cells.
        let is_lined_up = |row: &Row| has_gap(row) && matches!(tally(row), (3.., 0));
        let padded = separator == Separator::Tab
            && rows.iter().any(|row| has_gap(row))
            && !rows.iter().take(5).any(|row| is_lined_up(row));
        let counted = rows.iter().filter(|row| row.len() == common || padded);
        let width = counted.fold(1, |width, row| width.max(filled_width(row)));
        Self {
            separator,
            width,
            spaced: separator.is_spaces(),
            padded,
            literal: separator == Separator::Brackets,
        }
    }

    #[inline]
    pub fn fits(&self, row: &[&str]) -> bool {
        let may_differ = row.len() > self.width || self.padded;
        row.len() == self.width || may_differ && filled_width(row) <= self.width
    }

    /// Whether a row is one cell short, as a header is that has no name for the row labels.
    pub fn lacks_one(&self, row: &[&str]) -> bool {
        row.len() + 1 == self.width && !(self.padded && row[0].is_empty())
    }

    /// Whether a row is words around the table, rather than a row of it gone wrong.
    pub fn is_prose(&self, row: &[&str]) -> bool {
        let (filled, numbers) = tally(row);
        let stands_out = !self.fits(row) || filled == 1 && self.width > 1;
        if is_note(row) {
            return stands_out || self.spaced;
        }
        stands_out && numbers * 2 < filled && !self.is_mistyped(row)
    }

    /// Whether a row would have about the table's numbers, if it had been typed with the right separator.
    pub fn is_mistyped(&self, row: &[&str]) -> bool {
        let cells: Vec<_> =
            row.iter().take(1_000).flat_map(|cell| loose_cells(bare(cell))).collect();
        let (filled, numbers) = tally(&cells);
        let ends_in_number = cells.last().is_some_and(|last| kind(last) == Kind::Number);
        // `Sales 2019 2020` is a title, and `Printed 2 May 2024` a footnote.
        let has_year =
            cells.iter().filter_map(|cell| plain_integer(cell)).any(|n| YEARS.contains(&n));
        let has_enough = numbers + 2 >= self.width && numbers * 2 >= filled && numbers > 1;
        let is_whole_row = filled == self.width && numbers + 1 >= filled;
        (has_enough || is_whole_row && self.width > 2) && ends_in_number && !has_year
    }
}

/// Whether no row of several cells is shorter than `width`, but for a header that lacks its corner.
fn is_agreed(rows: &[Row], width: usize) -> bool {
    let of_numbers = rows.iter().filter(|row| row.len() > 1 && tally(row).1 > 0);
    let (short, full) = of_numbers.fold((0, 0), |(short, full), row| {
        (short + usize::from(row.len() < width), full + usize::from(row.len() == width))
    });
    let header = rows.iter().find(|row| row.len() > 1).filter(|row| tally(row).1 == 0);
    let is_headed = header.is_some_and(|header| header.len() <= width);
    short == 0 && full >= if is_headed { 1 } else { 3 } || short > 0 && full > 20
}
