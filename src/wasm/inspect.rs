//! Binds `inspect`.
