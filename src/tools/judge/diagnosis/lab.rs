//! Experiments on a program that has failed, and the log of all that it has answered.

use std::collections::HashSet;
use std::io;

use crate::explore::{DEFAULT_MAX_STATES, Search};
use crate::puzzle::{Board, Question};
use crate::tools::judge::Case;
use crate::tools::judge::running::program::Contestant;
use crate::tools::judge::runs::{Stop, run_tests};
use crate::tools::judge::trial::Trial;

/// After this many runs that hit the limit of time or memory, no new board is tried.
const PATIENCE: usize = 2;
/// How often a counterexample is run again.
const REPEATS: usize = 12;

pub(crate) struct Lab<'a> {
    pub contestant: &'a dyn Contestant,
    pub question: Question,
    /// One trial for each board.
    log: Vec<Trial>,
    costly_runs: usize,
}

impl<'a> Lab<'a> {
    pub fn new(contestant: &'a dyn Contestant, question: Question, log: Vec<Trial>) -> Self {
        Self { contestant, question, log, costly_runs: 0 }
    }

    pub fn log(&self) -> &[Trial] {
        &self.log
    }

    /// Runs a board unless it is in the log. `None` if `PATIENCE` is used up or it is too large.
    pub fn try_board(&mut self, board: Board) -> io::Result<Option<Trial>> {
        if let Some(known) = self.log.iter().find(|trial| trial.case.board == board) {
            return Ok(Some(known.clone()));
        }
        if self.costly_runs >= PATIENCE {
            return Ok(None);
        }
        let case = Case::new(board, self.question, DEFAULT_MAX_STATES, &mut Search::default());
        let Ok(case) = case else { return Ok(None) };
        let trial = self.run(case)?;
        self.log.push(trial.clone());
        Ok(Some(trial))
    }

    /// Runs the cases that are not in the log, in parallel, up to the first costly run.
    pub fn try_all(&mut self, cases: &[Case]) -> io::Result<()> {
        let mut known: HashSet<&Board> = self.log.iter().map(|trial| &trial.case.board).collect();
        let new: Vec<Case> =
            cases.iter().filter(|case| known.insert(&case.board)).cloned().collect();
        self.log.extend(run_tests(self.contestant, &new, Stop::AT_COSTLY, || {})?);
        Ok(())
    }

    /// Runs the same board again `REPEATS` times, or up to the first costly run.
    pub fn repeat(&mut self, trial: &Trial) -> io::Result<Vec<Trial>> {
        let mut repeats: Vec<Trial> = Vec::new();
        while repeats.len() < REPEATS
            && !repeats.last().is_some_and(|last| last.grade().is_costly())
        {
            repeats.push(self.run(trial.case.clone())?);
        }
        Ok(repeats)
    }

    fn run(&mut self, case: Case) -> io::Result<Trial> {
        let run = self.contestant.run(&case.board, &|| false)?;
        self.contestant.tidy();
        let trial = Trial::new(case, run);
        self.costly_runs += usize::from(trial.grade().is_costly());
        Ok(trial)
    }
}
