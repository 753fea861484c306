//! The figures of a board, for `stats`.

pub(crate) mod headcount;
