//! Latent semantic analysis (Deerwester and others, 1990): the truncated singular value
//! decomposition, here of the raw counts.

use super::Dense;

/// U times the singular values, and V transposed, for the K largest.
pub(super) fn fit(n: &Dense, k: usize) -> Option<(Dense, Dense)> {
    let mut directions = n.clone().svd(false, true).v_t?.rows(0, k).into_owned();
    // A direction's sign is arbitrary. Its first entry that is not 0 is made positive.
    for mut direction in directions.row_iter_mut() {
        direction *= direction.iter().find(|value| value.abs() > 1e-9)?.signum();
    }
    Some((n * directions.transpose(), directions))
}
