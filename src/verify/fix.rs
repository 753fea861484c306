//! Correcting a claimed answer.

use crate::claims::{Claim, Truth};
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, letters};
use crate::source::Edit;

/// The edits of `text` that turn a wrong claim into the true answer, in order.
pub(crate) fn correction(text: &str, claim: &Claim, truth: &Truth, board: &Board) -> Vec<Edit> {
    let answer = truth.answer();
    let mut edits = Vec::new();
    if claim.number != answer.number {
        edits.push(Edit { span: claim.span.clone(), text: answer.number.to_string() });
    }
    let renumbered = Answer { number: answer.number, ..claim.answer() };
    let end = claim.span.end;
    match (&claim.letters, answer.tilts) {
        (None, Some(tilts)) => edits
            .push(Edit { span: end..end, text: line_break_after(text, claim) + &letters(&tilts) }),
        (Some((_, span)), Some(tilts)) if truth.mistake(board, &renumbered).is_some() => {
            edits.push(Edit { span: span.clone(), text: letters(&tilts) });
        }
        // Letters go with their line. Under another problem they would now contradict the number.
        (Some((_, span)), None) if answer.number < 0 => {
            let start = if text[end..span.start].chars().all(is_margin) { end } else { span.start };
            edits.push(Edit { span: start..span.end, text: String::new() });
        }
        _ => {}
    }
    edits
}

fn is_margin(c: char) -> bool {
    c.is_ascii_whitespace() || "#/*>".contains(c)
}

/// A new line with the same margin, for a number that has its line to itself; else a space.
fn line_break_after(text: &str, claim: &Claim) -> String {
    let (before, after) = (&text[..claim.span.start], &text[claim.span.end..]);
    let previous = before.trim_end_matches(|c| is_margin(c) && c != '\n' && c != '\r');
    let starts_line = previous.is_empty() || previous.ends_with('\n');
    if !starts_line || !(after.is_empty() || after.starts_with(['\r', '\n'])) {
        return " ".into();
    }
    let is_crlf = after.starts_with("\r\n") || previous.ends_with("\r\n");
    [if is_crlf { "\r\n" } else { "\n" }, &before[previous.len()..]].concat()
}
