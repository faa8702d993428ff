//! Binds `read`.
