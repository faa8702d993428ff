#![cfg(feature = "select")]

use plsa::{
    model::Matrix,
    sample::{MAX_SIZE, Source},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn source(theta: &[f64], phi: &[f64]) -> Source {
    Source {
        pz_given_x: Matrix { rows: theta.len() / 2, columns: 2, data: theta.into() },
        py_given_z: Matrix { rows: 2, columns: phi.len() / 2, data: phi.into() },
    }
}

#[test]
fn each_topic_and_column_comes_as_often_as_its_probability_says() {
    let (theta, phi) = ([0.9, 0.1, 0.3, 0.7], [0.5, 0.5, 0.0, 0.1, 0.2, 0.7]);
    let length = 50_000;
    let sample = source(&theta, &phi).draw(length, 7).unwrap();
    let mut seen = [[[0.0; 3]; 2]; 2];
    for (token, (&z, &y)) in sample.topics.iter().zip(&sample.columns).enumerate() {
        seen[token / length][z as usize][y as usize] += 1.0;
    }
    let counts = sample.counts.to_dense();
    for (x, z, y) in (0..12).map(|at| (at / 6, at / 3 % 2, at % 3)) {
        let expected = length as f64 * theta[2 * x + z] * phi[3 * z + y];
        assert!((seen[x][z][y] - expected).abs() <= 4.0 * expected.sqrt(), "{x} {z} {y}");
        assert_eq!(counts[x][y], seen[x][0][y] + seen[x][1][y]);
    }
}

#[test]
fn the_seed_decides() {
    let draw = |topics, tokens| Source::random(5, 9, 2, topics).unwrap().draw(20, tokens);
    assert_eq!(draw(1, 1), draw(1, 1));
    assert_ne!(draw(1, 1), draw(1, 2));
    assert_ne!(draw(1, 1), draw(2, 1));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for bad in [-1.0, f64::NAN, f64::INFINITY, 0.0] {
        assert_eq!(source(&[bad, 0.0], &[1.0, 1.0]).draw(5, 1), None, "{bad}");
    }
    assert_eq!(source(&[1.0, 1.0, 1.0], &[1.0, 1.0]).draw(5, 1), None);
    for length in [0, MAX_SIZE + 1, usize::MAX] {
        assert_eq!(source(&[1.0, 1.0], &[1.0, 1.0]).draw(length, 1), None);
    }
    let other_topics = Source::random(1, 2, 3, 1).unwrap().py_given_z;
    let mismatched = Source { py_given_z: other_topics, ..source(&[1.0, 1.0], &[1.0, 1.0]) };
    assert_eq!(mismatched.draw(5, 1), None);
    assert_eq!(Source::random(usize::MAX, 2, 2, 1), None);
    assert_eq!(Source::round(2, 2, 0, 1), None);
    assert_eq!(Source::round(2, 21, 2, 1), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn invented_rows_are_distributions(
        rows in 1..9usize, columns in 1..=20usize, k in 1..=20usize, seed: u32,
    ) {
        let random = Source::random(rows, columns, k, seed).unwrap();
        let round = Source::round(rows, columns, k, seed).unwrap();
        for table in [&random.pz_given_x, &random.py_given_z, &round.pz_given_x, &round.py_given_z] {
            for row in table.data.chunks(table.columns) {
                prop_assert!((row.iter().sum::<f64>() - 1.0).abs() < 1e-12);
            }
        }
        for p in round.pz_given_x.data.iter().chain(&round.py_given_z.data) {
            prop_assert!(*p > 0.0 && (p * 20.0 - (p * 20.0).round()).abs() < 1e-12);
        }
    }
}
