//! Guesses what separates the cells, by trying each candidate on the first lines.

use super::{Splitter, literal};
use crate::read::cell::{Kind, kind};
use crate::read::row::{Row, commonest, is_decoration, is_note};
use crate::read::source::Source;
use crate::read::{Problem, ReadError, Remark, Separator};
use crate::slices::{before, first_bytes, offset, take_line};

/// In order of preference, where two split the text equally well.
const CANDIDATES: [(Separator, &str); 9] = [
    (Separator::Tab, "\t"),
    (Separator::Semicolon, ";"),
    (Separator::Comma, ","),
    (Separator::Bar, "|│┃"),
    (Separator::WideComma, "，、"),
    (Separator::Colons, ":"),
    (Separator::Ampersand, "&"),
    (Separator::Spaces, ""),
    (Separator::Aligned, " "),
];

/// A splitter for the part of the text that holds the table, and the separator that it uses.
pub fn splitter<'a>(source: &mut Source<'a>) -> Result<(Splitter<'a>, Separator), ReadError> {
    let given = source.options.separator;
    let (mut text, declared) = without_hint(source.text.trim_start_matches('\u{feff}'));
    let array =
        literal::find(text).filter(|_| given.is_none_or(|given| given == Separator::Brackets));
    let separator = match array {
        Some(_) => Separator::Brackets,
        None => given.or(declared).unwrap_or_else(|| guess_separator(text)),
    };
    source.report.reading.separator = Some(separator);
    if let Some(parts) = array {
        text = without_code(parts, source)?;
    }
    Ok((Splitter::new(source.text, text, separator), separator))
}

/// Takes off Excel's own hint, as in `sep=;`, and gives the separator that it names.
fn without_hint(text: &str) -> (&str, Option<Separator>) {
    let mut rest = text;
    let hint = take_line(&mut rest).and_then(|line| line.trim_matches('"').strip_prefix("sep="));
    let Some(mark) = hint else { return (text, None) };
    let named = CANDIDATES.iter().find(|(_, marks)| marks.get(..1) == mark.get(..1));
    (rest, named.map(|named| named.0))
}

/// The array alone, once the code around it is known to leave it as it is.
fn without_code<'a>(parts: [&'a str; 3], source: &mut Source) -> Result<&'a str, ReadError> {
    if let Some(code) = literal::changing_code(parts) {
        return Err(source.fault(Problem::NotAPlainArray, code, 0));
    }
    let [mut above, array, mut below] = parts;
    // The line on which the array starts is part of it, as in `N = np.array(`.
    above = above.trim_end_matches(|c| c != '\n' && c != '\r');
    while let Some(line) = take_line(&mut above).or_else(|| take_line(&mut below)) {
        let code = line.trim_start_matches([')', ',', ';', ' ', '`']);
        if !code.is_empty()
            && !["dtype", "device", "grad_fn", "python"].iter().any(|key| code.starts_with(key))
        {
            source.notice(Remark::LinesLeftOut, code);
        }
    }
    Ok(array)
}

/// The separator that splits the most lines into the same number of clean cells.
fn guess_separator(text: &str) -> Separator {
    let (mut rest, mut lines) = (text, 0);
    while (lines < 5 || lines < 200 && offset(text, rest) < 50_000)
        && take_line(&mut rest).is_some()
    {
        lines += 1;
    }
    let sample = first_bytes(text, offset(text, rest).min(1 << 20));
    let mut best = (Separator::Spaces, 0);
    for (separator, marks) in CANDIDATES {
        if marks.is_empty() || sample.chars().any(|c| marks.chars().any(|mark| mark == c)) {
            let score = score(sample, separator);
            // Tabs are spaces too, so spaces would win by any title with the right number of words.
            let lead = match (best.0, separator) {
                (Separator::Tab, Separator::Spaces) => best.1 / 2,
                (Separator::Tab, Separator::Aligned) => best.1 * 2,
                _ => 0,
            };
            best = if score > best.1 + lead { (separator, score) } else { best };
        }
    }
    // `6 2; 3 1` is an array without its brackets.
    let is_bare_array = best.1 < 4
        && sample.contains(";")
        && score(sample, Separator::Brackets) > 2
        && sample.bytes().all(|byte| byte < b'<');
    if is_bare_array && best.0 != Separator::Semicolon { Separator::Brackets } else { best.0 }
}

/// Two points for each line that splits cleanly into the commonest number of cells.
fn score(sample: &str, separator: Separator) -> usize {
    let mut splitter = Splitter::new(sample, sample, separator);
    let (mut row, mut widths, mut indents) = (Row::new(), Vec::new(), Vec::new());
    // A quotation mark left open ends the sample. Reading proper will report it.
    while splitter.next_row(&mut row).unwrap_or(false) {
        // One cell beside a stray separator is no evidence.
        let is_split = row.len() > 2 || row.len() == 2 && !row.contains(&"");
        let is_clean = !row.iter().take(50).any(|cell| is_glued(cell, separator.is_spaces()));
        if is_split && is_clean && !is_decoration(&row) && !(separator.is_spaces() && is_note(&row))
        {
            widths.push(row.len());
            indents.push(usize::from(before(sample, row[0]).ends_with(' ')));
        }
    }
    let width = commonest(&widths);
    let Some(first) = widths.iter().position(|&found| found == width) else { return 0 };
    // Rows of a spreadsheet lose their trailing tabs on the way.
    let even =
        widths.iter().filter(|&&found| found == width || separator == Separator::Tab).count();
    // A header one cell short counts too. Between spaces it counts more if an indent shows the
    // gap, and less if not, since the labels below may as well have a space in them.
    let has_short_header =
        first > 0 && widths[first - 1] + 1 == width && separator != Separator::Tab;
    2 * even
        + match has_short_header {
            false => 0,
            true if !separator.is_spaces() => 2,
            true if indents[first - 1] > 0 => 3,
            true => 1,
        }
}

/// Whether a cell looks like several that another separator would part.
fn is_glued(cell: &str, spaced: bool) -> bool {
    let has_open_quote = cell.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let is_enclosed = cell.starts_with(['"', '[', '(']) && cell.ends_with(['"', ']', ')']);
    if has_open_quote && (spaced || cell.contains([',', ';', '\t']) || cell.starts_with('"'))
        || cell == r"\\"
    {
        return true;
    }
    if !cell.starts_with('"') && (cell.contains("\",\"") || cell.contains("\";\"")) {
        return true;
    }
    if is_enclosed || kind(cell) == Kind::Number {
        return false;
    }
    let mut parts = cell.rsplit([' ', '\t', ',', ';', '|']).filter(|part| !part.is_empty());
    let mut last_number = || parts.next().filter(|part| kind(part) == Kind::Number);
    let has_delimiter =
        |part| before(cell, part).ends_with([',', ';', '\t']) || cell.ends_with(';');
    last_number().is_some_and(|part| has_delimiter(part) || last_number().is_some())
        || spaced && cell.contains([',', ';', '，'])
}
