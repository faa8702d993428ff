//! Guesses what separates the cells, by trying each candidate on the first lines.

use super::number::{Kind, kind};
use super::source::{Source, holds, offset, take_line};
use super::split::{Row, Splitter, is_decoration, literal};
use super::{Problem, ReadError, Remark, Separator};

/// In order of preference, where two split the text equally well.
const CANDIDATES: [(Separator, &str); 8] = [
    (Separator::Tab, "\t"),
    (Separator::Semicolon, ";"),
    (Separator::Comma, ","),
    (Separator::Bar, "|│┃"),
    (Separator::WideComma, "，、"),
    (Separator::Ampersand, "&"),
    (Separator::Spaces, ""),
    (Separator::Aligned, " "),
];

/// The part of `text` to split, and how.
pub(super) fn choose<'a>(
    text: &'a str,
    source: &mut Source<'a>,
) -> Result<(&'a str, Separator), ReadError> {
    let given = source.options.separator;
    let (mut text, mut declared) = (text, None);
    // Excel's own hint, as in `sep=;`.
    let mut rest = text;
    if let Some(mark) =
        take_line(&mut rest).and_then(|line| line.trim_matches('"').strip_prefix("sep="))
    {
        declared = CANDIDATES.iter().find(|(_, marks)| marks.get(..1) == mark.get(..1));
        text = rest;
    }
    let array =
        literal::find(text).filter(|_| given.is_none_or(|given| given == Separator::Brackets));
    let separator = match array {
        Some(_) => Separator::Brackets,
        None => {
            given.or(declared.map(|declared| declared.0)).unwrap_or_else(|| guess_separator(text))
        }
    };
    source.report.reading.separator = Some(separator);
    let Some(parts @ [_, array, mut after]) = array else { return Ok((text, separator)) };
    if let Some(code) = literal::changing_code(parts) {
        return Err(source.fault(Problem::NotAPlainArray, code, 0));
    }
    while let Some(line) = take_line(&mut after) {
        let code = line.trim_start_matches([')', ',', ';', ' ', '`']);
        if !code.is_empty() && !code.starts_with("dtype") {
            source.notice(Remark::LinesLeftOut, code);
        }
    }
    Ok((array, separator))
}

/// The separator that splits the most lines into the same number of clean cells.
pub fn guess_separator(text: &str) -> Separator {
    let (mut rest, mut lines) = (text, 0);
    while (lines < 5 || lines < 200 && offset(text, rest) < 50_000)
        && take_line(&mut rest).is_some()
    {
        lines += 1;
    }
    let sample = &text[..offset(text, rest)];
    let mut best = (Separator::Spaces, 0);
    for (separator, marks) in CANDIDATES {
        if marks.is_empty() || sample.chars().any(|c| marks.chars().any(|mark| mark == c)) {
            let score = score(sample, separator);
            best = if score > best.1 { (separator, score) } else { best };
        }
    }
    best.0
}

fn score(sample: &str, separator: Separator) -> usize {
    let (mut splitter, mut row, mut widths) =
        (Splitter::new(sample, sample, separator), Row::new(), Vec::new());
    // A quotation mark left open ends the sample. Reading proper will report it.
    while splitter.next_row(&mut row).unwrap_or(false) {
        let spaced = separator.is_blank();
        // One cell and a trailing or leading separator is no evidence, unless the row has a label.
        let is_split = row.len() > 2 || row.len() == 2 && !row[0].is_empty() && !row[1].is_empty();
        if is_split
            && !is_decoration(&row)
            && !row.iter().take(50).any(|cell| is_glued(cell, spaced))
        {
            widths.push(row.len());
        }
    }
    let width = commonest(&widths);
    let Some(first) = widths.iter().position(|&found| found == width) else { return 0 };
    let short_header = first > 0 && widths[first - 1] + 1 == width;
    let even = widths.iter().filter(|&&found| found == width).count() + usize::from(short_header);
    // Rows of a spreadsheet lose their trailing tabs on the way.
    if separator == Separator::Tab { widths.len() } else { even }
}

/// Whether a cell looks like several that another separator would part.
fn is_glued(cell: &str, spaced: bool) -> bool {
    if kind(cell) == Kind::Number || cell.starts_with(['"', '[']) && cell.ends_with(['"', ']']) {
        return false;
    }
    let mut parts = cell.rsplit([' ', '\t', ',', ';', '|']).filter(|part| !part.is_empty());
    let mut ends_in_number = || parts.next().is_some_and(|part| kind(part) == Kind::Number);
    ends_in_number() && ends_in_number()
        || spaced && [",", ";", "，"].iter().any(|mark| holds(cell, mark) && !cell.ends_with(mark))
}

/// The commonest width. Of equally common ones the largest, as titles and notes are short.
#[inline(never)]
pub(super) fn commonest(widths: &[usize]) -> usize {
    let widths = &widths[..widths.len().min(200)];
    let mut best = (0, 0);
    for &width in widths {
        best = best.max((widths.iter().filter(|&&other| other == width).count(), width));
    }
    best.1
}
