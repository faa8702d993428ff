//! Sorting the rows into K groups, as a place for EM to begin.
//!
//! EM only climbs, so where it ends depends on where it begins. Moving whole rows between groups
//! costs a fraction of a pass, and can make leaps that EM cannot: founding a group for rows that
//! fit nowhere, and merging two that are alike. The groups are only a start. EM then makes every
//! row a mixture again.

mod by_angle;
mod by_likelihood;
mod merge;
mod points;

use rand::rngs::Xoshiro256PlusPlus as Generator;

pub(super) use points::Points;

use crate::counts::Counts;

/// Groups beyond a multiple of K, so that a small K has some to spare too.
const SPARE: usize = 8;

/// The group of each row. A row without counts has none.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    k: usize,
    of_row: Vec<Option<u32>>,
}

impl Groups {
    fn unsorted(rows: usize, k: usize) -> Self {
        Self { k, of_row: vec![None; rows] }
    }

    /// K groups of rows that point the same way. They grow from `seeds` random rows, K or more,
    /// and from rows that fit none of those, so that no small and distinct group is missed.
    pub fn by_angle(points: &Points, k: usize, seeds: usize, generator: &mut Generator) -> Self {
        let mut groups = Self::unsorted(points.rows(), seeds + k + SPARE);
        groups.sort_by_angle(points, seeds, 2, generator);
        groups.merge_down(points, k);
        groups
    }

    /// The K groups that several groupings of the same `points` have most in common.
    pub fn consensus(all: &[Self], points: &Points, generator: &mut Generator) -> Self {
        let k = all[0].k;
        // Each row is described anew, by the group that it has in each grouping.
        let (mut row_starts, mut columns) = (vec![0], Vec::new());
        for x in 0..points.rows() {
            let column = |(index, groups): (usize, &Self)| Some(index * k + groups.of(x)?);
            columns.extend(all.iter().enumerate().filter_map(column).map(|y| y as u32));
            row_starts.push(columns.len() as u32);
        }
        let votes = Points::of_ones(all.len() * k, row_starts, columns);
        let mut groups = Self::unsorted(points.rows(), 3 * k + SPARE);
        groups.sort_by_angle(&votes, 2 * k, 3, generator);
        groups.merge_down(points, k);
        groups.sort_by_angle(&votes, k, 2, generator);
        groups
    }

    /// Gives rows to any group that has none.
    pub fn fill_empty(&mut self, points: &Points, generator: &mut Generator) {
        if self.sizes().contains(&0) {
            self.sort_by_angle(points, self.k, 2, generator);
        }
    }

    pub fn k(&self) -> usize {
        self.k
    }

    pub fn of(&self, x: usize) -> Option<usize> {
        self.of_row[x].map(|group| group as usize)
    }

    /// For each row, its group counted from 1, or 0.
    #[cfg(feature = "core")]
    pub fn to_numbers(&self) -> Vec<u32> {
        self.of_row.iter().map(|group| group.map_or(0, |group| group + 1)).collect()
    }

    #[cfg(feature = "core")]
    pub fn from_numbers(k: usize, numbers: &[u32]) -> Self {
        Self { k, of_row: numbers.iter().map(|number| number.checked_sub(1)).collect() }
    }

    fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.k];
        self.of_row.iter().flatten().for_each(|&group| sizes[group as usize] += 1);
        sizes
    }

    /// n(y,z) at `y * k + z`, if every count belonged to its row's group.
    pub fn column_counts(&self, counts: &Counts) -> Vec<f64> {
        let mut sums = vec![0.0; counts.columns() * self.k];
        for x in 0..counts.rows() {
            let Some(z) = self.of(x) else { continue };
            counts.row(x).cells().for_each(|(y, count)| sums[y * self.k + z] += count);
        }
        sums
    }
}
