//! The rows whose topic mixture is nearest to a given one.

use serde::Serialize;

use super::SelectError;
use crate::model::{Matrix, ranking};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SimilarRow {
    pub row: u32,
    /// The share that the mixtures have in common: the sum over topics of the smaller of the two.
    pub similarity: f64,
}

/// Up to `limit` rows of P(z|x), the most similar first, leaving out those in `skipped`.
pub fn similar_rows(
    pz_given_x: &Matrix,
    mixture: &[f64],
    skipped: &[u32],
    limit: usize,
) -> Result<Vec<SimilarRow>, SelectError> {
    let total: f64 = mixture.iter().sum();
    let is_mixture = total > 0.0 && total.is_finite() && mixture.iter().all(|&share| share >= 0.0);
    if !is_mixture || !pz_given_x.has_shape(pz_given_x.rows, mixture.len()) {
        return Err(SelectError::BadMixture { k: pz_given_x.columns });
    }
    let shares: Vec<f64> = mixture.iter().map(|share| share / total).collect();
    let overlap = |row: u32| -> f64 {
        pz_given_x.row(row as usize).iter().zip(&shares).map(|(a, &b)| a.min(b)).sum()
    };
    let skipped: foldhash::HashSet<u32> = skipped.iter().copied().collect();
    let rows = (0..pz_given_x.rows as u32).filter(|row| !skipped.contains(row));
    let nearest = ranking::top(rows.map(|row| (row, overlap(row))), limit);
    Ok(nearest.into_iter().map(|row| SimilarRow { row, similarity: overlap(row) }).collect())
}
