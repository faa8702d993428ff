//! Binds `files`.
