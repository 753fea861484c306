//! Changes to a text that leave every offset where it was.

use std::borrow::Cow;

use super::span::{Span, lines, offset_in};

/// Turns `…` back into the three floor cells that a word processor joined. Both take three bytes.
pub(super) fn spell_ellipses(text: &mut Cow<'_, str>) {
    if memchr::memmem::find(text.as_bytes(), "…".as_bytes()).is_some() {
        *text = Cow::Owned(text.replace('…', "..."));
    }
}

/// The hunks of a patch, and Markdown's `diff` blocks.
pub(crate) fn diffs(text: &str) -> Vec<Span> {
    let openings =
        ["@@ -", "```diff"].map(|opening| memchr::memmem::find_iter(text.as_bytes(), opening));
    let starts_line = |&at: &usize| at == 0 || text[..at].ends_with('\n');
    let mut diffs: Vec<Span> = Vec::new();
    for start in itertools::kmerge(openings).filter(starts_line) {
        if diffs.last().is_some_and(|last| last.contains(&start)) {
            continue;
        }
        let is_fenced = text[start..].starts_with('`');
        let is_over = |line: &&str| match is_fenced {
            true => line.starts_with("```"),
            false => !line.is_empty() && !line.starts_with([' ', '+', '-', '\\', '@']),
        };
        let end = lines(&text[start..])
            .skip(1)
            .find(is_over)
            .map_or(text.len(), |line| offset_in(text, line));
        diffs.push(start..end);
    }
    diffs
}

/// Blanks out the removed lines and the `+` marks of each diff, which leaves its new side.
pub(super) fn apply_diffs(text: &mut Cow<'_, str>, diffs: &[Span]) {
    for span in diffs {
        let new_side = |line: &str| match line.as_bytes()[0] {
            b'-' => " ".repeat(line.len()),
            b'+' => line.replacen('+', " ", 1),
            _ => line.into(),
        };
        let applied: String = text[span.clone()].split_inclusive('\n').map(new_side).collect();
        text.to_mut().replace_range(span.clone(), &applied);
    }
}
