//! The JavaScript binding: the only place that knows JavaScript types.
//!
//! Each WebAssembly module is this crate built with one feature, and exports that feature's files.

pub mod convert;
#[cfg(feature = "select")]
pub mod family;
#[cfg(feature = "files")]
pub mod files;
#[cfg(any(feature = "core", feature = "select"))]
pub mod fit;
#[cfg(feature = "select")]
pub mod fixed_topics;
#[cfg(feature = "select")]
pub mod fold;
#[cfg(feature = "select")]
pub mod inspect;
#[cfg(feature = "core")]
pub mod read;
#[cfg(feature = "select")]
pub mod sample;
#[cfg(feature = "select")]
pub mod select;
#[cfg(feature = "core")]
pub mod step;
#[cfg(feature = "text")]
pub mod text;
