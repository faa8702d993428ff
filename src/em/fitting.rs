use super::{
    Comparison, FitError, Options, Run, Search, Settings, auto::Preparation, groups::Groups,
};
use crate::{cores, counts::Counts, model::Model};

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
#[derive(Debug)]
pub enum Progress<'a> {
    /// This share of what comes before the first iteration is done.
    Preparing(f64),
    Iterating(&'a Run),
}

impl Options {
    /// The best model among the starts.
    pub fn fit(&self, counts: &Counts) -> Result<Model, FitError> {
        let settings = self.clone().check(counts)?;
        let parts = cores::count();
        let fit_part = |part| Some(Fitting::part(&settings, part, parts, &|_| {})?.finish());
        let models = cores::map(parts, fit_part).into_iter().flatten();
        let is_better = |a: &Model, b: &Model| a.summary.objective > b.summary.objective;
        let best = models.reduce(|best, model| if is_better(&model, &best) { model } else { best });
        Ok(best.expect("some part has a start"))
    }
}

impl Fitting {
    pub fn new(settings: &Settings) -> Self {
        Self::part(settings, 0, 1, &|_| {}).expect("the only part has every start")
    }

    /// Takes on part number `part` of the starts, split into `parts`; nothing if that has none.
    /// `report` is that of [`Run::reporting`].
    pub(crate) fn part(
        settings: &Settings,
        part: usize,
        parts: usize,
        report: &dyn Fn(f64),
    ) -> Option<Self> {
        let starts = Some(settings.share_of_starts(part, parts)).filter(|it| !it.is_empty())?;
        let stage = if settings.is_smoothed() {
            Stage::Preparing(Preparation::new(settings))
        } else {
            Stage::Searching(Box::new(Search::over(settings, starts, report)))
        };
        Some(Self { settings: settings.clone(), stage, groupings: Vec::new() })
    }

    /// Does the next piece of work, or returns false if there is none.
    pub fn step(&mut self) -> bool {
        self.step_reporting(&|_| {})
    }

    pub(crate) fn step_reporting(&mut self, report: &dyn Fn(f64)) -> bool {
        match &mut self.stage {
            Stage::Searching(search) => return search.step_reporting(report),
            Stage::Preparing(preparation) => {
                if let Some((run, groupings)) = preparation.step(&self.settings) {
                    self.stage = Stage::Searching(Box::new(Search::from(run)));
                    self.groupings = groupings;
                }
            }
        }
        true
    }

    #[cfg(feature = "core")]
    pub(crate) fn lacks_groups(&self) -> bool {
        matches!(&self.stage, Stage::Preparing(Preparation::Grouping(it)) if it.starts.iter().any(Option::is_none))
    }

    /// The groups of one start of a smoothed fit, for a fit with the same settings elsewhere.
    #[cfg(feature = "core")]
    pub(crate) fn group_rows(&self, start: usize) -> Option<Vec<u32>> {
        let Stage::Preparing(Preparation::Grouping(grouping)) = &self.stage else { return None };
        Some(grouping.start(&self.settings, start).to_numbers())
    }

    /// Takes the result of [`Fitting::group_rows`], which spares work and changes no number.
    #[cfg(feature = "core")]
    pub(crate) fn take_groups(&mut self, start: usize, numbers: &[u32]) {
        if let Stage::Preparing(Preparation::Grouping(grouping)) = &mut self.stage {
            grouping.starts[start] = Some(Groups::from_numbers(self.settings.k(), numbers));
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> Progress<'_> {
        match &self.stage {
            Stage::Preparing(it) => Progress::Preparing(it.fraction()),
            Stage::Searching(search) => Progress::Iterating(search.run()),
        }
    }

    /// A first answer, as soon as there is one.
    pub fn draft(&self) -> Option<Model> {
        let run = match &self.stage {
            Stage::Preparing(preparation) => {
                let mut run = preparation.draft(&self.settings)?;
                run.step();
                run
            }
            Stage::Searching(search) => search.run().clone(),
        };
        Some(run.into_model())
    }

    /// Does whatever is left, and gives the best model.
    pub fn finish(mut self) -> Model {
        while self.step() {}
        let Stage::Searching(search) = self.stage else { unreachable!("it has been stepped") };
        let (best, rivals) = search.into_best_and_rivals();
        let mut model = best.into_model();
        // With a notice already, K is too large for any topic to be determined.
        if self.groupings.len().max(rivals.len()) < 2 || !model.notices.is_empty() {
            return model;
        }
        // The groupings know nothing of a background or seeds, so they cannot vouch for such topics.
        if self.settings.options().is_steered() {
            return model;
        }
        let comparison = Comparison::new(&model.pz, &model.py_given_z);
        let grouped =
            self.groupings.iter().map(|groups| groups.column_counts(self.settings.counts()));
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
