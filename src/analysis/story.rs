//! Why a board is long or unsolvable, as facts with their cells and moves. The sentences and the
//! storyboard both tell these.

use super::free_routes::FreeRoutes;
use super::junction::Junction;
use super::{Cause, Explanation, Reason, Role, ShortWay, WhatIf};
use crate::puzzle::{Board, Cell, Limit, Tilt};

#[derive(Debug, Clone)]
pub(crate) enum Fact {
    /// The route bends: `turns` are the cells at which a straightest way to the hole turns.
    Bends {
        turns: Vec<Cell>,
    },
    /// At `turns[at]` no wall stops red, and it rolls on to `stop`. Alone, it needs more moves.
    Overshoot {
        turns: Vec<Cell>,
        at: usize,
        stop: Cell,
        alone: u32,
    },
    /// Red does better than it could alone, because blue stops it on each of `cells` in turn.
    Brake {
        alone: Option<u32>,
        cells: Vec<Cell>,
    },
    /// Blue holds red back on its own shortest route.
    Obstacle(ShortWay),
    /// A shortest route to the hole, if blue may fall, drops it.
    Hazard(ShortWay),
    /// Red is shut in `region`. `wall`, if there is one, alone parts that from the hole's region.
    WalledOff {
        region: Vec<Cell>,
        wall: Option<Cell>,
    },
    Junction(Junction),
    /// Red rests only on these cells, and none leads into the hole.
    Confined {
        rests: Vec<Cell>,
    },
}

impl Fact {
    /// Whether the fact is of this very route, which then need not be told again.
    pub fn shows(&self, way: &ShortWay) -> bool {
        matches!(self, Self::Obstacle(shown) | Self::Hazard(shown) if shown.route == way.route && shown.rolls == way.rolls)
    }
}

impl Explanation {
    /// The fact behind a solvable board's leading reason, or those behind an unsolvable one's cause.
    pub(crate) fn story(&self, board: &Board, limit: Limit) -> Vec<Fact> {
        let confined = || Some(Fact::Confined { rests: self.red_stops.keys().copied().collect() });
        let facts = match self.cause() {
            None => [self.reason_fact(board, limit), None],
            Some(Cause::WalledOff) => {
                [Some(walled_off(board, self.what_if().unwrap_or_default())), None]
            }
            Some(Cause::BlueAlwaysFalls) => {
                [self.relaxed.hazardous_way(board).map(Fact::Hazard), None]
            }
            Some(Cause::BlockedByBlue) => {
                [self.relaxed.own_way(board).map(Fact::Obstacle), confined()]
            }
            Some(Cause::CannotLineUp) => [self.junction.clone().map(Fact::Junction), confined()],
        };
        facts.into_iter().flatten().collect()
    }

    fn reason_fact(&self, board: &Board, limit: Limit) -> Option<Fact> {
        let mut way = FreeRoutes::new(board).route_to(board.hole());
        way.pop();
        let turns = way.iter().map(|&(_, cell)| cell).collect();
        match self.relaxed.main_reason(limit)? {
            Reason::Bends => Some(Fact::Bends { turns }),
            Reason::CannotStop => {
                let stops =
                    way.iter().map(|&(tilt, turn)| (turn, board.layout().lone_stop(turn, tilt)));
                let (at, (_, stop)) = stops.enumerate().find(|(_, (turn, stop))| turn != stop)?;
                Some(Fact::Overshoot { turns, at, stop, alone: self.red_alone()? })
            }
            Reason::Blue(Role::Brake) => {
                let brakes = self.legs().iter().filter(|leg| !leg.is_last());
                let cells = brakes.map(|leg| self.rolls[leg.to - 1].to.red).collect();
                Some(Fact::Brake { alone: self.red_alone(), cells })
            }
            Reason::Blue(Role::Hazard) => self.relaxed.hazardous_way(board).map(Fact::Hazard),
            Reason::Blue(Role::Obstacle) => self.relaxed.own_way(board).map(Fact::Obstacle),
        }
    }
}

/// Of the walls between the two regions, one is named whose removal makes the board solvable, if any.
fn walled_off(board: &Board, changes: &[WhatIf]) -> Fact {
    let [from_red, from_hole] =
        [board.start().red, board.hole()].map(|cell| FreeRoutes::from(cell, board.layout()));
    let touches = |wall: Cell, routes: &FreeRoutes| {
        Tilt::ALL.into_iter().any(|tilt| routes.runs_to(wall.neighbour(tilt)).is_some())
    };
    let between =
        board.walls().filter(|&wall| touches(wall, &from_red) && touches(wall, &from_hole));
    let wall = between.min_by_key(|&wall| !changes.iter().any(|change| change.cell == wall));
    Fact::WalledOff { region: from_red.region(), wall }
}
