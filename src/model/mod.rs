//! The fitted tables.

mod approach;
mod matrix;
pub mod ranking;
mod summary;

pub use approach::{Approach, Smoothing};
pub use matrix::Matrix;
pub use summary::{FitNotice, Stop, Summary};

/// A fitted model in both of its forms. Every row of every table sums to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    pub pz: Vec<f64>,
    /// K by X.
    pub px_given_z: Matrix,
    /// K by Y.
    pub py_given_z: Matrix,
    /// X by K. A row without counts has P(z).
    pub pz_given_x: Matrix,
    /// Y by K. A column without counts has P(z).
    pub pz_given_y: Matrix,
    pub empty_rows: Vec<u32>,
    pub empty_columns: Vec<u32>,
    pub notices: Vec<FitNotice>,
    /// For each topic, how many of the starts found it too, where they were compared.
    pub returns: Option<Vec<usize>>,
    pub summary: Summary,
}

impl Model {
    /// The number of topics.
    pub fn k(&self) -> usize {
        self.pz.len()
    }

    /// For each topic, its `limit` likeliest columns. [`ranking::top_columns`] has other orders.
    pub fn top_columns(&self, limit: usize) -> Vec<Vec<u32>> {
        ranking::top_columns(&self.pz, &self.py_given_z, 1.0, limit)
    }

    /// Derives the other tables by Bayes' rule from P(z), P(z|x) and P(y|z), each with the topics
    /// side by side. `sorted` puts the topics in order of falling P(z).
    pub(crate) fn new(
        px: &[f64],
        py: &[f64],
        [mut pz, mut theta, mut phi]: [Vec<f64>; 3],
        sorted: bool,
        summary: Summary,
    ) -> Self {
        let (rows, columns, k) = (px.len(), py.len(), pz.len());
        if sorted {
            let order = ranking::falling(&pz);
            for table in [&mut pz, &mut theta, &mut phi] {
                reorder_topics(table, &order);
            }
        }
        let (empty_rows, empty_columns) = (zeros(px), zeros(py));

        let mut pz_given_x = Matrix { rows, columns: k, data: theta };
        pz_given_x.set_rows(&empty_rows, &pz);
        let px_given_z = bayes(pz_given_x.transposed(), px);
        let phi = Matrix { rows: columns, columns: k, data: phi };
        let py_given_z = phi.transposed();
        let mut pz_given_y = bayes(phi, &pz);
        pz_given_y.set_rows(&empty_columns, &pz);

        let enough = (rows - empty_rows.len()).min(columns - empty_columns.len());
        let notices =
            Vec::from_iter((k > enough).then_some(FitNotice::KAboveTableSize { k, enough }));
        Self {
            pz,
            px_given_z,
            py_given_z,
            pz_given_x,
            pz_given_y,
            empty_rows,
            empty_columns,
            notices,
            returns: None,
            summary,
        }
    }
}

/// Turns each row of likelihoods into a posterior. Where nothing is likely, the prior stands.
fn bayes(mut table: Matrix, prior: &[f64]) -> Matrix {
    for row in table.data.chunks_exact_mut(prior.len()) {
        row.iter_mut().zip(prior).for_each(|(value, prior)| *value *= prior);
        let evidence: f64 = row.iter().sum();
        if evidence > 0.0 {
            row.iter_mut().for_each(|value| *value /= evidence);
        } else {
            row.copy_from_slice(prior);
        }
    }
    table
}

fn reorder_topics(table: &mut [f64], order: &[u32]) {
    let mut old = vec![0.0; order.len()];
    for row in table.chunks_exact_mut(order.len()) {
        old.copy_from_slice(row);
        row.iter_mut().zip(order).for_each(|(value, &z)| *value = old[z as usize]);
    }
}

fn zeros(totals: &[f64]) -> Vec<u32> {
    (0..).zip(totals).filter(|&(_, &total)| total == 0.0).map(|(index, _)| index).collect()
}
