use plsa::{
    em::Fitting,
    model::{Matrix, Model},
    select,
};

use super::{planted, settings};

/// The correlation, over tokens, of P(z|y) of topic `a` with that of topic `b` of another fit.
fn correlation(first: &Model, a: usize, second: &Model, b: usize, py: &[f64]) -> f64 {
    let centred = |model: &Model, z: usize| {
        Vec::from_iter((0..py.len()).map(|y| model.pz_given_y.row(y)[z] - model.pz[z]))
    };
    let product = |u: &[f64], v: &[f64]| (0..py.len()).map(|y| py[y] * u[y] * v[y]).sum::<f64>();
    let (u, v) = (centred(first, a), centred(second, b));
    product(&u, &v) / (product(&u, &u) * product(&v, &v)).sqrt()
}

#[test]
fn the_pairing_is_the_best_of_all_permutations() {
    for seed in 1..=5 {
        // More topics than were planted, so that the fits disagree.
        let counts = planted(2, seed.into());
        let py: Vec<f64> = counts.column_totals().iter().map(|n| n / counts.total()).collect();
        let [first, second] =
            [seed, seed + 9].map(|seed| Fitting::new(&settings(&counts, 5, seed)).finish());
        let found = select::match_topics(&first.pz, &first.py_given_z, &second.py_given_z).unwrap();
        let total = |order: &[usize]| {
            (0..5).map(|a| correlation(&first, a, &second, order[a], &py)).sum::<f64>()
        };
        let orders =
            (0..5usize.pow(5)).map(|code| [0, 1, 2, 3, 4].map(|at| code / 5usize.pow(at) % 5));
        let permutations = orders.filter(|order| (0..5).all(|z| order.contains(&z)));
        let best = permutations.map(|order| total(&order)).reduce(f64::max).unwrap();
        assert!((total(&found.partners) - best).abs() < 1e-3);
        assert!((found.similarities.iter().sum::<f64>() - best).abs() < 1e-3);
    }
}

#[test]
fn a_single_topic_always_comes_back() {
    let topic = Matrix { rows: 1, columns: 2, data: vec![0.3, 0.7] };
    assert_eq!(select::match_topics(&[1.0], &topic, &topic).unwrap().similarities, [1.0]);
}

#[test]
fn reliability_counts_the_runs_that_are_similar_enough() {
    let found = select::reliability(&[1.0, 0.75, 0.5, -0.25]);
    assert_eq!((found.returns, found.mean_similarity), (2, 0.5));
}
