//! What stands in front of a row, and may say that it is no part of its board.

use super::row::{is_blank, is_wall};

/// Rows belong together only if their margins allow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Margin {
    /// How many times the line is commented out.
    pub comments: usize,
    /// It opens with `-`, as a list's item or a diff's old row does.
    pub is_minus: bool,
}

impl Margin {
    pub fn of(line: &str) -> Self {
        let mut rest = line.trim_start_matches(|c| is_blank(c) || c == '>');
        let mut comments = 0;
        while let Some(after) = after_comment_mark(rest) {
            (rest, comments) = (after.trim_start_matches(is_blank), comments + 1);
        }
        Self { comments, is_minus: rest.starts_with('-') }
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

/// A `#` is a wall, unless a string, a word or a whole row follows it.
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
    let (mut parts, mut start) = (Vec::new(), 0);
    let (mut quote, mut has_quoted_wall) = (None, false);
    for (at, c) in line.char_indices() {
        let rest = &line[at..];
        match quote {
            _ if at < start => {}
            Some(open) if c == open => quote = None,
            Some(_) => has_quoted_wall |= is_wall(c),
            None if matches!(c, '"' | '\'') => quote = Some(c),
            None if has_quoted_wall
                && (rest.starts_with("//") || rest.starts_with("# ") || rest.starts_with("/*")) =>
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
