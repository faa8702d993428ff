//! Pairing the topics of two fits one to one, to see which of them come back from another seed.

use pathfinding::{kuhn_munkres::kuhn_munkres, matrix::Matrix as Weights};
use serde::{Deserialize, Serialize};

use super::SelectError;
use crate::{
    em::{Comparison, SAME_TOPIC},
    model::Matrix,
};

const MAX_RUNS: usize = 100;
/// The assignment algorithm takes whole numbers.
const RESOLUTION: f64 = 1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TopicMatch {
    /// For each topic of the first fit, its partner in the second.
    pub partners: Vec<usize>,
    /// From -1 to 1; unrelated topics are near 0.
    pub similarities: Vec<f64>,
}

/// How one topic fared over several runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reliability {
    /// In how many runs it came back.
    pub returns: usize,
    pub mean_similarity: f64,
}

/// The pairing with the greatest total similarity. Both tables are P(y|z); `pz` is of the first.
/// See [`Comparison`] for what similar means.
pub fn match_topics(
    pz: &[f64],
    first: &Matrix,
    second: &Matrix,
) -> Result<TopicMatch, SelectError> {
    let (k, columns) = (pz.len(), first.columns);
    if k == 0 || columns == 0 || !first.has_shape(k, columns) || !second.has_shape(k, columns) {
        return Err(SelectError::MismatchedTopics);
    }
    let all = Comparison::new(pz, first).similarities(&second.transposed().data);
    let similarity = |a: usize, b: usize| all.row(a)[b];
    let weights = Weights::from_fn(k, k, |(a, b)| (similarity(a, b) * RESOLUTION) as i64);
    let (_, partners) = kuhn_munkres(&weights);
    let similarities = partners.iter().enumerate().map(|(a, &b)| similarity(a, b)).collect();
    Ok(TopicMatch { partners, similarities })
}

/// From the similarities of one topic to its partner in each run.
pub fn reliability(similarities: &[f64]) -> Reliability {
    Reliability {
        returns: similarities.iter().filter(|&&similarity| similarity >= SAME_TOPIC).count(),
        mean_similarity: similarities.iter().sum::<f64>() / similarities.len() as f64,
    }
}

/// The seeds of a check of stability: the `runs` that follow the model's own.
pub fn other_seeds(seed: u32, runs: usize) -> Result<Vec<u32>, SelectError> {
    if !(1..=MAX_RUNS).contains(&runs) {
        return Err(SelectError::BadRuns { limit: MAX_RUNS });
    }
    Ok((1..=runs as u32).map(|step| seed.wrapping_add(step)).collect())
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stability {
    /// In the model's order.
    pub topics: Vec<Reliability>,
    /// The similarity from which a topic counts as having come back.
    pub threshold: f64,
}

/// From the matches of one model with each of some other runs.
pub fn stability(runs: &[TopicMatch]) -> Stability {
    let k = runs.first().map_or(0, |run| run.similarities.len());
    let topic = |z| reliability(&Vec::from_iter(runs.iter().map(|run| run.similarities[z])));
    Stability { topics: (0..k).map(topic).collect(), threshold: SAME_TOPIC }
}
