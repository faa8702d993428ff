//! A background topic and seed words: the same pass,
//! with the two tables changed before and after it.
//!
//! ```text
//! background   the last topic has P(y|z) = P(y), and the same share of every row
//! seeds        phi(y,z) is proportional to n(y,z) + imaginary counts, which are topic z's prior
//! ```
//!
//! The imaginary counts are spread like the rows that hold the seeds. Given to the seeds alone, they
//! put those at the head of a topic that is otherwise about something else.
//!
//! Both are still M-steps, so no iteration lowers the objective plus the log of the seeds' prior.

use super::{
    Factors, FitError, Options,
    factors::{TINY, normalise},
    margins::Margins,
};
use crate::counts::Counts;

impl Options {
    pub(super) fn is_steered(&self) -> bool {
        self.background_share() > 0.0 || !self.seed_columns.is_empty()
    }

    fn background_share(&self) -> f64 {
        self.background.unwrap_or(0.0)
    }

    /// The topics but for the background.
    fn free_topics(&self) -> usize {
        self.k - usize::from(self.background_share() > 0.0)
    }

    pub(super) fn check_steering(&self, counts: &Counts) -> Result<(), FitError> {
        if !(0.0..1.0).contains(&self.background_share()) {
            return Err(FitError::BadBackground);
        }
        let wanted = self.seed_columns.len().max(1);
        if wanted > self.free_topics() {
            return Err(FitError::TooFewTopics { least: wanted + self.k - self.free_topics() });
        }
        let totals = counts.column_totals();
        let has_counts = |&y: &u32| totals.get(y as usize).is_some_and(|&total| total > 0.0);
        let is_list = |seeds: &Vec<u32>| !seeds.is_empty() && seeds.iter().all(has_counts);
        self.seed_columns.iter().all(is_list).then_some(()).ok_or(FitError::BadSeedColumns)
    }
}

#[derive(Debug)]
pub(super) struct Steering {
    background: f64,
    /// For each seeded topic, its prior's P(y|z).
    priors: Vec<Vec<f64>>,
    /// The imaginary counts of each prior: as many as an average topic has real ones.
    strength: f64,
}

impl Steering {
    pub fn new(counts: &Counts, options: &Options) -> Option<Self> {
        let background = options.background_share();
        options.is_steered().then(|| Self {
            background,
            priors: options.seed_columns.iter().map(|seeds| company(counts, seeds)).collect(),
            strength: counts.total() * (1.0 - background) / options.free_topics() as f64,
        })
    }

    /// Makes an ordinary start a steered one. Each prior takes over the topic that is most like it,
    /// and the background takes over the smallest of the rest.
    pub fn arrange(&self, margins: &Margins, start: &mut Factors) {
        let k = start.k;
        for (z, prior) in self.priors.iter().enumerate() {
            let overlap = |topic| {
                prior
                    .iter()
                    .zip(start.phi.chunks_exact(k))
                    .map(|(p, word)| p.min(word[topic]))
                    .sum()
            };
            swap_topics(start, z, highest(z..k, &overlap));
        }
        self.add_priors(start, &vec![self.strength; k]);
        if self.background > 0.0 {
            let pz = start.pz(&margins.rows);
            swap_topics(start, k - 1, highest(self.priors.len()..k, &|topic| -pz[topic]));
        }
    }

    /// Puts the background in its place, and leaves the other topics' proportions in each row.
    pub fn hold_background(&self, margins: &Margins, factors: &mut Factors) {
        if self.background == 0.0 {
            return;
        }
        let k = factors.k;
        for row in factors.theta.chunks_exact_mut(k) {
            let (others, background) = row.split_at_mut(k - 1);
            others.iter_mut().for_each(|other| *other += TINY);
            normalise(others);
            others.iter_mut().for_each(|other| *other *= 1.0 - self.background);
            background[0] = self.background;
        }
        for (word, &py) in factors.phi.chunks_exact_mut(k).zip(&margins.columns) {
            word[k - 1] = py;
        }
    }

    /// Finishes an M-step that made each topic's P(y|z) from `totals` counts.
    pub fn add_priors(&self, factors: &mut Factors, totals: &[f64]) {
        for (z, prior) in self.priors.iter().enumerate() {
            let weight = self.strength / (self.strength + totals[z]);
            for (word, p) in factors.phi.chunks_exact_mut(factors.k).zip(prior) {
                word[z] += weight * (p - word[z]);
            }
        }
    }

    /// Less what it is for topics that are all alike.
    pub fn log_prior(&self, margins: &Margins, factors: &Factors) -> f64 {
        let mut sum = 0.0;
        for (z, prior) in self.priors.iter().enumerate() {
            for (y, p) in prior.iter().enumerate().filter(|(_, p)| **p > 0.0) {
                sum += p * libm::log(factors.phi_of(y)[z].max(TINY) / margins.columns[y]);
            }
        }
        self.strength * sum
    }
}

/// The mean of the rows' own P(y|x), each weighted by its count of the seeds.
fn company(counts: &Counts, seeds: &[u32]) -> Vec<f64> {
    let mut sums = vec![0.0; counts.columns()];
    for (x, total) in counts.row_totals().into_iter().enumerate() {
        let row = counts.row(x);
        let count_of = |y| Some(row.values[row.columns.binary_search(y).ok()?]);
        let hits: f64 = seeds.iter().filter_map(count_of).sum();
        row.cells().for_each(|(y, count)| sums[y] += hits * (count / total));
    }
    normalise(&mut sums);
    sums
}

fn highest(topics: std::ops::Range<usize>, score: &dyn Fn(usize) -> f64) -> usize {
    topics.reduce(|best, z| if score(z) > score(best) { z } else { best }).unwrap_or(0)
}

fn swap_topics(factors: &mut Factors, first: usize, second: usize) {
    for table in [&mut factors.theta, &mut factors.phi] {
        table.chunks_exact_mut(factors.k).for_each(|row| row.swap(first, second));
    }
}
