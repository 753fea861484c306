//! Which known faults a test set exposes.

use rayon::iter::Either;
use rayon::prelude::*;

use super::fault::Fault;
use super::quirks::Habits;
use crate::puzzle::Board;
use crate::puzzle::problem::Answer;
use crate::tools::judge::{Case, Suite};

/// Whether a board is small enough for the faulty solvers, which are as slow as real programs.
pub(crate) fn is_auditable(board: &Board) -> bool {
    board.size().area() <= Audit::LARGEST_AREA
}

/// The faults that can change the answer to the question, split by whether the tests catch them.
#[derive(Debug)]
pub(crate) struct Audit {
    pub caught: Vec<Fault>,
    pub missed: Vec<Miss>,
}

#[derive(Debug)]
pub(crate) struct Miss {
    pub fault: Fault,
    /// A board that would catch it.
    pub witness: Case,
    /// What the fault prints there; `None` if it crashes.
    pub printed: Option<Answer>,
}

impl Audit {
    pub const LARGEST_AREA: usize = 400;

    /// Boards of more than [`Self::LARGEST_AREA`] cells are left out.
    pub fn new(boards: impl Iterator<Item = Board>, suite: &Suite) -> Self {
        let cases = Case::all(boards.filter(is_auditable), suite.question);
        let faults: Vec<Fault> = Fault::all().collect();
        let (caught, missed): (_, Vec<_>) = faults.into_par_iter().partition_map(|fault| {
            if fault.is_caught_by(&cases) {
                return Either::Left(fault);
            }
            Either::Right(fault.witness_in(&suite.witnesses).map(|witness| Miss {
                fault,
                printed: fault.answer(Habits::USUAL, &witness.board, suite.question),
                witness: witness.clone(),
            }))
        });
        Self { caught, missed: missed.into_iter().flatten().collect() }
    }
}
