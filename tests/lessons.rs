#![cfg(feature = "select")]

use plsa::{
    Counts, Matrix,
    family::{Kind, MAX_CELLS, Recipe, Relative, fit},
    fixed_topics::{OneParameter, project},
    sample::Source,
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, from_value};

const KINDS: [Kind; 6] =
    [Kind::Unigram, Kind::Mixture, Kind::Lsa, Kind::Nmf, Kind::Plsa, Kind::Lda];

fn fitted(counts: &Counts, kind: Kind, k: usize) -> Relative {
    fit(counts, &Recipe { kind, k, seed: 1, prior: 0.7 }).unwrap()
}

#[test]
fn each_model_gives_the_table_that_scikit_learn_or_scipy_gives() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/family.json")).unwrap();
    let mut compared = 0;
    for case in cases {
        let table = |value: &Value| from_value::<Vec<Vec<f64>>>(value.clone()).unwrap();
        let counts = Counts::from_dense(&table(&case["counts"])).unwrap();
        for (name, expected) in case["fitted"].as_object().unwrap() {
            let kind = from_value(name.as_str().into()).unwrap();
            let model = fitted(&counts, kind, case["k"].as_u64().unwrap() as usize);
            for (ours, theirs) in model.fitted.transpose().iter().zip(table(expected).concat()) {
                assert!((ours - theirs).abs() < 1e-3, "{name}: {ours} against {theirs}");
            }
            compared += 1;
        }
    }
    assert_eq!(compared, 12);
}

#[test]
fn scores_are_those_of_their_definitions() {
    let counts = Counts::from_dense(&[[3.0, 1.0, 0.0], [1.0, 3.0, 0.0]]).unwrap();
    let unigram = fitted(&counts, Kind::Unigram, 1);
    assert!((unigram.perplexity(&counts).unwrap() - 2.0).abs() < 1e-12);
    assert!((unigram.squared_error(&counts) - 4.0).abs() < 1e-12);
    let unseen = Counts::from_dense(&[[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]).unwrap();
    assert_eq!(unigram.perplexity(&unseen), Some(f64::INFINITY));
    assert!(fitted(&counts, Kind::Lda, 2).perplexity(&unseen).unwrap().is_finite());
    assert_eq!(fitted(&counts, Kind::Lsa, 2).perplexity(&counts), None);
}

#[test]
fn what_cannot_be_fitted_is_refused() {
    let small = Counts::from_dense(&[[1.0, 2.0], [2.0, 1.0]]).unwrap();
    let wide = Counts::from_dense(&[vec![1.0; MAX_CELLS + 1]]).unwrap();
    for (counts, k, prior) in
        [(&small, 0, 1.0), (&small, 3, 1.0), (&small, 2, 0.0), (&wide, 1, 1.0)]
    {
        assert!(
            KINDS.iter().all(|&kind| fit(counts, &Recipe { kind, k, seed: 1, prior }).is_none())
        );
    }
    assert_eq!(project(&small, &Matrix { rows: 1, columns: 3, data: vec![1.0; 3] }), None);
}

#[test]
fn a_round_start_never_has_twin_topics() {
    for seed in 1..500 {
        let topics = Source::round(2, 3, 2, seed).unwrap().py_given_z;
        assert_ne!(topics.row(0), topics.row(1), "seed {seed}");
    }
    assert!(Source::round(2, 1, 2, 1).is_some());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Short rows leave some columns empty.
    #[test]
    fn no_model_beats_lsa_in_squared_error(seed: u32, length in 2..30usize) {
        let counts = Source::random(5, 6, 2, seed).unwrap().draw(length, seed).unwrap().counts;
        let least = fitted(&counts, Kind::Lsa, 2).squared_error(&counts);
        for kind in KINDS {
            prop_assert!(fitted(&counts, kind, 2).squared_error(&counts) >= least - 1e-9, "{kind:?}");
        }
    }

    #[test]
    fn the_bound_touches_from_below_and_em_goes_to_its_top(seed: u32, from in 0.01..0.99) {
        let source = Source::round(1, 4, 2, seed).unwrap();
        let table = source.draw(30, seed).unwrap().counts;
        let (counts, topics) = (&table.to_dense()[0], &source.py_given_z);
        let row = OneParameter { counts, topics: [topics.row(0), topics.row(1)] };
        let best = project(&table, topics).unwrap();
        prop_assert!((row.log_likelihood(best.pz_given_x[0][0]) - best.log_likelihood).abs() < 1e-9);
        prop_assert!((row.bound(from, from) - row.log_likelihood(from)).abs() < 1e-9);
        for share in (1..100).map(|at| f64::from(at) / 100.0) {
            prop_assert!(row.bound(from, share) <= row.log_likelihood(share) + 1e-9);
            prop_assert!(row.bound(from, share) <= row.bound(from, row.next(from)) + 1e-9);
            prop_assert!(row.log_likelihood(share) <= best.log_likelihood + 1e-6);
        }
    }
}
