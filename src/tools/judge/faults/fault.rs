//! A known fault: a named, deliberately wrong solver.

use super::catalogue::{FaultKind, KINDS, Variant, Words};
use super::quirks::Habits;
use super::solver::Solver;
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Limit, Question, Tilt};
use crate::tools::judge::case::{Case, Response};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Fault {
    pub kind: &'static FaultKind,
    variant: Variant,
}

impl Fault {
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS
            .iter()
            .flat_map(|kind| kind.variants.iter().map(move |&variant| Self { kind, variant }))
    }

    pub fn name(self) -> String {
        [self.kind.name, self.variant.0].concat()
    }

    pub fn explanation(self) -> Words {
        self.kind.explanation
    }

    pub fn fix(self) -> Words {
        self.kind.fix
    }

    /// The tilts under which the fault shows, or `None` if it shows under all four.
    pub fn only_under(self) -> Option<&'static [Tilt]> {
        Some(self.variant.1).filter(|tilts| tilts.len() < Tilt::ALL.len())
    }

    /// What a program with this fault prints; `None` if it crashes.
    pub fn answer(self, habits: Habits, board: &Board, question: Question) -> Option<Answer> {
        let (quirks, (_, tilts)) = (&self.kind.quirks, self.variant);
        let spelled = |tilt| if tilts.contains(&tilt) { (quirks.letter)(tilt) } else { tilt };
        let route = match Solver::new(quirks, tilts, habits, board).solve(question.limit.most()) {
            Some(route) => Some((quirks.print)(route.into_iter().map(spelled).collect())?),
            None => None,
        };
        Some(Question { limit: Limit::NONE, ..question }.answer(route.as_deref()))
    }

    pub fn response(self, habits: Habits, case: &Case) -> Response {
        self.answer(habits, &case.board, case.truth.question)
            .map_or(Response::Crash, |answer| case.response(answer))
    }

    /// Whether some case exposes it, whatever order the program tries tilts in.
    pub fn is_caught_by(self, cases: &[Case]) -> bool {
        let exposes = |habits, case| self.response(habits, case) != Response::Right;
        let mut unexposed: Vec<Habits> = Habits::orders().collect();
        while let Some(&habits) = unexposed.first() {
            let Some(case) = cases.iter().find(|case| exposes(habits, case)) else { return false };
            unexposed.retain(|&habits| !exposes(habits, case));
        }
        true
    }

    /// The first case that catches it alone.
    pub fn witness_in(self, cases: &[Case]) -> Option<&Case> {
        cases.iter().find(|case| self.is_caught_by(std::slice::from_ref(case)))
    }
}
