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
    },
    model::Smoothing,
};

const POWERS: [f64; 4] = [1.0, 0.8, 0.65, 0.5];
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
    Smoothing::first_guess(k, POWERS[FIRST])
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
    passes: usize,
    /// After the last pass.
    score: f64,
    factors: Factors,
    next: Factors,
}

impl Tuning {
    pub fn new(counts: &Counts, groups: &Groups, generator: &mut Generator) -> Self {
        let (mut kept, mut held_out) = (Vec::with_capacity(counts.non_zeros()), Vec::new());
        for cell in counts.cells() {
            let held = (HELD_OUT * cell.count + generator.random::<f64>()).floor();
            kept.push(Cell { count: (cell.count - held).max(0.0), ..cell });
            held_out.extend((held > 0.0).then_some(Cell { count: held, ..cell }));
        }
        let training = Counts::from_cells(counts.rows(), counts.columns(), kept)
            .unwrap_or_else(|_| counts.clone());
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
        let (_, topic_totals) =
            run.smoothing.pass(&self.training, &self.margins, &run.factors, &mut run.next);
        std::mem::swap(&mut run.factors, &mut run.next);
        let (improved, score) =
            run.smoothing.improved(&run.factors, &self.margins, &topic_totals, &self.held_out);
        let gain = score - run.score;
        (run.smoothing, run.score, run.passes) = (improved, score, run.passes + 1);
        if run.passes < self.passes {
            return None;
        }
        let rate = if score < FAINT { -1.0 } else { (CREDIT * score).min(MOST_CREDIT) };
        let credit = (1.0 - improved.power) * rate;
        self.scores[run.rung] = Some((score + PASSES_AHEAD * gain + credit, improved));

        let tried = self.scores.iter().enumerate().filter_map(|(rung, it)| Some((rung, (*it)?)));
        let (best, (lead, smoothing)) = tried.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0))?;
        let mut neighbours = [best.wrapping_sub(1), best + 1].into_iter();
        let Some(rung) = neighbours.find(|&rung| self.scores.get(rung) == Some(&None)) else {
            let tokens: f64 = self.held_out.iter().map(|cell| cell.count).sum();
            // Without topics to find, the rows would keep the groups that chance gave them.
            let is_noise = lead <= 0.0 && tokens >= AMPLE_TOKENS;
            let flat =
                Smoothing { power: 1.0, ..smoothing.utmost(&self.margins, self.groups.k() as f64) };
            return Some(if is_noise { flat } else { smoothing });
        };
        let run = &mut self.current;
        (run.rung, run.passes) = (rung, 0);
        run.smoothing = Smoothing { power: POWERS[rung], ..smoothing };
        run.factors = run.smoothing.start(&self.training, &self.margins, &self.groups);
        None
    }
}
