//! Textbook EM, one half-step at a time.
