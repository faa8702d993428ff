//! Textbook EM, opened up for watching.
//!
//! [`em::pass`](crate::em::pass) does the E-step and the M-step together and keeps nothing in
//! between. An [`Iteration`] runs that pass, and spells out what it did for a [`Window`] of rows
//! and columns. EM is deterministic, so any [`Parameters`] are a checkpoint to replay from.
//!
//! ```
//! use plsa::{counts::Counts, em::Factors, step::{Iteration, Parameters, Window}};
//!
//! let counts = Counts::from_dense(&[[6.0, 2.0], [1.0, 4.0]])?;
//! let start = Parameters::new(&counts, Factors::uniform(&counts, 2));
//! let first = Iteration::new(&counts, &start, &Window::handful(&counts))?;
//! assert_eq!(first.before.pieces[0][0], [3.0, 3.0]);
//! assert_eq!(first.sums.rows[0], [4.0, 4.0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod iteration;
mod likelihood;
mod parameters;
mod window;

pub use error::StepError;
pub use iteration::{Estimate, Iteration, Sums};
pub use likelihood::References;
pub use parameters::{Parameters, Update};
pub use window::Window;
