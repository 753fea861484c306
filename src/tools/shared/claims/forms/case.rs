//! The value after the board in a row of test cases: `(rows, 3)`, `arguments(rows, 3)`, `rows: 3`.

use crate::tools::shared::claims::claim::{Doubt, Mention, Rank};
use crate::tools::shared::claims::code::Kind;
use crate::tools::shared::claims::site::Site;

/// A call with one of these in its name lists a case. In any other, a number may be a depth.
const CASE_STEMS: [&str; 11] = [
    "argument", "param", "case", "test", "check", "assert", "expect", "verify", "pair", "tuple",
    "example",
];

pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let Some(mut board) = site.literal() else { return Vec::new() };
    let code = site.code;
    for open in site.groups().map(Some).chain([None]) {
        if let Some(value) = map_value(site, board.end) {
            return vec![value];
        }
        let Some(open) = open else { break };
        let after = code.items(open).filter(|item| item.start >= board.end);
        let values: Vec<_> = after.filter_map(|item| code.value(item)).collect();
        if let Some(first) = values.first().filter(|_| lists_case(site, open)) {
            let mention = Mention::new(Rank::Bare, first.clone().fixable_if(false));
            return vec![mention.doubted_if(values.len() > 1, Doubt::Several)];
        } else if !values.is_empty() {
            break;
        }
        board = open..code.tokens[open].next;
    }
    Vec::new()
}

fn lists_case(site: &Site<'_>, open: usize) -> bool {
    let Some(callee) = site.code.callee(open) else {
        // `queue.append((board, 0))` starts a search.
        let outer =
            site.code.groups_around(open..open + 1).find_map(|outer| site.code.callee(outer));
        return !outer.is_some_and(|outer| {
            matches!(outer, "append" | "deque" | "push" | "offer" | "heappush")
        });
    };
    let callee = callee.to_ascii_lowercase();
    matches!(callee.as_str(), "of" | "row" | "entry" | "put")
        || CASE_STEMS.iter().any(|stem| callee.contains(stem))
}

/// The value that the board is the key of.
fn map_value(site: &Site<'_>, after_board: usize) -> Option<Mention> {
    let code = site.code;
    if !matches!(code.text(after_board), ":" | "=>" | "->" | "to") {
        return None;
    }
    let is_end = |&at: &usize| {
        code.text(at) == "," || matches!(code.tokens[at].kind, Kind::Close | Kind::Break)
    };
    let end = code.outermost(after_board + 1..code.tokens.len()).take(8).find(is_end)?;
    Some(Mention::new(Rank::Bare, code.value(after_board + 1..end)?.fixable_if(false)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("py", "CASES = [($, 4),\n($, -1)]", "4 -1"),
            ("py", "RUNS = [($, ['2']), ($, ['4'])]", "2 4"),
            ("java", "Stream.of(arguments(\"&\", 3), arguments(\"&\", 6));", "3 6"),
            ("py", "FEWEST = {\"\"\"@\"\"\": 4, \"\"\"@\"\"\": 2}", "4 2"),
            ("cpp", "Case cases[] = {{\"&\", 3, \"easy\"}, {\"&\", 6, \"hard\"}};", "3 6"),
            ("py", "CASES = [($, 10, 4)]", "?"),
            ("py", "CASES = [(4, $),\n(5, $)]", "- -"),
            ("py", "dfs($, 0)", "-"),
            ("py", "board = Board($, 3)", "-"),
            ("py", "queue.append(($, 0))", "-"),
            ("go", "var tests = []struct{rows []string; want int}{\n{[]string{\"&\"}, 5},\n}", "5"),
        ]);
    }
}
