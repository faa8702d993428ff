//! What quick fits say about one K: how well they predict, agree and read.

use crate::{
    counts::Counts,
    em::{Comparison, Mask, MaskedFit},
    model::{Matrix, Smoothing, ranking},
};

const LEAST_ITERATIONS: usize = 5;
const MOST_ITERATIONS: usize = 60;
/// A quick fit ends when an iteration adds less than this share to its lead over K = 1.
const LEVEL: f64 = 0.004;
const NEGLIGIBLE: f64 = 1e-6;
const WORDS: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub k: usize,
    /// The log-likelihood of the hidden cells: for each mask, and for each row.
    by_mask: Vec<f64>,
    by_row: Vec<f64>,
    /// For each row, that of only how its hidden total is divided among the cells.
    of_division: Vec<f64>,
    /// The mean similarity of a topic to its nearest in another fit.
    pub stability: f64,
    /// The mean NPMI of the pairs among a topic's ten likeliest columns.
    pub coherence: f64,
    /// The variance of the hidden counts over their mean.
    pub dispersion: f64,
    smoothing: Smoothing,
}

impl Evidence {
    /// `smaller` holds the smaller K that have been tried, from 1.
    pub fn gather(table: &Counts, masks: &[Mask], k: usize, seed: u32, smaller: &[Self]) -> Self {
        // The priors go on from the last K's. With one topic they have had nothing to learn from.
        let mut smoothing = smaller.last().filter(|it| it.k > 1).map(|it| Smoothing {
            row_prior: it.smoothing.row_prior * it.k as f64 / k as f64,
            ..it.smoothing
        });
        let (mut by_mask, mut fits) = (Vec::new(), Vec::new());
        let mut sums = [vec![0.0; table.rows()], vec![0.0; table.rows()]];
        for (index, mask) in masks.iter().enumerate() {
            let mut fit = MaskedFit::new(mask, k, seed, k * masks.len() + index, smoothing);
            let scores = converge(&mut fit, mask, smaller.first().map(|one| one.by_mask[index]));
            for (sums, scores) in sums.iter_mut().zip(&scores) {
                sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score);
            }
            by_mask.push(sum(&scores[0]));
            smoothing = Some(fit.smoothing());
            fits.push(fit);
        }
        let [by_row, of_division] = sums;
        let px = table.row_shares();
        let topics = |fit: &MaskedFit| {
            let phi =
                Matrix { rows: table.columns(), columns: k, data: fit.factors().phi().to_vec() };
            (fit.factors().pz(&px), phi.transposed())
        };
        let topics: Vec<_> = fits.iter().map(topics).collect();
        let agreement = |((pz, phi), other): (&(Vec<f64>, Matrix), &MaskedFit)| {
            let similarities = Comparison::new(pz, phi).similarities(other.factors().phi());
            mean((0..k).map(|z| ranking::strongest(similarities.row(z)).1))
        };
        let stability = mean(topics.iter().zip(fits.iter().cycle().skip(1)).map(agreement));
        let coherence = mean(topics.iter().take(2).map(|(pz, phi)| coherence(table, pz, phi)));
        let dispersion = mean(fits.iter().zip(masks).map(|(fit, mask)| fit.dispersion(mask)));
        let smoothing = smoothing.expect("there is a mask");
        Self { k, by_mask, by_row, of_division, stability, coherence, dispersion, smoothing }
    }

    /// How much better than `other` this predicts, and the standard error of that. Rows are the
    /// units, since the counts within a row need not be independent.
    pub fn gain_over(&self, other: &Self) -> (f64, f64) {
        difference(&self.by_row, &other.by_row)
    }

    /// By how many standard errors this tells better than `other` which hidden cells have the
    /// counts. Their total is left out, since topics can also predict that by soaking up lumps.
    pub fn clearness_over(&self, other: &Self) -> f64 {
        let (gain, error) = difference(&self.of_division, &other.of_division);
        if gain > 0.0 { gain / error } else { 0.0 }
    }
}

/// Steps until the hidden cells gain little, and gives their scores. `baseline` is that at K = 1.
fn converge(fit: &mut MaskedFit, mask: &Mask, baseline: Option<f64>) -> [Vec<f64>; 2] {
    (1..LEAST_ITERATIONS).for_each(|_| fit.step(mask));
    let mut scores = fit.scores(mask);
    for _ in LEAST_ITERATIONS..=MOST_ITERATIONS {
        let before = sum(&scores[0]);
        fit.step(mask);
        scores = fit.scores(mask);
        let now = sum(&scores[0]);
        if now - before <= LEVEL * baseline.map_or(0.0, |it| (now - it).abs()) + NEGLIGIBLE {
            break;
        }
    }
    scores
}

/// The sum of the differences, and its standard error.
fn difference(own: &[f64], other: &[f64]) -> (f64, f64) {
    let gains = || own.iter().zip(other).map(|(own, other)| own - other);
    let average = mean(gains());
    let squares: f64 = gains().map(|gain| (gain - average) * (gain - average)).sum();
    (gains().sum(), squares.sqrt())
}

/// Normalised pointwise mutual information: 1 for columns that only occur in the same rows, 0 for
/// independent ones, and -1 for those that never meet.
fn coherence(table: &Counts, pz: &[f64], py_given_z: &Matrix) -> f64 {
    let tops = ranking::top_columns(pz, py_given_z, 1.0, WORDS);
    // For each of those columns, one bit a row.
    let mut rows_with: Vec<Vec<u64>> = vec![Vec::new(); table.columns()];
    tops.iter().flatten().for_each(|&y| rows_with[y as usize] = vec![0; table.rows().div_ceil(64)]);
    for cell in table.cells() {
        if let Some(bits) = rows_with[cell.column as usize].get_mut(cell.row as usize / 64) {
            *bits |= 1 << (cell.row % 64);
        }
    }
    let share = |a: u32, b: u32| {
        let both = rows_with[a as usize].iter().zip(&rows_with[b as usize]);
        f64::from(both.map(|(a, b)| (a & b).count_ones()).sum::<u32>()) / table.rows() as f64
    };
    let npmi = |a, b| match share(a, b) {
        0.0 => -1.0,
        1.0 => 0.0,
        both => libm::log(both / (share(a, a) * share(b, b))) / -libm::log(both),
    };
    let topic = |top: &Vec<u32>| {
        mean(top.iter().enumerate().flat_map(|(at, &a)| top[..at].iter().map(move |&b| npmi(a, b))))
    };
    mean(tops.iter().map(topic))
}

fn sum(values: &[f64]) -> f64 {
    values.iter().sum()
}

/// 0 for no values.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

#[cfg(test)]
impl Evidence {
    /// Unstable topics with the same `lead` over K = 1 in every row, so that no gain is noise.
    pub fn with_lead(k: usize, lead: f64) -> Self {
        Self {
            k,
            by_mask: Vec::new(),
            by_row: vec![lead; 2],
            of_division: vec![lead; 2],
            stability: 0.5,
            coherence: 0.0,
            dispersion: 1.0,
            smoothing: Smoothing { power: 1.0, row_power: 1.0, row_prior: 1.0, column_prior: 1.0 },
        }
    }
}
