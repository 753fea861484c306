//! A glance at a line: enough to keep a board in one piece while text is put in order.

use crate::read::row::{is_blank, narrow};

pub(super) fn is_cell(c: char) -> bool {
    "#.RBO".contains(narrow(c))
}

/// Whether a line has two walls or more, and is mostly cells.
pub(super) fn is_row(line: &str) -> bool {
    let marks = || line.chars().map(narrow).filter(|&c| !is_blank(c) && !",'\"".contains(c));
    marks().filter(|&c| c == '#').count() >= 2
        && 3 * marks().filter(|&c| is_cell(c)).count() >= 2 * marks().count()
}

pub(super) fn is_size_line(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.clone().count() == 2 && words.all(|word| word.parse::<u8>().is_ok())
}

pub(super) fn has_board(text: &str) -> bool {
    text.lines().filter(|line| is_row(line)).nth(2).is_some()
}
