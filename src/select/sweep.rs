//! The two ways to a K, each as one call.

use super::{
    Choice, HeldOutScore, HeldOutScoring, SelectError, Suggesting, Suggestion, Task, plan,
    recommend,
};
use crate::{cores, counts::Counts, em::Options};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sweep {
    pub choice: Choice,
    /// By rising K.
    pub scores: Vec<HeldOutScore>,
}

/// A K that reads well, and other candidates.
pub fn suggest_k(counts: &Counts, seed: u32) -> Suggestion {
    Suggesting::new(counts, seed).complete()
}

/// Scores each of `ks` on held-out tokens, and picks the smallest within noise of the best.
pub fn choose_k(counts: &Counts, ks: &[usize], seed: u32) -> Result<Sweep, SelectError> {
    let plan = plan(counts, Some(ks.to_vec()))?;
    let score = |at: usize| {
        let settings = Options::new(plan.ks[at]).seed(seed).check(counts)?;
        Ok(HeldOutScoring::new(&settings)?.complete())
    };
    let scores = cores::map(plan.ks.len(), score).into_iter();
    let scores = scores.collect::<Result<Vec<_>, SelectError>>()?;
    let choice = recommend(&scores, plan.enough).expect("a plan has some K");
    Ok(Sweep { choice: choice.without_lumps(&plan.ks, &suggest_k(counts, seed)), scores })
}
