use serde::Serialize;

/// Why a run cannot be stepped through.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepError {
    #[error("a chosen row or column lies outside the table, or is chosen twice")]
    BadWindow,
    #[error("chosen rows x chosen columns x K is above {limit}")]
    WindowTooLarge { limit: usize },
}
