//! The evidence that lines have no columns: that each is a basket of items, or running text.

use super::reason::{Evidence, Reason::*};
use crate::read::cell::cues::{self, Role};
use crate::read::cell::{Kind, bare, count_words, kind};
use crate::read::labels::Labels;
use crate::read::plan::BasketPlan;
use crate::read::row::{Row, cell_at, commonest, filled_width, follows_blank_line, is_note};
use crate::read::table::{Column, Found, Shape};
use crate::slices::first_bytes;

const EXAMINED: usize = 500;
/// What parts the items of a list that is written in one cell.
const LIST_MARKS: [char; 5] = [',', ';', '|', '、', '，'];

/// `None` if the cells are no items: numbers in even rows, sentences, or answers such as `yes`.
pub fn as_baskets(rows: &[Row], shape: &Shape, text: &str) -> Option<(BasketPlan, Evidence)> {
    let rows = &rows[..rows.len().min(EXAMINED)];
    if rows.len() < 2 {
        return None;
    }
    // A title looks like a basket of one item, but a blank line parts it from the others.
    let titles = rows.iter().take(5).take_while(|row| filled_width(row) == 1).count();
    let is_parted = |&at: &usize| rows.get(at).is_some_and(|row| follows_blank_line(text, row[0]));
    let start =
        (1..=titles).rfind(is_parted).or_else(|| rows.iter().position(|row| !is_note(row)))?;
    let has_header = is_header(&rows[start], &rows[start + 1..]);
    let start = start + usize::from(has_header);
    let lines = &rows[start..];
    let is_list = |row: &&Row| row.len() < 3 && row[row.len() - 1].contains(LIST_MARKS);
    let marks =
        if lines.iter().filter(is_list).count() * 2 > lines.len() { &LIST_MARKS[..] } else { &[] };
    let mut plan = BasketPlan { start, has_header, has_labels: false, column: None, marks };
    plan.has_labels = are_labels(lines, &plan);
    Some((plan, weigh(lines, &plan, shape)?))
}

/// A table with lists in one column, as a survey has for a question with several answers.
pub fn as_column_of_lists(found: &Found) -> Option<(BasketPlan, Evidence)> {
    let lines = &found.rows()[..found.rows().len().min(EXAMINED)];
    let first = found.columns.first()?;
    let as_lists = |column: &Column| {
        let lists = lines.iter().filter(|row| cell_at(row, column.index).contains(LIST_MARKS));
        (lists.count() * 3 > lines.len() && !column.is_numeric()).then_some(())?;
        let plan = BasketPlan {
            start: found.start,
            has_header: found.header.is_some(),
            has_labels: column.index > 0 && first.index == 0 && first.distinct == first.rows,
            column: Some(column.index),
            marks: &LIST_MARKS,
        };
        Some((plan, weigh(lines, &plan, found.shape)?))
    };
    found.columns.iter().take(Column::EXAMINED).find_map(as_lists)
}

fn weigh(lines: &[Row], plan: &BasketPlan, shape: &Shape) -> Option<Evidence> {
    let has_marks = !plan.marks.is_empty();
    let (mut items, mut places) = (Labels::default(), Vec::<Places>::new());
    let (mut lengths, mut numbers, mut words, mut repeats) = (Vec::new(), 0, 0, 0);
    for (line, row) in lines.iter().enumerate() {
        lengths.push(plan.items(row).count());
        for (place, item) in plan.items(row).enumerate() {
            if item.ends_with(['.', '!', '?', '。']) && place + 1 == lengths[line] {
                words += 20;
            }
            words += count_words(item);
            numbers += usize::from(kind(item) != Kind::Word);
            let number = items.number(item);
            match places.get_mut(number) {
                Some(seen) if seen.line == line => repeats += 1,
                Some(seen) => {
                    *seen = Places {
                        line,
                        times: seen.times + 1,
                        moves: seen.moves || seen.first != place,
                        ..*seen
                    };
                }
                None => places.push(Places { first: place, line, times: 1, moves: false }),
            }
        }
    }
    let all: usize = lengths.iter().sum();
    let times = |test: fn(&Places) -> bool| -> usize {
        places.iter().filter(|seen| test(seen)).map(|seen| seen.times).sum()
    };
    let (recurring, moving) = (times(|seen| seen.times > 1), times(|seen| seen.moves));
    let usual = commonest(&lengths);
    let unusual = lengths.iter().filter(|&&length| length != usual).count();
    let is_ragged = unusual > 1 && unusual * 4 > lines.len();
    let is_padded = lines.iter().all(|row| row.len() == lines[0].len());
    let has_gaps = lines.iter().any(|row| row[..filled_width(row)].contains(&""));
    // Words between spaces are most often text, and numbers most often counts.
    let is_doubtful = shape.spaced || numbers * 4 > all;
    let is_shown = if numbers * 4 > all {
        (lines.len() >= 8 || lines.len() >= 4 && !shape.spaced && !items.has("0"))
            && unusual * 2 >= lines.len()
            && repeats == 0
            && !is_padded
            && !has_gaps
    } else {
        !shape.spaced || is_ragged && repeats == 0 && usual < 10
    };
    // An answer recurs along a row of a checklist, and an item may along a list.
    let has_repeats = repeats * 4 > if has_marks { all } else { lines.len() };
    if lines.len() < 2 || words > 4 * all || has_repeats || !is_shown {
        return None;
    }
    let items_move = moving * 2 >= recurring && moving * if is_doubtful { 2 } else { 4 } >= all;
    let has_room = usual > 2 || is_ragged || plan.has_labels && usual == 2;
    let movers = places.iter().filter(|seen| seen.moves).count();
    let is_one_cell = plan.has_labels || plan.column.is_some() || shape.width == 1;
    let evidence = Evidence::of(&[
        (ItemsMove, items_move && has_room),
        (LinesOfAnyLength, is_ragged && (items_move || !is_doubtful && !is_padded && !has_gaps)),
        (ListsInCells, has_marks && items_move && movers > 1 && is_one_cell),
    ]);
    let is_explained = if has_marks { evidence.has(ListsInCells) } else { evidence.score() > 0 };
    is_explained.then_some(evidence)
}

/// Where an item has been seen.
#[derive(Clone, Copy)]
struct Places {
    first: usize,
    line: usize,
    times: usize,
    moves: bool,
}

/// `order, item 1, item 2`: names that are known or numbered, and are no items themselves.
fn is_header(row: &Row, below: &[Row]) -> bool {
    let is_name = |cell: &&str| {
        let stem = bare(cell).trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = (1..bare(cell).len()).contains(&stem.len())
            && row.iter().filter(|other| bare(other).starts_with(stem)).count() > 1;
        is_numbered || cues::role(stem.trim_end_matches('s')) != Role::Unknown
    };
    let names = &row[..filled_width(row).min(20)];
    names.iter().filter(|cell| is_name(cell)).count() * 2 >= names.len()
        && !below.iter().flatten().any(|cell| !cell.is_empty() && names.contains(cell))
}

/// Whether the first cells name the baskets: none is among the items, and they look like ids.
fn are_labels(lines: &[Row], plan: &BasketPlan) -> bool {
    let later = BasketPlan { has_labels: true, ..*plan };
    let mut items = Labels::default();
    lines.iter().flat_map(|row| later.items(row)).for_each(|item| _ = items.number(item));
    let is_id = |row: &Row| bare(row[0]).bytes().any(|byte| byte.is_ascii_digit());
    let look_so = plan.has_header || !plan.marks.is_empty() || lines.iter().all(is_id);
    let stand_apart = lines.iter().all(|row| row.len() > 1 && !items.has(bare(row[0])));
    stand_apart && (look_so || lines.len() >= 8)
}

/// Whether the text is mostly words, several to a line, whatever parts them.
pub fn is_running_text(text: &str) -> bool {
    let sample = first_bytes(text, 1 << 16);
    let lines = sample.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count();
    let letters = sample.chars().filter(|c| c.is_alphabetic()).count();
    let digits = sample.bytes().filter(u8::is_ascii_digit).count();
    let words: usize = sample.split(['\n', '\r']).map(count_words).sum();
    letters > 2 * digits && words >= 4 * lines && lines > 0
}
