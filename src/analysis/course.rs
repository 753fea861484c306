//! One leg in detail: the routes that its marbles would take alone, and what they do instead.

use std::cmp::Reverse;

use itertools::Itertools;

use super::key_steps::longest_swap;
use super::legs::{Leg, OwnRoutes};
use super::{Explanation, ShortWay};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Marble, State, Tilt, repeats};

/// A shorter trade of places is too small a part of a leg to be worth telling.
const LEAST_TRADE: usize = 6;
const LEAST_ROUNDS: usize = 6;
/// A picture shows this many moves of two marbles at a glance.
const FEW_MOVES: usize = 4;
/// The moves that end a long leg, in a part of their own.
const LAST_FEW: usize = 2;

#[derive(Debug, Clone)]
pub(crate) struct Course<'a> {
    board: &'a Board,
    /// Legs count from 1.
    pub number: usize,
    pub leg: Leg,
    pub rolls: &'a [Roll],
    pub alone: OwnRoutes,
    /// In the last leg, the move from which red rolls as it would alone, by a shortest route.
    pub last_run: Option<usize>,
}

/// A stretch in which the same tilts repeat, and take each marble round a loop of its own.
#[derive(Debug, Clone)]
pub(crate) struct Loops {
    pub from: usize,
    pub to: usize,
    /// The tilts that repeat.
    pub round: Vec<Tilt>,
    /// The moves that one lap of red's loop takes.
    pub red_lap: usize,
    pub blue_lap: usize,
}

impl Explanation {
    /// The legs in order, or if there is no `room` for all, those with the most extra moves.
    pub(crate) fn courses<'a>(&'a self, board: &'a Board, room: usize) -> Vec<Course<'a>> {
        let course = |(number, &leg): (usize, &Leg)| {
            let rolls = &self.rolls[leg.from - 1..leg.to];
            let last_run = self.chapters().last().filter(|_| leg.is_last()).map(|run| run.from);
            Course { board, number, leg, rolls, alone: OwnRoutes::new(board, rolls), last_run }
        };
        let numbered = (1..).zip(self.legs());
        let costliest =
            numbered.k_largest_by_key(room, |&(number, leg)| (leg.extra(), Reverse(number)));
        costliest.sorted_by_key(|&(number, _)| number).map(course).collect()
    }

    /// Where red starts and rests in a leg.
    pub(crate) fn reds_cells(&self, leg: Leg) -> Vec<Cell> {
        let rolls = &self.rolls[leg.from - 1..leg.to];
        std::iter::once(rolls[0].from.red).chain(rolls.iter().map(|roll| roll.to.red)).collect()
    }
}

impl Course<'_> {
    pub fn start(&self) -> State {
        self.rolls[0].from
    }

    pub fn end(&self) -> State {
        self.rolls[self.rolls.len() - 1].to
    }

    /// How red's own route fails, if that is shorter than the leg.
    pub fn short_way(&self) -> Option<ShortWay> {
        let try_it = || ShortWay::of_red(self.board.layout(), self.start(), &self.alone.red);
        (self.leg.extra() > 0).then(try_it)
    }

    /// The first and the last move of at most `room` parts of the leg that are worth a picture.
    ///
    /// Its ending is one: red's last run, or the approach to the brake. Its [`Self::trade`] is
    /// another, and may run into that approach. The last leg has no brake to show, so its other
    /// moves come a few at a time.
    pub fn parts(&self, room: usize, trade: Option<(usize, usize)>) -> Vec<(usize, usize)> {
        let Leg { from, to, .. } = self.leg;
        if self.leg.moves() <= FEW_MOVES || self.leg.extra() == 0 {
            return vec![(from, to)];
        }
        let ending = self.last_run.unwrap_or(to).min(to + 1 - LAST_FEW);
        let mut parts = match trade.filter(|&(_, last)| last < ending || !self.leg.is_last()) {
            _ if room == 1 => Vec::new(),
            Some(trade) => vec![trade],
            None if self.leg.is_last() => even_parts(from, ending - 1, room - 1),
            None => Vec::new(),
        };
        parts.push((ending, to));
        parts
    }

    /// The first and the last move of the longest trade of places, counted along the whole solution.
    pub fn trade(&self) -> Option<(usize, usize)> {
        let swap = longest_swap(self.rolls).filter(|swap| swap.to - swap.from >= LEAST_TRADE)?;
        Some((self.leg.from + swap.from, self.leg.from - 1 + swap.to))
    }

    /// The loops that the marbles circle in the leg's longest repeat, if they do.
    pub fn loops(&self) -> Option<Loops> {
        let tilts: Vec<Tilt> = self.rolls.iter().map(|roll| roll.tilt).collect();
        let repeat = repeats(&tilts)
            .filter(|repeat| repeat.rounds >= LEAST_ROUNDS)
            .max_by_key(|repeat| repeat.len())?;
        // The first round may only lead into the loops.
        let circling = &self.rolls[repeat.start..][repeat.period..repeat.len()];
        let lap = |marble: Marble| {
            let cells: Vec<Cell> = circling.iter().map(|roll| marble.cell(roll.to)).collect();
            let lap = (repeat.period..cells.len())
                .step_by(repeat.period)
                .find(|&lap| cells[lap] == cells[0])?;
            let visited: Vec<Cell> = cells[..lap].iter().copied().sorted().dedup().collect();
            let is_loop = visited.len() > 1 && cells[lap..] == cells[..cells.len() - lap];
            is_loop.then_some((lap, visited))
        };
        let (red_lap, red_cells) = lap(Marble::Red)?;
        let (blue_lap, blue_cells) = lap(Marble::Blue)?;
        let are_apart = red_cells.iter().all(|cell| blue_cells.binary_search(cell).is_err());
        let (from, round) = (self.leg.from + repeat.start, &tilts[repeat.start..][..repeat.period]);
        let to = from + repeat.len() - 1;
        are_apart.then(|| Loops { from, to, round: round.to_vec(), red_lap, blue_lap })
    }
}

/// The moves `from..=to` in as few even parts as are short, but in no more than `most`.
fn even_parts(from: usize, to: usize, most: usize) -> Vec<(usize, usize)> {
    let moves = to + 1 - from;
    let parts = moves.div_ceil(FEW_MOVES).min(most);
    let first_of = |part: usize| from + moves * part / parts;
    (0..parts).map(|part| (first_of(part), first_of(part + 1) - 1)).collect()
}
