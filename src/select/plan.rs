//! Which values of K a sweep tries.

use serde::Serialize;

use super::{
    SelectError,
    split::{check_tokens, fold_count},
};
use crate::{
    counts::Counts,
    em::{MAX_K, Options, used_sides},
};

/// Neighbours are hard to tell apart at a large K, so the steps grow.
const LADDER: [usize; 17] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128];
/// A wider gap in the ladder is not filled in.
const WIDEST_GAP: usize = 4;
/// The multiplications in one pass at every K, beyond which the ladder ends.
const WORK: f64 = 1e8;
/// The ladder goes this far on any table that allows it.
const LEAST_REACH: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Plan {
    /// Rising, without repeats.
    pub ks: Vec<usize>,
    /// This many topics reproduce the table exactly.
    pub enough: usize,
    /// Whether the counts are tokens, which can be held out.
    pub whole: bool,
}

/// Checks the values of K that were asked for, or picks some that suit the table.
pub fn plan(counts: &Counts, asked: Option<Vec<usize>>) -> Result<Plan, SelectError> {
    let (rows, columns) = used_sides(counts);
    let enough = rows.min(columns);
    let cells = (counts.non_zeros() * fold_count(counts)) as f64;
    let mut ks = asked.unwrap_or_else(|| default_ks(counts, enough, cells));
    ks.sort_unstable();
    ks.dedup();
    for &k in &ks {
        Options::new(k).check(counts)?;
    }
    if ks.is_empty() {
        return Err(SelectError::BadKs { limit: MAX_K });
    }
    Ok(Plan { ks, enough, whole: check_tokens(counts).is_ok() })
}

fn default_ks(counts: &Counts, enough: usize, cells: f64) -> Vec<usize> {
    // More tokens can support more topics.
    let reach = ((counts.total().sqrt() / 6.0) as usize).max(LEAST_REACH);
    let mut work = 0.0;
    let wanted = LADDER.into_iter().take_while(|&k| {
        work += cells * k as f64;
        k <= LEAST_REACH || (k <= reach && work <= WORK)
    });
    let ks = wanted.map(|k| k.min(enough));
    ks.filter(|&k| Options::new(k).check(counts).is_ok()).collect()
}

/// The values that the ladder skipped just below `best`: one of them may be as good.
pub fn ks_in_gap(tried: &[usize], best: usize) -> Vec<usize> {
    let below = tried.iter().copied().filter(|&k| k < best).max();
    below.filter(|below| best - below <= WIDEST_GAP).map_or(Vec::new(), |k| (k + 1..best).collect())
}
