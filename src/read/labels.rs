use std::hash::{BuildHasher, Hash};

use foldhash::HashSet;
use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::cell::undouble;
use crate::slices::before;

/// Numbers labels in their order of first appearance.
#[derive(Default)]
pub struct Labels<'a>(IndexSet<&'a str, FixedState>);

impl<'a> Labels<'a> {
    pub fn number(&mut self, label: &'a str) -> usize {
        self.0.insert_full(label).0
    }

    pub fn has(&self, label: &str) -> bool {
        self.0.contains(label)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().copied()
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

/// Tells which values have come before, by their hashes alone, for guesses and notices.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, value: impl Hash) -> bool {
        self.0.insert(FixedState::default().hash_one(value))
    }
}

/// The `names` of things that have `codes`. One that is shared gets its code too, and a blank one only that.
pub fn tell_apart(names: Vec<String>, codes: &[String]) -> Vec<String> {
    let (mut distinct, mut times) = (Labels::default(), vec![0; names.len()]);
    names.iter().for_each(|name| times[distinct.number(name)] += 1);
    let label = |at: usize| match (times[distinct.number(&names[at])], &names[at], &codes[at]) {
        (_, name, code) if name.is_empty() => code.clone(),
        (1, name, _) => name.clone(),
        (_, name, code) => format!("{name} ({code})"),
    };
    (0..names.len()).map(label).collect()
}
