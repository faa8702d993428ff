//! What each column is for, once the layout is known.

mod long;
mod wide;

pub use long::LongPlan;
pub use wide::WidePlan;

use super::cell::bare;
use super::row::Row;

/// Baskets have no columns: each line lists its items.
#[derive(Clone, Copy, Default)]
pub struct BasketPlan {
    /// The place of the first basket among the records.
    pub start: usize,
    pub has_header: bool,
    /// Whether each line opens with its basket's name.
    pub has_labels: bool,
    /// In a table with further columns, the one that holds the lists.
    pub column: Option<usize>,
    /// What parts the items inside a cell.
    pub marks: &'static [char],
}

impl BasketPlan {
    pub fn items<'a>(&self, row: &Row<'a>) -> impl Iterator<Item = &'a str> {
        let first = self.column.unwrap_or(usize::from(self.has_labels));
        let cells = row.iter().skip(first).take(if self.column.is_some() { 1 } else { row.len() });
        let items = cells.flat_map(|cell| bare(cell).split(self.marks));
        // A program may have written the list as its source: `['tea', 'jam']`.
        let code: &[char] = if self.marks.is_empty() { &[] } else { &['[', ']', '{', '}', '\''] };
        items.map(move |item| item.trim().trim_matches(code)).filter(|item| !item.is_empty())
    }
}
