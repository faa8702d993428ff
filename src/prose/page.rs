//! Cuts one web page into passages, between its blocks. They keep their markup, which the cleaning
//! of their words removes.

use super::Passage;
use crate::slices::first_bytes;

/// About 150 words.
const PASSAGE_BYTES: usize = 900;
const BLOCKS: [&str; 6] = ["p", "div", "li", "tr", "section", "blockquote"];
const HEADINGS: [&str; 3] = ["h1", "h2", "h3"];
/// No cut may fall inside these, or their content would be taken for prose.
const UNSEEN: [&str; 6] = ["head", "script", "style", "svg", "nav", "noscript"];

pub fn is_page(text: &str) -> bool {
    let start = first_bytes(text.trim_start(), 300).to_ascii_lowercase();
    start.starts_with('<') && (start.contains("<!doctype html") || start.contains("<html"))
}

pub fn page_passages(page: &str) -> Vec<Passage<'_>> {
    let lower = page.to_ascii_lowercase();
    let after = |from: usize, sign: &str| {
        lower[from..].find(sign).map_or(page.len(), |at| from + at + sign.len())
    };
    let (mut passages, mut heading) = (Vec::new(), String::new());
    let (mut start, mut at, mut prose) = (0, 0, 0);
    while at < page.len() {
        let tag = lower[at..].find('<').map_or(page.len(), |found| at + found);
        prose += page[at..tag].trim().len();
        let name = lower
            .get(tag + 1..)
            .and_then(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next());
        let name = name.unwrap_or_default();
        let is_heading = HEADINGS.contains(&name);
        let is_closed =
            is_heading && first_bytes(&lower[tag..], PASSAGE_BYTES).contains(&format!("</{name}"));
        at = if is_closed || UNSEEN.contains(&name) {
            after(after(tag, &format!("</{name}")), ">")
        } else {
            after(tag, ">")
        };
        if is_closed || tag == page.len() || prose >= PASSAGE_BYTES && BLOCKS.contains(&name) {
            if prose > 0 {
                passages.push(Passage { text: page[start..tag].trim(), heading: heading.clone() });
            }
            (start, prose) = (tag, 0);
        }
        if is_closed {
            let words = page[tag..at].split('<').filter_map(|part| Some(part.split_once('>')?.1));
            heading = words.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
            start = at;
        }
    }
    if prose > 0 {
        passages.push(Passage { text: page[start..].trim(), heading });
    }
    passages
}
