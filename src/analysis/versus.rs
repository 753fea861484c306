//! Two boards compared: how they differ, and how the shorter solution fares on the other.

use crate::explore::StateGraph;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Playthrough, Tilt};

#[derive(Debug, Clone)]
pub(crate) struct Versus<'a> {
    pub boards: [&'a Board; 2],
    pub solutions: [Option<Vec<Tilt>>; 2],
    /// The cells that differ, row by row; `None` if the sizes do.
    pub changed: Option<Vec<Cell>>,
    /// `None` if neither board has a solution, or if more than their walls differ.
    pub crossplay: Option<Crossplay>,
}

/// The shorter solution, played on both boards. In a tie it is the first board's.
#[derive(Debug, Clone)]
pub(crate) struct Crossplay {
    /// The index of the board that it solves.
    pub owner: usize,
    pub at_home: Playthrough,
    pub away: Playthrough,
}

/// The first move that ends differently on the two boards.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Parting {
    /// Steps count from 1.
    pub step: usize,
    pub at_home: Roll,
    pub away: Roll,
}

impl<'a> Versus<'a> {
    pub fn new(graphs: [&'a StateGraph; 2]) -> Self {
        let (boards, solutions) = (graphs.map(StateGraph::board), graphs.map(StateGraph::solution));
        let [first, second] = boards;
        let differs = |&cell: &Cell| first.symbol(cell) != second.symbol(cell);
        let changed =
            (first.size() == second.size()).then(|| first.size().cells().filter(differs).collect());
        let mut versus = Self { boards, solutions, changed, crossplay: None };
        versus.crossplay =
            versus.shorter().filter(|_| versus.differs_only_in_walls()).map(|(owner, tilts)| {
                let [at_home, away] =
                    [owner, 1 - owner].map(|index| Playthrough::new(boards[index], tilts));
                Crossplay { owner, at_home, away }
            });
        versus
    }

    pub fn differs_only_in_walls(&self) -> bool {
        let [first, second] = self.boards.map(|board| (board.size(), board.hole(), board.start()));
        first == second
    }

    /// The shortest answer of each board.
    pub fn shortest(&self) -> [Option<u32>; 2] {
        self.solutions.each_ref().map(|solution| Some(solution.as_ref()?.len() as u32))
    }

    fn shorter(&self) -> Option<(usize, &[Tilt])> {
        let solved = (0..)
            .zip(&self.solutions)
            .filter_map(|(index, tilts)| Some((index, tilts.as_deref()?)));
        solved.min_by_key(|(_, tilts)| tilts.len())
    }
}

impl Crossplay {
    pub fn parting(&self) -> Option<Parting> {
        let mut moves = (1..).zip(self.at_home.rolls.iter().zip(&self.away.rolls));
        let (step, (&at_home, &away)) = moves.find(|(_, (at_home, away))| at_home.to != away.to)?;
        Some(Parting { step, at_home, away })
    }
}
