use plsa::em::textbook::{Estimate, e_step, m_step};
use plsa::em::{Method, Options, Run};
use plsa::model::Stop;
use proptest::prelude::*;

use crate::{oracle::table, support::*};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn em_matches_the_oracle(
        n in tables(), k in 1..8_usize, seed: u32, beta in prop_oneof![Just(1.0), 0.5..1.0],
    ) {
        let mut oracle = random_start(&n, k, seed);
        let model = fit(&n, exactly(15, k, Method::Em).start(start(&n, &oracle)).beta(beta));
        let mut log_likelihoods = vec![oracle.objective(&n, 1.0)];
        for _ in 0..15 {
            oracle = oracle.step(&n, beta);
            log_likelihoods.push(oracle.objective(&n, 1.0));
        }
        assert_close(&model.pz_given_x.data, &oracle.theta.concat(), 1e-10);
        assert_close(&model.py_given_z.data, &oracle.phi.concat(), 1e-10);
        assert_close(&model.summary.log_likelihoods, &log_likelihoods, 1e-10);
        assert_close(&[model.summary.objective], &[oracle.objective(&n, beta)], 1e-10);
    }

    #[test]
    fn the_two_plain_steps_match_the_oracle(n in tables(), k in 1..8_usize, seed: u32) {
        let mut oracle = random_start(&n, k, seed);
        let mut estimate = Estimate { theta: oracle.theta.clone(), phi: oracle.phi.clone() };
        for _ in 0..15 {
            (oracle, estimate) = (oracle.step(&n, 1.0), m_step(&n, &e_step(&estimate)));
        }
        assert_close(&estimate.theta.concat(), &oracle.theta.concat(), 1e-10);
        assert_close(&estimate.phi.concat(), &oracle.phi.concat(), 1e-10);
    }

    #[test]
    fn both_forms_give_the_same_joint(n in tables(), k in 1..6_usize, method in methods()) {
        let model = fit(&n, exactly(10, k, method));
        let total: f64 = n.iter().flatten().sum();
        let joint = |x: usize, y: usize, z: usize| {
            model.pz[z] * model.px_given_z.row(z)[x] * model.py_given_z.row(z)[y]
        };
        let mut conditional = 0.0;
        for (x, row) in n.iter().enumerate() {
            let px = row.iter().sum::<f64>() / total;
            let pxz: Vec<f64> = (0..k).map(|z| (0..row.len()).map(|y| joint(x, y, z)).sum()).collect();
            let wanted: Vec<f64> = model.pz_given_x.row(x).iter().map(|share| px * share).collect();
            assert_close(&pxz, &wanted, 1e-12);
            for (y, count) in row.iter().enumerate().filter(|cell| *cell.1 > 0.0) {
                conditional += count * ((0..k).map(|z| joint(x, y, z)).sum::<f64>() / px).ln();
            }
        }
        assert_close(&[model.summary.perplexity], &[(-conditional / total).exp()], 1e-10);
        let pyz = table(n[0].len(), k, |y, z| (0..n.len()).map(|x| joint(x, y, z)).sum());
        for (y, pyz) in pyz.iter().enumerate() {
            let py: f64 = pyz.iter().sum();
            let found: Vec<f64> = model.pz_given_y.row(y).iter().map(|share| py * share).collect();
            assert_close(&found, pyz, 1e-12);
        }
    }

    #[test]
    fn a_copy_of_a_run_goes_on_identically(n in tables(), method in methods()) {
        let counts = counts(&n);
        let mut run = Run::new(&exactly(20, 3, method).check(&counts).unwrap(), 0);
        (0..20).for_each(|_| run.step());
        assert_eq!(run.stop(), Some(Stop::Limit));
        let mut copy = run.clone();
        (0..30).for_each(|_| copy.step());
        assert_eq!(copy.into_model(), fit(&n, exactly(50, 3, method)));
    }
}

#[test]
fn each_rule_stops_at_the_first_iteration_that_meets_it() {
    let (n, _) = planted(12, 15, 3, 80.0);
    for method in METHODS {
        let base = Options::new(4).method(method).restarts(1);
        let absolute = fit(&n, base.clone().absolute_tolerance(0.01)).summary;
        let relative = fit(&n, base.clone().tolerance(1e-6)).summary;
        let least = 1e-6 * relative.log_likelihood.abs();
        for (run, stop, least) in
            [(absolute, Stop::Absolute, 0.01), (relative, Stop::Relative, least)]
        {
            let first = run.log_likelihoods.windows(2).position(|pair| pair[1] - pair[0] < least);
            assert_eq!((run.stop, first), (stop, Some(run.iterations - 1)));
            assert!(run.converged());
        }
        let cut = fit(&n, base.max_iterations(2)).summary;
        assert_eq!((cut.stop, cut.iterations, cut.converged()), (Stop::Limit, 2, false));
    }
}

#[test]
fn folding_in_the_training_rows_gives_their_shares_back() {
    let (mut n, _) = planted(12, 15, 3, 80.0);
    n.push(vec![0.0; 15]);
    for beta in [1.0, 0.8] {
        let model = fit(&n, exactly(2_000, 3, Method::Fast).beta(beta));
        let folded = model.fold_in(&counts(&n)).unwrap();
        assert_close(&folded.data, &model.pz_given_x.data, 1e-6);
    }
}

#[test]
fn leaving_out_the_trace_changes_only_the_log() {
    let (n, _) = planted(12, 15, 3, 80.0);
    let options = exactly(9, 3, Method::Fast).beta(0.8);
    let (traced, mut plain) = (fit(&n, options.clone()), fit(&n, options.trace(false)));
    plain.summary.log_likelihoods.clone_from(&traced.summary.log_likelihoods);
    assert_eq!(plain, traced);
}
