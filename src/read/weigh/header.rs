//! The lines that could be the header, and the evidence for each.

use super::reason::{Evidence, Reason::*};
use crate::read::cell::cues::{self, Role};
use crate::read::cell::{Kind, bare, kind, plain_integer, signed};
use crate::read::row::{Row, are_distinct, cell_at, is_note, tally};
use crate::read::table::{Column, Shape, YEARS, is_subheader};
use crate::slices::before;

/// Titles and the header lie within this many rows of the top.
const TOP: usize = 40;
/// A line is compared with this many of those below it.
const COMPARED: usize = 200;

/// One way in which the table could begin.
pub struct Top {
    /// The place of its first row.
    pub at: usize,
    pub is_header: bool,
    pub evidence: Evidence,
}

/// Each line of names near the top, then the first line that may be data: as the header, and as data.
/// Of two that score the same the earlier is preferred.
pub fn tops(rows: &[Row], shape: &Shape, text: &str) -> Vec<Top> {
    let numeric = numeric_columns(rows, shape);
    let header = |at, evidence| Top { at, is_header: true, evidence };
    let (names, after) = lines_of_names(rows, shape, &numeric);
    let mut tops: Vec<_> =
        names.iter().map(|&at| header(at, as_names(&rows[at..], shape, &numeric, text))).collect();
    let is_below_groups = tops.iter().all(|top| {
        [Caption, BlankName, RepeatedNames].into_iter().any(|flaw| top.evidence.has(flaw))
    });
    // Where spaces part the cells, a title of the right length looks just like a header.
    if shape.spaced {
        tops.reverse();
    }
    let below_titles = || rows.iter().take(TOP).position(|row| !is_title(row, shape));
    let first = names.first().copied().or_else(below_titles).unwrap_or(0);
    let evidence = Evidence::of(&[(WordsAmongCounts, !names.is_empty())]);
    tops.push(Top { at: first, is_header: false, evidence });
    if let Some(at) = if names.is_empty() { Some(first) } else { after } {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        // R prints the name of the columns' variable alone on a line, indented.
        let is_below_axis = shape.spaced
            && at > 0
            && matches!(rows[at - 1][..], [name] if before(text, name).ends_with(' '));
        let evidence = match tally(row) {
            (2.., 0) => as_words(row, below),
            _ => {
                as_numbers(row, below, shape, is_below_groups && !names.is_empty() || is_below_axis)
            }
        };
        tops.push(header(at, evidence));
    }
    tops
}

/// Above the table, a word and a number (`Year, 2024`) are a title too.
fn is_title(row: &Row, shape: &Shape) -> bool {
    let is_pair = tally(row) == (2, 1) && kind(row[0]).is_text();
    shape.is_prose(row) || is_pair && !shape.fits(row) && shape.width > 3
}

/// The lines with words over the columns of numbers, or else with known names; and the line of
/// numbers that follows them.
fn lines_of_names(rows: &[Row], shape: &Shape, numeric: &[bool]) -> (Vec<usize>, Option<usize>) {
    let has_numbers = numeric.contains(&true);
    let mut names = Vec::new();
    for (at, row) in rows.iter().enumerate().take(if has_numbers { TOP } else { 5 }) {
        let is_short = shape.lacks_one(row);
        let filled = tally(row).0;
        let is_lone = filled == 1 && shape.width > 1 + usize::from(is_short || row[0].is_empty());
        if is_lone || !is_short && !shape.fits(row) || is_note(row) && (shape.spaced || is_short) {
            if is_lone || is_title(row, shape) { continue } else { break }
        }
        let kinds: Vec<_> = over_numbers(row, shape, numeric).into_iter().map(kind).collect();
        let count = |wanted| kinds.iter().filter(|&&kind| kind == wanted).count();
        let (words, numbers) = (count(Kind::Word) + count(Kind::Date), count(Kind::Number));
        // Beside plain numbers, `6x` is a mistyped count and no name.
        let is_names = if has_numbers {
            words > numbers || words + count(Kind::Slip) > numbers && (numbers == 0 || words > 0)
        } else {
            known_names(row) > 1 && !recurs(row, &rows[at + 1..])
        };
        if is_names && (names.is_empty() || !is_subheader(row, shape)) {
            if numbers > 0 && names.last().is_some_and(|&above| is_complete(&rows[above])) {
                break;
            }
            names.push(at);
        } else if has_numbers && (!names.is_empty() || numbers > 1 || filled * 2 > shape.width) {
            return (names, Some(at).filter(|_| numbers > 0 && at + 1 < rows.len()));
        }
    }
    (names, None)
}

/// Whether a line gives every column a name of its own, so that what follows it is data.
fn is_complete(row: &Row) -> bool {
    !row[1..].contains(&"") && are_distinct(row) && row.iter().all(|cell| cell.len() < 40)
}

/// Which columns hold numbers, by the rows that are too far down to be titles.
fn numeric_columns(rows: &[Row], shape: &Shape) -> Vec<bool> {
    let lower = &rows[(rows.len() / 2).min(TOP)..rows.len().min(2 * TOP)];
    let mut votes = vec![0_i32; shape.width];
    for row in lower.iter().filter(|row| shape.fits(row) && !shape.is_prose(row)) {
        for (votes, cell) in votes.iter_mut().zip(row) {
            *votes += match kind(cell) {
                Kind::Number => 3,
                Kind::Word | Kind::Date => -2,
                _ => 0,
            };
        }
    }
    votes.iter().map(|&votes| votes > 0).collect()
}

/// The cells of a would-be header that stand over numbers.
fn over_numbers<'a>(row: &Row<'a>, shape: &Shape, numeric: &[bool]) -> Vec<&'a str> {
    let columns = numeric[usize::from(shape.lacks_one(row))..].iter().enumerate();
    columns.filter(|(_, is_numeric)| **is_numeric).map(|(at, _)| cell_at(row, at)).collect()
}

/// For the first of `rows`.
fn as_names(rows: &[Row], shape: &Shape, numeric: &[bool], text: &str) -> Evidence {
    let row = &rows[0];
    let names = over_numbers(row, shape, numeric);
    let has_no_corner = shape.lacks_one(row) || row[0].is_empty();
    // Row labels that are numbers stand under the corner, which names no counts.
    let of_counts = &names[usize::from(numeric[0] && names.len() > 2)..];
    let is_blank = |name: &&str| name.is_empty();
    let is_caption = of_counts.len() > 1 && of_counts[1..].iter().all(is_blank);
    let are_slips = names.iter().all(|name| kind(name) == Kind::Slip);
    Evidence::of(&[
        (WordsOverNumbers, !names.is_empty()),
        (KnownNames, names.is_empty()),
        (FittingCorner, has_no_corner || names.is_empty() || cues::role(row[0]).is_key()),
        (NamesLikeSlips, names.len() == 1 && are_slips && !has_no_corner),
        (BlankName, of_counts.iter().any(is_blank)),
        (FewNames, tally(row).0 * 2 <= shape.width && !is_caption),
        (
            OutOfLine,
            shape.spaced && rows.get(1).is_some_and(|next| is_out_of_line(row, next, text)),
        ),
        (RepeatedNames, !are_distinct(row)),
        (Caption, is_caption),
    ])
}

fn is_out_of_line(row: &Row, next: &Row, text: &str) -> bool {
    let [line, next] = [row, next].map(|row| {
        let last = row[row.len() - 1];
        before(text, &last[last.len()..]).rsplit(['\n', '\r']).next().unwrap_or_default()
    });
    let has_gaps = |line: &str| line.trim().contains("  ");
    !has_gaps(line) && has_gaps(next) && line.chars().count().abs_diff(next.chars().count()) > 3
}

/// For a line of words over more words, as in a log of events.
fn as_words(row: &Row, below: &[Row]) -> Evidence {
    let has_digits = row.iter().any(|cell| cell.bytes().any(|byte| byte.is_ascii_digit()));
    let reason = match known_names(row) {
        _ if recurs(row, below) => WordsRecur,
        1.. => KnownName,
        0 if has_digits => WordsWithDigits,
        0 => WordsOnce,
    };
    Evidence(vec![reason])
}

/// For a line of numbers over more numbers. They may be names: years, sizes, codes or a scale.
fn as_numbers(row: &Row, below: &[Row], shape: &Shape, is_below_groups: bool) -> Evidence {
    let below = &below[..below.len().min(COMPARED)];
    let columns = Column::survey(None, below, &[], shape, Column::EXAMINED);
    let Some(labels) = columns.first() else { return Evidence(vec![Numbers]) };
    let shift = usize::from(shape.lacks_one(row) && !shape.padded && kind(row[0]) != Kind::Word);
    let cell = |column: &Column| column.index.checked_sub(shift).map_or("", |at| cell_at(row, at));
    // The column under the corner may have no labels in it.
    let over_blanks =
        row.iter().take(labels.index - shift.min(labels.index)).find(|cell| !cell.is_empty());
    let corner = bare(over_blanks.map_or(cell(labels), |corner| corner));
    let is_word = kind(corner) == Kind::Word
        && below.iter().all(|other| cell_at(other, labels.index) != cell(labels));
    let has_corner = is_word || corner.is_empty();
    let counts: Vec<_> = columns[usize::from(has_corner && over_blanks.is_none())..]
        .iter()
        .filter(|column| column.is_numeric())
        .collect();
    let names: Vec<_> = counts.iter().map(|column| cell(column)).collect();
    let are_names = !names.is_empty() && !names.contains(&"") && are_distinct(&names);

    let run = Run::of(names.iter().copied());
    let runs_below: Vec<_> = below
        .iter()
        .map(|other| Run::of(counts.iter().map(|column| cell_at(other, column.index))))
        .collect();
    let is_common = |test: &dyn Fn(&Run) -> bool| {
        runs_below.iter().filter(|other| test(other)).count() * 2 >= runs_below.len()
    };
    let are_years = run.holds_years()
        && run.is_ordered()
        && (has_corner || !shape.literal)
        && (!is_common(&Run::holds_years) || run.has_steps_of_one());
    // Counts may happen to be in order too, but hardly in even steps.
    let is_usual =
        is_common(&|other| other.is_ordered() && other.has_even_steps() >= run.has_even_steps());
    let is_scale = has_corner
        && run.0.len() > 2
        && !is_usual
        && (run.rises() || run.falls() && run.has_even_steps() && run.0.len() > 3);
    let words: Vec<_> = names.iter().filter(|name| kind(name).is_text()).collect();
    let ends_in_word = names.last().is_some_and(|name| kind(name).is_text());
    let size_below = runs_below.iter().map(Run::mean).sum::<f64>() / runs_below.len() as f64;
    // Where blank cells stand for zeros, a blank corner may be one too.
    let has_no_blanks = columns.iter().all(|column| column.filled == column.rows);
    let are_numbered = labels.consecutive && labels.rows > 2 || labels.ascends && labels.rows > 3;
    let is_odd_blank = corner.is_empty() && run.rises() && (are_numbered || has_no_blanks);
    let counts_from_zero = row.len() > 3
        && (0..).zip(row).all(|(at, cell)| plain_integer(cell) == Some(at))
        && !(shape.spaced || shape.literal);
    let is_like = |other: &&Row| are_alike(corner, bare(cell_at(other, labels.index)));
    Evidence::of(&[
        (Numbers, true),
        (Years, are_years),
        (Rising, is_scale && !are_years),
        (LongRun, is_scale && run.0.len() > 3),
        (LongRun, is_scale && run.0.len() > 5),
        (EvenSteps, is_scale && !are_years && run.has_even_steps()),
        (UnlikeCounts, is_scale && !are_years && !(0.33..3.0).contains(&(run.mean() / size_below))),
        (WordEndsScale, is_scale && ends_in_word),
        (TotalAmongNumbers, has_corner && words.iter().any(|word| cues::names_total(word))),
        (EmptyCorner, corner.is_empty() && !labels.is_numeric()),
        (NamedCorner, is_word && are_names && cues::names_key(corner)),
        (OddCorner, labels.is_numeric() && (is_odd_blank || is_word && are_numbered)),
        (CornerLikeLabels, is_word && below.iter().filter(is_like).count() * 2 > below.len()),
        (CountsFromZero, counts_from_zero),
        (BelowGroups, is_below_groups && are_names),
    ])
}

/// The numbers of a line, in their order.
struct Run(Vec<f64>);

impl Run {
    fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        Self(cells.take(Column::EXAMINED).filter_map(signed).collect())
    }

    fn steps(&self) -> impl Iterator<Item = f64> {
        self.0.windows(2).map(|pair| pair[1] - pair[0])
    }

    fn rises(&self) -> bool {
        self.0.len() > 1 && self.steps().all(|step| step > 0.0)
    }

    fn falls(&self) -> bool {
        self.0.len() > 1 && self.steps().all(|step| step < 0.0)
    }

    fn is_ordered(&self) -> bool {
        self.rises() || self.falls()
    }

    fn has_even_steps(&self) -> bool {
        self.steps().all(|step| step == self.0[1] - self.0[0])
    }

    fn has_steps_of_one(&self) -> bool {
        self.steps().all(|step| step.abs() == 1.0)
    }

    fn holds_years(&self) -> bool {
        let is_year = |value: &f64| value.fract() == 0.0 && YEARS.contains(&(*value as u64));
        !self.0.is_empty() && self.0.iter().all(is_year)
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len().max(1) as f64
    }
}

/// Whether two labels are of one series: `a` and `b`, `doc 1` and `doc 2`, `North store` and `South store`.
fn are_alike(one: &str, other: &str) -> bool {
    let stem = |label: &'_ str| label.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let are_numbered = stem(one) < one.len() && one[..stem(one)] == other[..stem(other)];
    let share_a_word =
        one.contains(' ') && one.split(' ').any(|a| other.split(' ').any(|b| a == b));
    one.len() == 1 && other.len() == 1 || are_numbered || share_a_word
}

fn known_names(row: &Row) -> usize {
    row.iter().take(Column::EXAMINED).filter(|cell| cues::role(cell) != Role::Unknown).count()
}

/// Whether some cell of `row` comes again in its column, as values do and names do not. A whole
/// header may come again, where files were joined.
fn recurs(row: &Row, below: &[Row]) -> bool {
    let shares = |other: &Row| row.iter().zip(other).any(|(a, b)| a == b && !a.is_empty());
    below.first() == Some(row) || below.iter().any(|other| other != row && shares(other))
}
