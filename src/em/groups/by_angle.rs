//! Spherical k-means, one row at a time (Hartigan's way).
//!
//! The rows have length 1, so the sum of a group's rows is long if they point the same way. Each
//! row in turn leaves its group, and joins the one whose sum it lengthens most.

use rand::seq::SliceRandom;

use super::{
    Generator, Groups, Points,
    points::{ByGroup, LANES, best},
};

/// A row founds a group if its cosine with the best one is at most this share of the usual cosine.
const MISFIT: f32 = 0.5;
/// The usual cosine is a running mean over about this many rows.
const MEMORY: f32 = 50.0;

impl Groups {
    /// Only the first `open` groups take rows, until a row that fits nowhere founds another. An
    /// empty open group takes the next row that comes.
    pub(super) fn sort_by_angle(
        &mut self,
        points: &Points,
        mut open: usize,
        epochs: usize,
        generator: &mut Generator,
    ) {
        let mut sums = ByGroup::sums(points, self);
        // The squared length of each group's sum.
        let mut squares = vec![0.0; sums.width];
        for column in sums.values.chunks_exact(sums.width) {
            squares.iter_mut().zip(column).for_each(|(sum, &it)| *sum += f64::from(it * it));
        }
        let mut lengths: Vec<f32> = squares.iter().map(|square| square.sqrt() as f32).collect();
        let (mut dots, mut gains) = (vec![0.0; sums.width], vec![0.0; sums.width]);
        let mut usual_cosine = 0.0;
        let mut order = points.filled_rows();
        for _ in 0..epochs {
            order.shuffle(generator);
            for &x in &order {
                let (row, old) = (points.row(x), self.of(x));
                // The groups that are not open are empty, and their dot products stay 0.
                let used = open.next_multiple_of(LANES);
                sums.dots(row, &mut dots[..used]);
                if let Some(old) = old {
                    dots[old] = (dots[old] - 1.0).max(0.0);
                    squares[old] = (squares[old] - f64::from(2.0 * dots[old] + 1.0)).max(0.0);
                    lengths[old] = squares[old].sqrt() as f32;
                }
                for ((gain, dot), length) in gains[..used].iter_mut().zip(&dots).zip(&lengths) {
                    // The new length less the old, in a form that loses no digits.
                    let rise = 2.0 * dot + 1.0;
                    *gain = rise / ((length * length + rise).sqrt() + length);
                }
                let mut new = best(&gains[..open]);
                if open < self.k && lengths[new] >= 1.0 {
                    let cosine = dots[new] / lengths[new];
                    usual_cosine += (cosine - usual_cosine) / MEMORY;
                    if cosine <= MISFIT * usual_cosine {
                        new = open;
                        open += 1;
                    }
                }
                squares[new] += f64::from(2.0 * dots[new] + 1.0);
                lengths[new] = squares[new].sqrt() as f32;
                if old != Some(new) {
                    old.into_iter().for_each(|old| sums.add(row, old, -1.0));
                    sums.add(row, new, 1.0);
                    self.of_row[x] = Some(new as u32);
                }
            }
        }
    }
}
