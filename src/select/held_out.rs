//! The held-out score of one K: find its beta, fit the training tokens afresh, score the others.

use serde::{Deserialize, Serialize};

use super::{BetaSearch, Recipe, SelectError, Task, fold_fits::FoldFits, summary::top_columns};
use crate::em;

/// Multiplications to spend on each start of the scored fit, within the limits on its passes.
const WORK_A_FIT: f64 = 4e7;
/// Plenty for estimating a variance.
const SAMPLE_CELLS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HeldOutScore {
    pub recipe: Recipe,
    /// Of the training tokens; with several folds, their mean.
    pub log_likelihood: f64,
    pub held_out_perplexity: f64,
    /// Of the perplexity, from the chance of which tokens were held out.
    pub standard_error: f64,
    /// How far the mean log-probability of a held-out token lies above that at K = 1.
    pub lead: f64,
    /// How many tokens were scored.
    pub tokens: f64,
    /// For each topic of the first fold's fit.
    pub top_columns: Vec<Vec<u32>>,
    pub sample: Sample,
}

/// A value for each of some evenly spaced held-out cells, which are the same for every K.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sample {
    tokens: Vec<f64>,
    /// In a score, ln P(y|x).
    values: Vec<f64>,
}

impl Sample {
    pub(super) fn minus(&self, other: &Self) -> Self {
        let values = self.values.iter().zip(&other.values).map(|(a, b)| a - b).collect();
        Self { tokens: self.tokens.clone(), values }
    }

    /// Of the mean value of `tokens` tokens like these.
    pub(super) fn standard_error(&self, tokens: f64) -> f64 {
        let cells = || self.tokens.iter().zip(&self.values);
        let size: f64 = self.tokens.iter().sum();
        let mean = cells().map(|(count, value)| count * value).sum::<f64>() / size;
        let squares: f64 =
            cells().map(|(count, value)| count * (value - mean) * (value - mean)).sum();
        (squares / (size - 1.0).max(1.0) / tokens).sqrt()
    }
}

#[derive(Debug)]
pub struct HeldOutScoring {
    search: BetaSearch,
    recipe: Recipe,
    scored: Option<FoldFits>,
}

impl HeldOutScoring {
    /// Of the settings, only K and the seed matter.
    pub fn new(settings: &em::Settings) -> Result<Self, SelectError> {
        let search = BetaSearch::new(settings)?;
        let max_iterations = search.split.passes_for(WORK_A_FIT, settings.k()).clamp(12, 200);
        Ok(Self { recipe: Recipe { max_iterations, ..search.first }, search, scored: None })
    }
}

impl Task for HeldOutScoring {
    type Output = HeldOutScore;

    fn step(&mut self) -> bool {
        let Self { search, recipe, scored } = self;
        let afresh = |beta| FoldFits::new(Recipe { beta, ..*recipe }, Vec::new());
        search.step() || scored.get_or_insert_with(|| afresh(search.beta())).step(&search.split)
    }

    fn complete(mut self) -> HeldOutScore {
        while self.step() {}
        let (split, fits) = (&self.search.split, self.scored.expect("the last step was its own"));
        let log_probabilities = fits.log_probabilities(split);
        let loss = split.loss(&log_probabilities);
        let held_out_perplexity = libm::exp(loss);
        let stride = log_probabilities.len().div_ceil(SAMPLE_CELLS);
        let cells = split.held_out().map(|cell| cell.count).zip(log_probabilities);
        let (tokens, values) = cells.step_by(stride).unzip();
        let sample = Sample { tokens, values };
        let (folds, runs) = (split.folds(), fits.runs());
        let log_likelihoods = folds
            .iter()
            .zip(runs)
            .map(|(fold, run)| em::log_likelihood(&fold.training, run.factors()));
        HeldOutScore {
            recipe: fits.recipe(),
            log_likelihood: log_likelihoods.sum::<f64>() / folds.len() as f64,
            held_out_perplexity,
            standard_error: held_out_perplexity * sample.standard_error(split.tokens()),
            lead: split.loss_without_topics() - loss,
            tokens: split.tokens(),
            top_columns: top_columns(&folds[0].training, runs[0].factors()),
            sample,
        }
    }
}
