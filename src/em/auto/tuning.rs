//! Finding the smoothing that predicts a held-out tenth of the tokens best.
//!
//! Each power gets a short run from the same groups. After every pass, the two priors take a step
//! towards the values that would have predicted best. The search walks along the powers until the
//! score gets worse.

use rand::{RngExt, rngs::Xoshiro256PlusPlus as Generator};

use crate::{
    counts::{Cell, Counts},
    em::{
        Factors,
        defaults::Work,
        groups::{Groups, Points},
        margins::Margins,
        power::Tempering,
    },
    model::Smoothing,
};

/// The powers of P(y|z) and of P(z|x).
const POWERS: [[f64; 2]; 5] = [[1.0, 1.0], [0.8, 1.0], [0.65, 1.0], [0.5, 1.0], [0.8, 0.8]];
/// The last is no part of the walk. It frees long rows that would stay in their groups, as those of
/// ratings do, but blurs the topics of text.
const SOFT: usize = POWERS.len() - 1;
/// So it must win by this log-probability a token,
const SOFT_HANDICAP: f64 = 0.04;
/// and is tried only from this K, and from this many non-zero cells in an average row.
const SOFT_K: usize = 10;
const SOFT_CELLS: usize = 30;
/// Where the walk begins.
const FIRST: usize = 2;
const HELD_OUT: f64 = 0.1;
/// If so many held-out tokens are predicted no better than at K = 1, there are no topics to find.
const AMPLE_TOKENS: f64 = 200.0;
/// A short run has not converged, so it is credited with its last pass's gain this many times more.
const PASSES_AHEAD: f64 = 3.0;
/// Of powers that predict almost alike, the lower gives clearer topics. For each 1 that it lies
/// lower, it is credited with this share of its lead over K = 1,
const CREDIT: f64 = 0.1;
/// but with no more than this log-probability a token.
const MOST_CREDIT: f64 = 0.04;
/// Below this lead, a low power would only freeze the groups that the run began with, so it loses.
const FAINT: f64 = 0.1;

pub(super) fn first_guess(k: usize) -> Smoothing {
    Smoothing::first_guess(k, POWERS[FIRST][0])
}

#[derive(Debug)]
pub(in crate::em) struct Tuning {
    training: Counts,
    margins: Margins,
    /// Only those whose row and column have counts in training.
    held_out: Vec<Cell>,
    groups: Groups,
    passes: usize,
    /// For each power tried: its score with its credits, and the smoothing that it ended with.
    scores: [Option<(f64, Smoothing)>; POWERS.len()],
    current: ShortRun,
}

#[derive(Debug)]
struct ShortRun {
    /// Its place among the powers.
    rung: usize,
    smoothing: Smoothing,
    tempering: Tempering,
    passes: usize,
    /// After the last pass.
    score: f64,
    factors: Factors,
    next: Factors,
}

impl Tuning {
    pub fn new(counts: &Counts, groups: &Groups, generator: &mut Generator) -> Self {
        let mut held_out = Vec::new();
        let are_ratings = are_ratings(counts);
        let kept = |cell: Cell| {
            // A rating is one observation, however many stars it has.
            let unit = if are_ratings { cell.count } else { 1.0 };
            let held = unit * (HELD_OUT * (cell.count / unit) + generator.random::<f64>()).floor();
            held_out.extend((held > 0.0).then_some(Cell { count: held, ..cell }));
            cell.count - held
        };
        let training = counts.thinned(kept).unwrap_or_else(|_| counts.clone());
        let margins = Margins::new(&training);
        held_out.retain(|cell| margins.has_row_and_column(cell));
        // The groups have seen the held-out tokens, so each row chooses again without them.
        let mut groups = groups.clone();
        groups.sort_by_likelihood(&Points::evidence(&training), 1, generator);
        let smoothing = first_guess(groups.k());
        let factors = smoothing.start(&training, &margins, &groups);
        Self {
            passes: Work::new(counts, groups.k()).tuning_passes(),
            current: ShortRun {
                rung: FIRST,
                smoothing,
                tempering: Tempering::new(1.0, Some(smoothing)),
                passes: 0,
                score: 0.0,
                next: factors.clone(),
                factors,
            },
            scores: [None; POWERS.len()],
            training,
            margins,
            held_out,
            groups,
        }
    }

    pub fn fraction(&self) -> f64 {
        let done = self.scores.iter().flatten().count() * self.passes + self.current.passes;
        (done as f64 / (POWERS.len() * self.passes) as f64).min(1.0)
    }

    /// One pass. The last gives the result.
    pub fn step(&mut self) -> Option<Smoothing> {
        let run = &mut self.current;
        let (_, topic_totals) = run.smoothing.pass(
            &self.training,
            &self.margins,
            &run.tempering,
            &run.factors,
            &mut run.next,
            false,
        );
        std::mem::swap(&mut run.factors, &mut run.next);
        let (improved, score) =
            run.smoothing.improved(&run.factors, &self.margins, &topic_totals, &self.held_out);
        let gain = score - run.score;
        (run.smoothing, run.score, run.passes) = (improved, score, run.passes + 1);
        if run.passes < self.passes {
            return None;
        }
        let rate = if score < FAINT { -1.0 } else { (CREDIT * score).min(MOST_CREDIT) };
        let credit = if run.rung == SOFT { -SOFT_HANDICAP } else { (1.0 - improved.power) * rate };
        self.scores[run.rung] = Some((score + PASSES_AHEAD * gain + credit, improved));

        let tried = self.scores.iter().enumerate().filter_map(|(rung, it)| Some((rung, (*it)?)));
        let (best, (lead, smoothing)) = tried.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0))?;
        let neighbours = [best.wrapping_sub(1), best + 1].into_iter();
        let walk = neighbours.filter(|&rung| best != SOFT && rung < SOFT);
        let has_long_rows = self.training.non_zeros() >= SOFT_CELLS * self.training.rows();
        let soft = (has_long_rows && self.groups.k() >= SOFT_K).then_some(SOFT);
        let Some(rung) = walk.chain(soft).find(|&rung| self.scores[rung].is_none()) else {
            let tokens: f64 = self.held_out.iter().map(|cell| cell.count).sum();
            // Without topics to find, the rows would keep the groups that chance gave them.
            let is_noise = lead <= 0.0 && tokens >= AMPLE_TOKENS;
            let flat = Smoothing {
                power: 1.0,
                row_power: 1.0,
                ..smoothing.utmost(&self.margins, self.groups.k() as f64)
            };
            return Some(if is_noise { flat } else { smoothing });
        };
        let run = &mut self.current;
        (run.rung, run.passes) = (rung, 0);
        let [power, row_power] = POWERS[rung];
        run.smoothing = Smoothing { power, row_power, ..smoothing };
        run.tempering = Tempering::new(1.0, Some(run.smoothing));
        run.factors = run.smoothing.start(&self.training, &self.margins, &self.groups);
        None
    }
}

/// Whether a sparse table holds points on a short scale. Scarce single draws would be mostly ones.
fn are_ratings(counts: &Counts) -> bool {
    let values = counts.sparse_rows().2;
    let ones = values.iter().filter(|&&count| count == 1.0).count();
    let is_sparse = 2.0 * (values.len() as f64) < counts.rows() as f64 * counts.columns() as f64;
    is_sparse && ones * 5 < values.len() && values.iter().all(|&count| count <= 10.0)
}
