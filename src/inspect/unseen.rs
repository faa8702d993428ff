//! What comes next: the likeliest columns that a row has no count in.

use serde::Serialize;

use crate::{
    counts::Counts,
    em::FitError,
    model::{Matrix, Model, ranking},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recommended {
    pub column: u32,
    /// P(y|x), the sum of P(z|x) P(y|z) over the topics.
    pub probability: f64,
    /// The topic that gives the most of it.
    pub topic: u32,
}

impl Model {
    /// For each row of `counts`, folded in, the `limit` likeliest columns that it has no count in.
    pub fn recommend(
        &self,
        counts: &Counts,
        limit: usize,
    ) -> Result<Vec<Vec<Recommended>>, FitError> {
        let mixtures = self.fold_in(counts)?;
        let of_row = |x| {
            let seen = counts.row(x).cells().map(|(y, _)| y);
            likeliest_unseen(mixtures.row(x), &self.py_given_z, seen, limit)
        };
        Ok((0..counts.rows()).map(of_row).collect())
    }
}

/// The `limit` likeliest columns of a row with the `mixture` P(z|x), but for those `seen`.
pub fn likeliest_unseen(
    mixture: &[f64],
    py_given_z: &Matrix,
    seen: impl Iterator<Item = usize>,
    limit: usize,
) -> Vec<Recommended> {
    let mut py_given_x = vec![0.0; py_given_z.columns];
    for (z, &share) in mixture.iter().enumerate().filter(|(_, share)| **share > 0.0) {
        for (sum, p) in py_given_x.iter_mut().zip(py_given_z.row(z)) {
            *sum += share * p;
        }
    }
    for y in seen {
        py_given_x[y] = 0.0;
    }
    let possible = (0..).zip(py_given_x.iter().copied()).filter(|&(_, p)| p > 0.0);
    let explained = |column: u32| {
        let y = column as usize;
        let parts: Vec<f64> =
            (0..mixture.len()).map(|z| mixture[z] * py_given_z.row(z)[y]).collect();
        Recommended {
            column,
            probability: py_given_x[y],
            topic: ranking::strongest(&parts).0 as u32,
        }
    };
    ranking::top(possible, limit).into_iter().map(explained).collect()
}
