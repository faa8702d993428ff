//! From held-out scores to one K: the smallest that is within noise of the lowest score.

use serde::Serialize;

use super::{Basis, HeldOutScore, Suggestion};

/// The lowest of many scores is also the luckiest, so one standard error would be too strict.
const STANDARD_ERRORS: f64 = 2.0;
/// Beta and the fit are only near their best, which alone costs up to this share of the lead.
const SHARE_OF_LEAD: f64 = 0.003;
/// Beta is tuned on the held-out tokens, which can win this much log-probability in all by luck.
const LUCK: f64 = 4.0;
/// If noise can hide a gain in perplexity of this share, the data have not decided.
const LARGE_GAIN: f64 = 0.03;
/// With fewer held-out tokens, finding no structure says little.
const ENOUGH_TOKENS: f64 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Choice {
    pub best: usize,
    pub verdict: Verdict,
    /// One for each held-out score.
    pub comparisons: Vec<Comparison>,
}

/// A held-out perplexity beside the lowest one. It is within noise if `excess <= noise`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Comparison {
    pub excess: f64,
    pub noise: f64,
}

/// What a sweep shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Every smaller K is worse, and no larger one is better.
    BestK {
        k: usize,
    },
    NoStructure,
    /// The largest K tried is better than all the others.
    StillFalling {
        k: usize,
    },
    /// As `BestK`, but the lowest score is that of the `last` K tried.
    SlowlyFalling {
        k: usize,
        last: usize,
    },
    /// The smallest K tried is as good as any, and it is not 1.
    AlreadyLevel {
        k: usize,
    },
    /// `lowest` scores much better than `k`, yet within noise.
    CannotDecide {
        k: usize,
        lowest: usize,
    },
    /// The counts come in lumps, which favour `favoured`. Hidden cells show that `k` is enough.
    Lumps {
        k: usize,
        favoured: usize,
    },
    TooLittleData {
        tokens: f64,
    },
    OnlyOneK {
        k: usize,
    },
    /// The K of the lowest BIC and AIC, and the `last` one tried.
    LowestCriteria {
        bic: usize,
        aic: usize,
        last: usize,
    },
    /// AIC and BIC of weights that are not counts change with their unit.
    CriteriaOfWeights,
}

/// Takes the scores of one table and seed by rising K. `enough` topics reproduce the table exactly.
pub fn recommend(scores: &[HeldOutScore], enough: usize) -> Option<Choice> {
    let lowest =
        scores.iter().min_by(|a, b| a.held_out_perplexity.total_cmp(&b.held_out_perplexity))?;
    let comparisons: Vec<_> = scores.iter().map(|score| compare(score, lowest)).collect();
    let index = comparisons.iter().position(|it| it.excess <= it.noise)?;
    let k = scores[index].recipe.k;
    let last = scores.last()?.recipe.k;
    let gain = comparisons[index].excess / lowest.held_out_perplexity;
    let creeping = lowest.recipe.k == last && gain > SHARE_OF_LEAD * lowest.lead;
    let verdict = if scores.len() == 1 && enough > 1 {
        Verdict::OnlyOneK { k }
    } else if gain > LARGE_GAIN {
        Verdict::CannotDecide { k, lowest: lowest.recipe.k }
    } else if k == 1 && lowest.tokens < ENOUGH_TOKENS {
        Verdict::TooLittleData { tokens: lowest.tokens }
    } else if k == 1 {
        Verdict::NoStructure
    } else if index == 0 {
        Verdict::AlreadyLevel { k }
    } else if k == last && k < enough {
        Verdict::StillFalling { k }
    } else if creeping && last < enough {
        Verdict::SlowlyFalling { k, last }
    } else {
        Verdict::BestK { k }
    };
    Some(Choice { best: k, verdict, comparisons })
}

impl Choice {
    /// Held-out tokens are no test where counts come in lumps: a larger K can learn a lump from its
    /// other tokens. A `suggestion` hides whole cells, so it has the last word where it is sure.
    pub fn without_lumps(self, tried: &[usize], suggestion: &Suggestion) -> Self {
        let is_sure = suggestion.lumpy && suggestion.basis != Basis::Balance;
        let enough = tried.iter().copied().filter(|&k| k >= suggestion.best).min();
        match enough.filter(|&k| is_sure && k < self.best) {
            Some(k) => Self { best: k, verdict: Verdict::Lumps { k, favoured: self.best }, ..self },
            None => self,
        }
    }
}

/// Token by token: a rare word is hard for both models, and so adds nothing to the noise between them.
fn compare(score: &HeldOutScore, lowest: &HeldOutScore) -> Comparison {
    if score.recipe.k == lowest.recipe.k {
        return Comparison { excess: 0.0, noise: 0.0 };
    }
    let error = score.sample.minus(&lowest.sample).standard_error(lowest.tokens);
    let margin =
        (STANDARD_ERRORS * error).max(SHARE_OF_LEAD * lowest.lead).max(LUCK / lowest.tokens);
    Comparison {
        excess: score.held_out_perplexity - lowest.held_out_perplexity,
        noise: lowest.held_out_perplexity * libm::expm1(margin),
    }
}
