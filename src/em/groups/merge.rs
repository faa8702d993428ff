//! Merging the two most alike groups, again and again.

use super::{Groups, Points, points::ByGroup};

/// At 1, large groups would be kept apart however alike, and at 0 a stray row would keep its own.
const SIZE_POWER: f64 = 0.45;
/// Groups with a smaller cosine have next to no column in common, and are merged last.
const UNRELATED: f64 = 0.02;
const LAST: f64 = 1e6;

impl Groups {
    pub(super) fn merge_down(&mut self, points: &Points, k: usize) {
        let mut dots = dot_products(&ByGroup::sums(points, self), self.k);
        let sizes = self.sizes();
        let mut left: Vec<usize> = (0..self.k).filter(|&group| sizes[group] > 0).collect();
        let mut merged_into: Vec<usize> = (0..self.k).collect();
        let mut costs = vec![vec![f64::INFINITY; self.k]; self.k];
        for (index, &a) in left.iter().enumerate() {
            left[..index].iter().for_each(|&b| costs[a][b] = cost(&dots, a, b));
        }
        while left.len() > k {
            let mut cheapest = (f64::INFINITY, left[1], left[0]);
            for (index, &a) in left.iter().enumerate() {
                for &b in &left[..index] {
                    if costs[a][b] < cheapest.0 {
                        cheapest = (costs[a][b], a, b);
                    }
                }
            }
            let (_, gone, kept) = cheapest;
            (0..self.k).for_each(|other| dots[kept][other] += dots[gone][other]);
            dots.iter_mut().for_each(|row| row[kept] += row[gone]);
            left.retain(|&group| group != gone);
            for &other in &left {
                costs[kept.max(other)][kept.min(other)] = cost(&dots, kept, other);
            }
            merged_into.iter_mut().filter(|group| **group == gone).for_each(|group| *group = kept);
        }
        for group in self.of_row.iter_mut().flatten() {
            *group = left.partition_point(|&it| it < merged_into[*group as usize]) as u32;
        }
        self.k = k;
    }
}

/// Of every two groups' sums.
fn dot_products(sums: &ByGroup, k: usize) -> Vec<Vec<f64>> {
    let mut dots = vec![vec![0.0_f32; k]; k];
    for column in sums.values.chunks_exact(sums.width) {
        for (dots, own) in dots.iter_mut().zip(column).filter(|(_, own)| **own > 0.0) {
            dots.iter_mut().zip(column).for_each(|(dot, other)| *dot += own * other);
        }
    }
    dots.into_iter().map(|row| row.into_iter().map(f64::from).collect()).collect()
}

/// The length that two groups' sums lose by being added, with less weight on their size.
fn cost(dots: &[Vec<f64>], a: usize, b: usize) -> f64 {
    let (first, second) = (dots[a][a].sqrt(), dots[b][b].sqrt());
    let loss = first + second - (dots[a][a] + dots[b][b] + 2.0 * dots[a][b]).sqrt();
    let size = first * second / (first + second);
    let cost = loss * libm::exp((SIZE_POWER - 1.0) * libm::log(size));
    if dots[a][b] < UNRELATED * first * second { LAST * cost } else { cost }
}
