use foldhash::HashMap;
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

/// The `names` of things that have `codes`. One that is shared gets its code too, and a blank one only that.
pub fn tell_apart(names: Vec<String>, codes: &[String]) -> Vec<String> {
    let mut times = HashMap::<&str, usize>::default();
    names.iter().for_each(|name| *times.entry(name).or_default() += 1);
    let label = |(name, code): (&String, &String)| match times[name.as_str()] {
        _ if name.is_empty() => code.clone(),
        1 => name.clone(),
        _ => format!("{name} ({code})"),
    };
    names.iter().zip(codes).map(label).collect()
}
