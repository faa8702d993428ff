use plsa::{
    counts::{Cell, Counts},
    em::{Factors, FitError, Options},
    model::FitNotice,
};
use proptest::prelude::*;

use crate::{
    oracle::{Table, Textbook, table},
    support::*,
};

fn blocks() -> Table {
    [[6., 2., 0., 0.], [3., 1., 0., 0.], [0., 0., 2., 2.], [0., 0., 5., 5.]].map(Vec::from).into()
}

#[test]
fn awkward_tables_stay_sound_for_5000_iterations() {
    let awkward = [
        blocks(),
        vec![vec![7.0]],
        vec![vec![1.0, 0.0, 2.5]],
        vec![vec![1.0], vec![0.0], vec![3.0]],
        vec![vec![1e280, 1e-300], vec![5e-324, 1.0]],
        vec![vec![5e-324, 0.0], vec![0.0, 5e-324]],
    ];
    for (n, method) in awkward.iter().flat_map(|n| METHODS.map(|method| (n, method))) {
        for (k, beta) in [(1, 1.0), (2, 1.0), (7, 1.0), (3, 0.6)] {
            assert_sound(&fit(n, exactly(5_000, k, method).beta(beta)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn counts_of_any_magnitude_and_any_beta_give_a_sound_model(
        powers in prop::collection::vec(prop::option::of(-320.0..285.0), 12),
        k in 1..9_usize, seed: u32, method in methods(),
        beta in prop::sample::select(vec![1.0, 1.0, 0.5, 1e-3]),
    ) {
        prop_assume!(powers.iter().any(Option::is_some));
        let n = table(3, 4, |x, y| powers[4 * x + y].map_or(0.0, |power| 10_f64.powf(power)));
        assert_sound(&fit(&n, exactly(30, k, method).seed(seed).beta(beta)));
    }
}

#[test]
fn empty_rows_and_columns_keep_their_place_and_change_nothing() {
    let n = blocks();
    let padded = table(5, 5, |x, y| if x > 0 && y < 4 { n[x - 1][y] } else { 0.0 });
    for method in METHODS {
        let [plain, model] = [&n, &padded].map(|n| fit(n, Options::new(2).method(method)));
        assert_sound(&model);
        assert_eq!((&model.empty_rows, &model.empty_columns), (&vec![0], &vec![4]));
        assert_eq!([model.pz_given_x.row(0), model.pz_given_y.row(4)], [&model.pz[..]; 2]);
        assert_eq!([model.px_given_z.row(1)[0], model.py_given_z.row(1)[4]], [0.0; 2]);
        assert_close(&[model.summary.perplexity], &[plain.summary.perplexity], 1e-8);
    }
}

#[test]
fn more_topics_than_the_table_can_hold_get_a_notice() {
    assert!(matches!(fit(&blocks(), Options::new(4)).notices[..], [FitNotice::ManyMaxima { .. }]));
    let notice = FitNotice::KAboveTableSize { k: 1_000, enough: 4 };
    assert_eq!(fit(&blocks(), Options::new(1_000)).notices, [notice]);
}

#[test]
fn a_start_keeps_its_zeros_its_unused_topic_and_its_symmetry() {
    let n = blocks();
    let theta = table(4, 3, |x, z| f64::from(z == x / 2));
    let given = Textbook { theta, phi: table(3, 4, |_, _| 0.25) };
    for method in METHODS {
        let model = fit(&n, exactly(50, 3, method).start(start(&n, &given)));
        assert_sound(&model);
        assert_eq!(rows(&model.pz_given_x), given.theta);
        assert_close(&model.pz, &[12.0 / 26.0, 14.0 / 26.0, 0.0], 1e-12);

        let start = Factors::uniform(&counts(&n), 3);
        let stuck = fit(&n, exactly(500, 3, method).start(start)).summary;
        assert_close(&[stuck.perplexity], &[fit(&n, Options::new(1)).summary.perplexity], 1e-10);
    }
}

#[test]
fn bad_settings_are_refused() {
    let counts = counts(&blocks());
    let refusal = |change: fn(&mut Options)| {
        let mut options = Options::new(2);
        change(&mut options);
        options.check(&counts).unwrap_err()
    };
    assert_eq!(refusal(|it| it.k = 0), FitError::BadK { limit: 1_000 });
    assert_eq!(refusal(|it| it.k = usize::MAX), FitError::BadK { limit: 1_000 });
    assert_eq!(refusal(|it| it.restarts = Some(0)), FitError::BadRestarts { limit: 1_000 });
    assert_eq!(refusal(|it| it.tolerance = Some(f64::NAN)), FitError::BadTolerance);
    assert_eq!(refusal(|it| it.absolute_tolerance = Some(-1.0)), FitError::BadAbsoluteTolerance);
    assert_eq!(refusal(|it| it.beta = Some(f64::NAN)), FitError::BadBeta);

    let cell = Cell { row: 0, column: 0, count: 1.0 };
    let huge = Counts::from_cells(600_000, 400_000, vec![cell]).unwrap();
    assert!(Options::new(50).check(&huge).is_ok());
    let too_large = FitError::ModelTooLarge { limit: 50_000_000, largest: 50 };
    assert_eq!(Options::new(51).check(&huge), Err(too_large));
}

#[test]
fn bad_starts_are_refused_with_their_place() {
    let counts = counts(&blocks());
    let refusal = |phi: [[f64; 4]; 2], k| {
        let (theta, phi) = (matrix(&table(4, 2, |_, _| 0.5)), matrix(&phi.map(Vec::from).into()));
        let start = Factors::from_tables(&counts, k, &theta, &phi)?;
        Options::new(k).start(start).check(&counts).map(drop)
    };
    let (table, ones) = ("P(y|z)", [1.0; 4]);
    assert_eq!(refusal([ones; 2], 3), Err(FitError::BadStartShape { rows: 4, columns: 4, k: 3 }));
    assert_eq!(refusal([ones, [0.0; 4]], 2), Err(FitError::EmptyStartRow { table, line: 2 }));
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let place = FitError::BadStartValue { table, line: 2, column: 3 };
        assert_eq!(refusal([ones, [1.0, 1.0, bad, 1.0]], 2), Err(place));
    }
    let impossible = FitError::ImpossibleStart { line: 3, column: 4 };
    assert_eq!(refusal([[1.0, 1.0, 1.0, 0.0]; 2], 2), Err(impossible));
}
