//! HTML and XML, by the WHATWG's tokenizer.

use foldhash::HashSet;
use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::Cut;

/// Tags that may stand inside a word.
const INLINE: &str = "b i u em strong font mark ruby rb wbr";
/// Tags that are often left open. Any other name is a tag only if the text closes it too, so that
/// `List<String>` stays.
const LEFT_OPEN: &str = "a area base body br center col dd div dt embed h1 h2 h3 h4 head hr html \
                         iframe img input li link meta ol option p pre source span table td th tr ul";
/// Elements whose content a reader does not see as prose.
const UNSEEN: &str = "script style template svg noscript nav rt rp";
const LONGEST_ENTITY: usize = 32;

fn is_among(name: &[u8], names: &str) -> bool {
    names.split(' ').any(|known| known.as_bytes() == name)
}

pub(super) fn tag_cuts(text: &str) -> Vec<Cut> {
    if memchr::memchr(b'<', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let tokens = || {
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(text, emitter).flatten()
    };
    let end_tags = tokens().filter_map(|token| match token {
        Token::EndTag(tag) => Some(tag.name.0),
        _ => None,
    });
    let closed: HashSet<_> = end_tags.collect();
    let gap = |name: &[u8]| if is_among(name, INLINE) { "" } else { " \n" };

    let mut cuts = Vec::new();
    let mut unseen = None;
    for token in tokens() {
        match token {
            Token::StartTag(tag) => {
                let place = tag.span.start..tag.span.end;
                let is_closed = closed.contains(&tag.name.0);
                let is_known = is_among(&tag.name, LEFT_OPEN) || is_among(&tag.name, INLINE);
                // "a<b and c>d" is no tag.
                let has_values = text.get(place.clone()).is_some_and(|tag| tag.contains("=\""))
                    || is_known && tag.attributes.values().any(|value| !value.is_empty());
                if unseen.is_none() && is_closed && !tag.self_closing && is_among(&tag.name, UNSEEN)
                {
                    unseen = Some((tag.name, place.start));
                } else if is_closed
                    || has_values
                    || tag.attributes.is_empty() && (is_known || tag.self_closing)
                {
                    cuts.push(Cut::new(place, gap(&tag.name)));
                }
            }
            Token::EndTag(tag) => match unseen.take_if(|(name, _)| *name == tag.name) {
                Some((_, start)) => cuts.push(Cut::new(start..tag.span.end, "")),
                None => cuts.push(Cut::new(tag.span.start..tag.span.end, gap(&tag.name))),
            },
            Token::Comment(comment) => {
                // The tokenizer takes "<!" or "<?" up to the end of the text for a comment too.
                let place = comment.span.start..comment.span.end;
                if text
                    .get(place.clone())
                    .is_some_and(|all| all.ends_with('>') && !all.starts_with("<![CDATA["))
                {
                    cuts.push(Cut::new(place, " "));
                }
            }
            Token::Doctype(doctype) => {
                cuts.push(Cut::new(doctype.span.start..doctype.span.end, " "))
            }
            Token::ProcessingInstruction(it) => {
                cuts.push(Cut::new(it.span.start..it.span.end, " "))
            }
            Token::String(_) | Token::Error(_) => {}
        }
    }
    cuts.retain(|cut| text.get(cut.place.clone()).is_some());
    cuts
}

pub(super) fn entity_cuts(text: &str) -> Vec<Cut> {
    let decoded = |start: usize| {
        let name = text.as_bytes()[start + 1..].iter().take(LONGEST_ENTITY);
        let end = start + 1 + name.take_while(|&&c| c.is_ascii_alphanumeric() || c == b'#').count();
        let end = end + usize::from(text[end..].starts_with(';'));
        let characters =
            Tokenizer::new(&text[start..end]).flatten().find_map(|token| match token {
                Token::String(string) => String::from_utf8(string.value.0).ok(),
                _ => None,
            })?;
        // "R&D" decodes to itself, and "&notes" only in part.
        (characters.chars().count() == 1 && end > start + 1)
            .then(|| Cut::new(start..end, characters))
    };
    memchr::memchr_iter(b'&', text.as_bytes()).filter_map(decoded).collect()
}
