use std::ops::Range;

use super::{Comparison, Run, Search, Settings, auto::Preparation, groups::Groups};
use crate::{counts::Counts, model::Model};

/// Two converged starts are equally good if their objectives differ by at most this share.
const EQUALLY_GOOD: f64 = 1e-7;

/// A whole fit by any method, in short steps, so that a caller can show progress and give up.
#[derive(Debug)]
pub struct Fitting {
    settings: Settings,
    stage: Stage,
    /// Those of each start of a smoothed fit.
    groupings: Vec<Groups>,
}

#[derive(Debug)]
enum Stage {
    Preparing(Preparation),
    Searching(Box<Search>),
}

/// Where a fit has got to.
pub enum Progress<'a> {
    /// This share of what comes before the first iteration is done.
    Preparing(f64),
    Iterating(&'a Run),
}

impl Fitting {
    /// Takes on some of the starts: see [`Settings::share_of_starts`]. `report` is that of
    /// [`Run::reporting`].
    pub fn new(
        counts: &Counts,
        settings: &Settings,
        starts: Range<usize>,
        report: &dyn Fn(f64),
    ) -> Self {
        let stage = if settings.is_smoothed() {
            Stage::Preparing(Preparation::new(counts))
        } else {
            Stage::Searching(Box::new(Search::over(counts, settings, starts, report)))
        };
        Self { settings: settings.clone(), stage, groupings: Vec::new() }
    }

    /// Does the next piece of work, or returns false if there is none.
    pub fn step(&mut self, counts: &Counts, report: &dyn Fn(f64)) -> bool {
        match &mut self.stage {
            Stage::Searching(search) => return search.step_reporting(counts, report),
            Stage::Preparing(preparation) => {
                if let Some((run, groupings)) = preparation.step(counts, &self.settings) {
                    self.stage = Stage::Searching(Box::new(Search::from(run)));
                    self.groupings = groupings;
                }
            }
        }
        true
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> Progress<'_> {
        match &self.stage {
            Stage::Preparing(it) => Progress::Preparing(it.fraction(&self.settings)),
            Stage::Searching(search) => Progress::Iterating(search.run()),
        }
    }

    /// A first answer, as soon as there is one.
    pub fn draft(&self, counts: &Counts) -> Option<Model> {
        let run = match &self.stage {
            Stage::Preparing(preparation) => {
                let mut run = preparation.draft(counts, &self.settings)?;
                run.step(counts);
                run
            }
            Stage::Searching(search) => search.run().clone(),
        };
        Some(run.into_model(counts))
    }

    /// Does whatever is left, and gives the best model.
    pub fn finish(mut self, counts: &Counts) -> Model {
        while self.step(counts, &|_| {}) {}
        let Stage::Searching(search) = self.stage else { unreachable!("it has been stepped") };
        let (best, rivals) = search.into_best_and_rivals();
        let mut model = best.into_model(counts);
        // With a notice already, K is too large for any topic to be determined.
        if self.groupings.len().max(rivals.len()) < 2 || !model.notices.is_empty() {
            return model;
        }
        // The groupings know nothing of a background or seeds, so they cannot vouch for such topics.
        if self.settings.options().is_steered() {
            return model;
        }
        let comparison = Comparison::new(&model.pz, &model.py_given_z);
        let grouped = self.groupings.iter().map(|groups| groups.column_counts(counts));
        let fitted = rivals.iter().map(|rival| rival.factors.phi().to_vec());
        model.returns = Some(comparison.returns(grouped.chain(fitted)));
        let objective = model.summary.objective;
        let equals = rivals.iter().filter(|rival| {
            rival.converged && objective - rival.objective <= EQUALLY_GOOD * objective.abs()
        });
        let equals: Vec<_> = equals.map(|rival| &rival.factors).collect();
        model.notices.extend(comparison.widest_range(&model, &equals));
        model
    }
}
