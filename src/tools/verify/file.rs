//! A file to verify, and places in it.

use super::outcome::Left;
use crate::puzzle::Problem;
use crate::read::Locator;
use crate::read::span::{Span, lines};
use crate::tools::shared::source::{Dialect, Places, Source};
use crate::tools::shared::terminal::Quote;

/// How many lines at the top of a file count as its title.
const TITLE_LINES: usize = 3;

#[derive(Debug, Clone)]
pub(crate) struct File {
    pub path: String,
    pub source: Source,
    pub dialect: Dialect,
    pub places: Places,
    /// Even with no answer file, it is meant to be fed to a program.
    pub is_test: bool,
    /// It must hold a board, so any grid in it is one, however broken.
    pub must_have_board: bool,
    /// Why it may not be rewritten.
    pub lock: Option<Left>,
}

impl File {
    /// The one problem that its path or title names. `opening` is its text before the first board.
    pub(super) fn named_problem(&self, opening: &str) -> Option<Problem> {
        let title =
            lines(opening).filter(|line| line.contains(char::is_alphanumeric)).take(TITLE_LINES);
        let named = |text: &str| {
            let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).collect();
            let is_named = |problem: &Problem| {
                numbers.contains(&problem.number()) || has_title(text, *problem)
            };
            Problem::ALL.iter().copied().filter(is_named).collect::<Vec<_>>()
        };
        let mut problems: Vec<Problem> =
            title.chain([self.path.as_str()]).flat_map(named).collect();
        problems.dedup();
        match problems[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}

/// 13459's own title has no number, and so names the whole family too.
fn has_title(text: &str, problem: Problem) -> bool {
    let number = match problem {
        Problem::Fewest => '2',
        Problem::Route => '3',
        Problem::Unlimited => '4',
        Problem::Whether => return false,
    };
    let is_next = |rest: &str| {
        let after = rest.trim_start_matches([' ', '_']).strip_prefix(number);
        after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
    };
    text.contains("구슬") && text.split("탈출").skip(1).any(is_next)
}

/// A file as messages point into it. Places must be asked for in rising order to be found quickly.
pub(super) struct Cursor<'a> {
    pub file: &'a File,
    locator: Locator<'a>,
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a File) -> Self {
        Self { file, locator: Locator::new(&file.source.text) }
    }

    pub fn line(&mut self, offset: usize) -> usize {
        self.locator.locate(offset).line
    }

    pub fn quote(&mut self, span: Span) -> Quote {
        let File { path, source, places, .. } = self.file;
        Quote::at(
            &places.label(path, span.start),
            &source.text,
            self.locator.locate(span.start),
            span,
        )
    }
}
