//! Judging programs and test sets. Results are returned as data, for the caller to print.

mod case;
mod diagnosis;
mod drawn;
mod faults;
mod refusal;
mod reports;
mod ruling;
mod running;
mod runs;
mod statement;
mod suite;
pub(crate) mod test_set;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use case::Case;
pub(crate) use faults::audit::Audit;
pub(crate) use refusal::JudgeRefusal;
pub(crate) use reports::class::{Class, Graded, Hindrance, Standing};
pub(crate) use reports::json::{Audited, Ruled};
pub(crate) use reports::report::{Report, audit_table};
pub(crate) use reports::words::Judged;
pub(crate) use ruling::{Judge, Ruling};
pub(crate) use running::build::{Built, Submission};
pub(crate) use running::languages::Language;
pub(crate) use running::process::{Invocation, Terms};
pub(crate) use running::program::Program;
pub(crate) use suite::{HIGHEST_LIMIT, Suite};
pub(crate) use trial::Grade;
