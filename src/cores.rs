//! Independent work on all cores with the feature `parallel`, and otherwise on this one.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// How many pieces of work can run at once.
pub fn count() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// The result of `work` for each number below `end`, in order.
pub fn map<T: Send>(end: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    #[cfg(feature = "parallel")]
    return (0..end).into_par_iter().map(work).collect();
    #[cfg(not(feature = "parallel"))]
    (0..end).map(work).collect()
}
