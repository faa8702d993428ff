//! EM for scarce counts: the same pass, with the two tables changed before and after it.
//!
//! ```text
//! E-step   P(z|x,y) is proportional to theta(x,z)^row_power phi(y,z)^power
//! M-step   theta(x,z) is proportional to n(x,z) + row_prior
//!          phi(y,z)   is proportional to n(y,z) + column_prior
//! ```
//!
//! By the same argument as for plain EM, no iteration lowers
//!
//! ```text
//! sum of n(x,y) ln (sum over z of theta^row_power phi^power)
//!     + row_power * row_prior * sum of ln theta + power * column_prior * sum of ln phi
//! ```
//!
//! Rows and columns without counts take no part.

use super::{
    Factors,
    factors::{normalise, normalise_topics},
    groups::Groups,
    margins::{Margins, with_counts},
    pass::expected_counts,
    power::Tempering,
};
use crate::{counts::Counts, model::Smoothing};

/// The share of a row that begins spread over all topics, and not in its group's.
const DOUBT: f64 = 0.2;

impl Smoothing {
    /// One iteration from `from` into `to`. Returns the objective at `from` if it `is_scored`, and n(z).
    /// `tempering` is that of this smoothing.
    pub(super) fn pass(
        &self,
        counts: &Counts,
        margins: &Margins,
        tempering: &Tempering,
        from: &Factors,
        to: &mut Factors,
        is_scored: bool,
    ) -> (f64, Vec<f64>) {
        let (k, total) = (from.k, counts.total());
        let [theta, phi] = tempering.of(from);
        // The kernel works in shares of the total, so the priors do too.
        let (sum, mut topic_totals) = expected_counts(counts, &theta, &phi, to, is_scored, |row| {
            row.iter_mut().for_each(|count| *count += self.row_prior / total);
            normalise(row);
        });
        to.phi.iter_mut().zip(phi.iter()).for_each(|(sum, weight)| *sum *= weight * total);
        self.estimate_phi(&mut to.phi, margins);
        to.fill_empty_rows(counts, &topic_totals);
        topic_totals.iter_mut().for_each(|share| *share *= total);
        if !is_scored {
            return (0.0, topic_totals);
        }
        let priors = self.row_power * self.row_prior * sum_of_logs(&from.theta, k, &margins.rows)
            + self.power * self.column_prior * sum_of_logs(&from.phi, k, &margins.columns);
        (sum + priors, topic_totals)
    }

    /// Each topic as one group's counts, and each row mostly in its group's topic.
    pub(super) fn start(&self, counts: &Counts, margins: &Margins, groups: &Groups) -> Factors {
        let k = groups.k();
        let mut theta = vec![DOUBT / k as f64; counts.rows() * k];
        for (x, theta) in theta.chunks_exact_mut(k).enumerate() {
            groups.of(x).into_iter().for_each(|z| theta[z] += 1.0 - DOUBT);
            normalise(theta);
        }
        let mut phi = groups.column_counts(counts);
        self.estimate_phi(&mut phi, margins);
        Factors { k, theta, phi }
    }

    /// From n(y,z) to P(y|z).
    pub(super) fn estimate_phi(&self, counts: &mut [f64], margins: &Margins) {
        let k = counts.len() / margins.columns.len();
        for word in with_counts(counts.chunks_exact_mut(k), &margins.columns) {
            word.iter_mut().for_each(|count| *count += self.column_prior);
        }
        normalise_topics(counts, k);
    }

    /// The objective when all topics are alike.
    pub(super) fn without_topics(&self, counts: &Counts, margins: &Margins, k: usize) -> f64 {
        let (k, total) = (k as f64, counts.total());
        let columns = with_counts(margins.columns.iter(), &margins.columns);
        let padded: Vec<f64> = columns.map(|py| py * total + k * self.column_prior).collect();
        let sum: f64 = padded.iter().sum();
        let columns: f64 = padded.iter().map(|count| count * libm::log(count / sum)).sum();
        let rows = with_counts(0.., &margins.rows).count() as f64;
        let evenness = (1.0 - self.row_power) * total - self.row_power * rows * k * self.row_prior;
        self.power * columns + evenness * libm::log(k)
    }
}

/// Multiplying is far quicker than taking logarithms, so they are taken only of long products.
fn sum_of_logs(table: &[f64], k: usize, shares: &[f64]) -> f64 {
    let (mut sum, mut product) = (0.0, 1.0);
    for row in with_counts(table.chunks_exact(k), shares) {
        for probability in row {
            product *= probability;
            if product < 1e-200 {
                sum += libm::log(product);
                product = 1.0;
            }
        }
    }
    sum + libm::log(product)
}
