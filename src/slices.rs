//! Slices of a text. Every cell is one, so any cell can tell where it stands.

/// Where `part`, a slice of `text`, starts.
#[inline]
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// All of `text` that comes before `part`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// At most `limit` bytes from the start of `text`, in whole characters.
pub fn first_bytes(text: &str, limit: usize) -> &str {
    (0..=limit.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or(text)
}

/// At most `limit` characters from the start of `text`.
pub fn first_chars(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

/// The slice of `text` that covers two of its slices.
pub fn stretch<'a>(text: &'a str, one: &str, other: &str) -> &'a str {
    let (a, b) = (offset(text, one), offset(text, other));
    &text[a.min(b)..(a + one.len()).max(b + other.len())]
}

/// The number of the line on which `part` starts. Lines end in LF, CR or both.
pub fn line_at(text: &str, part: &str) -> usize {
    let (mut line, mut previous) = (1, 0);
    for byte in before(text, part).bytes() {
        line += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    line
}

/// Takes the first line off `rest`.
pub fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
    let (line, after) = rest.split_at(end);
    let more = !rest.is_empty();
    *rest = &after[if after.starts_with("\r\n") { 2 } else { after.len().min(1) }..];
    more.then_some(line)
}

/// `text`, shortened if it is too long for a message.
pub fn excerpt(text: &str) -> String {
    let mut short = String::from(first_chars(text, 60));
    short.push_str(if short.len() < text.len() { "…" } else { "" });
    short
}
