//! The same fit on the training tokens of every fold.

use super::{Recipe, Split};
use crate::em::{Factors, Run, Search};

/// Fits the folds one after another.
#[derive(Debug)]
pub(super) struct FoldFits {
    recipe: Recipe,
    starts: std::vec::IntoIter<Factors>,
    search: Option<Search>,
    done: Vec<Run>,
}

impl FoldFits {
    /// `starts` has one entry a fold, or none to begin afresh.
    pub fn new(recipe: Recipe, starts: Vec<Factors>) -> Self {
        Self { recipe, starts: starts.into_iter(), search: None, done: Vec::new() }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// Returns false once every fold is fitted.
    pub fn step(&mut self, split: &Split) -> bool {
        let Some(fold) = split.folds().get(self.done.len()) else { return false };
        let counts = &fold.training;
        match self.search.as_mut().map(|search| search.step()) {
            None => {
                let settings = self.recipe.settings(counts, self.starts.next());
                self.search = Some(Search::new(&settings));
            }
            Some(false) => self.done.extend(self.search.take().map(Search::into_best)),
            Some(true) => {}
        }
        true
    }

    /// The best run of each fold that is finished.
    pub fn runs(&self) -> &[Run] {
        &self.done
    }

    pub fn log_probabilities(&self, split: &Split) -> Vec<f64> {
        split.log_probabilities(self.done.iter().map(Run::factors))
    }
}
