//! EM for PLSA as a textbook writes it: two steps, three loops each, and no tricks.
//!
//! | Symbol | In the code | Is |
//! |---|---|---|
//! | x | `x` | A row, such as a document |
//! | y | `y` | A column, such as a word |
//! | z | `z` | One of the K topics |
//! | n(x,y) | `n[x][y]` | How often column y was counted in row x |
//! | P(z\|x) | `theta[x][z]` | The share of row x that topic z makes up |
//! | P(y\|z) | `phi[z][y]` | The chance that topic z gives column y |
//! | P(z\|x,y) | `q[x][y][z]` | The chance that a count in cell (x,y) came from topic z |
//!
//! If each count's topic were known, theta and phi would be plain shares of counts. If theta and
//! phi were known, Bayes' rule would give each count's topic. EM takes turns at the two, and no
//! turn lowers the likelihood.
//!
//! ```
//! use plsa::em::textbook::{Estimate, e_step, m_step};
//!
//! let n = vec![vec![6.0, 0.0], vec![0.0, 4.0]];
//! let mut estimate = Estimate {
//!     theta: vec![vec![0.6, 0.4], vec![0.4, 0.6]],
//!     phi: vec![vec![0.5, 0.5], vec![0.5, 0.5]],
//! };
//! for _ in 0..20 {
//!     estimate = m_step(&n, &e_step(&estimate));
//! }
//! assert!(estimate.theta[0][0] > 0.999 && estimate.phi[0][0] > 0.999);
//! ```
//!
//! This is for reading. It stores K numbers for every cell, zeros included, where
//! [`pass`](super::pass()) gets the same result from the non-zero cells and stores none.

#![allow(clippy::needless_range_loop, reason = "the loops are the formulas' sums")]

/// Rows of numbers.
pub type Table = Vec<Vec<f64>>;

/// The model's parameters. Every row of both tables sums to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// P(z|x) at `[x][z]`.
    pub theta: Table,
    /// P(y|z) at `[z][y]`.
    pub phi: Table,
}

/// Bayes' rule for every cell: P(z|x,y) is proportional to P(z|x) P(y|z).
pub fn e_step(Estimate { theta, phi }: &Estimate) -> Vec<Table> {
    let (rows, columns, topics) = (theta.len(), phi[0].len(), phi.len());
    let mut q = vec![vec![vec![0.0; topics]; columns]; rows];
    for x in 0..rows {
        for y in 0..columns {
            for z in 0..topics {
                q[x][y][z] = theta[x][z] * phi[z][y];
            }
        }
    }
    q.into_iter().map(shares).collect()
}

/// Gives topic z the part n(x,y) P(z|x,y) of each count, adds the parts up, and takes their shares.
pub fn m_step(n: &Table, q: &[Table]) -> Estimate {
    let (rows, columns, topics) = (n.len(), n[0].len(), q[0][0].len());
    let mut in_row = vec![vec![0.0; topics]; rows];
    let mut in_topic = vec![vec![0.0; columns]; topics];
    for x in 0..rows {
        for y in 0..columns {
            for z in 0..topics {
                let part = n[x][y] * q[x][y][z];
                in_row[x][z] += part;
                in_topic[z][y] += part;
            }
        }
    }
    Estimate { theta: shares(in_row), phi: shares(in_topic) }
}

/// Scales each row to sum to 1. A row of zeros stays as it is.
fn shares(mut table: Table) -> Table {
    for row in &mut table {
        let sum: f64 = row.iter().sum();
        if sum > 0.0 {
            row.iter_mut().for_each(|value| *value /= sum);
        }
    }
    table
}
