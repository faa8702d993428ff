//! Binds `fit`. Its settings and its model also serve the other bindings that fit.

#[cfg(feature = "core")]
pub mod fitting;
mod model;
#[cfg(feature = "core")]
pub mod relevance;
mod settings;

pub use model::ModelData;
pub use settings::{FitSettings, StartData, checked_settings, options_from_js};
