//! Fitting: against a dense textbook EM, known optima, and properties of any fit.

mod auto;
mod edges;
mod fast;
mod fold;
mod known;
mod oracle;
mod properties;
mod ranking;
mod steering;
mod support;
mod textbook;
