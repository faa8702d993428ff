//! Binds `sample`.
