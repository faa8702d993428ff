use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::cell::undouble;
use crate::slices::before;

/// Numbers labels in their order of first appearance.
#[derive(Default)]
pub struct Labels<'a>(IndexSet<&'a str, FixedState>);

impl<'a> Labels<'a> {
    #[inline(never)]
    pub fn number(&mut self, label: &'a str) -> usize {
        self.0.insert_full(label).0
    }

    pub fn has(&self, label: &str) -> bool {
        self.0.contains(label)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The labels as values, given that they are slices of `text` without their quotation marks.
    pub fn values(&self, text: &str) -> Vec<String> {
        let is_quoted = |label: &str| before(text, label).ends_with('"');
        self.0
            .iter()
            .map(|&label| if is_quoted(label) { undouble(label) } else { label.into() })
            .collect()
    }
}
