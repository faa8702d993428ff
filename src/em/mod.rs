//! Fitting by expectation-maximisation.
//!
//! ```text
//! E-step   P(z|x,y) = theta(x,z) phi(y,z) / sum over z' of theta(x,z') phi(y,z')
//! M-step   theta(x,z) is proportional to the sum over y of n(x,y) P(z|x,y)
//!          phi(y,z)   is proportional to the sum over x of n(x,y) P(z|x,y)
//! ```
//!
//! [`textbook`] spells them out. [`pass`] does both at once, a [`Run`] repeats it from one start, and a [`Fitting`] keeps the best run.
//! The fast method adds a better start and longer steps (`fast/`) around the same inner loops.
//! The automatic one (`auto/`) starts from `groups/` of rows and adds `smoothing` if counts are scarce.
//!
//! ```
//! use plsa::{Counts, Options, em::Run};
//!
//! let counts = Counts::from_dense(&[[6.0, 2.0, 0.0], [3.0, 1.0, 0.0], [0.0, 0.0, 4.0]])?;
//! let mut run = Run::new(&Options::new(2).check(&counts)?, 0);
//! while run.stop().is_none() {
//!     run.step();
//! }
//! assert!((run.into_model().pz[0] - 0.75).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod auto;
mod comparison;
mod defaults;
mod error;
mod factors;
mod fast;
mod fitting;
mod fold;
mod groups;
mod kernel;
mod lanes;
mod margins;
mod options;
mod pass;
mod power;
mod run;
mod search;
mod settings;
mod smoothing;
mod start;
mod steering;
pub mod textbook;

#[cfg(feature = "select")]
pub(crate) use auto::masked::{Mask, MaskedFit};
pub use comparison::{Comparison, SAME_TOPIC};
pub use error::FitError;
pub use factors::{Factors, distributions};
pub use fitting::{Fitting, Progress};
#[cfg(feature = "select")]
pub(crate) use fold::Folding;
#[cfg(feature = "select")]
pub(crate) use margins::{first_fraction, used_sides};
pub use options::{Method, Options};
pub use pass::{log_likelihood, pass};
pub use run::Run;
pub(crate) use search::Search;
#[cfg(all(feature = "wasm", any(feature = "core", feature = "select")))]
pub(crate) use settings::{MAX_ITERATIONS, MAX_RESTARTS};
pub use settings::{MAX_K, MAX_PARAMETERS, Settings};

/// Rises with every change to the numbers that a seed gives, so that a saved fit can tell.
pub const REVISION: u32 = 7;
