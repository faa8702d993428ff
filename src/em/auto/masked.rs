//! A quick fit to a table with a tenth of its cells hidden, to be judged on those cells.
//!
//! Hiding whole cells asks whether a row's other cells tell what is in this one. Lumps, such as an
//! order for twelve or a word's repeats, cannot help with that, as they do with held-out tokens.
//! A hidden cell is unknown, not 0: each pass fills it with what the model expects.

use rand::{rngs::Xoshiro256PlusPlus as Generator, seq::SliceRandom};

use crate::{
    counts::{Cell, Counts},
    em::{
        Factors,
        factors::{add_scaled, normalise},
        groups::{Groups, Points},
        margins::{Margins, with_counts},
        pass::expected_counts,
        start::generator,
    },
    model::Smoothing,
};

const PARTS: usize = 10;
/// A narrow table has fewer parts, so that a row hides about this many columns.
const LEAST_HIDDEN: usize = 3;
/// A row's visible cells never stand for less than this share of it.
const LEAST_VISIBLE: f64 = 0.1;
const EPOCHS: usize = 4;

/// Every row and every column is dealt to one of up to ten parts. A row hides the columns of its part.
#[derive(Debug)]
pub(crate) struct Mask {
    visible: Counts,
    margins: Margins,
    /// The hidden cells that have counts, in rows and columns that have visible ones too.
    hidden: Vec<Cell>,
    row_parts: Vec<usize>,
    column_parts: Vec<usize>,
    directions: Points,
    evidence: Points,
}

impl Mask {
    /// Up to ten masks, no two of which hide the same cell.
    pub fn deal(counts: &Counts, masks: usize, seed: u32) -> Vec<Self> {
        let mut generator = generator(seed, 0);
        let kinds = (counts.columns() / LEAST_HIDDEN).clamp(2, PARTS);
        let [row_parts, column_parts] = [counts.rows(), counts.columns()].map(|length| {
            let mut parts: Vec<usize> = (0..length).map(|index| index % kinds).collect();
            parts.shuffle(&mut generator);
            parts
        });
        let mask = |turn: usize| {
            let row_parts = row_parts.iter().map(|part| (part + turn) % kinds).collect();
            Self::new(counts, row_parts, column_parts.clone())
        };
        (0..masks.min(kinds)).filter_map(mask).collect()
    }

    fn new(counts: &Counts, row_parts: Vec<usize>, column_parts: Vec<usize>) -> Option<Self> {
        let (mut hidden, visible): (Vec<Cell>, Vec<Cell>) = counts
            .cells()
            .partition(|cell| row_parts[cell.row as usize] == column_parts[cell.column as usize]);
        let visible = Counts::from_cells(counts.rows(), counts.columns(), visible).ok()?;
        let margins = Margins::new(&visible);
        hidden.retain(|cell| margins.has_row_and_column(cell));
        let (directions, evidence) = (Points::directions(&visible), Points::evidence(&visible));
        Some(Self { visible, margins, hidden, row_parts, column_parts, directions, evidence })
    }
}

#[derive(Debug)]
pub(crate) struct MaskedFit {
    smoothing: Smoothing,
    factors: Factors,
    next: Factors,
}

impl MaskedFit {
    /// `number` tells apart the fits of one seed. The priors begin at those of `earlier`, if given.
    pub fn new(
        mask: &Mask,
        k: usize,
        seed: u32,
        number: usize,
        earlier: Option<Smoothing>,
    ) -> Self {
        let generator: &mut Generator = &mut generator(seed, number + 1);
        let mut groups = Groups::by_angle(&mask.directions, k, 2 * k, generator);
        groups.sort_by_likelihood(&mask.evidence, EPOCHS, generator);
        groups.fill_empty(&mask.directions, generator);
        let smoothing = earlier.unwrap_or(Smoothing::first_guess(k, 1.0));
        let factors = smoothing.start(&mask.visible, &mask.margins, &groups);
        Self { smoothing, next: factors.clone(), factors }
    }

    pub fn factors(&self) -> &Factors {
        &self.factors
    }

    pub fn smoothing(&self) -> Smoothing {
        self.smoothing
    }

    /// One smoothed iteration, in which hidden cells count as expected, and one step of the priors.
    pub fn step(&mut self, mask: &Mask) {
        let Self { smoothing, factors, next } = self;
        let (k, total) = (factors.k(), mask.margins.total);
        let (_, mut topic_totals) =
            expected_counts(&mask.visible, factors.theta(), factors.phi(), next, false, |_| {});
        let hidden_shares = hidden_shares(mask, factors);
        // For each part, the sum of n(x) P(z|x) over the rows that hide it.
        let mut hiding = vec![0.0; PARTS * k];
        for (x, row) in next.theta.chunks_exact_mut(k).enumerate() {
            let (theta, part) = (factors.theta_of(x), mask.row_parts[x] * k);
            let shares = &hidden_shares[part..][..k];
            let (length, _) = whole_row(mask.margins.rows[x], theta, shares);
            add_scaled(&mut hiding[part..][..k], length, theta);
            for ((count, theta), share) in row.iter_mut().zip(theta).zip(shares) {
                *count += length * theta * share + smoothing.row_prior / total;
            }
            normalise(row);
        }
        for (y, word) in next.phi.chunks_exact_mut(k).enumerate() {
            let hidden = &hiding[mask.column_parts[y] * k..][..k];
            for ((sum, hidden), phi) in word.iter_mut().zip(hidden).zip(factors.phi_of(y)) {
                *sum = (*sum + hidden) * phi * total;
            }
        }
        smoothing.estimate_phi(&mut next.phi, &mask.margins);
        std::mem::swap(factors, next);
        topic_totals.iter_mut().for_each(|share| *share *= total);
        *smoothing = smoothing.improved(factors, &mask.margins, &topic_totals, &mask.hidden).0;
    }

    /// The variance of the hidden counts around what the model expects, over their mean.
    pub fn dispersion(&self, mask: &Mask) -> f64 {
        let rows = self.whole_rows(mask);
        let (mut variance, mut total) = (0.0, 0.0);
        for cell in &mask.hidden {
            let (x, y) = (cell.row as usize, cell.column as usize);
            // On average n (n - m) is the variance of n, and cells without counts add nothing.
            variance += cell.count * (cell.count - rows[x].0 * self.factors.probability(x, y));
            total += cell.count;
        }
        if total > 0.0 { variance / total } else { 0.0 }
    }

    fn whole_rows(&self, mask: &Mask) -> Vec<(f64, f64)> {
        let (k, shares) = (self.factors.k(), hidden_shares(mask, &self.factors));
        let row = |(x, part): (usize, &usize)| {
            let visible = mask.margins.rows[x] * mask.margins.total;
            whole_row(visible, self.factors.theta_of(x), &shares[part * k..][..k])
        };
        mask.row_parts.iter().enumerate().map(row).collect()
    }

    /// For each row, two log-likelihoods of its hidden cells, less what no model changes: that of
    /// their counts (Poisson), and that of only how their total is divided among them.
    pub fn scores(&self, mask: &Mask) -> [Vec<f64>; 2] {
        let rows = self.whole_rows(mask);
        let mut of_counts: Vec<f64> =
            rows.iter().map(|(length, hidden)| -length * hidden).collect();
        let mut of_division = vec![0.0; rows.len()];
        for cell in &mask.hidden {
            let (x, y) = (cell.row as usize, cell.column as usize);
            let ((length, hidden), p) = (rows[x], self.factors.probability(x, y));
            of_counts[x] += cell.count * libm::log(length * p);
            of_division[x] += cell.count * libm::log(p / hidden);
        }
        [of_counts, of_division]
    }
}

/// For each part and topic, the share of the topic that lies in that part's columns.
fn hidden_shares(mask: &Mask, factors: &Factors) -> Vec<f64> {
    let k = factors.k();
    let mut shares = vec![0.0; PARTS * k];
    for (y, part) in with_counts(mask.column_parts.iter().enumerate(), &mask.margins.columns) {
        add_scaled(&mut shares[part * k..][..k], 1.0, factors.phi_of(y));
    }
    shares
}

/// The total that a row should have, given its `visible` total; and the share of it that is hidden.
fn whole_row(visible: f64, theta: &[f64], hidden_shares: &[f64]) -> (f64, f64) {
    let hidden: f64 = theta.iter().zip(hidden_shares).map(|(theta, share)| theta * share).sum();
    (visible / (1.0 - hidden).max(LEAST_VISIBLE), hidden)
}
