//! Rows as sparse vectors, and the one inner loop of grouping. Single precision is enough to
//! choose a group, and fits twice as many groups into a register.

use wide::f32x8;

use super::Groups;
use crate::counts::Counts;

pub(super) const LANES: usize = 8;

/// Sparse rows of weights.
#[derive(Debug, Default)]
pub(in crate::em) struct Points {
    columns: usize,
    row_starts: Vec<u32>,
    cells: Vec<(u32, f32)>,
}

impl Points {
    /// Rows of length 1, in which a column weighs the more, the fewer rows have it (tf-idf).
    pub fn directions(counts: &Counts) -> Self {
        let mut rarity = vec![0.0; counts.columns()];
        counts.sparse_rows().1.iter().for_each(|&y| rarity[y as usize] += 1.0);
        for value in &mut rarity {
            *value = 1.0 + libm::log((1.0 + counts.rows() as f64) / (1.0 + *value));
        }
        let mut cells = Vec::with_capacity(counts.non_zeros());
        for row in (0..counts.rows()).map(|x| counts.row(x)) {
            // Relative to the largest, so that no square overflows.
            let largest = row.values.iter().fold(0.0, |a: f64, &b| if b > a { b } else { a });
            let weights = || row.cells().map(|(y, count)| (y as u32, count / largest * rarity[y]));
            let length = weights().map(|(_, weight)| weight * weight).sum::<f64>().sqrt();
            cells.extend(weights().map(|(y, weight)| (y, (weight / length) as f32)));
        }
        Self { columns: counts.columns(), row_starts: counts.sparse_rows().0.to_vec(), cells }
    }

    /// The counts, scaled to a mean of 1 a non-zero cell: a word's repeats are not new evidence.
    pub fn evidence(counts: &Counts) -> Self {
        let (row_starts, columns, values) = counts.sparse_rows();
        let mean = counts.total() / counts.non_zeros() as f64;
        let cells = columns.iter().zip(values).map(|(&y, count)| (y, (count / mean) as f32));
        Self { columns: counts.columns(), row_starts: row_starts.to_vec(), cells: cells.collect() }
    }

    /// Rows of length 1, with the same weight in each of their columns.
    pub(super) fn of_ones(columns: usize, row_starts: Vec<u32>, indices: Vec<u32>) -> Self {
        let rows = row_starts.windows(2).map(|ends| &indices[ends[0] as usize..ends[1] as usize]);
        let cells = rows.flat_map(|row| row.iter().map(|&y| (y, 1.0 / (row.len() as f32).sqrt())));
        Self { columns, cells: cells.collect(), row_starts }
    }

    pub(super) fn rows(&self) -> usize {
        self.row_starts.len() - 1
    }

    pub(super) fn row(&self, x: usize) -> &[(u32, f32)] {
        &self.cells[self.row_starts[x] as usize..self.row_starts[x + 1] as usize]
    }

    pub(super) fn filled_rows(&self) -> Vec<usize> {
        (0..self.rows()).filter(|&x| !self.row(x).is_empty()).collect()
    }
}

/// A number for each column and group, with a column's groups side by side.
#[derive(Clone)]
pub(super) struct ByGroup {
    /// The number of groups, rounded up to whole registers.
    pub width: usize,
    pub values: Vec<f32>,
}

impl ByGroup {
    /// The sum of each group's rows.
    pub fn sums(points: &Points, groups: &Groups) -> Self {
        let width = groups.k.next_multiple_of(LANES);
        let mut sums = Self { width, values: vec![0.0; points.columns * width] };
        for x in 0..points.rows() {
            if let Some(group) = groups.of(x) {
                sums.add(points.row(x), group, 1.0);
            }
        }
        sums
    }

    pub fn add(&mut self, row: &[(u32, f32)], group: usize, times: f32) {
        for &(y, weight) in row {
            self.values[y as usize * self.width + group] += times * weight;
        }
    }

    /// Sets `dots` to the row's dot product with the numbers of the first groups, in whole registers.
    pub fn dots(&self, row: &[(u32, f32)], dots: &mut [f32]) {
        let (registers, stride) = (self.values.as_chunks::<LANES>().0, self.width / LANES);
        for (index, dots) in dots.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sum = f32x8::ZERO;
            for &(y, weight) in row {
                sum += f32x8::splat(weight) * f32x8::from(registers[y as usize * stride + index]);
            }
            *dots = sum.to_array();
        }
    }
}

/// The place of the largest score; of equals, the first.
pub(super) fn best(scores: &[f32]) -> usize {
    let (registers, rest) = scores.as_chunks::<LANES>();
    let tops = registers.iter().fold(f32x8::splat(f32::MIN), |top, &it| top.fast_max(it.into()));
    let top = tops.to_array().iter().chain(rest).fold(f32::MIN, |a, &b| if b > a { b } else { a });
    scores.iter().position(|&score| score == top).unwrap_or(0)
}
