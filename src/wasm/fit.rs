//! Binds `fit`.
