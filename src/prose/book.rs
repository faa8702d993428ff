//! Cuts one long text into passages, since topics are found across many documents.

use std::cell::LazyCell;

use memchr::memmem;

use super::{aozora_notes, is_page, page::page_passages, unwrapped};
use crate::slices::offset;

/// Passages have about this many words, which is long enough to have a subject and short enough to
/// keep to it.
const PASSAGE_WORDS: usize = 150;
/// A short book gets shorter passages, so as to have about this many.
const FEWEST_PASSAGES: usize = 40;
/// Below this, text is a book only if a library's wrapper says so.
const SHORTEST_BOOK: usize = 1_500;
const LONGEST_HEADING: usize = 90;
const DIVISIONS: &str = "chapter part book act scene letter canto stave section kapitel teil \
                         chapitre livre capítulo capitolo parte hoofdstuk rozdział глава часть";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty the first second \
    third fourth fifth premier первая";

pub struct Passage<'t> {
    pub text: &'t str,
    /// The last heading above it, or nothing.
    pub heading: String,
}

/// Whether `text` is one long text, and not a list of documents.
pub fn is_book(text: &str) -> bool {
    let book = unwrapped(text);
    let lines: Vec<_> = book.lines().collect();
    let headings = headings(&lines).len();
    // Most text is told by its lines alone, which spares counting its words.
    let words = LazyCell::new(|| count_words(book));
    let is_published =
        book.len() < text.len() || memmem::find(book.as_bytes(), "見出し］".as_bytes()).is_some();
    let has_chapters = headings >= 3 && *words / headings >= PASSAGE_WORDS / 2;
    is_published || (has_chapters || is_unbroken(&lines, &words)) && *words >= SHORTEST_BOOK
}

/// The passages of a book or a web page, in order.
pub fn passages(text: &str) -> Vec<Passage<'_>> {
    if is_page(text) {
        return page_passages(text);
    }
    let book = unwrapped(text);
    let (headings, words) = (headings(&book.lines().collect::<Vec<_>>()), count_words(book));
    let target = (words / FEWEST_PASSAGES).clamp(1, PASSAGE_WORDS);
    let (mut passages, mut start, mut name) = (Vec::new(), 0, String::new());
    for heading in headings.into_iter().chain([&book[book.len()..]]) {
        let section = &book[start..offset(book, heading)];
        // A title page or a table of contents is no passage.
        let is_front_matter =
            start == 0 && !heading.is_empty() && count_words(section) < target / 3;
        if !is_front_matter {
            let texts = pack(section, target).into_iter();
            passages.extend(texts.map(|text| Passage { text, heading: name.clone() }));
        }
        (start, name) = (offset(book, heading) + heading.len(), heading_name(heading));
    }
    passages
}

/// Japanese, Chinese and Thai words are reckoned at two characters or so.
fn count_words(text: &str) -> usize {
    let is_unspaced = |c: &char| matches!(c, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}');
    let unspaced = if text.is_ascii() { 0 } else { text.chars().filter(is_unspaced).count() };
    text.split_ascii_whitespace().count() + unspaced / 2
}

/// Whether neither lines nor paragraphs could be documents: there are only a few of them, or the
/// lines are wrapped in the middle of sentences.
fn is_unbroken(lines: &[&str], words: &LazyCell<usize, impl FnOnce() -> usize>) -> bool {
    let filled: Vec<_> =
        lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    let blocks =
        lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty()).count();
    if filled.len() < 5 {
        return true;
    }
    let mut widths: Vec<_> = filled.iter().map(|line| line.chars().count()).collect();
    widths.sort_unstable();
    let (narrow, wide) = (widths[widths.len() * 3 / 10], widths[widths.len() * 9 / 10]);
    if wide > 130 || narrow * 5 < wide * 4 {
        return false;
    }
    let ending = filled.iter().filter(|line| line.ends_with(ends_sentence)).count();
    let holding = filled.iter().filter(|line| line.contains(". ") || line.contains('。')).count();
    let is_wrapped = ending * 3 < filled.len() && holding * 8 > filled.len();
    is_wrapped && **words / blocks > 4 * PASSAGE_WORDS
}

fn ends_sentence(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '。' | '！' | '？' | '।' | '؟')
}

fn headings<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let is_blank = |at: usize| lines.get(at).is_none_or(|line| line.trim().is_empty());
    let is_heading = |&at: &usize| {
        let line = lines[at].trim();
        let is_short = line.len() <= 3 * LONGEST_HEADING && line.chars().count() <= LONGEST_HEADING;
        // A wrapped line may start with "Chapter 3" too.
        let starts_paragraph =
            at == 0 || !lines[at - 1].trim_end().ends_with(|c: char| c.is_lowercase() || c == ',');
        let stands_alone = (at == 0 || is_blank(at - 1)) && is_blank(at + 1);
        let after_hashes = line.trim_start_matches('#');
        line.ends_with("見出し］")
            || line.ends_with("見出し終わり］")
            || is_short
                && after_hashes.len() < line.len()
                && after_hashes.starts_with(' ')
                && is_blank(at + 1)
            || is_short && starts_paragraph && is_numbered_division(line)
            || stands_alone && is_roman(line.trim_end_matches('.'))
    };
    (0..lines.len()).filter(is_heading).map(|at| lines[at]).collect()
}

fn is_roman(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| "IVXLC".contains(c))
}

/// Such as "Chapter 3", "PART TWO: The Sea" or "第三回".
fn is_numbered_division(line: &str) -> bool {
    if let Some(rest) = line.strip_prefix('第') {
        let after = rest.trim_start_matches(|c: char| {
            c.is_numeric() || "〇零一二三四五六七八九十百千".contains(c)
        });
        return after.len() < rest.len()
            && after.starts_with(['章', '回', '話', '节', '節', '部', '卷', '巻'])
            && !line.contains('。');
    }
    let is_among =
        |word: &str, list: &str| list.split(' ').any(|known| known == word.to_lowercase());
    let mut words = line.split([' ', '.', ':', '-', '—']).filter(|word| !word.is_empty());
    let (Some(division), Some(number)) = (words.next(), words.next()) else { return false };
    division.starts_with(char::is_uppercase)
        && is_among(division, DIVISIONS)
        && (is_roman(number) || number.parse::<u16>().is_ok() || is_among(number, NUMBER_WORDS))
        && words.next().is_none_or(|word| !word.starts_with(char::is_lowercase))
}

fn heading_name(line: &str) -> String {
    let plain = aozora_notes(line)
        .into_iter()
        .fold(line.to_owned(), |rest, note| rest.replacen(note, "", 1));
    plain.trim_start_matches(['#', ' ']).trim().into()
}

/// Whole paragraphs up to about `target` words. One much longer than that is cut after a sentence
/// or, if it has none, at a space.
fn pack(section: &str, target: usize) -> Vec<&str> {
    let is_wrapped = section.trim().contains("\n\n");
    let (mut ends, mut words) = (vec![0], 0);
    for piece in
        section.split_inclusive(|c: char| c.is_ascii_whitespace() || matches!(c, '。' | '，'))
    {
        words += if piece.is_ascii() { usize::from(piece.len() > 1) } else { count_words(piece) };
        let end = offset(section, piece) + piece.len();
        let is_full_stop =
            piece.trim_end().trim_end_matches(['"', '”', '’', '」']).ends_with(ends_sentence);
        let ends_line = piece.ends_with('\n');
        let ends_paragraph =
            ends_line && (section[end..].starts_with(['\n', '　']) || !is_wrapped && is_full_stop);
        let overflow = target.max(PASSAGE_WORDS / 3);
        if ends_paragraph && words >= target
            || is_full_stop && words >= overflow * 3 / 2
            || words >= 3 * overflow
        {
            ends.push(end);
            words = 0;
        }
    }
    // A short remainder joins the passage before it.
    if ends.len() > 1 && words < target / 3 {
        ends.pop();
    }
    ends.push(section.len());
    let texts = ends.windows(2).map(|pair| section[pair[0]..pair[1]].trim());
    texts.filter(|text| text.contains(char::is_alphanumeric)).collect()
}
