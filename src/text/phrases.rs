//! Finds the phrases that are to count as one word.
//!
//! Phrases are matched on characters, not on tokens, because Japanese and Chinese are cut
//! differently in different contexts, and because "C++" holds more than its token.

use foldhash::HashMap;

use super::{
    WordOptions,
    language::is_unspaced,
    normalize::{fold_char, normalize, single_spaced, spell_entry},
};

const ROOT: u32 = 0;
/// A longer gap ends a phrase, which also bounds the work at each token.
const LONGEST_GAP: usize = 100;

/// A trie of the phrases' characters.
#[derive(Default)]
pub struct Phrases {
    edges: HashMap<(u32, char), u32>,
    /// The phrase that ends at a node.
    labels: HashMap<u32, String>,
}

impl Phrases {
    /// Variants are phrases too, since one may be several words long.
    pub fn new(options: &WordOptions) -> Self {
        let mut phrases = Self::default();
        // A plain word needs no help, and a phrase would take "us" for "US".
        let is_plain = |entry: &str| entry.bytes().all(|byte| byte.is_ascii_alphabetic());
        let variants = options.variants.iter().flatten().flatten();
        let variants = variants.filter(|entry| options.has_first_rules() || !is_plain(entry));
        for entry in options.phrases.iter().flatten().chain(variants) {
            let mut node = ROOT;
            for (_, c) in comparable(&spell_entry(entry)) {
                let new_node = phrases.edges.len() as u32 + 1;
                node = *phrases.edges.entry((node, c)).or_insert(new_node);
            }
            phrases.labels.entry(node).or_insert_with(|| single_spaced(&normalize(entry, drop)));
        }
        phrases
    }

    /// The phrases that `text` starts with, shortest first, each with its length in `text`.
    #[inline]
    pub fn starting(&self, text: &str) -> Vec<(usize, &str)> {
        let mut found = Vec::new();
        if self.edges.is_empty() {
            return found;
        }
        let mut node = ROOT;
        for (end, c) in comparable(text) {
            let Some(&next) = self.edges.get(&(node, c)) else { break };
            node = next;
            found.extend(self.labels.get(&node).map(|label| (end, label.as_str())));
        }
        found
    }
}

/// The folded characters of `text`, each with the offset of its end. A run of spaces and hyphens
/// is one space, or nothing beside Japanese or Chinese.
fn comparable(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut gap, mut previous) = (0, None);
    let characters = text.char_indices().map_while(move |(at, c)| {
        if c.is_whitespace() || matches!(c, '-' | '‐') {
            gap += 1;
            return (gap <= LONGEST_GAP).then_some(None);
        }
        let spaced = gap > 0 && previous.is_some_and(|p| !is_unspaced(p)) && !is_unspaced(c);
        (gap, previous) = (0, Some(c));
        let folded = fold_char(c).map(move |folded| (at + c.len_utf8(), folded));
        Some(Some(spaced.then_some((at, ' ')).into_iter().chain(folded)))
    });
    characters.flatten().flatten()
}
