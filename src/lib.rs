//! Probabilistic latent semantic analysis (Hofmann, 1999) on sparse counts.
//!
//! ```
//! use plsa::{Counts, Options, ReadOptions, read};
//!
//! let (table, _) = read("id,tea,cake,bolt\na,6,2,0\nb,3,1,0\nc,0,0,4", &ReadOptions::default())?;
//! let model = Options::new(2).seed(7).fit(&table.counts)?;
//! assert!(model.pz_given_x.row(0)[0] > 0.999);
//! assert_eq!(table.column_labels[model.top_columns(1)[0][0] as usize], "tea");
//!
//! let mixtures = model.fold_in(&Counts::from_dense(&[[3.0, 1.0, 4.0]])?)?;
//! assert!((mixtures.row(0)[0] - 0.5).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To learn the method, start with [`em::textbook`]: the E-step and the M-step as a textbook writes them.
//!
//! | Feature | Adds |
//! |---|---|
//! | `select`, on by default | Choosing K, comparing fits, recommendations, topics by group |
//! | `parallel` | All cores for the starts of a fit, sweeps, folding in and counting words, with the same numbers |
//! | `files` | Encodings, gzip, workbooks and documents |
//! | `text` | Counting words |
//! | `thai` | Words of Thai, Lao, Khmer and Burmese |
//! | `ja`, `zh` | Words of Japanese and Chinese. **Each needs a dictionary, which the crate does not hold**: see `text::Dictionary` |

mod cores;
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
pub use em::{FitError, Method, Options};
pub use model::{Matrix, Model};
pub use read::{ReadOptions, read};
