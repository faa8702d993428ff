//! Reading a fitted model: a topic's rows, a word's topic in context, and shares by group.

pub mod groups;
pub mod unseen;

use crate::{counts::Counts, model::ranking};

/// The rows that belong most to one topic, given its P(z|x) and P(x|z) for every row.
///
/// Many rows belong to a topic almost wholly, so among those with the same P(z|x) to two decimals,
/// the one that holds more of the topic comes first. Rows without counts are left out.
pub fn top_rows(pz_given_x: &[f64], px_given_z: &[f64], limit: usize) -> Vec<u32> {
    let rows = (0..).zip(pz_given_x.iter().zip(px_given_z));
    let scores = rows
        .map(|(x, (share, weight))| (x, (share * 100.0).round(), weight))
        .filter(|&(_, percent, &weight)| percent > 0.0 && weight > 0.0)
        .map(|(x, percent, weight)| (x, percent + weight / 2.0));
    ranking::top(scores, limit)
}

/// The rows in which column `y` has its largest counts, each with that count.
pub fn rows_with_column(counts: &Counts, y: u32, limit: usize) -> Vec<(u32, f64)> {
    let count = |x: u32| {
        let row = counts.row(x as usize);
        row.columns.binary_search(&y).ok().map(|cell| (x, row.values[cell]))
    };
    let top = ranking::top((0..counts.rows() as u32).filter_map(count), limit);
    top.into_iter().filter_map(count).collect()
}

/// The most probable topic of one word in one row, and its P(z|x,y), given the row's P(z|x) and the
/// word's P(y|z) in each topic. `None` if the model gives the word no chance there.
pub fn likeliest_topic(pz_given_x: &[f64], py_given_z: &[f64]) -> Option<(u32, f64)> {
    let joint: Vec<f64> = pz_given_x.iter().zip(py_given_z).map(|(t, p)| t * p).collect();
    let evidence: f64 = joint.iter().sum();
    let z = *ranking::top((0..).zip(joint.iter().copied()), 1).first()?;
    (evidence > 0.0).then(|| (z, joint[z as usize] / evidence))
}
