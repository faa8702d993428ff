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

/// How many lines each block between blank lines has.
fn block_sizes(text: &str) -> Vec<usize> {
    let lines: Vec<_> = text.lines().collect();
    lines.split(|line| is_blank(line)).map(<[_]>::len).filter(|&size| size > 0).collect()
}

/// Blank lines separate documents, unless they are strays in a long list of one document a line.
pub fn lines_or_paragraphs(text: &str) -> DocumentFormat {
    let sizes = block_sizes(text);
    let (blocks, lines) = (sizes.len(), sizes.iter().sum::<usize>());
    // The more blank lines there are, the less likely they are strays.
    let are_strays = blocks < 2 || lines > blocks * (5 * blocks).min(60);
    if are_strays { DocumentFormat::Lines } else { DocumentFormat::Paragraphs }
}

/// Whether the blank lines fall by chance, as empty cells do: far apart, or leaving runs of any
/// length down to one.
pub fn has_empty_cells(text: &str) -> bool {
    let sizes = block_sizes(text);
    let (blocks, lines) = (sizes.len(), sizes.iter().sum::<usize>());
    let count = |wanted| sizes.iter().filter(|&&size| size == wanted).count();
    let is_even = count(commonest(&sizes)) * 10 > blocks * 7;
    let are_by_chance = lines > 8 * blocks || !is_even && count(1) * 10 >= blocks && lines >= 10;
    are_by_chance && text.len() < 200 * lines && !is_wrapped(text)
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
