//! Holding one claim against the truth.

use std::sync::{Mutex, PoisonError};

use super::file::Cursor;
use super::fix;
use super::outcome::{Finding, Fix, Left, Note, Outcome};
use crate::explore::{Bounds, Search, TooManyStates};
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Limit, Problem, Question};
use crate::tools::shared::claims::{Claim, Claimed, LONGEST_SIDE, Truth};
use crate::tools::shared::cores::LARGEST_SHARED_AREA;
use crate::tools::shared::source::Edit;

/// Held while a large board is searched, so that memory does not grow with the threads.
static LARGE_BOARD: Mutex<()> = Mutex::new(());

#[derive(Debug, Clone, Copy)]
pub(crate) struct Settings {
    pub question: Question,
    /// The user named the problem, and it is not just the default.
    pub is_problem_given: bool,
    pub max_states: usize,
    pub is_strict: bool,
    pub fixes: bool,
}

pub(super) struct Referee<'a> {
    pub settings: Settings,
    /// The problem that the file's path or title names.
    pub named: Option<Problem>,
    pub search: &'a mut Search,
    pub claims: Cursor<'a>,
    pub edits: Vec<Edit>,
}

impl Referee<'_> {
    pub fn rule(
        &mut self,
        board: &Board,
        claimed: &Claimed,
        notes: &mut Vec<Note>,
    ) -> Result<(Outcome, Option<Fix>), TooManyStates> {
        let (asked, size) = (self.settings.question.problem, board.size());
        let is_large = size.area() > LARGEST_SHARED_AREA;
        let _alone = is_large.then(|| LARGE_BOARD.lock().unwrap_or_else(PoisonError::into_inner));
        notes.extend((size.longer_side() > LONGEST_SIDE).then_some(Note::TooLarge(size)));
        if let Claimed::Doubtful { doubt, number } = *claimed {
            notes.push(Note::Doubt(doubt, number));
        }
        let Claimed::Answer(claim) = claimed else {
            return Ok((Outcome::Unclaimed(self.truth(board, asked)?), None));
        };

        let mut truth = self.truth(board, asked)?;
        let is_right = |truth: &Truth| truth.mistake(board, &claim.answer()).is_none();
        // `true` is no count of moves, but "the shortest: -1" may well keep to the limit.
        let worded = claim
            .problem
            .filter(|&worded| worded != asked && (worded == Problem::Whether || !is_right(&truth)));
        if let Some(problem) = worded {
            truth = self.truth(board, problem)?;
            notes.push(Note::Worded(problem));
        }
        let Some(finding) = self.finding(board, &truth, &claim.answer()) else {
            return Ok((Outcome::Right(truth), None));
        };
        if let Some(problem) = self.sibling().filter(|_| worded.is_none()) {
            let truth = self.truth(board, problem)?;
            if is_right(&truth) {
                notes.push(Note::Named(problem));
                return Ok((Outcome::Right(truth), None));
            }
        }
        let fix = self.settings.fixes.then(|| self.fix(claim, &truth, &finding, board));
        let fix = fix.transpose().unwrap_or_else(|why| {
            notes.push(Note::Left(why));
            None
        });
        Ok((Outcome::Wrong(truth, finding), fix))
    }

    /// Another problem whose answers are accepted too.
    fn sibling(&self) -> Option<Problem> {
        self.named.filter(|&named| {
            !self.settings.is_problem_given && named != self.settings.question.problem
        })
    }

    /// A limit that the user gave holds for every problem that has one.
    fn truth(&mut self, board: &Board, problem: Problem) -> Result<Truth, TooManyStates> {
        let (asked, usual) = (self.settings.question, Question::from(problem));
        let is_given = asked != Question::from(asked.problem) && usual.limit != Limit::NONE;
        let limit = if problem == asked.problem || is_given { asked.limit } else { usual.limit };
        Truth::new(board, Question { problem, limit }, self.settings.max_states, self.search)
    }

    /// `None` if the claim is right.
    fn finding(&mut self, board: &Board, truth: &Truth, claimed: &Answer) -> Option<Finding> {
        let mistake = truth.mistake(board, claimed)?;
        let shortest = self.search.shortest(board, Bounds::states(self.settings.max_states));
        let is_right_for = |&problem: &Problem| {
            let moves = shortest.clone().ok().filter(|_| problem != truth.question.problem);
            let has_same_form = claimed.tilts.is_none() && problem != Problem::Route;
            has_same_form
                && moves
                    .is_some_and(|moves| Question::from(problem).number(moves) == claimed.number)
        };
        Some(Finding { mistake, fits: Problem::ALL.iter().copied().find(is_right_for), shortest })
    }

    fn fix(
        &mut self,
        claim: &Claim,
        truth: &Truth,
        finding: &Finding,
        board: &Board,
    ) -> Result<Fix, Left> {
        let text = &self.claims.file.source.text;
        let edits = fix::correction(text, claim, truth, board).ok_or(Left::NotBeyondDoubt)?;
        let worded = Some(truth.question.problem)
            .filter(|&problem| problem != self.settings.question.problem);
        if let Some(problem) = worded.or(self.sibling()) {
            return Err(Left::MayBeAbout(problem));
        }
        if let Some(problem) = finding.fits.filter(|_| !self.settings.is_problem_given) {
            return Err(Left::RightFor(problem));
        }
        let change = |edit: &Edit| (text[edit.span.clone()].trim().into(), edit.text.trim().into());
        let changes = edits.iter().map(change).collect();
        self.edits.extend(edits);
        Ok(Fix { line: self.claims.line(claim.span.start), changes })
    }
}
