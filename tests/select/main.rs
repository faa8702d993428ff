//! Choosing K and beta, and matching topics, against plain reference computations.

mod matching;
mod scores;
mod suggest;
mod verdicts;

use plsa::{
    counts::Counts,
    em::{Method, Options, Settings},
    select::{HeldOutScore, HeldOutScoring, Task},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const FIVE_BY_FOUR: [[f64; 4]; 5] = [
    [20., 23., 1., 4.],
    [25., 19., 3., 0.],
    [2., 1., 31., 28.],
    [0., 1., 22., 17.],
    [1., 0., 18., 24.],
];

fn settings(counts: &Counts, k: usize, seed: u32) -> Settings {
    Options::new(k).seed(seed).method(Method::Fast).check(counts).unwrap()
}

fn sweep(counts: &Counts, ks: &[usize], seed: u32) -> Vec<HeldOutScore> {
    let score = |&k: &usize| HeldOutScoring::new(&settings(counts, k, seed)).unwrap();
    ks.iter().map(score).map(Task::complete).collect()
}

/// 60 rows of 80 tokens over 50 columns, drawn from `k` topics.
fn planted(k: usize, seed: u64) -> Counts {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut peaked = |size| Vec::from_iter((0..size).map(|_| random.random::<f64>().powi(6)));
    let topics: Vec<_> = (0..k).map(|_| peaked(50)).collect();
    let mixtures: Vec<_> = (0..60).map(|_| peaked(k)).collect();
    let mut draw = |weights: &[f64]| {
        let mut left = random.random::<f64>() * weights.iter().sum::<f64>();
        let reached = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        reached.unwrap_or(0)
    };
    let mut rows = vec![[0.0; 50]; 60];
    for (row, mixture) in rows.iter_mut().zip(&mixtures) {
        for _ in 0..80 {
            let z = draw(mixture);
            row[draw(&topics[z])] += 1.0;
        }
    }
    Counts::from_dense(&rows).unwrap()
}
