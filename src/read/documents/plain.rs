//! Documents in text that has no columns.

use super::{Document, DocumentFormat};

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

/// Blank lines separate documents, unless they are strays in a long list of one document a line.
pub fn lines_or_paragraphs(text: &str) -> DocumentFormat {
    let (mut lines, mut blocks, mut after_blank) = (0, 0, true);
    for line in text.lines() {
        lines += usize::from(!is_blank(line));
        blocks += usize::from(after_blank && !is_blank(line));
        after_blank = is_blank(line);
    }
    // The more blank lines there are, the less likely they are strays.
    let longest_mean_block = (5 * blocks).min(60);
    if blocks > 1 && lines <= blocks * longest_mean_block {
        DocumentFormat::Paragraphs
    } else {
        DocumentFormat::Lines
    }
}

pub fn lines(text: &str) -> Vec<Document> {
    text.lines().filter(|line| !is_blank(line)).map(Document::from).collect()
}

pub fn paragraphs(text: &str) -> Vec<Document> {
    let lines: Vec<_> = text.lines().collect();
    let blocks = lines.split(|line| is_blank(line)).filter(|block| !block.is_empty());
    blocks.map(|block| block.join("\n").as_str().into()).collect()
}

pub fn is_smart(text: &str) -> bool {
    text.trim_start().lines().next().is_some_and(|line| smart_marker(line) == Some(b'I'))
}

/// The letter of a line such as `.I 12` or `.W`.
fn smart_marker(line: &str) -> Option<u8> {
    match line.trim_end().as_bytes() {
        [b'.', b'I', b' ', id @ ..] if id.trim_ascii().iter().all(u8::is_ascii_digit) => Some(b'I'),
        [b'.', letter @ b'A'..=b'Z'] => Some(*letter),
        _ => None,
    }
}

/// Each record's title (`.T`) and words (`.W`), without its authors and references.
pub fn smart_records(text: &str) -> Vec<Document> {
    let (mut records, mut field) = (Vec::<Vec<&str>>::new(), b'I');
    for line in text.lines() {
        let marker = smart_marker(line);
        field = marker.unwrap_or(field);
        match (marker, records.last_mut()) {
            (Some(b'I'), _) => records.push(Vec::new()),
            (None, Some(record)) if matches!(field, b'T' | b'W') => record.push(line.trim()),
            _ => {}
        }
    }
    records.iter().map(|lines| lines.join(" ").as_str().into()).collect()
}
