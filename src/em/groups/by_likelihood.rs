//! Moving each row to the group whose other rows predict it best.
//!
//! A row is taken out of its group before it is scored. Otherwise its own rare words, which no
//! other row has, would hold it wherever it began.

use std::array::from_fn;

use rand::{RngExt, seq::SliceRandom};
use wide::f32x8;

use super::{
    Generator, Groups, Points,
    points::{ByGroup, LANES, best},
};

/// Every group's counts are padded with this share of an average group's.
const PADDING: f32 = 0.5;
/// The temperature of the first epoch, for a row of one token.
const HEAT: f32 = 0.7;
/// The last epochs take the best group and draw no lots.
const COLD_EPOCHS: usize = 2;

impl Groups {
    /// In early epochs a row draws lots among the good groups, which shakes off a poor beginning.
    pub fn sort_by_likelihood(
        &mut self,
        points: &Points,
        epochs: usize,
        generator: &mut Generator,
    ) {
        let mut order = points.filled_rows();
        let mut mixture = Mixture::new(points, self);
        let mut scores = vec![0.0; mixture.sums.width];
        let warm_epochs = epochs.saturating_sub(COLD_EPOCHS);
        for epoch in 0..epochs {
            let heat = HEAT * warm_epochs.saturating_sub(epoch) as f32 / warm_epochs.max(1) as f32;
            order.shuffle(generator);
            for &x in &order {
                let (row, Some(old)) = (points.row(x), self.of(x)) else { continue };
                let length = mixture.lengths[x];
                mixture.resize(old, -1.0, length);
                mixture.score(row, length, old, &mut scores);
                let mut new = best(&scores[..self.k]);
                if heat > 0.0 {
                    // Chance alone moves a score by about the root of the row's length.
                    let top = scores[new];
                    to_odds(&mut scores, top, heat * length.sqrt());
                    new = draw(&scores[..self.k], generator).unwrap_or(new);
                }
                mixture.resize(new, 1.0, length);
                if new != old {
                    mixture.add(row, old, -1.0);
                    mixture.add(row, new, 1.0);
                    self.of_row[x] = Some(new as u32);
                }
            }
        }
    }
}

/// Each group's padded counts and size, with their logarithms.
struct Mixture {
    lengths: Vec<f32>,
    padding: Vec<f32>,
    sums: ByGroup,
    log_sums: ByGroup,
    /// The rows, and the sum of the counts, of each group.
    sizes: Vec<[f64; 2]>,
    log_rows: Vec<f32>,
    log_totals: Vec<f32>,
}

impl Mixture {
    fn new(points: &Points, groups: &Groups) -> Self {
        let length = |x| points.row(x).iter().map(|cell| cell.1).sum();
        let lengths: Vec<f32> = (0..points.rows()).map(length).collect();
        let mut sums = ByGroup::sums(points, groups);
        let total: f64 = lengths.iter().copied().map(f64::from).sum();
        let extra = PADDING * total as f32 / groups.k as f32;
        // Frequent columns get more of the padding, by the root of their totals.
        let root = |column: &[f32]| column.iter().sum::<f32>().sqrt();
        let mut padding: Vec<f32> = sums.values.chunks_exact(sums.width).map(root).collect();
        let scale = extra / padding.iter().sum::<f32>();
        for (column, padding) in sums.values.chunks_exact_mut(sums.width).zip(&mut padding) {
            *padding = (*padding * scale).max(f32::MIN_POSITIVE);
            column.iter_mut().for_each(|sum| *sum += *padding);
        }
        let mut log_sums = sums.clone();
        for values in log_sums.values.as_chunks_mut().0 {
            *values = f32x8::from(*values).ln().to_array();
        }
        let mut sizes = vec![[1.0, f64::from(extra)]; sums.width];
        for (x, &length) in lengths.iter().enumerate() {
            if let Some(group) = groups.of(x) {
                sizes[group] = [sizes[group][0] + 1.0, sizes[group][1] + f64::from(length)];
            }
        }
        let logs = |part: usize| sizes.iter().map(|size| libm::logf(size[part] as f32)).collect();
        Self { log_rows: logs(0), log_totals: logs(1), lengths, padding, sums, log_sums, sizes }
    }

    fn resize(&mut self, group: usize, times: f64, length: f32) {
        let [rows, total] = &mut self.sizes[group];
        (*rows, *total) = (*rows + times, *total + times * f64::from(length));
        self.log_rows[group] = libm::logf(*rows as f32);
        self.log_totals[group] = libm::logf(*total as f32);
    }

    /// The logarithm of a group's size times its probability of the row, for every group.
    fn score(&self, row: &[(u32, f32)], length: f32, own: usize, scores: &mut [f32]) {
        self.log_sums.dots(row, scores);
        let mut without_row = f32x8::ZERO;
        for cells in row.chunks(LANES) {
            let weights = from_fn(|lane| cells.get(lane).map_or(0.0, |cell| cell.1));
            without_row += f32x8::from(weights) * self.logs_after(cells, own, -1.0);
        }
        scores[own] = without_row.to_array().iter().sum();
        for ((score, rows), total) in scores.iter_mut().zip(&self.log_rows).zip(&self.log_totals) {
            *score += rows - length * total;
        }
    }

    fn add(&mut self, row: &[(u32, f32)], group: usize, times: f32) {
        for cells in row.chunks(LANES) {
            let logs = self.logs_after(cells, group, times).to_array();
            for (&(y, _), log) in cells.iter().zip(logs) {
                self.log_sums.values[y as usize * self.sums.width + group] = log;
            }
        }
        self.sums.add(row, group, times);
    }

    /// The logarithms that a group would have in these columns, with the cells added `times`.
    fn logs_after(&self, cells: &[(u32, f32)], group: usize, times: f32) -> f32x8 {
        let mut sums = [1.0; LANES];
        for (sum, &(y, weight)) in sums.iter_mut().zip(cells) {
            let y = y as usize;
            let after = self.sums.values[y * self.sums.width + group] + times * weight;
            // Rounding must not eat into the padding.
            *sum = if after > self.padding[y] { after } else { self.padding[y] };
        }
        f32x8::from(sums).ln()
    }
}

fn to_odds(scores: &mut [f32], top: f32, temperature: f32) {
    for scores in scores.as_chunks_mut().0 {
        let exponents = (f32x8::from(*scores) - top) / temperature;
        *scores = exponents.fast_max(f32x8::splat(-60.0)).exp().to_array();
    }
}

/// Nothing if rounding leaves the lot beyond the last.
fn draw(odds: &[f32], generator: &mut Generator) -> Option<usize> {
    let mut lot = generator.random::<f32>() * odds.iter().sum::<f32>();
    odds.iter().position(|odds| {
        lot -= odds;
        lot < 0.0
    })
}
