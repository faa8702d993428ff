//! A table with few rows or few columns cannot spare whole cells. If its cells are well filled, the
//! likelihood can tell K by itself: each real topic gains far more than chance, and the next does not.

use super::{Basis, Suggestion};
use crate::{
    counts::Counts,
    em::{Method, Options, first_fraction, used_sides},
};

/// The longest shorter side of a narrow table.
const NARROW: usize = 30;
/// With at most so many cells, or so short a side, there is nothing else to go by.
const TINY_CELLS: f64 = 100.0;
const TINY_SIDE: usize = 4;
/// A common factor of the counts is taken for their unit if this many a cell are left without it.
const LEAST_MEAN: f64 = 5.0;
/// By chance a topic gains up to about 1 in log-likelihood for each parameter. A real one gains
/// more than this for each, and this much besides.
const BEYOND_CHANCE: [f64; 2] = [1.3, 3.0];
/// With lumps the gains fade out topic by topic. The last real topic gains this many times the next.
const SHARP: f64 = 3.0;
const STARTS: usize = 4;
const ITERATIONS: usize = 100;

/// Nothing if the table is not narrow and well filled, or may owe its K to lumps.
pub(super) fn suggest(counts: &Counts, seed: u32) -> Option<Suggestion> {
    let (rows, columns) = used_sides(counts);
    let (side, cells) = (rows.min(columns), rows as f64 * columns as f64);
    let is_tiny = cells <= TINY_CELLS || side <= TINY_SIDE;
    let is_narrow = side <= NARROW && counts.total() >= cells;
    if !(is_tiny || is_narrow) || first_fraction(counts).is_some() {
        return None;
    }
    let factor = counts.cells().map(|cell| cell.count.round()).fold(0.0, common_factor);
    let unit = if counts.total() / factor >= LEAST_MEAN * cells { factor } else { 1.0 };
    let log_likelihood = |k| {
        let options = Options::new(k).seed(seed).method(Method::Fast);
        let model = options.restarts(STARTS).max_iterations(ITERATIONS).fit(counts).ok()?;
        Some(model.summary.log_likelihood / unit)
    };

    let independent = log_likelihood(1)?;
    let (mut best, mut reached) = (1, independent);
    let (mut last_gain, mut next_gain) = (f64::INFINITY, 0.0);
    let largest = if is_tiny { side } else { side / 2 + 1 };
    while best < side {
        next_gain = log_likelihood(best + 1)? - reached;
        let parameters = (rows + columns - 2 * best - 1) as f64;
        if next_gain <= BEYOND_CHANCE[0] * parameters + BEYOND_CHANCE[1] {
            break;
        }
        (best, reached, last_gain) = (best + 1, reached + next_gain, next_gain);
        if best > largest {
            return None;
        }
    }
    let is_spread = || largest_departures(counts, best - 1) / unit <= (reached - independent) / 2.0;
    (is_tiny || (last_gain >= SHARP * next_gain && is_spread()))
        .then(|| Suggestion { lumpy: unit > 1.0, ..around(best, side, seed) })
}

/// What it would gain to fit this many cells exactly: those furthest above independence.
fn largest_departures(counts: &Counts, cells: usize) -> f64 {
    let (px, totals) = (counts.row_shares(), counts.column_totals());
    let mut gains = Vec::from_iter(counts.cells().map(|cell| {
        let expected = px[cell.row as usize] * totals[cell.column as usize];
        (cell.count * libm::log(cell.count / expected)).max(0.0)
    }));
    gains.sort_by(|a, b| b.total_cmp(a));
    gains.iter().take(cells).sum()
}

/// `best` and its neighbours up to `largest`.
pub(super) fn around(best: usize, largest: usize, seed: u32) -> Suggestion {
    let first = (best - 1).min(largest.saturating_sub(2)).max(1);
    let basis = if best == 1 { Basis::NoStructure } else { Basis::Clear };
    let candidates = (first..=largest).take(3).collect();
    Suggestion { best, candidates, basis, lumpy: false, seed }
}

/// Euclid's algorithm.
fn common_factor(a: f64, b: f64) -> f64 {
    if b == 0.0 { a } else { common_factor(b, a % b) }
}
