//! What Project Gutenberg and Aozora Bunko add to a book.

use memchr::memmem;

use crate::slices::{first_bytes, offset};

/// Either library's own text at the top of a file is shorter than this.
const LONGEST_HEAD: usize = 20_000;
const LONGEST_NOTE: usize = 600;

/// The book alone, without the licence, the legend or the colophon. Other text stays whole.
pub fn unwrapped(text: &str) -> &str {
    if !text.contains('\n') {
        return text;
    }
    gutenberg(text).or_else(|| aozora(text)).unwrap_or(text)
}

fn gutenberg(text: &str) -> Option<&str> {
    let is_marker = |line: &str, word: &str| {
        line.starts_with("***")
            && line.trim_start_matches(['*', ' ']).starts_with(word)
            && line.contains("PROJECT GUTENBERG")
    };
    let marker = first_bytes(text, LONGEST_HEAD).lines().find(|line| is_marker(line, "START"))?;
    let mut book = &text[offset(text, marker) + marker.len()..];
    if book.trim_start().starts_with("Produced by") {
        let mut credit = book.trim_start().lines();
        book = credit.find(|line| line.is_empty()).map_or(book, |end| &book[offset(book, end)..]);
    }
    let is_end = |line: &&str| {
        is_marker(line, "END") || line.starts_with("End of ") && line.contains("Project Gutenberg")
    };
    Some(book.lines().find(is_end).map_or(book, |line| &book[..offset(book, line)]))
}

fn aozora(text: &str) -> Option<&str> {
    let head = first_bytes(text, LONGEST_HEAD);
    let legend = head.find("【テキスト中に現れる記号について】");
    let rule = legend.and_then(|at| head[at..].lines().find(|line| line.starts_with("-----")));
    let book = rule.map_or(text, |rule| &text[offset(text, rule) + rule.len()..]);
    let colophon = memmem::rfind(book.as_bytes(), "\n底本：".as_bytes());
    rule.and(Some(book.len()))
        .map(|end| colophon.unwrap_or(end))
        .or(colophon)
        .map(|end| &book[..end])
}

/// The readings, as in 狐《きつね》, the bars that say where they start, and the typists' notes.
pub fn aozora_notes(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        return Vec::new();
    }
    let starts = |sign: &'static str| memmem::find_iter(text.as_bytes(), sign);
    let up_to = |start: usize, closing: char| {
        let near = first_bytes(&text[start..], LONGEST_NOTE);
        near.find(closing).map(|end| &near[..end + closing.len_utf8()])
    };
    // Chinese puts titles in the same brackets.
    let is_reading = |note: &&str| {
        note.chars().all(|c| matches!(c, 'ぁ'..='ヾ' | '《' | '》' | '／' | '＼' | '″' | ' '))
    };
    let readings = starts("《").filter_map(|start| up_to(start, '》')).filter(is_reading);
    let mut notes: Vec<_> = readings.collect();
    if !notes.is_empty() {
        notes.extend(starts("｜").filter_map(|start| up_to(start, '｜')));
    }
    notes.extend(starts("［＃").filter_map(|start| up_to(start, '］')));
    notes
}
