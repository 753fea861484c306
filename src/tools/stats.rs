//! The figures of a board, for `stats`.

mod headcount;
pub(crate) mod table;

pub(crate) use headcount::figures;
