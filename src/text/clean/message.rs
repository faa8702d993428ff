//! A mail or news message as it is stored. Its subject and its text are kept.

use mail_parser::{
    Encoding, HeaderName, Message, MessageParser, MessagePart, MimeHeaders,
    decoders::{charsets::map::charset_decoder, quoted_printable::quoted_printable_decode},
};

use super::{Cut, place_of, replies::subject_proper};
use crate::{prose::is_message, text::language::is_unspaced};

pub(super) fn cuts(text: &str) -> Vec<Cut> {
    let source = text.trim_start();
    let parsed = is_message(source).then(|| MessageParser::default().parse(source)).flatten();
    let Some(message) = parsed else { return Vec::new() };
    let (mut cuts, mut done) = (Vec::new(), 0);
    // Says where `kept` stands, after cutting all that comes before it.
    let mut keep = |kept: &str, cuts: &mut Vec<Cut>| {
        let place = place_of(text, kept);
        cuts.push(Cut::new(done..place.start.max(done), " \n"));
        done = place.end.max(done);
        place
    };
    if let Some(written) = written_subject(source, &message) {
        if written.contains("=?") {
            let decoded = subject_proper(message.subject().unwrap_or_default());
            let place = keep(written, &mut cuts);
            cuts.push(Cut::new(place, decoded.to_owned()));
        } else {
            keep(subject_proper(written), &mut cuts);
        }
    }
    for part in message.text_bodies().filter(|part| part.is_text()) {
        let written = source.get(part.offset_body as usize..part.offset_end as usize);
        let (Some(written), Some(decoded)) = (written, part.text_contents()) else { continue };
        let place = keep(written, &mut cuts);
        match part.encoding {
            // Escapes mean that ISO-2022-JP was left as it came.
            Encoding::None if !written.contains('\u{1B}') => {}
            Encoding::None | Encoding::Base64 => cuts.push(Cut::new(place, decoded.to_owned())),
            Encoding::QuotedPrintable if decoded.contains(is_unspaced) && !is_utf8(part) => {
                // A character of two bytes may have only one of them escaped.
                cuts.push(Cut::new(place, decoded.to_owned()));
            }
            Encoding::QuotedPrintable => cuts.extend(escapes(text, written, part)),
        }
    }
    keep(&text[text.len()..], &mut cuts);
    cuts
}

fn written_subject<'t>(source: &'t str, message: &Message) -> Option<&'t str> {
    let header = message.headers().iter().find(|header| header.name == HeaderName::Subject)?;
    source.get(header.offset_start as usize..header.offset_end as usize)
}

fn charset<'p>(part: &'p MessagePart) -> Option<&'p str> {
    part.content_type()?.attribute("charset")
}

fn is_utf8(part: &MessagePart) -> bool {
    charset(part).is_none_or(|name| name.eq_ignore_ascii_case("utf-8"))
}

/// Decodes each run of escapes on its own, so that the words between them keep their places.
fn escapes(text: &str, body: &str, part: &MessagePart) -> Vec<Cut> {
    let decoder = charset(part).and_then(|name| charset_decoder(name.as_bytes()));
    let (mut cuts, mut rest) = (Vec::new(), body);
    while let Some(start) = rest.find('=') {
        let mut end = start;
        while let Some(length) = escape_length(&rest.as_bytes()[end..]) {
            end += length;
        }
        let run = &rest[start..end];
        if let Some(bytes) = quoted_printable_decode(run.as_bytes()).filter(|_| end > start) {
            let decoded = decoder
                .map_or_else(|| String::from_utf8_lossy(&bytes).into(), |decode| decode(&bytes));
            cuts.push(Cut::new(place_of(text, run), decoded));
        }
        rest = &rest[end.max(start + 1)..];
    }
    cuts
}

fn escape_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'=', b'\n', ..] => Some(2),
        [b'=', b'\r', b'\n', ..] => Some(3),
        [b'=', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => Some(3),
        _ => None,
    }
}
