//! Held-out scores, the sweep over K, and topic matching.
