//! The legs of a solution, and what each marble would need for them if it were alone.

use itertools::Itertools;

use super::lone_routes::LoneRoutes;
use super::{Chapter, ChapterKind};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Tilt};

/// A stretch of a solution that ends with a brake, or else with the win. Moves count from 1, and
/// both ends are included. Each marble is tried alone, from its cell at the start of the leg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The leg's first move.
    pub from: usize,
    /// The leg's last move.
    pub to: usize,
    /// The fewest tilts in which red rests on its cell before the brake, plus one for the brake. In
    /// the last leg, the fewest in which it falls into the hole. The leg is never shorter.
    pub red: usize,
    /// The fewest tilts in which blue rests where it stops red. The leg is never shorter than these
    /// either. `None` in the last leg.
    pub blue: Option<usize>,
}

impl Leg {
    pub(crate) fn moves(self) -> usize {
        self.to + 1 - self.from
    }

    /// The moves beyond red's own.
    pub(crate) fn extra(self) -> usize {
        self.moves() - self.red
    }

    pub(crate) fn is_last(self) -> bool {
        self.blue.is_none()
    }

    /// The moves that neither marble would need alone.
    pub(crate) fn lost(self) -> usize {
        self.moves() - self.red.max(self.blue.unwrap_or(0))
    }
}

/// Cuts the solution after each brake among its `chapters`.
pub(crate) fn legs(board: &Board, rolls: &[Roll], chapters: &[Chapter]) -> Vec<Leg> {
    let brakes = chapters.iter().filter(|chapter| chapter.kind == ChapterKind::Brake);
    let ends = brakes.chain(chapters.last()).map(|chapter| chapter.to);
    let leg = |(before, to): (usize, usize)| {
        let OwnRoutes { red, blue } = OwnRoutes::new(board, &rolls[before..to]);
        Leg { from: before + 1, to, red: red.len(), blue: blue.map(|route| route.len()) }
    };
    std::iter::once(0).chain(ends).tuple_windows().map(leg).collect()
}

/// The routes that a [`Leg`] counts.
#[derive(Debug, Clone)]
pub(crate) struct OwnRoutes {
    pub red: Vec<Tilt>,
    pub blue: Option<Vec<Tilt>>,
}

impl OwnRoutes {
    /// `rolls` are those of one leg, in which red needs no brake but the last.
    ///
    /// Blue needs none at all. Where red first stops it, blue alone would roll on to red's cell, and
    /// red's own route from there ends where blue must be.
    pub fn new(board: &Board, rolls: &[Roll]) -> Self {
        let (start, last) = (rolls[0].from, rolls[rolls.len() - 1]);
        let route = |from: Cell, goal: Cell| {
            let routes = LoneRoutes::to(goal, board.layout());
            routes.route_from(from).expect("within a leg each marble has a route of its own")
        };
        if last.to.red == board.hole() {
            return Self { red: route(start.red, board.hole()), blue: None };
        }
        let mut red = route(start.red, last.from.red);
        red.push(last.tilt);
        Self { red, blue: Some(route(start.blue, last.to.blue)) }
    }
}
