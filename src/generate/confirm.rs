//! No board leaves with a promise that the plain rules do not bear out.

use crate::puzzle::{Board, plain};

pub(super) fn confirm(board: &Board, shortest: Option<u32>) {
    assert_eq!(
        plain::shortest(board, u32::MAX),
        shortest,
        "the two sets of rules disagree on\n{board}"
    );
}
