//! Binds `text`.
