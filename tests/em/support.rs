use plsa::{
    counts::Counts,
    em::{Factors, Method, Options},
    model::{Matrix, Model},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::oracle::{Table, Textbook, normalised, table};

pub const METHODS: [Method; 2] = [Method::Em, Method::Fast];

pub fn seeded() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Small tables with zeros, whole counts and fractions. No row is empty, but columns may be.
pub fn tables() -> impl Strategy<Value = Table> {
    let cell = prop_oneof![Just(0.0), (1..30).prop_map(f64::from), 0.01..3.0];
    (1..9_usize, 1..14_usize).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(cell.clone(), columns)
            .prop_filter("empty row", |row| row.iter().any(|&count| count > 0.0));
        prop::collection::vec(row, rows)
    })
}

pub fn methods() -> impl Strategy<Value = Method> {
    prop::sample::select(&METHODS[..])
}

pub fn counts(n: &Table) -> Counts {
    Counts::from_dense(n).unwrap()
}

pub fn fit(n: &Table, options: Options) -> Model {
    options.fit(&counts(n)).unwrap()
}

/// One start, and exactly this many iterations.
pub fn exactly(iterations: usize, k: usize, method: Method) -> Options {
    Options::new(k).method(method).restarts(1).max_iterations(iterations).tolerance(0.0)
}

pub fn matrix(rows: &Table) -> Matrix {
    Matrix { rows: rows.len(), columns: rows[0].len(), data: rows.concat() }
}

pub fn rows(matrix: &Matrix) -> Table {
    matrix.data.chunks(matrix.columns).map(<[f64]>::to_vec).collect()
}

pub fn textbook(model: &Model) -> Textbook {
    Textbook { theta: rows(&model.pz_given_x), phi: rows(&model.py_given_z) }
}

pub fn start(n: &Table, from: &Textbook) -> Factors {
    let (theta, phi) = (matrix(&from.theta), matrix(&from.phi));
    Factors::from_tables(&counts(n), from.phi.len(), &theta, &phi).unwrap()
}

/// Rows of random shares; a higher `power` makes them more uneven.
pub fn random_rows(rows: usize, columns: usize, power: i32, seed: u32) -> Table {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut row = || (0..columns).map(|_| generator.random::<f64>().powi(power)).collect();
    normalised((0..rows).map(|_| row()).collect())
}

pub fn random_start(n: &Table, k: usize, seed: u32) -> Textbook {
    Textbook { theta: random_rows(n.len(), k, 1, seed), phi: random_rows(k, n[0].len(), 1, !seed) }
}

/// Rounded expected counts, `length` a row, of topics that are returned with them.
pub fn planted(rows: usize, columns: usize, k: usize, length: f64) -> (Table, Table) {
    let (theta, phi) = (random_rows(rows, k, 12, 1), random_rows(k, columns, 12, 2));
    let expected = |x: usize, y: usize| (0..k).map(|z| theta[x][z] * phi[z][y]).sum::<f64>();
    (table(rows, columns, |x, y| (length * expected(x, y)).round()), phi)
}

#[track_caller]
pub fn assert_close(found: &[f64], wanted: &[f64], tolerance: f64) {
    assert_eq!(found.len(), wanted.len());
    for (a, b) in found.iter().zip(wanted) {
        assert!((a - b).abs() <= tolerance, "{a} is not {b} within {tolerance}");
    }
}

/// Every number is finite and not subnormal, and every distribution sums to 1.
#[track_caller]
pub fn assert_sound(model: &Model) {
    let tables = [&model.px_given_z, &model.py_given_z, &model.pz_given_x, &model.pz_given_y];
    for row in tables.into_iter().flat_map(rows).chain([model.pz.clone()]) {
        assert!(row.iter().all(|&p| p == 0.0 || (p.is_normal() && p > 0.0)), "{row:?}");
        assert_close(&[row.iter().sum()], &[1.0], 1e-12);
    }
    let summary = &model.summary;
    assert!(summary.log_likelihoods.iter().all(|value| value.is_finite()), "{summary:?}");
    assert!(summary.perplexity.is_finite() && summary.perplexity > 0.999_999, "{summary:?}");
    assert_eq!(summary.log_likelihoods.len(), summary.iterations + 1);
    assert_eq!(summary.log_likelihoods.last(), Some(&summary.log_likelihood));
}
