//! A background topic and seed words.

use plsa::{
    Method, Options,
    em::{
        FitError,
        textbook::{Estimate, e_step},
    },
};
use proptest::prelude::*;

use crate::{
    oracle::Table,
    support::{counts, exactly, fit, planted, seeded, tables, textbook},
};

/// One M-step as it is taught, for a last topic of background and seeds for the first.
fn taught_step(n: &Table, from: &Estimate, share: f64, seeds: &[u32]) -> Estimate {
    let (q, k) = (e_step(from), from.phi.len());
    let total: f64 = n.iter().flatten().sum();
    let piece = |x: usize, y: usize, z: usize| n[x][y] * q[x][y][z];
    let scaled = |row: Vec<f64>, to: f64| -> Vec<f64> {
        row.iter().map(|value| to * value / row.iter().sum::<f64>()).collect()
    };
    let mixture = |x| {
        let sums = (0..k - 1).map(|z| (0..n[0].len()).map(|y| piece(x, y, z)).sum()).collect();
        [scaled(sums, 1.0 - share), vec![share]].concat()
    };
    let hits = |row: &Vec<f64>| seeds.iter().map(|&y| row[y as usize]).sum::<f64>();
    let near_seeds =
        |y: usize| n.iter().map(|row| hits(row) * row[y] / row.iter().sum::<f64>()).sum();
    let imaginary =
        scaled((0..n[0].len()).map(near_seeds).collect(), total * (1.0 - share) / (k - 1) as f64);
    let weight = |y: usize, z: usize| -> f64 {
        let seeded = if z == 0 { imaginary[y] } else { 0.0 };
        seeded
            + (0..n.len()).map(|x| if z == k - 1 { n[x][y] } else { piece(x, y, z) }).sum::<f64>()
    };
    let topic = |z| scaled((0..n[0].len()).map(|y| weight(y, z)).collect(), 1.0);
    Estimate { theta: (0..n.len()).map(mixture).collect(), phi: (0..k).map(topic).collect() }
}

fn steered(options: Options, share: f64, seeds: &[u32]) -> Options {
    options.background(share).seed_columns(vec![seeds.to_vec()])
}

fn used_columns(n: &Table) -> Vec<u32> {
    (0..n[0].len() as u32).filter(|&y| n.iter().any(|row| row[y as usize] > 0.0)).take(2).collect()
}

fn never_falls(objectives: &[f64]) -> bool {
    objectives.windows(2).all(|pair| pair[1] >= pair[0] - 1e-9 * pair[0].abs().max(1.0))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_iteration_is_the_one_that_is_taught(n in tables(), k in 2..5_usize, share in 0.1..0.9) {
        let seeds = used_columns(&n);
        let after = |steps| fit(&n, steered(exactly(steps, k, Method::Em), share, &seeds));
        let (before, ours) = (textbook(&after(2)), textbook(&after(3)));
        let from = Estimate { theta: before.theta, phi: before.phi };
        let taught = taught_step(&n, &from, share, &seeds);
        let ours = [ours.theta, ours.phi].concat().concat();
        for (ours, taught) in ours.iter().zip([taught.theta, taught.phi].concat().concat()) {
            prop_assert!((ours - taught).abs() < 1e-9, "{ours} against {taught}");
        }
    }

    #[test]
    fn the_objective_never_falls(n in tables(), beta in prop_oneof![Just(1.0), 0.6..1.0]) {
        let options = exactly(30, 3, Method::Em).beta(beta);
        let model = fit(&n, steered(options, 0.4, &used_columns(&n)));
        prop_assert!(never_falls(&model.summary.objectives));
    }
}

#[test]
fn by_every_method_the_first_topic_is_the_one_that_was_asked_for() {
    let (n, topics) = planted(80, 120, 4, 60.0);
    let overlap = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, &b)| a.min(b)).sum::<f64>();
    for method in [Method::Auto, Method::Fast, Method::Em] {
        for (asked, topic) in topics.iter().enumerate() {
            let lead = |y: usize| 2.0 * topic[y] - topics.iter().map(|it| it[y]).sum::<f64>();
            let seed = (0..120).max_by(|&a, &b| lead(a).total_cmp(&lead(b))).unwrap() as u32;
            let model = fit(&n, steered(Options::new(5).method(method), 0.2, &[seed]));
            let likeness = |z: usize| overlap(&topics[z], model.py_given_z.row(0));
            assert!((0..4).all(|z| likeness(z) <= likeness(asked)), "{method:?}, topic {asked}");
            assert!((model.pz[4] - 0.2).abs() < 1e-12);
        }
    }
}

#[test]
fn what_cannot_be_steered_is_refused() {
    let table = counts(&vec![vec![1.0, 0.0, 2.0], vec![3.0, 0.0, 1.0]]);
    let refusal =
        |k, share, seeds: &[u32]| steered(Options::new(k), share, seeds).check(&table).err();
    for share in [-0.1, 1.0, f64::NAN] {
        assert_eq!(refusal(2, share, &[0]), Some(FitError::BadBackground));
    }
    for seeds in [&[][..], &[1], &[0, 3]] {
        assert_eq!(refusal(2, 0.5, seeds), Some(FitError::BadSeedColumns));
    }
    assert_eq!(refusal(1, 0.5, &[0]), Some(FitError::TooFewTopics { least: 2 }));
    assert_eq!(refusal(1, 0.0, &[0]), None);
}
