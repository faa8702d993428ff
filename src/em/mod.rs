//! Fitting by expectation-maximisation.
