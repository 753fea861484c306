//! Judging programs and test sets against the known faults. Results are data.

mod audit;
mod case;
mod catalogue;
mod diagnose;
mod fault;
mod json;
mod orphans;
mod program;
mod quirks;
mod report;
mod ruling;
mod runs;
mod shrink;
mod solver;
mod statement;
mod suite;
pub(crate) mod test_set;
#[cfg(test)]
mod tests;
mod trial;
mod words;

pub(crate) use audit::Audit;
pub(crate) use case::Case;
pub(crate) use json::{Audited, Ruled};
pub(crate) use program::Program;
pub(crate) use report::{Report, audit_table};
pub(crate) use ruling::{Judge, Ruling};
pub(crate) use suite::{LONGEST_TEST, Suite};
pub(crate) use trial::Grade;
pub(crate) use words::Judged;
