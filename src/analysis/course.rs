//! What a setup achieves, and where a long one can be parted.

use itertools::Itertools;

use super::key_steps::{Swap, longest_swap};
use super::lone_routes::LoneRoutes;
use super::{Chapter, ChapterKind, Explanation};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Marble, Outcome, Playthrough, Tilt, repeats};

/// A shorter setup is told in one piece.
const LONG: usize = 8;
const LEAST_ROUNDS: usize = 6;

/// What is true at the end of a setup, and would not be had red gone straight on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Blue will be ahead of red at the brake.
    Ahead,
    /// Blue no longer holds red back.
    Clear,
    /// Blue no longer falls.
    Safe,
    /// Red's own route would have done as well, so blue is not to blame.
    Onward,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landmark {
    Trade(Swap),
    /// Every solution passes the state after this move.
    Pass(usize),
    Loops(Loops),
}

/// A stretch in which the same tilts repeat, and take each marble round a loop of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Loops {
    pub from: usize,
    pub to: usize,
    /// How many tilts repeat.
    pub period: usize,
    /// The moves that one lap of red's loop takes.
    pub red_lap: usize,
    pub blue_lap: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Setup {
    pub aim: Aim,
    pub landmark: Option<Landmark>,
}

impl Explanation {
    /// The aim and the landmark of the chapter at `index`, which must be a setup.
    pub(crate) fn setup(&self, board: &Board, index: usize) -> Setup {
        let chapter = self.chapters()[index];
        let brake = self.chapters()[index..].iter().find(|next| next.kind == ChapterKind::Brake);
        let aim =
            aim(board, self.rolls[chapter.from - 1], brake.map(|brake| self.rolls[brake.from - 1]));
        Setup { aim, landmark: (chapter.moves() >= LONG).then(|| self.landmark(chapter)).flatten() }
    }

    fn landmark(&self, Chapter { from, to, .. }: Chapter) -> Option<Landmark> {
        // The slice includes the move after the setup, which starts from the setup's last state.
        let trade = || {
            let swap = longest_swap(&self.rolls[from - 1..=to])?;
            Some(Landmark::Trade(Swap { from: from - 1 + swap.from, to: from - 1 + swap.to }))
        };
        let pass = || {
            let inside = self.bottleneck_steps.iter().filter(|&&step| step > from && step + 1 < to);
            inside
                .min_by_key(|step| step.abs_diff(from.midpoint(to)))
                .map(|&step| Landmark::Pass(step))
        };
        loops(&self.rolls[..to], from).map(Landmark::Loops).or_else(trade).or_else(pass)
    }
}

/// Tries what the setup replaces: red's own shortest route from its `first` move on, to the hole or
/// to the `brake`.
fn aim(board: &Board, first: Roll, brake: Option<Roll>) -> Aim {
    let (layout, goal) = (board.layout(), brake.map_or(board.hole(), |brake| brake.from.red));
    let route = LoneRoutes::to(goal, layout).route_from(first.from.red).unwrap_or_default();
    let tilts = route.into_iter().chain(brake.map(|brake| brake.tilt)).collect_vec();
    let tried = Playthrough::from_state(layout, first.from, &tilts).rolls;
    let Some(last) = tried.last() else { return Aim::Onward };
    match brake {
        Some(brake) if last.to == brake.to => Aim::Onward,
        Some(_) => Aim::Ahead,
        None if last.outcome == Outcome::Win => Aim::Onward,
        None if tried.iter().any(|roll| roll.blue_stopped_red) => Aim::Clear,
        None => Aim::Safe,
    }
}

/// The loops that the marbles circle in the longest repeat from move `from` on, if they do.
fn loops(rolls: &[Roll], from: usize) -> Option<Loops> {
    let tilts: Vec<Tilt> = rolls[from - 1..].iter().map(|roll| roll.tilt).collect();
    let repeat = repeats(&tilts)
        .filter(|repeat| repeat.rounds >= LEAST_ROUNDS)
        .max_by_key(|repeat| repeat.len())?;
    let (from, to) = (from + repeat.start, from + repeat.start + repeat.len() - 1);
    // The first round may only lead into the loops.
    let circling = &rolls[from - 1 + repeat.period..to];
    let lap = |marble: Marble| {
        let cells: Vec<Cell> = circling.iter().map(|roll| marble.cell(roll.to)).collect();
        let lap = (repeat.period..cells.len())
            .step_by(repeat.period)
            .find(|&lap| cells[lap] == cells[0])?;
        let visited: Vec<Cell> = cells[..lap].iter().copied().sorted().dedup().collect();
        (visited.len() > 1 && cells[lap..] == cells[..cells.len() - lap]).then_some((lap, visited))
    };
    let ((red_lap, red_cells), (blue_lap, blue_cells)) = (lap(Marble::Red)?, lap(Marble::Blue)?);
    let are_apart = red_cells.iter().all(|cell| blue_cells.binary_search(cell).is_err());
    are_apart.then_some(Loops { from, to, period: repeat.period, red_lap, blue_lap })
}
