use plsa::em::{Method, Options, REVISION};
use plsa::model::Stop;
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_ends_at_a_fixed_point_of_textbook_em(n in tables(), k in 1..5_usize, seed: u32) {
        let model = fit(&n, exactly(3_000, k, Method::Fast).seed(seed));
        // Scored by the oracle, since the run's own log evens out its last digits.
        let scores: Vec<f64> = (0..12)
            .map(|iterations| fit(&n, exactly(iterations, k, Method::Fast).seed(seed)))
            .map(|model| textbook(&model).objective(&n, 1.0))
            .collect();
        assert!(scores.is_sorted_by(|before, after| *after >= before - 1e-9), "{scores:?}");
        let (end, next) = (textbook(&model), textbook(&model).step(&n, 1.0));
        assert_close(&end.theta.concat(), &next.theta.concat(), 1e-6);
        assert_close(&end.phi.concat(), &next.phi.concat(), 1e-6);
    }
}

#[test]
fn five_iterations_do_more_than_twenty_five_of_the_textbook() {
    let (n, _) = planted(300, 400, 30, 200.0);
    let [fast, em] = [(5, Method::Fast), (25, Method::Em)]
        .map(|(iterations, method)| fit(&n, exactly(iterations, 12, method)).summary.perplexity);
    assert!(fast < em, "{fast} against {em}");
}

#[test]
fn a_large_fit_levels_off_and_can_be_continued() {
    let (n, _) = planted(300, 400, 30, 200.0);
    for method in METHODS {
        let options = Options::new(12).method(method);
        let model = fit(&n, options.clone());
        assert_eq!(model.summary.stop, Stop::Levelled);
        let more = fit(&n, options.start(start(&n, &textbook(&model)))).summary;
        assert_close(&more.log_likelihoods[..1], &[model.summary.log_likelihood], 1e-6);
        assert!(more.iterations >= 100 || more.stop == Stop::Relative);
        assert!(more.log_likelihood > model.summary.log_likelihood + 1.0);
    }
}

/// A saved fit names its revision. If these numbers have to change, raise that as well.
#[test]
fn the_revision_pins_the_numbers() {
    let (small, large) = (planted(12, 15, 3, 80.0).0, planted(300, 400, 30, 200.0).0);
    let fits = [
        fit(&small, Options::new(5)),
        fit(&small, Options::new(5).method(Method::Em)),
        fit(&large, Options::new(12).method(Method::Fast)),
        fit(&large, Options::new(12)),
        fit(&large, Options::new(12).beta(0.9)),
    ];
    let found =
        fits.map(|fit| format!("{} {:.4}", fit.summary.iterations, fit.summary.log_likelihood));
    assert_eq!(
        (REVISION, found.join(", ").as_str()),
        (7, "141 -3342.8112, 1285 -3343.2233, 55 -575221.4410, 24 -575692.0364, 55 -576026.0253")
    );
}
