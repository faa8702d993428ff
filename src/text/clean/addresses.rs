//! Web and mail addresses, host names and handles.

use linkify::{Link, LinkFinder, LinkKind};

use super::{Cut, place_of};
use crate::text::language::is_unspaced;

/// After these a name is a host's. Others, as in node.js or ASP.NET, need more evidence.
const PLAIN_DOMAINS: [&str; 4] = ["com", "org", "edu", "gov"];
/// Enough before a path, or after two dots.
const OTHER_DOMAINS: &str = "net io co ly me be gl tv info biz mil int app dev eu uk us ca au nz ie \
                             de at ch fr es it nl se no dk fi pl cz ru br pt in jp cn tw kr";

pub(super) fn cuts(text: &str) -> Vec<Cut> {
    let mut finder = LinkFinder::new();
    finder.url_must_have_scheme(false);
    let (mut cuts, mut done) = (Vec::new(), 0);
    // Every address has one of these marks inside it, so only such runs need a closer look.
    for mark in memchr::memchr3_iter(b'@', b'.', b':', text.as_bytes()) {
        let goes_on = |c: char| c.is_ascii_alphanumeric() || matches!(c, '/' | '_');
        if mark < done || !text[mark + 1..].starts_with(goes_on) {
            continue;
        }
        let in_run = |c: char| !c.is_whitespace() && !is_unspaced(c) && !is_wide_punctuation(c);
        let start = text[..mark].trim_end_matches(in_run).len();
        done = text.len() - text[mark..].trim_start_matches(in_run).len();
        let run = &text[start..done];
        let links = finder.links(run).filter(is_address).map(|link| link.as_str());
        for address in links.chain(handles(run)) {
            let mut place = place_of(text, address);
            let lead =
                ["mailto:", "RT "].into_iter().find(|lead| text[..place.start].ends_with(lead));
            place.start -= lead.map_or(0, str::len);
            cuts.push(Cut::new(place, " "));
        }
    }
    cuts
}

fn is_wide_punctuation(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{303F}' | '\u{FF00}'..='\u{FF65}')
}

fn is_address(link: &Link) -> bool {
    let text = link.as_str();
    if *link.kind() == LinkKind::Email || text.contains("://") {
        return true;
    }
    let host = text.split(['/', ':', '?', '#']).next().unwrap_or(text);
    let domain = host.rsplit('.').next().unwrap_or(host);
    let is_long = text[host.len()..].starts_with('/') || host.matches('.').count() > 1;
    host.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("www."))
        || PLAIN_DOMAINS.iter().any(|plain| plain.eq_ignore_ascii_case(domain))
        || is_long && OTHER_DOMAINS.split(' ').any(|other| other == domain)
}

/// Such as @name.
fn handles(run: &str) -> impl Iterator<Item = &str> {
    run.match_indices('@').filter_map(|(at, _)| {
        let in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let end = run.len() - run[at + 1..].trim_start_matches(in_name).len();
        (end > at + 1 && !run[..at].ends_with(char::is_alphanumeric)).then(|| &run[at..end])
    })
}
