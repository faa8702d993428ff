//! The classic sweep: plain maximum likelihood on all the data, judged by AIC and BIC.

use serde::{Deserialize, Serialize};

use super::{Choice, Recipe, SelectError, Task, Verdict, recipe::pass_work, summary::top_columns};
use crate::{
    counts::Counts,
    em::{Search, Settings, used_sides},
};

/// Multiplications to spend on each start, within the limits on its passes. Late passes gain far
/// less than AIC charges for a topic.
const WORK_A_FIT: f64 = 6e7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ClassicScore {
    pub recipe: Recipe,
    pub log_likelihood: f64,
    /// K (X + Y - K) - 1 over the rows and columns that have counts, and at most X Y - 1.
    pub parameters: f64,
    /// 2 parameters - 2 log-likelihood.
    pub aic: f64,
    /// ln(tokens) parameters - 2 log-likelihood.
    pub bic: f64,
    pub top_columns: Vec<Vec<u32>>,
}

#[derive(Debug)]
pub struct ClassicScoring {
    counts: Counts,
    recipe: Recipe,
    search: Search,
}

impl ClassicScoring {
    /// Of the settings, only K, the seed and the number of starts matter.
    pub fn new(settings: &Settings) -> Result<Self, SelectError> {
        let counts = settings.counts();
        let (k, seed, restarts) = (settings.k(), settings.seed(), settings.restarts());
        let max_iterations = ((WORK_A_FIT / pass_work(counts, k)) as usize).clamp(8, 2_000);
        let recipe = Recipe { k, seed, beta: 1.0, restarts, max_iterations };
        let search = Search::new(&recipe.settings(counts, None));
        Ok(Self { counts: counts.clone(), recipe, search })
    }
}

impl Task for ClassicScoring {
    type Output = ClassicScore;

    fn step(&mut self) -> bool {
        self.search.step()
    }

    fn complete(mut self) -> ClassicScore {
        while self.step() {}
        let run = self.search.into_best();
        let (rows, columns) = used_sides(&self.counts);
        let parameters = dimension(rows, columns, self.recipe.k);
        let log_likelihood = run.log_likelihood();
        ClassicScore {
            recipe: self.recipe,
            log_likelihood,
            parameters,
            aic: 2.0 * parameters - 2.0 * log_likelihood,
            bic: libm::log(self.counts.total()) * parameters - 2.0 * log_likelihood,
            top_columns: top_columns(&self.counts, run.factors()),
        }
    }
}

/// The tables of rank K that sum to 1 have this dimension. Counting the entries of the factors
/// would give K (K - 1) more, since many pairs of factors have the same product.
fn dimension(rows: usize, columns: usize, k: usize) -> f64 {
    let rank = k.min(rows).min(columns);
    rank as f64 * (rows + columns - rank) as f64 - 1.0
}

/// The K of the lowest BIC, given scores by rising K. `whole` says whether the counts are tokens.
pub fn recommend_classic(scores: &[ClassicScore], whole: bool) -> Option<Choice> {
    let lowest = |criterion: fn(&ClassicScore) -> f64| {
        Some(scores.iter().min_by(|a, b| criterion(a).total_cmp(&criterion(b)))?.recipe.k)
    };
    let (bic, aic) = (lowest(|score| score.bic)?, lowest(|score| score.aic)?);
    let verdict = match scores {
        _ if !whole => Verdict::CriteriaOfWeights,
        [_] => Verdict::OnlyOneK { k: bic },
        _ => Verdict::LowestCriteria { bic, aic, last: scores.last()?.recipe.k },
    };
    Some(Choice { best: bic, verdict, comparisons: Vec::new() })
}
