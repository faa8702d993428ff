//! The table of counts n(x,y).

mod error;
mod sparse;

pub use error::CountsError;
pub(crate) use sparse::add_up_repeats;
pub use sparse::{Cell, Counts, MAX_NON_ZEROS, MAX_SIDE, Row};

/// Counts with a label for every row and column.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub counts: Counts,
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
}
