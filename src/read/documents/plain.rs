//! Documents in text that has no columns.

use super::{Document, DocumentFormat};
use crate::prose::{self, Passage};
use crate::read::row::commonest;

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Drops a Markdown fence around the whole text, as a chat or a web page leaves. Lines keep their numbers.
pub fn without_fence(text: &str) -> &str {
    let inside = || {
        let fenced = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
        Some(&fenced[fenced.find('\n')?..]).filter(|inside| !inside.contains("\n```"))
    };
    inside().unwrap_or(text)
}

/// Blank lines separate documents, unless they are strays or empty cells in a list of one a line.
pub fn lines_or_paragraphs(text: &str) -> DocumentFormat {
    let all: Vec<_> = text.trim().lines().collect();
    let blocks = all.split(|line| is_blank(line)).filter(|block| !block.is_empty());
    let sizes: Vec<_> = blocks.map(<[_]>::len).collect();
    let (blocks, lines) = (sizes.len(), sizes.iter().sum::<usize>());
    // The more blank lines there are, the less likely they are strays.
    let are_strays = blocks < 2 || lines > blocks * (5 * blocks).min(60);
    // Empty cells fall by chance: far apart, or leaving runs of any length down to one.
    let (usual, lone) = (commonest(&sizes), sizes.iter().filter(|&&size| size == 1).count());
    let is_even = sizes.iter().filter(|&&size| size == usual).count() * 10 > blocks * 7;
    let are_by_chance = lines > 8 * blocks || !is_even && lone * 10 >= blocks && lines >= 10;
    let are_cells = are_by_chance && text.len() < 200 * lines && !is_wrapped(text);
    if are_strays || are_cells { DocumentFormat::Lines } else { DocumentFormat::Paragraphs }
}

/// Whether sentences run on from one full line to the next.
pub fn is_wrapped(text: &str) -> bool {
    let lines: Vec<_> = text.lines().take(2_000).map(str::trim).collect();
    let mut lengths: Vec<_> = lines.iter().map(|line| line.chars().count()).collect();
    let pairs = lines.windows(2).filter(|pair| !pair[0].is_empty() && !pair[1].is_empty());
    lengths.sort_unstable();
    let width = lengths.get(lengths.len() * 9 / 10).copied().unwrap_or(0);
    let runs_on = |pair: &&[&str]| {
        pair[0].chars().count() * 10 >= width * 8
            && !pair[0].ends_with(['.', '!', '?', '。', '！', '？', '"'])
            && !pair[1].starts_with(char::is_uppercase)
    };
    pairs.clone().filter(runs_on).count() * 2 > pairs.count()
}

pub fn lines(text: &str) -> Vec<Document> {
    text.lines().filter(|line| !is_blank(line)).map(Document::from).collect()
}

pub fn paragraphs(text: &str) -> Vec<Document> {
    let lines: Vec<_> = text.lines().collect();
    let blocks = lines.split(|line| is_blank(line)).filter(|block| !block.is_empty());
    blocks.map(|block| block.join("\n").as_str().into()).collect()
}

pub fn passages(text: &str) -> Vec<Document> {
    let document = |Passage { text, heading }| Document { group: heading, ..text.into() };
    prose::passages(text).into_iter().map(document).collect()
}
