//! Correcting a claimed answer.

use itertools::Itertools;

use crate::puzzle::{Board, Playthrough, Problem, Tilt, letters};
use crate::read::span::Span;
use crate::tools::shared::claims::{Claim, Truth};
use crate::tools::shared::source::Edit;

/// The edits of `text` that turn a wrong claim into the true answer, in order. `None` if that
/// cannot be done without doubt, or would leave the words around it untrue.
pub(super) fn correction(
    text: &str,
    claim: &Claim,
    truth: &Truth,
    board: &Board,
) -> Option<Vec<Edit>> {
    let (answer, end) = (truth.answer(), claim.span.end);
    let number =
        Edit { span: claim.span.clone(), text: spelled(answer.number, &text[claim.span.clone()]) };
    let route = match (&claim.letters, &truth.solution) {
        _ if !claim.is_fixable => return None,
        (None, _) if claim.is_code && answer.tilts.is_some() => return None,
        (None, _) => match &answer.tilts {
            Some(tilts) => {
                Some(Edit { span: end..end, text: gap_for_route(text, claim)? + &letters(tilts) })
            }
            None => None,
        },
        (Some(_), _) if truth.question.problem == Problem::Whether => return None,
        (Some((given, _)), Some(shortest))
            if given.len() == shortest.len() && Playthrough::new(board, given).is_solution() =>
        {
            None
        }
        (Some((_, span)), Some(shortest)) => {
            Some(Edit { span: span.clone(), text: in_style_of(&text[span.clone()], shortest)? })
        }
        (Some((_, span)), None) => Some(removal(text, end, span)?),
    };
    Some((claim.number != answer.number).then_some(number).into_iter().chain(route).collect())
}

/// In the form of the `old` one.
fn spelled(number: i64, old: &str) -> String {
    let words = [["false", "true"], ["False", "True"], ["FALSE", "TRUE"]];
    let pair = words.into_iter().find(|pair| pair.contains(&old));
    pair.map_or(number.to_string(), |pair| pair[usize::from(number != 0)].into())
}

/// With the same thing between its letters as the `old` route has, as in `D, R`.
fn in_style_of(old: &str, tilts: &[Tilt]) -> Option<String> {
    let gaps = old.split_terminator(char::is_alphabetic).skip(1);
    let gap = gaps.dedup().at_most_one().ok()?;
    Some(tilts.iter().join(gap.unwrap_or_default()))
}

/// A route goes with its line, or with the space before it, if nothing else stands there.
fn removal(text: &str, number_end: usize, route: &Span) -> Option<Edit> {
    let stands_alone =
        text.get(number_end..route.start)?.chars().all(is_margin) && ends_line(&text[route.end..]);
    stands_alone.then(|| Edit { span: number_end..route.end, text: String::new() })
}

fn is_margin(c: char) -> bool {
    c.is_ascii_whitespace() || "#/*>".contains(c)
}

/// Closing marks of emphasis may follow, or a tag.
fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches([' ', '\t', '*', '`', '_', '}', '/'])
        .chars()
        .next()
        .is_none_or(|c| "\r\n<|".contains(c))
}

/// A new line with the same margin, for a number that has its line to itself; else a space.
fn gap_for_route(text: &str, claim: &Claim) -> Option<String> {
    let (before, after) = (&text[..claim.span.start], &text[claim.span.end..]);
    let previous = before.trim_end_matches(|c| is_margin(c) && c != '\n' && c != '\r');
    let starts_line = previous.is_empty() || previous.ends_with('\n');
    if !starts_line || !(after.is_empty() || after.starts_with(['\r', '\n'])) {
        return ends_line(after).then(|| " ".into());
    }
    let is_crlf = after.starts_with("\r\n") || previous.ends_with("\r\n");
    Some([if is_crlf { "\r\n" } else { "\n" }, &before[previous.len()..]].concat())
}
