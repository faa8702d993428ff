//! Tables from text.
