//! Judging programs and test sets. Results are data.

mod audit;
mod build;
mod case;
mod catalogue;
mod class;
mod diagnose;
mod drawn;
mod fault;
mod isolate;
mod json;
mod lab;
mod languages;
mod memory;
mod observation;
mod observed;
mod orphans;
mod patterns;
mod process;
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
pub(crate) use build::{Built, Submission};
pub(crate) use case::Case;
pub(crate) use class::{Class, Graded, Standing};
pub(crate) use json::{Audited, Ruled};
pub(crate) use languages::Language;
pub(crate) use process::{Invocation, Terms};
pub(crate) use program::Program;
pub(crate) use report::{Report, audit_table};
pub(crate) use ruling::{Judge, Ruling};
pub(crate) use suite::{HIGHEST_LIMIT, Suite};
pub(crate) use trial::Grade;
pub(crate) use words::Judged;
