use serde::Serialize;

use super::StepError;
use crate::{counts::Counts, model::ranking};

/// A side up to this long is shown whole.
const WHOLE: usize = 12;
const HANDFUL: usize = 6;
/// The largest rows x columns x K.
const MAX_PIECES: usize = 1_000_000;

/// The rows and columns to spell out, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Window {
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
}

impl Window {
    /// All of a small table. Of a large one, the busiest columns and the rows that fill most of them.
    pub fn handful(counts: &Counts) -> Self {
        let columns = highest(&counts.column_totals());
        let mut filled = vec![0.0; counts.rows()];
        for (x, filled) in filled.iter_mut().enumerate() {
            for &y in &columns {
                *filled += f64::from(count_at(counts, x, y as usize) > 0.0);
            }
        }
        Self { rows: highest(&filled), columns }
    }

    pub(super) fn check(&self, counts: &Counts, k: usize) -> Result<(), StepError> {
        let cells = self.rows.len().max(1).saturating_mul(self.columns.len().max(1));
        if cells.saturating_mul(k) > MAX_PIECES {
            return Err(StepError::WindowTooLarge { limit: MAX_PIECES });
        }
        for (chosen, side) in [(&self.rows, counts.rows()), (&self.columns, counts.columns())] {
            let mut seen = vec![false; side];
            for &index in chosen {
                match seen.get_mut(index as usize) {
                    Some(seen) if !*seen => *seen = true,
                    _ => return Err(StepError::BadWindow),
                }
            }
        }
        Ok(())
    }
}

fn highest(scores: &[f64]) -> Vec<u32> {
    if scores.len() <= WHOLE {
        return (0..scores.len() as u32).collect();
    }
    ranking::top(&mut (0..).zip(scores.iter().copied()), HANDFUL)
}

pub(super) fn count_at(counts: &Counts, x: usize, y: usize) -> f64 {
    let row = counts.row(x);
    row.columns.binary_search(&(y as u32)).map_or(0.0, |at| row.values[at])
}
