//! In every table here, x and y count along the window, and z along all K topics.

use serde::Serialize;

use super::{Parameters, StepError, Window, window::count_at};
use crate::{counts::Counts, model::ranking};

const LEADING_COLUMNS: usize = 8;

/// One E-step and one M-step, spelled out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Iteration {
    pub window: Window,
    /// n(x,y) at `[x][y]`.
    pub observed: Vec<Vec<f64>>,
    /// The parameters going in, and the E-step.
    pub before: Estimate,
    /// The M-step's sums of `before.pieces`.
    pub sums: Sums,
    /// The parameters coming out, and the E-step that comes next.
    pub after: Estimate,
}

/// Parameters in both forms, and what follows from them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    pub px: Vec<f64>,
    pub pz: Vec<f64>,
    /// At `[z][x]`.
    pub px_given_z: Vec<Vec<f64>>,
    /// Phi, at `[z][y]`.
    pub py_given_z: Vec<Vec<f64>>,
    /// Theta, at `[x][z]`.
    pub pz_given_x: Vec<Vec<f64>>,
    /// P(x,y) at `[x][y]`.
    pub pxy: Vec<Vec<f64>>,
    /// At `[x][y]`.
    pub py_given_x: Vec<Vec<f64>>,
    /// N P(x,y) at `[x][y]`.
    pub fitted: Vec<Vec<f64>>,
    /// Observed minus fitted.
    pub residuals: Vec<Vec<f64>>,
    /// P(z|x,y) at `[x][y][z]`; all 0 where P(x,y) is.
    pub responsibilities: Vec<Vec<Vec<f64>>>,
    /// n(x,y) P(z|x,y) at `[x][y][z]`.
    pub pieces: Vec<Vec<Vec<f64>>>,
    /// For each topic, its most probable columns in the whole table, and their P(y|z).
    pub leading_columns: Vec<Vec<u32>>,
    pub leading_shares: Vec<Vec<f64>>,
}

/// Sums of pieces over the whole table, and how much of each comes from outside the window.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sums {
    /// n(x,z) at `[x][z]`.
    pub rows: Vec<Vec<f64>>,
    pub rows_outside: Vec<Vec<f64>>,
    /// n(y,z) at `[y][z]`.
    pub columns: Vec<Vec<f64>>,
    pub columns_outside: Vec<Vec<f64>>,
    /// n(z).
    pub topics: Vec<f64>,
    /// From the rows outside the window.
    pub topics_outside: Vec<f64>,
    /// n(x).
    pub row_totals: Vec<f64>,
    /// N.
    pub total: f64,
}

impl Iteration {
    /// Panics unless the parameters have the table's shape.
    pub fn new(counts: &Counts, from: &Parameters, window: &Window) -> Result<Self, StepError> {
        window.check(counts, from.factors.k())?;
        let observed = table(window.rows.len(), window.columns.len(), |x, y| {
            count_at(counts, window.rows[x] as usize, window.columns[y] as usize)
        });
        let before = Estimate::new(counts, from, window, &observed);
        let after = Estimate::new(counts, &from.iterate(counts).after, window, &observed);
        let sums = Sums::new(counts, window, &before.pieces, &after);
        Ok(Self { window: window.clone(), observed, before, sums, after })
    }
}

impl Estimate {
    fn new(counts: &Counts, of: &Parameters, window: &Window, observed: &[Vec<f64>]) -> Self {
        let (rows, columns, k) = (window.rows.len(), window.columns.len(), of.factors.k());
        let pz = of.pz();
        let px = list(rows, |x| of.px[window.rows[x] as usize]);
        let theta = table(rows, k, |x, z| of.factors.theta_of(window.rows[x] as usize)[z]);
        let phi = table(k, columns, |z, y| of.factors.phi_of(window.columns[y] as usize)[z]);
        let py_given_x = table(rows, columns, |x, y| sum(k, |z| theta[x][z] * phi[z][y]));
        let pxy = table(rows, columns, |x, y| px[x] * py_given_x[x][y]);
        let fitted = table(rows, columns, |x, y| counts.total() * pxy[x][y]);

        let (mut responsibilities, mut pieces) = (Vec::new(), Vec::new());
        for x in 0..rows {
            let shares = table(columns, k, |y, z| match py_given_x[x][y] {
                0.0 => 0.0,
                whole => theta[x][z] * phi[z][y] / whole,
            });
            pieces.push(table(columns, k, |y, z| observed[x][y] * shares[y][z]));
            responsibilities.push(shares);
        }

        let (mut leading_columns, mut leading_shares) = (Vec::new(), Vec::new());
        for z in 0..k {
            let shares = list(counts.columns(), |y| of.factors.phi_of(y)[z]);
            let top = ranking::top(&mut (0..).zip(shares.iter().copied()), LEADING_COLUMNS);
            leading_shares.push(list(top.len(), |rank| shares[top[rank] as usize]));
            leading_columns.push(top);
        }
        Self {
            // As in a fitted model, a topic of no weight has the rows' own shares.
            px_given_z: table(k, rows, |z, x| {
                if pz[z] > 0.0 { px[x] * theta[x][z] / pz[z] } else { px[x] }
            }),
            residuals: table(rows, columns, |x, y| observed[x][y] - fitted[x][y]),
            px,
            pz,
            py_given_z: phi,
            pz_given_x: theta,
            pxy,
            py_given_x,
            fitted,
            responsibilities,
            pieces,
            leading_columns,
            leading_shares,
        }
    }
}

impl Sums {
    /// The new parameters are these sums, normalised; scaling them back up saves a second pass.
    fn new(counts: &Counts, window: &Window, pieces: &[Vec<Vec<f64>>], after: &Estimate) -> Self {
        let (height, width, k) = (window.rows.len(), window.columns.len(), after.pz.len());
        let row_totals = list(height, |x| counts.row(window.rows[x] as usize).values.iter().sum());
        let topics = list(k, |z| counts.total() * after.pz[z]);
        let rows = table(height, k, |x, z| row_totals[x] * after.pz_given_x[x][z]);
        let columns = table(width, k, |y, z| topics[z] * after.py_given_z[z][y]);
        Self {
            rows_outside: table(height, k, |x, z| rest(rows[x][z], width, |y| pieces[x][y][z])),
            columns_outside: table(width, k, |y, z| {
                rest(columns[y][z], height, |x| pieces[x][y][z])
            }),
            topics_outside: list(k, |z| rest(topics[z], height, |x| rows[x][z])),
            rows,
            columns,
            topics,
            row_totals,
            total: counts.total(),
        }
    }
}

/// What `whole` holds beyond the terms. A difference within rounding error is none.
fn rest(whole: f64, terms: usize, term: impl Fn(usize) -> f64) -> f64 {
    let rest = whole - sum(terms, term);
    if rest > 1e-11 * whole { rest } else { 0.0 }
}

fn sum(terms: usize, term: impl Fn(usize) -> f64) -> f64 {
    (0..terms).map(term).sum()
}

fn list(length: usize, value: impl Fn(usize) -> f64) -> Vec<f64> {
    (0..length).map(value).collect()
}

fn table(rows: usize, columns: usize, value: impl Fn(usize, usize) -> f64) -> Vec<Vec<f64>> {
    (0..rows).map(|row| list(columns, |column| value(row, column))).collect()
}
