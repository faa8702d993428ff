//! The part of a table that a suggestion looks at.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::counts::{Cell, Counts};

/// A table of up to this many non-zero cells is taken whole, and a larger one gives at least these.
const LEAST_CELLS: f64 = 30_000.0;
const MOST_CELLS: f64 = 400_000.0;
const SHARE: f64 = 0.4;
/// Long rows are few, and with fewer rows than this small topics would drop out.
const LEAST_ROWS: f64 = 600.0;

/// Some random rows, without the columns that only one of them has, which no topic could predict.
/// The counts are scaled to a mean of 1, so that their unit cannot matter; the divisor comes too.
pub(super) fn sample(counts: &Counts, seed: u32) -> (Counts, f64) {
    let size = counts.non_zeros() as f64;
    let chance = ((SHARE * size).clamp(LEAST_CELLS, MOST_CELLS) / size)
        .max(LEAST_ROWS / counts.rows() as f64);
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(!u64::from(seed));
    let rows = (0..counts.rows()).filter(|_| generator.random::<f64>() < chance);
    let rows: Vec<_> = rows.map(|x| counts.row(x)).collect();

    let mut rows_with = vec![0_u32; counts.columns()];
    rows.iter().flat_map(|row| row.columns).for_each(|&y| rows_with[y as usize] += 1);
    let (mut numbers, mut columns) = (vec![None; counts.columns()], 0);
    for (number, _) in numbers.iter_mut().zip(rows_with).filter(|(_, rows)| *rows > 1) {
        *number = Some(columns);
        columns += 1;
    }

    let (mut cells, mut row) = (Vec::new(), 0);
    for kept in rows {
        let before = cells.len();
        let cell = |(y, count): (usize, f64)| Some(Cell { row, column: numbers[y]?, count });
        cells.extend(kept.cells().filter_map(cell));
        row += u32::from(cells.len() > before);
    }
    let mean = cells.iter().map(|cell| cell.count).sum::<f64>() / cells.len() as f64;
    cells.iter_mut().for_each(|cell| cell.count /= mean);
    let nothing = || Counts::from_dense(&[[1.0]]).expect("it has a count");
    (Counts::from_cells(row as usize, columns as usize, cells).unwrap_or_else(|_| nothing()), mean)
}
