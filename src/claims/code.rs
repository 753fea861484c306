//! What the program around a string literal says of the numbers after it.

use crate::read::span::lines;

/// Whether an identifier is likely to name a solver, or a test of one.
pub(super) fn names_solving(code: &str) -> bool {
    const STEMS: &str = "solv solution bfs dfs answer expect shortest moves tilts escape check test case param run main";
    let code = code.to_ascii_lowercase();
    STEMS.split(' ').any(|stem| code.contains(stem))
}

/// Whether the board after `before` is handed to a function like `count_states`, whose result is
/// not its answer.
pub(super) fn calls_something_else(before: &str) -> bool {
    let opening = lines(before.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '('))
        .last()
        .unwrap_or_default();
    let open_call = opening.rsplit(')').next().unwrap_or_default();
    let has_call = open_call
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(');
    has_call && !names_solving(opening)
}

/// Where the list item that holds the board gives way to the next, as in `"]), (3, ["`.
pub(super) fn next_item(after: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, bracket) in after.match_indices(['(', '[', '{', ')', ']', '}']) {
        depth += if "([{".contains(bracket) { 1 } else { -1 };
        let Some(next) = after[at + 1..].strip_prefix(',').filter(|_| depth < 0) else { continue };
        let unnamed =
            next.trim_start().trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        if unnamed.trim_start().starts_with(['(', '[', '{']) {
            return Some(at);
        }
    }
    None
}
