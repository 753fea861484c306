//! What stands in front of a row, and may say that it is no part of its board.

use super::row::{is_blank, is_wall};

/// The most comment marks counted on a line, since each may cost a scan of the whole line.
const MOST_COMMENTS: usize = 8;

/// The marks in front of a row. Rows belong to one board only if their margins allow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Margin {
    /// How many times the line is commented out.
    pub comments: usize,
    /// Whether the line opens with the `-` of a list's item or a diff's old row, not of a number.
    pub is_minus: bool,
}

impl Margin {
    pub fn of(line: &str) -> Self {
        let mut rest = line.trim_start_matches(|c| is_blank(c) || c == '>');
        let mut comments = 0;
        while comments < MOST_COMMENTS
            && let Some(after) = after_comment_mark(rest)
        {
            rest = after.trim_start_matches(is_blank);
            comments += 1;
        }
        let is_sign = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
        Self { comments, is_minus: rest.strip_prefix('-').is_some_and(|after| !is_sign(after)) }
    }
}

fn after_comment_mark(text: &str) -> Option<&str> {
    let encloses = |open, close| text.strip_prefix(open).filter(|rest| rest.contains(close));
    let marks = ["//", "--", "%"].into_iter().find(|mark| text.starts_with(mark));
    let after_run = marks.map(|mark| text.trim_start_matches(|c| mark.contains(c)));
    after_run
        .or_else(|| encloses("/*", "*/"))
        .or_else(|| encloses("<!--", "-->"))
        .or_else(|| after_hash(text))
}

/// The text after a `#` that opens a comment: one that a string, a word or a whole row follows.
fn after_hash(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#')?;
    let next = rest.split(is_blank).find(|word| !word.is_empty())?;
    let is_set_off = rest.starts_with(is_blank) && next.len() >= 3;
    let is_row_or_word = next.starts_with(|c: char| is_wall(c) || c.is_alphabetic())
        && (!next.contains('.') || next.starts_with(is_wall));
    let is_commented_again = next == "#"
        && rest
            .split(is_blank)
            .filter(|word| !word.is_empty())
            .nth(1)
            .is_some_and(|word| word.len() >= 3);
    (next.starts_with(['"', '\'', '[']) || (is_set_off && is_row_or_word) || is_commented_again)
        .then_some(rest)
}

/// The parts of a line of quoted rows that are not commented out.
pub(super) fn live_parts(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut quote = None;
    let mut has_quoted_wall = false;
    for (at, c) in line.char_indices() {
        let rest = &line[at..];
        match quote {
            _ if at < start => {}
            Some(open) if c == open => quote = None,
            Some(_) => has_quoted_wall |= is_wall(c),
            None if matches!(c, '"' | '\'') => quote = Some(c),
            None if has_quoted_wall
                && ["//", "# ", "/*"].iter().any(|mark| rest.starts_with(mark)) =>
            {
                parts.push(&line[start..at]);
                let end = rest.strip_prefix("/*").and_then(|rest| rest.find("*/"));
                start = end.map_or(line.len(), |end| at + end + 4);
            }
            None => {}
        }
    }
    parts.push(&line[start..]);
    parts
}
