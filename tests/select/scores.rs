use plsa::{
    counts::Counts,
    em::Options,
    select::{self, BetaSearch, ClassicScoring, HeldOutScoring, SelectError, Split, Task, Tracing},
};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{FIVE_BY_FOUR, planted, settings, sweep};

/// ln P(y|x) of every held-out token, under public fits to the training tokens.
fn token_logs(split: &Split, options: &Options) -> Vec<f64> {
    let mut logs = Vec::new();
    for fold in split.folds() {
        let model = options.fit(&fold.training).unwrap();
        let totals = fold.training.column_totals();
        for cell in &fold.held_out {
            let (x, y) = (cell.row as usize, cell.column as usize);
            let terms =
                (0..options.k).map(|z| model.pz_given_x.row(x)[z] * model.py_given_z.row(z)[y]);
            let p = (1.0 - 1e-6) * terms.sum::<f64>() + 1e-6 * totals[y] / fold.training.total();
            logs.extend(std::iter::repeat_n(p.ln(), cell.count as usize));
        }
    }
    logs
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let size = values.len() as f64;
    let mean = values.iter().sum::<f64>() / size;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (size - 1.0) / size).sqrt())
}

fn assert_close(found: f64, expected: f64) {
    assert!((found / expected - 1.0).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn ten_folds_hold_out_every_token_once() {
    let counts = planted(3, 1);
    let split = Split::new(&counts, 5).unwrap();
    let mut held_out = vec![vec![0.0; counts.columns()]; counts.rows()];
    assert_eq!(split.folds().len(), 10);
    for fold in split.folds() {
        let (mut rest, seen) = (counts.to_dense(), fold.training.column_totals());
        for cell in fold.training.cells() {
            rest[cell.row as usize][cell.column as usize] -= cell.count;
        }
        assert!((rest.concat().iter().sum::<f64>() / counts.total() - 0.1).abs() < 0.02);
        let scored: Vec<_> = fold.held_out.iter().map(|it| (it.row, it.column, it.count)).collect();
        let rest = Counts::from_dense(&rest).unwrap();
        let predictable = rest.cells().filter(|cell| seen[cell.column as usize] > 0.0);
        assert_eq!(scored, Vec::from_iter(predictable.map(|it| (it.row, it.column, it.count))));
        rest.cells().for_each(|it| held_out[it.row as usize][it.column as usize] += it.count);
    }
    assert_eq!(held_out, counts.to_dense());
}

#[test]
fn a_score_is_that_of_its_recipe_and_noise_is_two_paired_errors() {
    let counts = planted(3, 2);
    let split = Split::new(&counts, 7).unwrap();
    let scores = sweep(&counts, &[2, 3], 7);
    let logs: Vec<_> = scores.iter().map(|it| token_logs(&split, &it.recipe.options())).collect();
    for (score, logs) in scores.iter().zip(&logs) {
        let (mean, error) = mean_and_error(logs);
        assert_close(score.held_out_perplexity, (-mean).exp());
        assert_close(score.standard_error, (-mean).exp() * error);
        assert_eq!(score.tokens, logs.len() as f64);
    }
    let differences: Vec<_> = logs[0].iter().zip(&logs[1]).map(|(a, b)| a - b).collect();
    let margin = (2.0 * mean_and_error(&differences).1).exp_m1();
    let choice = select::recommend(&scores, 50).unwrap();
    assert_close(choice.comparisons[0].noise, scores[1].held_out_perplexity * margin);
}

#[test]
fn the_chosen_beta_is_as_good_as_any_on_a_grid() {
    for (planted_k, k) in [(3, 3), (4, 10)] {
        let counts = planted(planted_k, 3);
        let split = Split::new(&counts, 1).unwrap();
        let loss = |beta| {
            let options = Options::new(k).beta(beta).restarts(2).max_iterations(40);
            -mean_and_error(&token_logs(&split, &options)).0
        };
        let chosen = loss(BetaSearch::new(&settings(&counts, k, 1)).unwrap().complete().beta);
        let best = [0.6, 0.7, 0.75, 0.8, 0.85, 0.9].map(loss).into_iter().reduce(f64::min).unwrap();
        assert!(chosen < best + 0.005, "{chosen} against {best}");
        assert!(loss(1.0) > chosen + 0.01);
    }
}

#[test]
fn curves_end_at_the_score_of_a_fit_of_that_length() {
    let counts = planted(3, 4);
    let options = Options::new(5).beta(0.8).restarts(1).tolerance(0.0);
    let curves = Tracing::new(&options.clone().check(&counts).unwrap()).unwrap().complete();
    let options = options.max_iterations(curves.held_out.len() - 1);
    let logs = token_logs(&Split::new(&counts, 1).unwrap(), &options);
    assert_close(*curves.held_out.last().unwrap(), (-mean_and_error(&logs).0).exp());
    assert!(curves.training.last() < curves.held_out.last());
}

#[test]
fn classic_scores_follow_from_the_known_fit() {
    // A row and a column without counts add no parameters.
    let mut rows: Vec<Vec<f64>> =
        FIVE_BY_FOUR.iter().map(|row| [&row[..], &[0.0]].concat()).collect();
    rows.push(vec![0.0; 5]);
    let counts = Counts::from_dense(&rows).unwrap();
    let score = ClassicScoring::new(&settings(&counts, 2, 1)).unwrap().complete();
    assert_close(score.log_likelihood, -597.578771);
    assert_eq!(score.parameters, 13.0);
    assert_close(score.aic, 2.0 * 597.578771 + 26.0);
    assert_close(score.bic, 2.0 * 597.578771 + 13.0 * 240f64.ln());
    // From K = 4 on, the model is the saturated one: 5 x 4 cells that sum to 1.
    for (k, parameters) in [(1, 4.0 + 3.0), (4, 19.0), (9, 19.0)] {
        let score = ClassicScoring::new(&settings(&counts, k, 1)).unwrap().complete();
        assert_eq!(score.parameters, parameters);
    }
}

#[test]
fn tables_without_tokens_to_hold_out_are_refused() {
    let error = |rows: &[[f64; 2]]| Split::new(&Counts::from_dense(rows).unwrap(), 1).err();
    let fractional = SelectError::FractionalCount { line: 2, column: 1 };
    assert_eq!(error(&[[9.0, 1.0], [0.5, 2.0]]), Some(fractional));
    assert_eq!(error(&[[1.0, 0.0], [0.0, 1.0]]), Some(SelectError::TooFewTokens));
    assert_eq!(error(&[[1e15, 1e15]]), Some(SelectError::TooManyTokens { limit: 1e15 }));
    assert_eq!(error(&[[0.29 * 100.0, 4e14]]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_small_table_gets_finite_scores_or_a_refusal(
        cells in prop::collection::vec(prop::sample::select(vec![0., 0., 0., 1., 1., 3., 40., 1e12]), 12),
        columns in prop::sample::select(vec![1, 2, 3, 4, 12]),
        seed: u32,
    ) {
        let Ok(counts) = Counts::from_dense(&Vec::from_iter(cells.chunks(columns))) else { return Ok(()) };
        if HeldOutScoring::new(&settings(&counts, 1, seed)).is_ok() {
            let scores = sweep(&counts, &[1, 2, 5], seed);
            for it in &scores {
                prop_assert!(it.held_out_perplexity > 0.999 && it.recipe.beta <= 1.0);
                prop_assert!((it.held_out_perplexity + it.standard_error + it.log_likelihood).is_finite());
            }
            prop_assert!(select::recommend(&scores, 4).is_some());
        }
    }
}
