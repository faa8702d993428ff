//! Binds `select`.
