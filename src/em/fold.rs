use super::{
    factors::{multiply, normalise},
    kernel::Kernel,
    lanes::raise,
};
use crate::{
    counts::Counts,
    model::{Matrix, Smoothing},
};

const MAX_ITERATIONS: usize = 1_000;
/// A row has settled when no share moves by more than this.
const SETTLED: f64 = 1e-9;
const ROWS_A_REPORT: usize = 64;

/// P(z|x) for the rows of `counts`, by EM with the word-major `phi` fixed. Columns that no topic
/// uses are ignored, and a row without any other gets `pz`.
///
/// Panics unless `phi` holds `pz.len()` numbers for each column.
pub fn fold_in(counts: &Counts, phi: &[f64], pz: &[f64], beta: f64) -> Matrix {
    fold_in_reporting(counts, phi, pz, beta, None, &|_| {})
}

/// Likewise, under a model's `smoothing`, and `report` hears what share of the rows is done.
pub fn fold_in_reporting(
    counts: &Counts,
    phi: &[f64],
    pz: &[f64],
    beta: f64,
    smoothing: Option<Smoothing>,
    report: &dyn Fn(f64),
) -> Matrix {
    let k = pz.len();
    assert!(phi.len() == counts.columns() * k);
    let mut words = vec![0.0; phi.len()];
    raise(phi, smoothing.map_or(beta, |it| it.power), &mut words);
    // The kernel works in shares of the total.
    let prior = smoothing.map_or(0.0, |it| it.row_prior / counts.total());
    let mut kernel = Kernel::new(counts);
    let (mut weights, mut next) = (vec![0.0; k], vec![0.0; k]);
    let mut data = vec![1.0 / k as f64; counts.rows() * k];
    for (x, theta) in data.chunks_exact_mut(k).enumerate() {
        if x % ROWS_A_REPORT == 0 {
            report(x as f64 / counts.rows() as f64);
        }
        kernel.load(counts.row(x));
        for _ in 0..MAX_ITERATIONS {
            raise(theta, beta, &mut weights);
            kernel.gather(&weights, &words, &mut next);
            multiply(&mut next, &weights);
            if next.iter().any(|&count| count > 0.0) {
                next.iter_mut().for_each(|count| *count += prior);
            }
            normalise(&mut next);
            let settled = next.iter().zip(&*theta).all(|(new, old)| (new - old).abs() < SETTLED);
            theta.copy_from_slice(&next);
            if settled {
                break;
            }
        }
        if theta.iter().all(|&share| share == 0.0) {
            theta.copy_from_slice(pz);
        }
    }
    Matrix { rows: counts.rows(), columns: k, data }
}
