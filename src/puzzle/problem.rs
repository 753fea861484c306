//! The four problems, their move limits and the forms of their answers.

use std::fmt;
use std::str::FromStr;

use super::{Tilt, letters};

/// Baekjoon's four problems on this puzzle. Each prints as its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Problem {
    /// 13460: the fewest tilts, up to 10.
    #[default]
    Fewest,
    /// 13459: whether 10 tilts are enough.
    Whether,
    /// 15644: the fewest tilts, up to 10, and their letters.
    Route,
    /// 15653: the fewest tilts, with no limit.
    Unlimited,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Fewest, Self::Whether, Self::Route, Self::Unlimited];

    /// What the judge expects for a board with this shortest solution, as `tiltgraph solve` prints
    /// it.
    ///
    /// ```
    /// # use tiltgraph::{Board, Problem};
    /// let solution = "#####\n#BOR#\n#####".parse::<Board>()?.solve()?;
    /// assert_eq!(Problem::Route.answer(solution.as_deref()), "1\nL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(self, solution: Option<&[Tilt]>) -> String {
        Question::from(self).answer(solution).to_string()
    }

    pub(crate) fn number(self) -> &'static str {
        match self {
            Self::Fewest => "13460",
            Self::Whether => "13459",
            Self::Route => "15644",
            Self::Unlimited => "15653",
        }
    }

    pub(crate) fn numbered(number: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.number() == number)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.number())
    }
}

/// The most tilts allowed; `None` if there is no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limit(pub Option<u32>);

impl Limit {
    pub const NONE: Self = Self(None);
    pub const USUAL: Self = Self(Some(10));

    pub fn most(self) -> u32 {
        self.0.unwrap_or(u32::MAX)
    }

    /// The limit, if so many moves are over it.
    pub fn exceeded_by(self, moves: u32) -> Option<u32> {
        self.0.filter(|&limit| moves > limit)
    }

    pub fn verdict(self, shortest: Option<u32>) -> Verdict {
        match shortest {
            None => Verdict::Unsolvable,
            Some(moves) if moves > self.most() => Verdict::OverLimit,
            Some(moves) if moves == self.most() => Verdict::AtLimit,
            Some(_) => Verdict::WithinLimit,
        }
    }

    /// The verdicts that are possible under this limit.
    pub fn verdicts(self) -> impl Iterator<Item = Verdict> {
        let needs_limit = |verdict| matches!(verdict, Verdict::AtLimit | Verdict::OverLimit);
        Verdict::ALL.into_iter().filter(move |&verdict| self.0.is_some() || !needs_limit(verdict))
    }

    pub fn allows(self, shortest: Option<u32>) -> bool {
        shortest.is_some_and(|moves| moves <= self.most())
    }
}

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        let most =
            text.parse().map_err(|_| "give a number of moves from 0 to 4294967295, or `none`")?;
        Ok(Self(Some(most)))
    }
}

/// How the shortest solution stands to the move limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    WithinLimit,
    AtLimit,
    OverLimit,
    Unsolvable,
}

impl Verdict {
    pub const ALL: [Self; 4] =
        [Self::WithinLimit, Self::AtLimit, Self::OverLimit, Self::Unsolvable];
}

/// A problem, with the move limit in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Question {
    pub problem: Problem,
    pub limit: Limit,
}

impl From<Problem> for Question {
    fn from(problem: Problem) -> Self {
        let limit = if problem == Problem::Unlimited { Limit::NONE } else { Limit::USUAL };
        Self { problem, limit }
    }
}

impl Question {
    /// The limit, if it was given in place of the problem's own.
    pub fn given_limit(self) -> Option<Limit> {
        (self != Self::from(self.problem)).then_some(self.limit)
    }

    /// The number that the judge expects.
    pub fn number(self, shortest: Option<u32>) -> i64 {
        let allowed = shortest.filter(|_| self.limit.allows(shortest));
        match self.problem {
            Problem::Whether => allowed.is_some().into(),
            _ => allowed.map_or(-1, i64::from),
        }
    }

    /// All that the judge expects, given a shortest solution.
    pub fn answer(self, solution: Option<&[Tilt]>) -> Answer {
        let number = self.number(solution.map(|tilts| tilts.len() as u32));
        let spelled = solution.filter(|_| self.problem == Problem::Route && number > 0);
        Answer { number, tilts: spelled.map(<[Tilt]>::to_vec) }
    }
}

/// An answer in a problem's own form. It prints as the judge's output.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Answer {
    pub number: i64,
    pub tilts: Option<Vec<Tilt>>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number)?;
        self.tilts.iter().try_for_each(|tilts| write!(f, "\n{}", letters(tilts)))
    }
}
