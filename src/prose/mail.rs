//! Tells mail and news messages from other text.

use crate::slices::offset;

const WELL_KNOWN: &str = "from to subject date received path newsgroups message-id return-path \
                          mime-version content-type reply-to organization lines";

/// Whether `text` starts with a block of headers and an empty line.
pub fn is_message(text: &str) -> bool {
    let mut lines = text.lines().peekable();
    lines.next_if(|line| line.starts_with("From "));
    let mut known = 0;
    for line in lines {
        if line.is_empty() {
            return known >= 2;
        }
        if line.starts_with([' ', '\t']) {
            continue;
        }
        let rest = line.trim_start_matches(|c: char| c.is_ascii_graphic() && c != ':');
        if !rest.starts_with(':') {
            return false;
        }
        let name = &line[..line.len() - rest.len()];
        known += usize::from(WELL_KNOWN.split(' ').any(|known| known.eq_ignore_ascii_case(name)));
    }
    false
}

/// The messages of a mailbox in the mbox format, or the one message that `text` is.
pub fn messages(text: &str) -> Vec<&str> {
    let text = text.trim_start();
    let separators = text.lines().skip(1).filter(|line| line.starts_with("From "));
    let starts = separators.map(|line| offset(text, line)).filter(|&at| is_message(&text[at..]));
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    bounds.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}
