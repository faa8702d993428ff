//! What the other starts of a fit say about its topics.

use super::{
    Factors,
    factors::{add_scaled, topic_sums},
};
use crate::model::{FitNotice, Matrix, Model, ranking::strongest};

/// A topic has come back if its partner is at least this similar: they share half their variance.
pub const SAME_TOPIC: f64 = 0.7;
/// A topic nearer than this to the column frequencies has no direction of its own.
const NO_DIRECTION: f64 = 1e-6;
/// A difference in P(z|x) that shows in a heatmap.
const VISIBLE: f64 = 0.05;

/// One fit's topics, ready to be compared with those of others.
///
/// Similarity is the correlation, over all tokens, between the two topics' shares of the token's
/// column. Comparing P(y|z) directly would make any two topics alike, through the frequent columns.
pub struct Comparison {
    py: Vec<f64>,
    /// P(y|z) / P(y) - 1, with the topics side by side.
    departures: Vec<f64>,
    lengths: Vec<f64>,
}

impl Comparison {
    /// `py_given_z` is K by Y.
    pub fn new(pz: &[f64], py_given_z: &Matrix) -> Self {
        let (py, mut departures) = (py_given_z.mixed(pz), py_given_z.transposed().data);
        let lengths = lengths(&departures, &vec![1.0; pz.len()], &py);
        for (word, &py) in departures.chunks_exact_mut(pz.len()).zip(&py) {
            word.iter_mut().for_each(|p| *p = if py > 0.0 { *p / py - 1.0 } else { 0.0 });
        }
        Self { py, departures, lengths }
    }

    /// From -1 to 1, with a row for each of these topics and a column for each of the `other`,
    /// which are weights of columns with the topics side by side.
    pub fn similarities(&self, other: &[f64]) -> Matrix {
        let (k, others) = (self.lengths.len(), other.len() / self.py.len());
        let totals = topic_sums(other, others);
        let mut dots = vec![0.0; others * k];
        for (word, own) in other.chunks_exact(others).zip(self.departures.chunks_exact(k)) {
            for (z, weight) in word.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
                add_scaled(&mut dots[z * k..][..k], weight / totals[z], own);
            }
        }
        for (dots, theirs) in dots.chunks_exact_mut(k).zip(lengths(other, &totals, &self.py)) {
            for (dot, &own) in dots.iter_mut().zip(&self.lengths) {
                *dot = match (own > NO_DIRECTION, theirs > NO_DIRECTION) {
                    (true, true) => (*dot / (own * theirs)).clamp(-1.0, 1.0),
                    (false, false) => 1.0,
                    _ => 0.0,
                };
            }
        }
        Matrix { rows: others, columns: k, data: dots }.transposed()
    }

    /// For each of these topics, the most similar of the `other`, and how similar it is.
    fn partners(&self, other: &[f64]) -> Vec<(usize, f64)> {
        let similarities = self.similarities(other);
        (0..similarities.rows).map(|z| strongest(similarities.row(z))).collect()
    }

    /// For each topic, how many of the `starts` have it too.
    pub(super) fn returns(&self, starts: impl Iterator<Item = Vec<f64>>) -> Vec<usize> {
        let mut returns = vec![0; self.lengths.len()];
        for start in starts {
            for (count, (_, similarity)) in returns.iter_mut().zip(self.partners(&start)) {
                *count += usize::from(similarity >= SAME_TOPIC);
            }
        }
        returns
    }

    /// The share on which the model and some equally good fits differ most, if that shows.
    pub(super) fn widest_range(&self, model: &Model, equals: &[&Factors]) -> Option<FitNotice> {
        let partners: Vec<_> = equals.iter().map(|other| self.partners(other.phi())).collect();
        let (mut widest, mut notice) = (VISIBLE, None);
        let has_counts = |&x: &usize| model.empty_rows.binary_search(&(x as u32)).is_err();
        for row in (0..model.pz_given_x.rows).filter(has_counts) {
            for (topic, &share) in model.pz_given_x.row(row).iter().enumerate() {
                let (mut low, mut high) = (share, share);
                for (other, partners) in equals.iter().zip(&partners) {
                    let share = other.theta_of(row)[partners[topic].0];
                    (low, high) = (low.min(share), high.max(share));
                }
                if high - low > widest {
                    widest = high - low;
                    let (line, topic) = (row + 1, topic + 1);
                    notice = Some(FitNotice::ManyMaxima { line, topic, low, high });
                }
            }
        }
        notice
    }
}

/// How far each topic of a word-major table, divided by its total, lies from P(y).
fn lengths(table: &[f64], totals: &[f64], py: &[f64]) -> Vec<f64> {
    let mut squares = vec![0.0; totals.len()];
    let scales: Vec<f64> =
        totals.iter().map(|&sum| if sum > 0.0 { 1.0 / sum } else { 0.0 }).collect();
    for (word, &py) in table.chunks_exact(totals.len()).zip(py).filter(|(_, py)| **py > 0.0) {
        for ((square, weight), scale) in squares.iter_mut().zip(word).zip(&scales) {
            let departure = weight * scale - py;
            *square += departure * departure / py;
        }
    }
    squares.into_iter().map(f64::sqrt).collect()
}
