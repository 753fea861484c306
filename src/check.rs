//! Checking other people's work: claimed answers, programs and test sets. Results are data.

mod audit;
mod catalogue;
mod diagnose;
mod fault;
mod judge;
mod orphans;
mod program;
mod quirks;
mod shrink;
mod strict;
mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod truth;
mod verify;

pub(crate) use audit::{Audit, Miss};
pub(crate) use catalogue::Words;
pub(crate) use fault::Fault;
pub(crate) use judge::{Counterexample, Judge, Ruling};
pub(crate) use program::Program;
pub(crate) use strict::{Deviation, deviation};
pub(crate) use suite::{LONGEST_TEST, Purpose, Suite};
pub(crate) use trial::{Case, Failure, Grade};
pub(crate) use truth::{Mistake, Truth};
pub(crate) use verify::{Finding, Verifier, correction};
