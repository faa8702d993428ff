//! Finds the rows and columns that are totals of others. That takes both the name and the numbers:
//! "total" may be a word of a corpus, and a column may equal the sum of the others by chance.

use super::Axis;
use crate::read::Remark;
use crate::read::cell::cues;
use crate::read::draft::Draft;
use crate::read::source::Source;

/// The places of the rows, and of the columns.
pub fn find(draft: &Draft, source: &mut Source) -> [Vec<usize>; 2] {
    let labels = Axis::BOTH.map(|axis| axis.labels(draft));
    let mut is_total = labels.map(|labels| vec![false; labels.len()]);
    let sides = Axis::BOTH.map(|axis| Side::new(axis, draft));
    // Ending both sides gives a total away, even if its word is unknown or its numbers are off.
    let both_add_up =
        sides.iter().all(|side| side.fit == Fit::Exact) && labels[0].last() == labels[1].last();
    let both_named = sides.iter().all(|side| side.ends_in_name);
    for (side, is_total) in sides.iter().zip(&mut is_total) {
        let last = side.labels.len() - 1;
        if last == 0 || !side.axis.is_labelled(draft) {
            continue;
        }
        side.mark_totals(is_total);
        is_total[0] |= side.opens_with_total();
        if is_total.contains(&true) && side.fit != Fit::Exact {
            continue;
        }
        let is_large = side.sums[last] * 2.0 > side.sums[..last].iter().sum();
        // A workbook that was never opened holds its sums as formulas, with no values yet.
        let is_blank_row = side.axis == Axis::Rows && side.sums[last] == 0.0;
        is_total[last] |= match side.fit {
            Fit::Exact => side.ends_in_name || side.labels[last].is_empty() || both_add_up,
            Fit::Rough => side.ends_in_name,
            Fit::Apart => both_named && is_large || side.ends_in_name && is_blank_row,
        };
        let adds_up_often =
            side.fit == Fit::Exact && last > 1 && side.axis.other().labels(draft).len() > 2;
        if !is_total[last] && (side.ends_in_name || adds_up_often) {
            source.notice(Remark::PossibleTotalKept, &side.labels[last]);
        }
    }
    is_total.map(|is_total| (0..is_total.len()).filter(|&line| is_total[line]).collect())
}

/// The first few columns, if one of them is the sum of all that follow them, as the valid votes are
/// in an election's results. The others beside it are then no parts of it.
pub fn preamble(draft: &Draft) -> Vec<usize> {
    const LONGEST: usize = 8;
    // With fewer rows or parts, it could be chance.
    const LEAST_ROWS: usize = 5;
    const LEAST_PARTS: usize = 3;
    if draft.row_labels.len() < LEAST_ROWS || !Axis::Columns.is_labelled(draft) {
        return Vec::new();
    }
    let sums = Side::new(Axis::Columns, draft).sums;
    let holds_total = |&length: &usize| {
        let (preamble, parts) = sums.split_at(length);
        let total = parts.iter().sum();
        parts.iter().filter(|&&sum| sum > 0.0).count() >= LEAST_PARTS
            && preamble.iter().any(|&sum| equal(sum, total))
    };
    (0..(2..=LONGEST.min(sums.len())).find(holds_total).unwrap_or(0)).collect()
}

/// How the last row or column compares with the sum of the others.
#[derive(PartialEq)]
enum Fit {
    Exact,
    /// Rounded, out of date since a cell was edited, or the total of a larger table.
    Rough,
    Apart,
}

struct Side<'a> {
    axis: Axis,
    labels: &'a [String],
    /// Each one's cells added up with irregular weights. If one such sum is the sum of others, then
    /// so is each of its cells, barring a coincidence to nine digits.
    sums: Vec<f64>,
    fit: Fit,
    /// Whether the last label is a word for a total.
    ends_in_name: bool,
}

fn equal(a: f64, b: f64) -> bool {
    a > 0.0 && (a - b).abs() <= 1e-9 * a
}

impl<'a> Side<'a> {
    fn new(axis: Axis, draft: &'a Draft) -> Self {
        let labels = axis.labels(draft);
        let mut sums = vec![0.0; labels.len()];
        let mut pairs = vec![[0.0; 2]; axis.other().labels(draft).len()];
        for cell in &draft.cells {
            let (at, across) = axis.places(cell);
            sums[at] += cell.count * (across as f64 + 1.3).sqrt();
            pairs[across][usize::from(at + 1 == sums.len())] += cell.count;
        }
        let ends_in_name = labels.last().is_some_and(|label| cues::names_total(label));
        Self { axis, labels, sums, fit: Self::fit(&pairs), ends_in_name }
    }

    /// Each pair is the sum of the others, and the last one's count.
    fn fit(pairs: &[[f64; 2]]) -> Fit {
        let (mut filled, mut exact, mut close, mut larger) = (0, 0, 0, 0);
        for &[rest, last] in pairs.iter().filter(|pair| pair[0] + pair[1] > 0.0) {
            filled += 1;
            exact += usize::from(equal(last, rest));
            close += usize::from((last - rest).abs() <= 0.02 * last);
            larger += usize::from(last >= rest);
        }
        match filled {
            1.. if exact == filled => Fit::Exact,
            2.. if close * 2 > filled || larger == filled && filled > 3 => Fit::Rough,
            _ => Fit::Apart,
        }
    }

    /// Whether a named total precedes its parts, which a survey's banner follows with other splits.
    fn opens_with_total(&self) -> bool {
        let mut parts = 0.0;
        let reaches_total = |(at, sum): (usize, &f64)| {
            parts += sum;
            at > 0 && equal(self.sums[0], parts)
        };
        cues::names_total(&self.labels[0]) && self.sums[1..].iter().enumerate().any(reaches_total)
    }

    /// Marks the grand total, wherever it stands, and then the subtotals.
    fn mark_totals(&self, is_total: &mut [bool]) {
        let (sums, labels, size) = (&self.sums, self.labels, self.sums.len());
        let all: f64 = sums.iter().sum();
        // With a grand total the table holds each count twice, and with subtotals too three times.
        let grand = |times: f64| {
            (0..size).rfind(|&at| equal(sums[at] * times, all) && cues::names_total(&labels[at]))
        };
        if let Some(at) = grand(2.0) {
            is_total[at] = true;
        } else if let Some(at) = grand(3.0) {
            is_total[at] = true;
            is_total[at] =
                self.mark_subtotals(is_total, true) || self.mark_subtotals(is_total, false);
        } else {
            self.mark_subtotals(is_total, true);
        }
    }

    /// Marks subtotals that stand above or below their groups. Without their names, as in a
    /// spreadsheet's compact pivot table, they must account for every row.
    fn mark_subtotals(&self, is_total: &mut [bool], by_name: bool) -> bool {
        for backwards in [!by_name, by_name] {
            let (mut found, mut group, mut members) = (Vec::new(), 0.0, 0);
            for step in 0..self.sums.len() {
                let at = if backwards { self.sums.len() - 1 - step } else { step };
                // One word after one equal row may be chance, as in a sorted vocabulary.
                let is_named = || {
                    cues::names_total(&self.labels[at])
                        && (members > 1 || self.labels[at].len() > 5)
                };
                if is_total[at] {
                    continue;
                }
                if equal(self.sums[at], group) && (!by_name || is_named()) {
                    found.push(at);
                    (group, members) = (0.0, 0);
                } else {
                    (group, members) = (group + self.sums[at], members + 1);
                }
            }
            if !found.is_empty() && (by_name || members == 0) {
                found.iter().for_each(|&at| is_total[at] = true);
                return true;
            }
        }
        false
    }
}
