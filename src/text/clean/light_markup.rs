//! Markup that is meant to be readable as it is: Markdown, Aozora Bunko's notes, BBCode and TeX.

use memchr::{memchr_iter, memmem};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{Cut, place_of};
use crate::{prose::aozora_notes, slices::first_bytes};

const BBCODE: [&str; 12] =
    ["b", "i", "u", "url", "img", "quote", "code", "color", "size", "font", "list", "spoiler"];
const LONGEST_BBCODE: usize = 200;

pub(super) fn cuts(text: &str) -> Vec<Cut> {
    let notes = aozora_notes(text).into_iter().map(|note| Cut::new(place_of(text, note), ""));
    let mut cuts: Vec<_> = notes.collect();
    if memchr::memchr3(b']', b'`', b'\\', text.as_bytes()).is_some() || text.starts_with("---") {
        cuts.extend(markdown(text).into_iter().chain(bbcode(text)).chain(tex(text)));
    }
    cuts
}

/// Front matter, fenced code, and the targets of links. The rest of Markdown is punctuation.
fn markdown(text: &str) -> Vec<Cut> {
    let has = |sign: &str| memmem::find(text.as_bytes(), sign.as_bytes()).is_some();
    let has_front_matter = text.starts_with("---");
    if !(has_front_matter || has("](") || has("]: ") || has("```")) {
        return Vec::new();
    }
    let mut options = Options::empty();
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, has_front_matter);
    let parser = Parser::new_ext(text, options);
    let definitions = parser.reference_definitions().iter();
    let mut cuts: Vec<_> = definitions.map(|(_, link)| Cut::new(link.span.clone(), " ")).collect();
    let mut label_end = 0;
    for (event, place) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::MetadataBlock(_)) if place.start == 0 => {
                cuts.push(Cut::new(place, " "))
            }
            // A fence that is never closed would take the rest of the text.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)))
                if text[place.clone()].trim_end().ends_with("```") =>
            {
                cuts.push(Cut::new(place, " \n"));
            }
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => label_end = place.start,
            Event::End(TagEnd::Link | TagEnd::Image) if label_end < place.end => {
                cuts.push(Cut::new(label_end..place.end, " "));
                label_end = place.end;
            }
            _ => label_end = place.end,
        }
    }
    cuts
}

fn bbcode(text: &str) -> impl Iterator<Item = Cut> {
    let is_used = memmem::find(text.as_bytes(), b"[/").is_some();
    memchr_iter(b'[', text.as_bytes()).take_while(move |_| is_used).filter_map(|start| {
        let (tag, _) = first_bytes(&text[start + 1..], LONGEST_BBCODE).split_once(']')?;
        let name = tag.trim_start_matches('/').split(['=', ' ']).next()?;
        let is_known = BBCODE.iter().any(|known| known.eq_ignore_ascii_case(name));
        is_known.then(|| Cut::new(start..start + tag.len() + 2, " "))
    })
}

/// The names of commands, and the `\n` that an export leaves for a line break.
fn tex(text: &str) -> impl Iterator<Item = Cut> {
    let has_formulas = memchr_iter(b'$', text.as_bytes()).count() > 1;
    memchr_iter(b'\\', text.as_bytes()).filter_map(move |start| {
        let rest = text[start + 1..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let name = &text[start + 1..text.len() - rest.len()];
        let mut letters = name.chars();
        let is_line_break =
            matches!(letters.next()?, 'n' | 'r') && letters.next().is_none_or(char::is_uppercase);
        if is_line_break {
            return Some(Cut::new(start..start + 2, " \n"));
        }
        (has_formulas || rest.starts_with('{'))
            .then(|| Cut::new(start..start + 1 + name.len(), " "))
    })
}
