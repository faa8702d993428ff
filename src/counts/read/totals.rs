//! Finds the rows and columns that are totals of others. That takes both the name and the numbers:
//! "total" may be a word of a corpus, and a column may equal the sum of the others by chance.

use super::source::Source;
use super::{Remark, cues};
use crate::counts::Cell;

/// For the rows and for the columns, which ones to leave out.
pub fn find(labels: [&[String]; 2], cells: &[Cell], source: &mut Source) -> [Vec<bool>; 2] {
    let mut is_total = [vec![false; labels[0].len()], vec![false; labels[1].len()]];
    if source.options.keep_totals {
        return is_total;
    }
    // A word that we do not know gives itself away by ending both sides.
    let shared_label = labels[0].last() == labels[1].last();
    let fits = [0, 1].map(|side| Side::new(side, labels, cells)).map(|side| {
        let fit = side.last_fit(cells, labels[1 - side.side].len());
        (side, fit)
    });
    let both_add_up = fits.iter().all(|(_, fit)| *fit == Fit::Exact);
    let both_named =
        labels.iter().all(|labels| labels.last().is_some_and(|label| cues::names_total(label)));
    for ((side, fit), is_total) in fits.iter().zip(&mut is_total) {
        let (Some(label), true) =
            (side.labels.last(), side.labels.iter().any(|label| !label.is_empty()))
        else {
            continue;
        };
        let last = side.labels.len() - 1;
        side.mark_totals(is_total);
        if last == 0 || is_total.contains(&true) && *fit != Fit::Exact {
            continue;
        }
        let is_named = cues::names_total(label);
        is_total[last] |= match fit {
            Fit::Exact => is_named || label.is_empty() || shared_label && both_add_up,
            Fit::Rough => is_named,
            Fit::Apart => both_named && side.sums[last] * 2.0 > side.sums[..last].iter().sum(),
        };
        let adds_up_often = *fit == Fit::Exact && last > 1 && labels[1 - side.side].len() > 2;
        if !is_total[last] && (is_named || adds_up_often) {
            source.notice(Remark::PossibleTotalKept, label);
        }
    }
    is_total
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
    /// 0 for the rows and 1 for the columns.
    side: usize,
    labels: &'a [String],
    /// Each one's cells added up with irregular weights. If one such sum is the sum of others, then
    /// so is each of its cells, barring a coincidence to nine digits.
    sums: Vec<f64>,
}

fn places(cell: &Cell, side: usize) -> (usize, usize) {
    let (row, column) = (cell.row as usize, cell.column as usize);
    if side == 0 { (row, column) } else { (column, row) }
}

fn equal(a: f64, b: f64) -> bool {
    a > 0.0 && (a - b).abs() <= 1e-9 * a
}

impl<'a> Side<'a> {
    #[inline(never)]
    fn new(side: usize, labels: [&'a [String]; 2], cells: &[Cell]) -> Self {
        let mut sums = vec![0.0; labels[side].len()];
        for cell in cells {
            let (at, across) = places(cell, side);
            sums[at] += cell.count * (across as f64 + 1.3).sqrt();
        }
        Self { side, labels: labels[side], sums }
    }

    #[inline(never)]
    fn last_fit(&self, cells: &[Cell], breadth: usize) -> Fit {
        let mut pairs = vec![[0.0; 2]; breadth];
        for cell in cells {
            let (at, across) = places(cell, self.side);
            pairs[across][usize::from(at + 1 == self.sums.len())] += cell.count;
        }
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

    /// Marks the grand total and the mean wherever they stand, then the subtotals.
    #[inline(never)]
    fn mark_totals(&self, is_total: &mut [bool]) {
        let (sums, labels) = (&self.sums, self.labels);
        let mut rest: f64 = sums.iter().sum();
        let size = sums.len();
        // A mean is rounded, and stands at the end: before the total or after it.
        for at in size.max(3) - 2..size {
            let ceiling = sums[..at].iter().fold(0.0, |most: f64, &sum| most.max(sum));
            let data = (size - 1) as f64;
            let is_mean = [(1.0, data), (2.0, data - 1.0)].iter().any(|(times, data)| {
                ((rest - sums[at]) / times / data - sums[at]).abs() < 0.03 * sums[at]
            });
            if is_mean && sums[at] <= ceiling && cues::names_mean(&labels[at]) {
                (is_total[at], rest) = (true, rest - sums[at]);
                break;
            }
        }
        // With subtotals in the table, the rest holds every count twice.
        let holds = |at: usize, times: f64| {
            equal(sums[at] * (times + 1.0), rest) && cues::names_total(&labels[at])
        };
        let Some(grand) =
            (0..sums.len()).rev().find(|&at| holds(at, 1.0) || holds(at, 2.0)).filter(|_| size > 1)
        else {
            self.mark_subtotals(is_total, true);
            return;
        };
        is_total[grand] = true;
        if holds(grand, 2.0)
            && !self.mark_subtotals(is_total, true)
            && !self.mark_subtotals(is_total, false)
        {
            is_total[grand] = false;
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
                } else if equal(self.sums[at], group) && (!by_name || is_named()) {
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
