//! Choosing K and beta, telling which topics are real, and placing new rows.
//!
//! Training likelihood only ever rises with K, so a model is judged on tokens that it has not seen.
//! A converged, untempered fit gives some of those a probability near 0, which would make real text
//! look as if it had no topics. So each K is scored at the beta that suits it best.
//!
//! ```
//! use plsa::{Counts, select};
//!
//! let counts = Counts::from_dense(&[[60., 20., 0., 0.], [30., 10., 0., 0.], [0., 0., 50., 50.]])?;
//! assert_eq!(select::suggest_k(&counts, 1).best, 2);
//! assert_eq!(select::choose_k(&counts, &[1, 2, 3], 1)?.choice.best, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beta;
mod classic;
mod curves;
mod error;
mod flows;
mod fold_fits;
mod held_out;
mod matching;
mod new_rows;
mod plan;
mod recipe;
mod recommend;
mod similar;
mod split;
mod suggest;
mod summary;
mod sweep;

pub use crate::em::SAME_TOPIC;
pub use beta::{BestBeta, BetaSearch};
pub use classic::{ClassicScore, ClassicScoring, recommend_classic};
pub use curves::{Curves, Tracing};
pub use error::SelectError;
pub use flows::topic_flows;
pub use held_out::{HeldOutScore, HeldOutScoring, Sample};
pub use matching::{
    Reliability, Stability, TopicMatch, match_topics, other_seeds, reliability, stability,
};
pub use new_rows::match_columns;
pub use plan::{Plan, ks_in_gap, plan};
pub use recipe::Recipe;
pub use recommend::{Choice, Comparison, Verdict, recommend};
pub use similar::{SimilarRow, similar_rows};
pub use split::{Fold, Split};
pub use suggest::{Basis, Suggesting, Suggestion};
pub use sweep::{Sweep, choose_k, suggest_k};

/// Long work in short steps, so that a caller can stay responsive and give up.
pub trait Task: Sized {
    type Output;

    /// Does about one pass over the table, or returns false if nothing is left to do.
    fn step(&mut self) -> bool;

    /// Does whatever is left, and gives the result.
    fn complete(self) -> Self::Output;
}
