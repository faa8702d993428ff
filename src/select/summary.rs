//! What a score shows of the fit behind it.

use crate::{
    counts::Counts,
    em::Factors,
    model::{Matrix, ranking},
};

/// The most probable columns of each topic, the largest topic first.
pub(super) fn top_columns(counts: &Counts, factors: &Factors) -> Vec<Vec<u32>> {
    const LIMIT: usize = 10;
    let pz = factors.pz(&counts.row_shares());
    let phi = Matrix { rows: counts.columns(), columns: pz.len(), data: factors.phi().to_vec() };
    let mut tops = ranking::top_columns(&pz, &phi.transposed(), 1.0, LIMIT);
    ranking::falling(&pz).into_iter().map(|z| std::mem::take(&mut tops[z as usize])).collect()
}
