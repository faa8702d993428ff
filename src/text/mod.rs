//! Counts from raw text.
