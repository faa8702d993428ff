use plsa::{FitError, Method, Options};

use crate::{oracle::Table, support::*};

/// Textbook EM on one row with the topics held still, for far longer than it needs.
fn plainly_folded(row: &[f64], phi: &Table) -> Vec<f64> {
    let (k, total) = (phi.len(), row.iter().sum::<f64>());
    let mut theta = vec![1.0 / k as f64; k];
    for _ in 0..20_000 {
        let mut next = vec![0.0; k];
        for (y, count) in row.iter().enumerate().filter(|cell| *cell.1 > 0.0) {
            let p: f64 = (0..k).map(|z| theta[z] * phi[z][y]).sum();
            (0..k).for_each(|z| next[z] += count / total * theta[z] * phi[z][y] / p);
        }
        theta = next;
    }
    theta
}

#[test]
fn plentiful_rows_are_folded_in_exactly_and_scarce_ones_nearly() {
    for (length, tolerance) in [(20_000.0, 1e-6), (300.0, 5e-3)] {
        let (n, _) = planted(40, 500, 6, length);
        let model = fit(&n, exactly(30, 6, Method::Fast));
        let folded = model.fold_in(&counts(&n)).unwrap();
        for (x, row) in n.iter().enumerate().take(5) {
            assert_close(folded.row(x), &plainly_folded(row, &rows(&model.py_given_z)), tolerance);
        }
    }
}

#[test]
fn a_row_gets_the_same_mixture_alone_as_among_others() {
    let (n, _) = planted(200, 400, 12, 100.0);
    let model = fit(&n, Options::new(12));
    let [all, alone] = [&n, &vec![n[150].clone()]].map(|n| model.fold_in(&counts(n)).unwrap());
    assert_eq!(all.row(150), alone.row(0));
}

#[test]
fn rows_of_another_width_are_refused() {
    let model = fit(&vec![vec![1.0, 2.0]], Options::new(1));
    let refusal = FitError::OtherColumns { expected: 2, found: 1 };
    assert_eq!(model.fold_in(&counts(&vec![vec![1.0]])), Err(refusal));
}
