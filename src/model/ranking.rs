//! Orders for showing a model. Ties always go to the lower index.

use std::collections::BinaryHeap;

use super::Matrix;

/// A topic with less than this share of a column has none: EM only ever approaches 0.
const NEGLIGIBLE: f64 = 1e-6;

/// The indices of the `limit` highest scores, highest first.
pub fn top(scores: impl Iterator<Item = (u32, f64)>, limit: usize) -> Vec<u32> {
    // The root is the worst entry kept, so most scores cost one comparison.
    let mut kept = BinaryHeap::new();
    for (index, score) in scores {
        let entry = (rank(score), index);
        if kept.len() < limit {
            kept.push(entry);
        } else if let Some(mut worst) = kept.peek_mut().filter(|worst| entry < **worst) {
            *worst = entry;
        }
    }
    kept.into_sorted_vec().into_iter().map(|(_, index)| index).collect()
}

/// All indices, by falling score.
pub fn falling(scores: &[f64]) -> Vec<u32> {
    top((0..).zip(scores.iter().copied()), scores.len())
}

/// An integer that falls as the score rises.
fn rank(score: f64) -> u64 {
    if score.is_sign_negative() { score.to_bits() } else { !score.to_bits() ^ 1 << 63 }
}

/// Up to `limit` columns for each topic, by the relevance of Sievert and Shirley:
/// lambda ln P(y|z) + (1 - lambda) ln (P(y|z) / P(y)).
///
/// Lambda 1 gives the most probable columns and 0 the most distinctive. `py_given_z` is K by Y.
pub fn top_columns(pz: &[f64], py_given_z: &Matrix, lambda: f64, limit: usize) -> Vec<Vec<u32>> {
    let py = py_given_z.mixed(pz);
    // The exponential of the relevance is P(y|z) P(y)^(lambda - 1), and ranks the same.
    let power = |&py: &f64| libm::exp((lambda - 1.0) * libm::log(py));
    let boost = if lambda == 1.0 { vec![1.0; py.len()] } else { py.iter().map(power).collect() };
    let topic = |z| {
        let columns = (0..).zip(py_given_z.row(z)).zip(py.iter().zip(&boost));
        let used = columns.filter(|&((_, &p), (&py, _))| py > 0.0 && p > NEGLIGIBLE * py);
        top(used.map(|((y, p), (_, boost))| (y, p * boost)), limit)
    };
    (0..pz.len()).map(topic).collect()
}

/// The topic with the largest of `shares`, and that share.
pub fn strongest(shares: &[f64]) -> (usize, f64) {
    let topics = shares.iter().copied().enumerate();
    topics.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
}

/// The rows of P(z|x) or P(z|y), grouped by their strongest topic and then by its falling share.
/// The `empty` ones, given in rising order, come last.
pub fn grouped_by_topic(shares: &Matrix, empty: &[u32]) -> Vec<u32> {
    let mut groups = vec![Vec::new(); shares.columns];
    for index in (0..shares.rows as u32).filter(|index| empty.binary_search(index).is_err()) {
        let (z, share) = strongest(shares.row(index as usize));
        groups[z].push((index, share));
    }
    let sorted = groups.into_iter().flat_map(|group| top(group.into_iter(), usize::MAX));
    sorted.chain(empty.iter().copied()).collect()
}

/// The lambda at which the columns of a smoothed fit read best, given the tokens in an average row.
///
/// Long rows are full of columns that every topic has, which crowd out the telling ones. Short rows
/// have few of those, and there the distinctive columns are merely the rare ones.
pub fn suitable_lambda(row_length: f64) -> f64 {
    match row_length {
        ..20.0 => 1.0,
        ..40.0 => 0.7,
        _ => 0.5,
    }
}
