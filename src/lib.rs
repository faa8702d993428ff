//! Probabilistic latent semantic analysis (Hofmann, 1999) on sparse counts.

pub mod counts;
pub mod em;
#[cfg(feature = "files")]
pub mod files;
pub mod inspect;
pub mod model;
#[cfg(feature = "select")]
pub mod sample;
#[cfg(feature = "select")]
pub mod select;
pub mod step;
#[cfg(feature = "text")]
pub mod text;
#[cfg(feature = "wasm")]
#[doc(hidden)]
pub mod wasm;
