//! Finds the lines at the edges of a wide table that are worked out from the others: means, shares,
//! and sums under any name. Sums that are named so are left to `totals`, which knows of subtotals.

use super::Axis;
use crate::read::cell::cues;
use crate::read::draft::Draft;

/// At most this many lines at either end are summaries.
const EDGE: usize = 6;
/// The edge is held in full, so longer lines are not looked at.
const LONGEST: usize = 1_000_000;

/// The places of the rows, and of the columns.
pub fn find(draft: &Draft) -> [Vec<usize>; 2] {
    Axis::BOTH.map(|axis| {
        if !axis.is_labelled(draft) || axis.other().labels(draft).len() > LONGEST {
            return Vec::new();
        }
        let at_end = Edge::new(axis, draft, true).summaries();
        if at_end.is_empty() { Edge::new(axis, draft, false).summaries() } else { at_end }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Summary {
    /// Shown by its numbers.
    Worked,
    NamedSum,
    /// Named like a median or the like, which is believed only beside a line that is shown.
    Named,
}

struct Edge<'d> {
    labels: &'d [String],
    at_end: bool,
    /// The places and the cells of the outermost lines, from the inside out.
    lines: Vec<(usize, Vec<f64>)>,
    /// For each place along them.
    inner: Vec<Inner>,
    /// For each place, whether the line that crosses there may be a summary too.
    crosses_summary: Vec<bool>,
}

/// The cells of the inner lines at one place.
#[derive(Clone, Default)]
struct Inner {
    sum: f64,
    largest: f64,
    /// How many are not zero.
    filled: u32,
}

impl Inner {
    fn add(&mut self, count: f64) {
        self.sum += count;
        self.largest = self.largest.max(count);
        self.filled += u32::from(count != 0.0);
    }
}

impl<'d> Edge<'d> {
    fn new(axis: Axis, draft: &'d Draft, at_end: bool) -> Self {
        let (labels, across) = (axis.labels(draft), axis.other().labels(draft));
        let depth = EDGE.min(labels.len().saturating_sub(2));
        let from_edge = |line: usize| if at_end { labels.len() - 1 - line } else { line };
        let mut lines: Vec<_> =
            (0..depth).rev().map(|line| (from_edge(line), vec![0.0; across.len()])).collect();
        let mut inner = vec![Inner::default(); across.len()];
        for cell in &draft.cells {
            let (line, place) = axis.places(cell);
            match depth.checked_sub(from_edge(line) + 1) {
                Some(outer) => lines[outer].1[place] += cell.count,
                None => inner[place].add(cell.count),
            }
        }
        let is_named = |label: &str| {
            cues::names_total(label)
                || cues::names_mean_or_share(label)
                || cues::names_statistic(label)
        };
        let is_near_edge = |at: usize| at.min(across.len() - 1 - at) < EDGE;
        let crosses_summary =
            (0..across.len()).map(|at| is_near_edge(at) && is_named(&across[at])).collect();
        Self { labels, at_end, lines, inner, crosses_summary }
    }

    /// The longest run of outermost lines of which each sums up all the lines inside the run.
    fn summaries(mut self) -> Vec<usize> {
        for start in 0..self.lines.len() {
            let run = &self.lines[start..];
            let addends = self.labels.len() - run.len();
            let explain = |(line, cells): &(usize, Vec<f64>)| {
                Some((*line, self.explain(&self.labels[*line], cells, addends)?))
            };
            let explained: Option<Vec<_>> = run.iter().map(explain).collect();
            if let Some(run) = explained.filter(|run| run.iter().any(|one| one.1 != Summary::Named))
            {
                return run
                    .iter()
                    .filter(|one| one.1 != Summary::NamedSum)
                    .map(|one| one.0)
                    .collect();
            }
            for (inner, &count) in self.inner.iter_mut().zip(&self.lines[start].1) {
                inner.add(count);
            }
        }
        Vec::new()
    }

    fn explain(&self, label: &str, cells: &[f64], addends: usize) -> Option<Summary> {
        // Where two summaries cross, the cell is often left blank.
        let is_corner = |at: usize| {
            self.crosses_summary[at] || cells[at] == 0.0 && at + 3 >= cells.len() && at > 2
        };
        let places: Vec<_> = (0..cells.len()).filter(|&at| !is_corner(at)).collect();
        let total: f64 = places.iter().map(|&at| self.inner[at].sum).sum();
        let rounding = rounding(cells);
        let is = |slack: f64, expected: &dyn Fn(f64, f64) -> f64| {
            total > 0.0
                && places.iter().all(|&at| {
                    let expected =
                        expected(self.inner[at].sum, self.inner[at].filled.max(1).into());
                    (cells[at] - expected).abs() <= slack + 1e-9 * expected
                })
        };
        let is_sum = is(0.0, &|sum, _| sum);
        // A spreadsheet's mean passes over blank cells.
        let is_mean = is(rounding, &|sum, _| sum / addends as f64)
            || is(rounding, &|sum, filled| sum / filled);
        let wholes = if rounding < 0.5 { &[100.0, 1.0][..] } else { &[100.0] };
        let is_share = wholes.iter().any(|whole| is(rounding, &|sum, _| sum / total * whole));
        if cues::names_total(label) && (is_sum || is(0.0, &|sum, _| sum / 2.0)) {
            return Some(Summary::NamedSum);
        }
        // Without a name, the numbers must leave no room for chance or for a made-up exercise.
        let telling: Vec<_> = places
            .iter()
            .filter(|&&at| self.inner[at].filled > 1 && cells[at] > 0.0)
            .map(|&at| cells[at])
            .collect();
        let fine = telling.iter().filter(|&&cell| cell > 40.0 * rounding).count();
        let is_fine = fine >= 3;
        let enough = if addends > 2 { 3 } else { 5 };
        let is_often = telling.len() + fine >= enough;
        let second = telling.iter().find(|&cell| *cell != telling[0]);
        let third = second
            .and_then(|second| telling.iter().find(|&cell| ![telling[0], *second].contains(cell)));
        let is_telling = is_often && if fine > 1 { second.is_some() } else { third.is_some() };
        let is_named = cues::names_mean_or_share(label);
        let is_filled = cells.iter().any(|&cell| cell > 0.0);
        // Of lines that are all the same, as in a balanced design, each equals the mean.
        let is_copy = places.iter().all(|&at| self.inner[at].largest <= cells[at] + rounding);
        let is_derived =
            is_filled && (is_mean && (addends > 2 && !is_copy || is_named) || is_share);
        // A leading total need not add up: the lines after it may overlap.
        let is_base = (cues::names_base(label) || cues::names_total(label) && !self.at_end)
            && places.len() > 2
            && places.iter().all(|&at| cells[at] > self.inner[at].largest);
        if is_base
            || is_sum && is_telling
            || is_derived && (is_named && places.len() > 1 || is_telling && is_fine)
        {
            return Some(Summary::Worked);
        }
        (is_named || cues::names_statistic(label)).then_some(Summary::Named)
    }
}

/// Half a unit of the last decimal place that the numbers show.
fn rounding(cells: &[f64]) -> f64 {
    let shows =
        |scale: f64| cells.iter().all(|cell| (cell * scale - (cell * scale).round()).abs() < 1e-6);
    0.5 / [1.0, 10.0, 100.0, 1e3].into_iter().find(|&scale| shows(scale)).unwrap_or(1e4)
}
