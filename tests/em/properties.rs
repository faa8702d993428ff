use plsa::em::{Options, Run};
use proptest::prelude::*;

use crate::{
    oracle::{Table, Textbook, table},
    support::*,
};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_objective_never_falls_and_is_that_of_the_tables(
        n in tables(), k in 1..8_usize, seed: u32, method in methods(),
        beta in prop_oneof![Just(1.0), 0.5..1.0],
    ) {
        let counts = counts(&n);
        let options = exactly(0, k, method).seed(seed).beta(beta);
        let mut run = Run::new(&options.check(&counts).unwrap(), 0);
        let mut before = f64::NEG_INFINITY;
        for _ in 0..40 {
            let model = run.clone().into_model();
            assert_sound(&model);
            assert!(model.pz.is_sorted_by(|a, b| a >= b));
            let wanted = [1.0, beta].map(|beta| textbook(&model).objective(&n, beta));
            assert_close(&[run.log_likelihood(), run.objective()], &wanted, 1e-10);
            assert!(run.objective() >= before - 1e-10);
            before = run.objective();
            run.step();
        }
    }

    #[test]
    fn scaling_the_counts_scales_only_the_log_likelihood(
        n in tables(), k in 1..5_usize, method in methods(), power in -200..200,
    ) {
        let factor = 3.7 * 10_f64.powi(power);
        let scaled = table(n.len(), n[0].len(), |x, y| factor * n[x][y]);
        let [a, b] = [&n, &scaled].map(|n| fit(n, exactly(4, k, method)));
        assert_close(&[a.summary.log_likelihood], &[b.summary.log_likelihood / factor], 1e-7);
        assert_close(&[a.summary.perplexity], &[b.summary.perplexity], 1e-7);
        assert_close(&a.pz, &b.pz, 1e-6);
    }

    #[test]
    fn permuting_the_table_permutes_the_model(
        n in tables(), k in 1..5_usize, method in methods(), shift in 1..9_usize,
    ) {
        let reversed = |rows: &Table| -> Table { rows.iter().rev().cloned().collect() };
        let rotated = |rows: &Table| {
            table(rows.len(), rows[0].len(), |x, y| rows[x][(y + shift) % rows[0].len()])
        };
        let permuted = |it: &Textbook| Textbook { theta: reversed(&it.theta), phi: rotated(&it.phi) };
        let from = |n: &Table, begin: &Textbook| {
            textbook(&fit(n, exactly(6, k, method).start(start(n, begin))))
        };
        let begin = random_start(&n, k, 1);
        let (found, wanted) = (from(&reversed(&rotated(&n)), &permuted(&begin)), permuted(&from(&n, &begin)));
        assert_close(&found.theta.concat(), &wanted.theta.concat(), 1e-6);
        assert_close(&found.phi.concat(), &wanted.phi.concat(), 1e-6);
    }
}

#[test]
fn planted_topics_are_recovered() {
    let (n, topics) = planted(60, 40, 5, 2_000.0);
    for (method, seed) in METHODS.into_iter().flat_map(|method| [(method, 1), (method, 2)]) {
        let found = rows(&fit(&n, Options::new(5).method(method).seed(seed)).py_given_z);
        for topic in &topics {
            let distance = |row: &Vec<f64>| row.iter().zip(topic).map(|(a, b)| (a - b).abs()).sum();
            assert!(found.iter().map(distance).fold(2.0, f64::min) < 0.05);
        }
    }
}

#[test]
fn starts_differ_and_the_best_one_wins_however_they_are_shared_out() {
    let (n, _) = planted(20, 20, 8, 40.0);
    let counts = counts(&n);
    for method in METHODS {
        let options = exactly(10, 4, method).restarts(6);
        let settings = options.clone().check(&counts).unwrap();
        let alone = |start| {
            let mut run = Run::new(&settings, start);
            (0..10).for_each(|_| run.step());
            run
        };
        let mut runs: Vec<Run> = (0..6).map(alone).collect();
        runs.sort_by(|a, b| a.objective().total_cmp(&b.objective()));
        assert!(runs.is_sorted_by(|a, b| a.objective() < b.objective()));
        assert_eq!(fit(&n, options.clone()), runs.pop().unwrap().into_model());
        assert_ne!(fit(&n, options.clone()), fit(&n, options.seed(2)));
    }
}
