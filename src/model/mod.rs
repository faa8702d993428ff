//! The fitted tables.
