//! The known faults, each a model of one mistake, and which of them a test set exposes.

pub(super) mod audit;
pub(super) mod catalogue;
pub(super) mod fault;
pub(super) mod quirks;
pub(super) mod solver;
