//! The width of the table, and which rows belong to it.

use crate::read::Separator;
use crate::read::cell::{Kind, kind};
use crate::read::row::{Row, commonest, filled_width, is_note, tally};

pub struct Shape {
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
        let has_gap = |row: &Row| filled_width(row) > 2 && row[1..].contains(&"");
        // Gaps in a header are runs of tabs that line the columns up, and no blank cells.
        let is_lined_up = |row: &Row| has_gap(row) && matches!(tally(row), (3.., 0));
        let padded = separator == Separator::Tab
            && rows.iter().any(has_gap)
            && !rows.iter().take(5).any(is_lined_up);
        let counted = rows.iter().filter(|row| row.len() == common || padded);
        let width = counted.fold(1, |width, row| width.max(filled_width(row)));
        Self {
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
    #[inline(never)]
    pub fn is_prose(&self, row: &[&str]) -> bool {
        let (filled, numbers) = tally(row);
        let stands_out = !self.fits(row) || filled == 1 && self.width > 1;
        if is_note(row) { stands_out || self.spaced } else { stands_out && numbers * 2 < filled }
    }
}
