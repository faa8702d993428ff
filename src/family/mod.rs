//! PLSA and five of its relatives, on one small table, for the lessons.
//!
//! All six explain the table as a product of two thin ones, rows by topics and topics by columns.
//! They differ in what those may hold, and in how they are chosen.
//!
//! | Model | A row is | Chosen by |
//! |---|---|---|
//! | Unigram | the one topic | likelihood |
//! | Mixture of unigrams | one of K topics | likelihood |
//! | LSA | any combination of K directions | squared error |
//! | NMF | a sum of K parts, none negative | Kullback-Leibler divergence |
//! | PLSA | a mixture of K topics | likelihood |
//! | LDA | a mixture of K topics, drawn from a prior | the variational posterior's mean |
//!
//! ```
//! use plsa::{Counts, family::{Kind, Recipe, fit}};
//!
//! let counts = Counts::from_dense(&[[6.0, 2.0, 0.0], [3.0, 2.0, 1.0], [0.0, 1.0, 4.0]])?;
//! let recipe = |kind| Recipe { kind, k: 2, seed: 1, prior: 1.0 };
//! let error = |kind| fit(&counts, &recipe(kind)).map(|model| model.squared_error(&counts));
//! assert!(error(Kind::Lsa) < error(Kind::Plsa));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lda;
mod lsa;
mod mixture;
mod nmf;

use nalgebra::DMatrix;
use serde::Deserialize;

use crate::{
    counts::Counts,
    em::{Factors, Method, Options},
    model::ranking,
};

/// The tables here are dense, and every fit is one call, so they must be small.
pub const MAX_CELLS: usize = 2_500;
const MAX_ITERATIONS: usize = 5_000;
/// An iteration that moves no parameter by more than this is the last.
const SETTLED: f64 = 1e-10;
/// A smaller probability is on its way to 0, and a score should not depend on where the fit stopped.
const VANISHING: f64 = 1e-6;
/// The mixture and NMF keep the best of this many random starts.
const STARTS: usize = 10;

pub type Dense = DMatrix<f64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Unigram,
    Mixture,
    Lsa,
    Nmf,
    Plsa,
    Lda,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Recipe {
    pub kind: Kind,
    /// The unigram model ignores it.
    pub k: usize,
    pub seed: u32,
    /// For LDA: the parameter of the symmetric Dirichlet priors on both tables.
    pub prior: f64,
}

/// A fitted model. `fitted` is its version of the counts.
#[derive(Clone, Debug)]
pub struct Relative {
    /// Rows by topics: P(z|x), LSA's U times the singular values, or NMF's W.
    pub rows: Dense,
    /// Topics by columns: P(y|z), LSA's V transposed, or NMF's H.
    pub columns: Dense,
    pub fitted: Dense,
    /// P(y|x). LSA has none.
    pub py_given_x: Option<Dense>,
}

/// Nothing if the table is too large, K is 0 or more than its shorter side, or the prior is not positive.
pub fn fit(counts: &Counts, recipe: &Recipe) -> Option<Relative> {
    let &Recipe { kind, k, seed, prior } = recipe;
    let (rows, columns) = (counts.rows(), counts.columns());
    let is_small = rows.checked_mul(columns)? <= MAX_CELLS && (1..=rows.min(columns)).contains(&k);
    if !(is_small && prior > 0.0 && prior.is_finite()) {
        return None;
    }
    let n = dense(counts);
    let starts = (0..STARTS).map(|start| tables(&Factors::random(counts, k, seed, start)));
    let model = match kind {
        Kind::Unigram => Relative::of_dice(&n, plsa(counts, 1, seed)?),
        Kind::Mixture => Relative::of_dice(&n, mixture::fit(&n, starts.map(|(_, phi)| phi))?),
        Kind::Plsa => Relative::of_dice(&n, plsa(counts, k, seed)?),
        Kind::Lda => Relative::of_dice(&n, lda::fit(counts, plsa(counts, k, seed)?, prior)),
        Kind::Lsa => return Some(Relative::of_parts(lsa::fit(&n, k)?)),
        Kind::Nmf => {
            let parts = Relative::of_parts(nmf::fit(&n, starts)?);
            Relative { py_given_x: Some(shares(parts.fitted.clone())), ..parts }
        }
    };
    Some(model.with_topics_in_order())
}

impl Relative {
    fn of_parts((rows, columns): (Dense, Dense)) -> Self {
        Self { fitted: &rows * &columns, rows, columns, py_given_x: None }
    }

    fn of_dice(n: &Dense, (theta, phi): (Dense, Dense)) -> Self {
        let py_given_x = &theta * &phi;
        let fitted = py_given_x.map_with_location(|x, _, share| share * n.row(x).sum());
        Self { rows: theta, columns: phi, fitted, py_given_x: Some(py_given_x) }
    }

    /// The largest first, as in any fit.
    fn with_topics_in_order(self) -> Self {
        let size = |z| self.rows.column(z).sum() * self.columns.row(z).sum();
        let order = ranking::falling(&Vec::from_iter((0..self.rows.ncols()).map(size)));
        let order: Vec<usize> = order.into_iter().map(|z| z as usize).collect();
        let (rows, columns) = (self.rows.select_columns(&order), self.columns.select_rows(&order));
        Self { rows, columns, ..self }
    }

    /// Panics unless the counts have the fitted table's shape. So does [`Self::perplexity`].
    pub fn squared_error(&self, counts: &Counts) -> f64 {
        (dense(counts) - &self.fitted).norm_squared()
    }

    /// Of these counts, which may be new tokens of the same rows. Infinite if one is impossible.
    pub fn perplexity(&self, counts: &Counts) -> Option<f64> {
        let limit = self.py_given_x.as_ref()?.map(|p| if p < VANISHING { 0.0 } else { p });
        let loss = -weighted_logs(&dense(counts), &limit);
        Some(libm::exp(loss / counts.total()))
    }
}

fn plsa(counts: &Counts, k: usize, seed: u32) -> Option<(Dense, Dense)> {
    let model =
        Options::new(k).seed(seed).method(Method::Fast).tolerance(1e-14).fit(counts).ok()?;
    Some((
        Dense::from_row_slice(counts.rows(), k, &model.pz_given_x.data),
        Dense::from_row_slice(k, counts.columns(), &model.py_given_z.data),
    ))
}

fn dense(counts: &Counts) -> Dense {
    Dense::from_row_slice(counts.rows(), counts.columns(), &counts.to_dense().concat())
}

/// Theta, rows by topics, and phi, topics by columns.
fn tables(factors: &Factors) -> (Dense, Dense) {
    let (k, theta, phi) = (factors.k(), factors.theta(), factors.phi());
    (
        Dense::from_row_slice(theta.len() / k, k, theta),
        Dense::from_column_slice(k, phi.len() / k, phi),
    )
}

/// Scales each row to sum to 1. A row of zeros stays as it is.
fn shares(table: Dense) -> Dense {
    let sums = table.column_sum();
    table.map_with_location(|row, _, value| ratio(value, sums[row]))
}

/// Nothing divided by anything is nothing.
fn ratio(top: f64, bottom: f64) -> f64 {
    if top == 0.0 { 0.0 } else { top / bottom }
}

/// The sum of n ln p, to which a count of 0 adds nothing.
fn weighted_logs<'a>(
    n: impl IntoIterator<Item = &'a f64>,
    p: impl IntoIterator<Item = &'a f64>,
) -> f64 {
    n.into_iter().zip(p).filter(|&(&n, _)| n > 0.0).map(|(n, &p)| n * libm::log(p)).sum()
}

/// Repeats `step` until the two tables stand still.
fn settle(
    start: (Dense, Dense),
    mut step: impl FnMut(&Dense, &Dense) -> (Dense, Dense),
) -> (Dense, Dense) {
    let mut now = start;
    for _ in 0..MAX_ITERATIONS {
        let next = step(&now.0, &now.1);
        let moved = (&next.0 - &now.0).amax().max((&next.1 - &now.1).amax());
        now = next;
        if moved < SETTLED {
            break;
        }
    }
    now
}

/// The candidate with the highest score.
fn best<T>(scored: impl Iterator<Item = (f64, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}
