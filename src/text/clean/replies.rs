//! What mail programs and lists write into a message's text: attributions, the headers of quoted
//! messages, signatures and footers. Quoted words stay, since they say what a reply is about.

use super::{Cut, place_of};
use crate::slices::first_bytes;

const WROTE: [&str; 12] = [
    "wrote",
    "writes",
    "écrit",
    "schrieb",
    "escribió",
    "scritto",
    "escreveu",
    "schreef",
    "skrev",
    "написал",
    "写道",
    "書きました",
];
/// How an attribution starts, which may be a line before its verb.
const OPENINGS: [&str; 8] =
    ["On ", "In article", "In message", "At ", "Le ", "Am ", "El ", "Quoting "];
const HEADERS: &str = "from sent to cc bcc date subject reply-to importance url \
                       von gesendet an betreff de envoyé à objet enviado para asunto";
const SUBJECTS: [&str; 4] = ["subject", "betreff", "objet", "asunto"];
const REPLY_MARKS: [&str; 7] = ["re", "fw", "fwd", "aw", "wg", "sv", "tr"];
const LONGEST_ATTRIBUTION: usize = 200;
/// A longer stretch under a ruled line is part of the message.
const LONGEST_FOOTER: usize = 25;
const SHORTEST_RULE: usize = 20;

struct Line<'t> {
    /// Without the marks of quotation.
    text: &'t str,
    /// How many such marks there were.
    depth: usize,
}

pub(super) fn cuts(text: &str, is_mail: bool) -> Vec<Cut> {
    let mut cuts: Vec<_> = run_in_attributions(text).collect();
    if !is_mail && !text.contains('\n') {
        return cuts;
    }
    let lines: Vec<_> = text.lines().map(unquoted).filter(|line| !line.text.is_empty()).collect();
    let marks = lines.iter().filter(|_| is_mail).filter_map(|line| quoting_initials(line.text));
    cuts.extend(marks.map(|initials| Cut::new(place_of(text, initials), " ")));
    let mut at = 0;
    while at < lines.len() {
        let rest = &lines[at..];
        let headers = rest.iter().take_while(|line| header(line.text).is_some()).count();
        let length = match headers {
            0 | 1 => attribution(rest, is_mail).or_else(|| footer(rest, is_mail)).unwrap_or(0),
            _ => headers,
        };
        for line in &rest[..length] {
            let mut place = place_of(text, line.text);
            if let Some((name, value)) = header(line.text)
                && SUBJECTS.contains(&name.as_str())
            {
                place.end = place_of(text, subject_proper(value)).start;
            }
            cuts.push(Cut::new(place, " "));
        }
        at += length.max(1);
    }
    cuts
}

/// English attributions with their quotation on the same line, as a spreadsheet's cell has them.
fn run_in_attributions(text: &str) -> impl Iterator<Item = Cut> {
    memchr::memchr_iter(b':', text.as_bytes()).filter_map(|colon| {
        let before =
            ["wrote", "writes"].iter().find_map(|verb| text[..colon].strip_suffix(verb))?;
        if !text[colon + 1..].trim_start_matches(' ').starts_with(|c: char| !c.is_whitespace()) {
            return None;
        }
        let near = first_bytes(before, before.len().saturating_sub(LONGEST_ATTRIBUTION)).len();
        let opening =
            ["On ", "In article "].iter().filter_map(|opening| before[near..].rfind(opening)).max();
        let start = near + opening.unwrap_or(0);
        let has_time = before[start..]
            .split(':')
            .skip(1)
            .any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let has_address = before[start..].contains('@');
        match opening {
            Some(_) => (has_address || has_time).then(|| Cut::new(start..colon + 1, " ")),
            None => has_address.then(|| Cut::new(before.len()..colon + 1, " ")),
        }
    })
}

/// A subject without its "Re:" and its list's name in brackets.
pub(super) fn subject_proper(subject: &str) -> &str {
    let mut rest = subject.trim();
    loop {
        let is_mark = |word: &str| REPLY_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word));
        let after_mark = rest.split_once(':').filter(|(word, _)| is_mark(word.trim_end()));
        let after_list = rest.strip_prefix('[').and_then(|inside| inside.split_once(']'));
        match after_mark.or(after_list) {
            Some((_, after)) => rest = after.trim_start(),
            None => return rest,
        }
    }
}

fn unquoted(line: &str) -> Line<'_> {
    let text = line.trim_start_matches(['>', ' ', '\t']);
    Line { text: text.trim_end(), depth: line[..line.len() - text.len()].matches('>').count() }
}

/// Some programs quote Ann Lee as "AL> ".
fn quoting_initials(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let initials = &line[..line.len() - rest.len()];
    (rest.starts_with('>') && initials.len() <= 4).then_some(initials)
}

fn header(line: &str) -> Option<(String, &str)> {
    let colon = line.bytes().take(12).position(|byte| byte == b':')?;
    let name = line[..colon].trim_end().to_lowercase();
    HEADERS.split(' ').any(|known| known == name).then(|| (name, &line[colon + 1..]))
}

/// How many of the lines say who wrote the quotation below them.
fn attribution(lines: &[Line], is_mail: bool) -> Option<usize> {
    let opens = OPENINGS.iter().any(|opening| lines[0].text.starts_with(opening));
    let has_details = |line: &Line| line.text.contains(|c: char| c == '@' || c.is_ascii_digit());
    let ends_at = |length: usize| {
        let last = lines.get(length - 1)?;
        let words = last
            .text
            .strip_suffix([':', '：'])
            .filter(|words| words.len() < LONGEST_ATTRIBUTION)?;
        let has_verb = WROTE.iter().any(|verb| words.contains(verb));
        let above_quotation = lines.get(length).is_some_and(|next| next.depth > last.depth);
        let is_dated = opens && has_details(&lines[0]);
        // In a novel, "she wrote:" is prose.
        let is_sure = has_verb && (is_mail || above_quotation || is_dated || words.contains('@'));
        (is_sure || above_quotation && (opens || has_details(last))).then_some(length)
    };
    ends_at(1).or_else(|| (opens && has_details(&lines[0])).then(|| ends_at(2)).flatten())
}

/// How many of the lines are a signature, a list's footer or a program's banner.
fn footer(lines: &[Line], is_mail: bool) -> Option<usize> {
    let Line { text, depth } = lines[0];
    if text.starts_with("Sent from my ") && text.len() < 50 {
        return Some(1);
    }
    if text.starts_with("-----BEGIN PGP SIGNED") {
        return Some(lines.len().min(2));
    }
    let is_banner = |words| text.starts_with("--") && text.to_lowercase().contains(words);
    if is_banner("original message") || is_banner("forwarded") {
        return Some(1);
    }
    if !is_mail {
        return None;
    }
    let is_rule = text.bytes().take_while(|byte| b"-_=*~".contains(byte)).count() >= SHORTEST_RULE;
    if is_rule || text == "--" || text.starts_with("-----BEGIN PGP") {
        let below =
            lines.iter().take(LONGEST_FOOTER + 1).take_while(|line| line.depth == depth).count();
        // Outlook rules off the message that it quotes.
        let above_headers = lines.get(1).is_some_and(|next| header(next.text).is_some());
        return (below <= LONGEST_FOOTER && !above_headers).then_some(below);
    }
    text.to_lowercase().contains("unsubscribe").then_some(1)
}
