//! What the fast method adds around the textbook's pass: a better start, and longer steps.

pub(super) mod momentum;
pub(super) mod online;
