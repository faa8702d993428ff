use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::cell::undouble;
use crate::slices::before;

/// Numbers labels in their order of first appearance.
///
/// Looking them up is most of the time that a log takes. A short label is therefore its own key, so
/// that finding it does not reach back into the text, which is far larger than the processor's cache.
#[derive(Default)]
pub struct Labels<'a> {
    all: Vec<&'a str>,
    short: HashMap<[u64; 2], u32>,
    long: HashMap<&'a str, u32>,
}

/// The bytes and the length of a label of at most 15 bytes.
#[inline]
fn short_key(label: &str) -> Option<[u64; 2]> {
    let (bytes, length) = (label.as_bytes(), label.len() as u64);
    match (bytes.first_chunk(), bytes.last_chunk()) {
        _ if length > 15 => None,
        // The two halves overlap, so one byte of the second can make way for the length.
        (Some(&first), Some(&last)) => {
            Some([u64::from_le_bytes(first), u64::from_le_bytes(last) & !0xff | length])
        }
        _ => Some([bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), length]),
    }
}

impl<'a> Labels<'a> {
    pub fn number(&mut self, label: &'a str) -> usize {
        self.find(label).unwrap_or_else(|| {
            let next = self.all.len();
            match short_key(label) {
                Some(key) => self.short.insert(key, next as u32),
                None => self.long.insert(label, next as u32),
            };
            self.all.push(label);
            next
        })
    }

    #[inline]
    fn find(&self, label: &str) -> Option<usize> {
        let found =
            short_key(label).map_or_else(|| self.long.get(label), |key| self.short.get(&key));
        found.map(|&number| number as usize)
    }

    pub fn has(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        self.all.iter().copied()
    }

    /// The labels as values, given that they are slices of `text` without their quotation marks.
    pub fn values(&self, text: &str) -> Vec<String> {
        let is_quoted = |label: &str| before(text, label).ends_with('"');
        self.iter()
            .map(|label| if is_quoted(label) { undouble(label) } else { label.into() })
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
