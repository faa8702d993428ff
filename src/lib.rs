//! Probabilistic latent semantic analysis (Hofmann, 1999) on sparse counts.
//!
//! Start with [`em::textbook`]: the E-step and the M-step, written as a textbook writes them.
//!
//! ```
//! use plsa::{Options, ReadOptions, fit, read};
//!
//! let (table, _) = read("id,tea,cake,bolt\na,6,2,0\nb,3,1,0\nc,0,0,4", &ReadOptions::default())?;
//! let model = fit(&table.counts, &Options::new(2).check(&table.counts)?);
//! assert!(model.pz_given_x.row(0)[0] > 0.999);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`em`] has the pass that computes the same thing quickly, and the ways to run it.

pub mod counts;
pub mod em;
#[cfg(feature = "select")]
pub mod family;
#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "select")]
pub mod fixed_topics;
#[cfg(feature = "select")]
pub mod inspect;
pub mod model;
#[cfg(any(feature = "files", feature = "text"))]
pub mod prose;
pub mod read;
#[cfg(feature = "select")]
pub mod sample;
#[cfg(feature = "select")]
pub mod select;
mod slices;
pub mod step;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "wasm")]
#[doc(hidden)]
pub mod wasm;

pub use counts::{Counts, Table};
pub use em::{Method, Options, Run, fit};
pub use model::{Matrix, Model};
pub use read::{ReadOptions, read};
