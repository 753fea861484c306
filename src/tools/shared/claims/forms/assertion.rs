//! What a test expects of a solver, given the board itself or a variable that holds it.

use super::record;
use crate::tools::shared::claims::claim::{Claim, Doubt, Mention, Rank};
use crate::tools::shared::claims::code::{Code, Kind, Run, Token};
use crate::tools::shared::claims::site::Site;

/// How many statements after its own a variable is followed through.
const REACH: usize = 60;
const LONGEST_STATEMENT: usize = 4000;

/// A name with one of these in it asks for the answer.
const SOLVER_STEMS: &str = "solv solution bfs dfs answer shortest fewest min moves tilts escape route path run result play can_ marble search 구슬";
/// A name with one of these asks for something else.
const OTHER_STEMS: &str = "state visit node width height cell wall hole column solutions paths routes limit depth valid bug wrong broken";

pub(super) fn calls_solver(code: &str) -> bool {
    code.contains('(') && has_stem(code.split(['#', '/']).next().unwrap_or_default(), SOLVER_STEMS)
}

fn has_stem(name: &str, stems: &str) -> bool {
    let name = name.to_ascii_lowercase();
    stems.split(' ').any(|stem| name.contains(stem))
}

/// A variable that holds the board, or something made from it.
#[derive(Debug)]
struct Variable<'a> {
    name: &'a str,
    /// The functions that made it from the board.
    through: Vec<&'a str>,
    /// It is the board as written, and nothing can have changed it.
    is_board: bool,
}

struct Test<'a> {
    site: &'a Site<'a>,
    code: &'a Code<'a>,
    literal: Run,
    variables: Vec<Variable<'a>>,
}

pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let Some(literal) = site.literal() else { return Vec::new() };
    let statements = site.code.statements_from(literal.start).take(REACH);
    let mut test = Test { site, code: site.code, literal, variables: Vec::new() };
    let mut mentions = Vec::new();
    for (index, statement) in
        statements.take_while(|statement| statement.len() < LONGEST_STATEMENT).enumerate()
    {
        match comparison(test.code, statement.clone()) {
            Some((subject, claim)) => {
                // A message that repeats the number would turn false.
                let number = claim.number.to_string();
                let repeats = |token: &Token<'_>| {
                    token.kind == Kind::String
                        && !token.text.contains('#')
                        && token.text.contains(&number)
                        && token.span != claim.span
                };
                let is_repeated = test.code.tokens[subject.end..statement.end].iter().any(repeats);
                mentions.extend(test.mention(subject, claim.fixable_if(!is_repeated)));
            }
            None => test.follow(statement.clone()),
        }
        // `expected = 4` directly under the board.
        let expectation = record::field(test.code, statement.clone()).filter(|_| index == 1);
        let says_so = |at| has_stem(test.code.text(at), "expect want");
        mentions.extend(expectation.filter(|_| statement.clone().any(says_so)));
        if test.variables.is_empty() {
            break;
        }
    }
    mentions
}

impl<'a> Test<'a> {
    fn variable(&self, at: usize) -> Option<&Variable<'a>> {
        let is_field = self.code.text(at.wrapping_sub(1)) == "."
            && !matches!(self.code.text(at.wrapping_sub(2)), "self" | "this");
        self.variables.iter().find(|variable| variable.name == self.code.text(at) && !is_field)
    }

    fn uses_board(&self, run: &Run) -> bool {
        run.contains(&self.literal.start) || run.clone().any(|at| self.variable(at).is_some())
    }

    /// The functions and fields that `run` applies to the board, those behind its variables too.
    fn names(&self, run: Run) -> Vec<&'a str> {
        let names = run.filter(|&at| self.code.tokens[at].kind == Kind::Name).flat_map(|at| {
            let is_applied =
                self.code.text(at + 1) == "(" || self.code.text(at.wrapping_sub(1)) == ".";
            let own = is_applied.then(|| self.code.text(at));
            self.variable(at)
                .map_or_else(|| Vec::from_iter(own), |variable| variable.through.clone())
        });
        names.collect()
    }

    /// Notes what a statement does to the variables.
    fn follow(&mut self, statement: Run) {
        let code = self.code;
        let sign =
            code.outermost(statement.clone()).find(|&at| matches!(code.text(at), "=" | ":="));
        let Some(sign) = sign else {
            // `game.tilt("L")` changes the game, and `rotate(board)` may change the board.
            let changed = self.variable(statement.start).map(|variable| variable.name);
            self.variables.retain(|variable| Some(variable.name) != changed);
            if self.uses_board(&statement)
                && !has_stem(code.text(statement.start), "print assert console system")
            {
                self.variables.iter_mut().for_each(|variable| variable.is_board = false);
            }
            return;
        };
        let declared = code.outermost(statement.start..sign).take_while(|&at| code.text(at) != ":");
        let Some(name) = declared
            .filter(|&at| code.tokens[at].kind == Kind::Name)
            .last()
            .map(|at| code.text(at))
        else {
            return;
        };
        let value = sign + 1..statement.end;
        let is_only_board =
            self.site.groups().count() == code.groups_around(self.literal.clone()).count();
        let made = (self.uses_board(&value)
            && (is_only_board || !value.contains(&self.literal.start)))
        .then(|| {
            let through = self.names(value.clone());
            let is_board = value.contains(&self.literal.start)
                && !through.iter().any(|name| has_stem(name, SOLVER_STEMS));
            Variable {
                name,
                through: if self.has_other_number(value) { vec!["limit"] } else { through },
                is_board,
            }
        });
        self.variables.retain(|variable| variable.name != name);
        self.variables.extend(made);
    }

    /// A number that is not the board's size may be a move limit, or pick a part of the result.
    fn has_other_number(&self, run: Run) -> bool {
        let is_side = |number: &str| {
            self.site.size.is_some_and(|size| {
                [size.rows, size.columns].iter().any(|side| side.to_string() == number)
            })
        };
        self.code.tokens[run]
            .iter()
            .any(|token| token.kind == Kind::Number && !is_side(token.text) && token.text != "10")
    }

    fn mention(&self, subject: Run, claim: Claim) -> Option<Mention> {
        let names = self.names(subject.clone());
        let is_only_size =
            names.iter().all(|name| matches!(*name, "len" | "length" | "size" | "count"));
        if !self.uses_board(&subject)
            || is_only_size
            || names.iter().any(|name| has_stem(name, OTHER_STEMS))
        {
            return None;
        }
        let is_solver = names.iter().any(|name| has_stem(name, SOLVER_STEMS));
        let is_clear = is_solver && !self.has_other_number(subject.clone());
        let claim = Claim { is_code: true, ..claim };
        let mention = Mention::new(Rank::Expected, claim.fixable_if(self.is_direct_call(subject)));
        Some(mention.doubted_if(!is_clear, Doubt::Unclear))
    }

    /// Whether `subject` is one call of a solver, with the board itself for an argument.
    fn is_direct_call(&self, subject: Run) -> bool {
        let code = self.code;
        let Some(open) = code.outermost(subject.clone()).last().filter(|&at| code.text(at) == "(")
        else {
            return false;
        };
        let is_board = |item: Run| {
            let is_variable = item.len() <= 2
                && self.variable(item.end - 1).is_some_and(|variable| variable.is_board);
            is_variable
                || (item.contains(&self.literal.start) || self.literal.contains(&item.start))
                    && self.names(item).is_empty()
        };
        code.callee(open).is_some_and(|callee| has_stem(callee, SOLVER_STEMS))
            && code.items(open).any(is_board)
    }
}

/// What an assertion looks at, and the value that it expects.
fn comparison(code: &Code<'_>, statement: Run) -> Option<(Run, Claim)> {
    let words = || statement.clone().map(|at| code.text(at));
    let asserts = words().any(|word| {
        has_stem(word, "assert should require")
            || word.eq_ignore_ascii_case("check")
            || word.starts_with("EXPECT_")
            || word == "expect"
    });
    let is_negated = words().any(|word| {
        matches!(word, "not" | "!=" | "!==" | "or" | "|" | "if")
            || has_stem(word, "noteq not_eq assertfalse")
    });
    if !asserts || is_negated || words().any(|word| word == "=") {
        return None;
    }
    statement.clone().find_map(|at| by_sign(code, &statement, at).or_else(|| by_call(code, at)))
}

/// `solve(board) == 4`, either way round.
fn by_sign(code: &Code<'_>, statement: &Run, sign: usize) -> Option<(Run, Claim)> {
    if !matches!(code.text(sign), "==" | "===" | "is" | "shouldBe") {
        return None;
    }
    let whole = match code.tokens[sign].parent.filter(|parent| statement.contains(parent)) {
        Some(open) => code.items(open).find(|item| item.contains(&sign))?,
        None => {
            let message = code.outermost(sign..statement.end).find(|&at| code.text(at) == ",");
            statement.start + usize::from(code.text(statement.start) == "assert")
                ..message.unwrap_or(statement.end)
        }
    };
    let (left, right) = (whole.start..sign, sign + 1..whole.end);
    code.value(right.clone())
        .map(|claim| (left.clone(), claim))
        .or_else(|| Some((right, code.value(left)?)))
}

/// `assertEquals(4, solve(board))` either way round, or `expect(solve(board)).toBe(4)`.
fn by_call(code: &Code<'_>, open: usize) -> Option<(Run, Claim)> {
    let callee = code.callee(open).filter(|_| code.text(open) == "(")?;
    if !(has_stem(callee, "equal _eq") || callee == "toBe") || has_stem(callee, "less greater") {
        return None;
    }
    let items: Vec<Run> = code.items(open).collect();
    if let [only] = &items[..] {
        let before = open.checked_sub(3)?;
        let subject = (before.saturating_sub(LONGEST_STATEMENT)..before)
            .rfind(|&at| code.tokens[at].next == before + 1)?;
        return Some((subject + 1..before, code.value(only.clone())?));
    }
    let at = items.iter().position(|item| code.value(item.clone()).is_some())?;
    let is_expression = |item: &&Run| {
        item.len() > 1 || code.tokens[item.start].kind == Kind::Name && code.text(item.start) != "t"
    };
    let subject = items.get(at.wrapping_sub(1)).filter(is_expression).or(items.get(at + 1))?;
    Some((subject.clone(), code.value(items[at].clone())?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("py", "assert solve($) == 4", "4!"),
            ("py", "assert -1 == solve($), \"stuck\"", "-1!"),
            ("py", "rows = $\nassert fewest_tilts(3, 5, rows) == 4", "4!"),
            ("py", "a = $\nb = $\nassert solve(b) == 2\nassert solve(a) == 4", "4! 2!"),
            ("py", "rows = $\ngame = Game(rows)\nassert len(game.route()) == 7", "7"),
            ("py", "result = solve($)\nself.assertEqual(result, 4)", "4"),
            ("py", "assert can_escape($) is False", "0!"),
            ("py", "rows = $\nexpected = 4", "4"),
            ("java", "void t() {\n assertEquals(4, Main.solve(\"&\"), \"easy\");\n}", "4!"),
            ("rs", "fn t() {\n let b = \"&\";\n assert_eq!(solve(b), -1);\n}", "-1!"),
            ("js", "test('a', () => {\n expect(solve($)).toBe(4);\n});", "4!"),
            ("md", "```python\nassert solve($) == 4\n```", "4!"),
            ("py", "assert solve($, 2) == -1", "?"),
            ("py", "assert f($) == 4", "?"),
            ("py", "assert solve($) != 4", "-"),
            ("py", "assert count_states($) == 12", "-"),
            ("py", "assert solve($).states == 12", "-"),
            ("py", "board = $\nassert len(board) == 3", "-"),
            ("py", "board = $\nboard[1] = other\nassert solve(board) == 3", "-"),
            ("py", "board = $\nanswer = 0", "-"),
            ("py", "assert solve($) == (2, \"LD\")", "2LD"),
            ("py", "assert solve($) == 2, \"should be 2\"", "2"),
            ("py", "assert bfs_buggy($) == 4", "-"),
            ("py", "assert main($) == 0", "?"),
        ]);
    }
}
