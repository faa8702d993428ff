//! What the lessons draw while the topics are held still: where the rows land among them, and the
//! likelihood along one parameter with EM's bound beneath it.

use serde::Serialize;

use crate::{
    counts::Counts,
    em::{self, Factors, Folding},
    model::Matrix,
};

/// The best that some given topics can do for a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Projection {
    /// At `[x][z]`.
    pub pz_given_x: Vec<Vec<f64>>,
    /// At `[x][y]`: the mixture of the topics that is nearest to each row, in KL divergence.
    pub py_given_x: Vec<Vec<f64>>,
    pub log_likelihood: f64,
}

/// `topics` holds P(y|z), a topic a row. Nothing unless it has the table's columns.
pub fn project(counts: &Counts, topics: &Matrix) -> Option<Projection> {
    let k = topics.rows;
    if k == 0 || !topics.has_shape(k, counts.columns()) {
        return None;
    }
    let phi = topics.transposed().data;
    let theta =
        Folding::new(phi.clone(), &vec![1.0 / k as f64; k], 1.0, None).all_rows(counts).data;
    Some(Projection {
        pz_given_x: theta.chunks(k).map(Vec::from).collect(),
        py_given_x: theta.chunks(k).map(|mixture| topics.mixed(mixture)).collect(),
        log_likelihood: em::log_likelihood(counts, &Factors::from_parts(k, theta, phi)),
    })
}

/// One row and two topics, which leaves one parameter: the row's share of the first topic.
#[derive(Clone, Copy, Debug)]
pub struct OneParameter<'a> {
    pub counts: &'a [f64],
    /// P(y|z), with no zeros.
    pub topics: [&'a [f64]; 2],
}

impl OneParameter<'_> {
    pub fn log_likelihood(self, share: f64) -> f64 {
        self.sum(|y| libm::log(self.joint(share, y).iter().sum()))
    }

    /// The bound at `share` of the E-step that was taken at `from`.
    pub fn bound(self, from: f64, share: f64) -> f64 {
        self.sum(|y| {
            let terms = self.responsibilities(from, y).into_iter().zip(self.joint(share, y));
            terms.map(|(q, joint)| q * libm::log(joint / q)).sum()
        })
    }

    /// Where one iteration of EM leads, which is the top of that bound.
    pub fn next(self, from: f64) -> f64 {
        self.sum(|y| self.responsibilities(from, y)[0]) / self.sum(|_| 1.0)
    }

    fn joint(self, share: f64, y: usize) -> [f64; 2] {
        [share * self.topics[0][y], (1.0 - share) * self.topics[1][y]]
    }

    fn responsibilities(self, share: f64, y: usize) -> [f64; 2] {
        let joint = self.joint(share, y);
        joint.map(|part| part / (joint[0] + joint[1]))
    }

    /// Over every token.
    fn sum(self, term: impl Fn(usize) -> f64) -> f64 {
        self.counts.iter().enumerate().map(|(y, count)| count * term(y)).sum()
    }
}
