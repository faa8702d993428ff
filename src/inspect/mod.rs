//! Reading a model.
