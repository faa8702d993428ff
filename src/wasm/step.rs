//! Binds `step`.
