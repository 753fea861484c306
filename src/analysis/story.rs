//! Why a board is long or unsolvable, as facts with their cells and moves. The sentences and the
//! storyboard both tell these.

use super::free_routes::FreeRoutes;
use super::junction::Junction;
use super::{Cause, Explanation, Reason, Role};
use crate::explore::{Bounds, Search};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Limit, Pair, Playthrough, Rules, Step, Tilt};

/// A story tells at most this many reasons, since more would bury the point.
const MOST_REASONS: usize = 2;

#[derive(Debug, Clone)]
pub(crate) enum Fact {
    /// The route bends: `turns` are the cells at which a straightest way to the hole turns.
    Bends {
        turns: Vec<Cell>,
    },
    /// At `turns[at]` no wall stops red, and it rolls on to `stop`. So alone it needs more moves.
    Overshoot {
        turns: Vec<Cell>,
        at: usize,
        stop: Cell,
        alone: u32,
    },
    /// In the move at `step`, red stops against blue. Alone, it would roll on to blue's cell.
    Brake {
        alone: Option<u32>,
        step: usize,
    },
    /// On red's own shortest route, blue holds it back in the last of `rolls`. It `is_hazard` too if
    /// red could get past sooner by letting it fall.
    Obstacle {
        route: Vec<Tilt>,
        rolls: Vec<Roll>,
        is_hazard: bool,
    },
    /// `route` would take red to the hole sooner than any solution, but drops blue.
    Hazard {
        route: Vec<Tilt>,
        play: Playthrough,
    },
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

impl Explanation {
    /// The facts that explain the board, weightiest first.
    pub(crate) fn story(&self, board: &Board, limit: Limit) -> Vec<Fact> {
        let confined = || Fact::Confined { rests: self.red_stops.keys().copied().collect() };
        let facts = match self.cause() {
            None => return self.reason_facts(board, limit),
            Some(Cause::WalledOff) => [Some(walled_off(board)), None],
            Some(Cause::BlueAlwaysFalls) => {
                let drops_blue = |fact: &Fact| matches!(fact, Fact::Hazard { .. });
                [
                    self.own_route_fails(board).filter(drops_blue).or_else(|| self.hazard(board)),
                    None,
                ]
            }
            Some(Cause::BlockedByBlue) => [self.own_route_fails(board), Some(confined())],
            Some(Cause::CannotLineUp) => {
                [self.junction.clone().map(Fact::Junction), Some(confined())]
            }
        };
        facts.into_iter().flatten().collect()
    }

    fn reason_facts(&self, board: &Board, limit: Limit) -> Vec<Fact> {
        let mut reasons = self.relaxed.reasons(limit);
        let Some(&leading) = reasons.first() else { return Vec::new() };
        // Nearly every route bends and overshoots, so that is worth telling only as the main story.
        reasons.retain(|&reason| reason == leading || matches!(reason, Reason::Blue(_)));
        // Blue can spoil a short route in two ways. Only the weightier is told, so that one route
        // is not counted twice.
        let spoils =
            |reason: &Reason| matches!(reason, Reason::Blue(Role::Hazard | Role::Obstacle));
        let weightier = reasons.iter().copied().find(spoils);
        reasons.retain(|reason| !spoils(reason) || Some(*reason) == weightier);
        reasons
            .into_iter()
            .filter_map(|reason| self.reason_fact(board, reason))
            .take(MOST_REASONS)
            .collect()
    }

    fn reason_fact(&self, board: &Board, reason: Reason) -> Option<Fact> {
        let mut way = FreeRoutes::new(board).route_to(board.hole());
        way.pop();
        let turns = way.iter().map(|&(_, cell)| cell).collect();
        match reason {
            Reason::Bends => Some(Fact::Bends { turns }),
            Reason::CannotStop => {
                let stops =
                    way.iter().map(|&(tilt, turn)| (turn, board.layout().lone_stop(turn, tilt)));
                let (at, (_, stop)) = stops.enumerate().find(|(_, (turn, stop))| turn != stop)?;
                Some(Fact::Overshoot { turns, at, stop, alone: self.red_alone()? })
            }
            Reason::Blue(Role::Brake) => {
                Some(Fact::Brake { alone: self.red_alone(), step: self.key_steps.brake? })
            }
            Reason::Blue(Role::Hazard) => {
                self.own_route_fails(board).or_else(|| self.hazard(board))
            }
            Reason::Blue(Role::Obstacle) => self.own_route_fails(board),
        }
    }

    /// How blue spoils the route that red would take alone, if that is shorter than any solution.
    fn own_route_fails(&self, board: &Board) -> Option<Fact> {
        let route = self.relaxed.red_alone.clone()?;
        if self.relaxed.shortest().is_some_and(|moves| moves as usize <= route.len()) {
            return None;
        }
        let mut play = Playthrough::new(board, &route);
        let Some(held) = play.rolls.iter().position(|roll| roll.blue_stopped_red) else {
            return Some(Fact::Hazard { route, play });
        };
        play.rolls.truncate(held + 1);
        Some(Fact::Obstacle {
            route,
            rolls: play.rolls,
            is_hazard: self.relaxed.has_role(Role::Hazard),
        })
    }

    /// A short route that drops blue: one on which red always rolls if there is one, or else any.
    fn hazard(&self, board: &Board) -> Option<Fact> {
        let shortest = self.relaxed.shortest();
        let is_shorter =
            |route: &Vec<Tilt>| shortest.is_none_or(|moves| route.len() < moves as usize);
        let tempting = tempting_route(board, shortest).filter(is_shorter);
        let route = tempting.or_else(|| self.relaxed.blue_harmless.clone())?;
        Some(Fact::Hazard { play: Playthrough::new(board, &route), route })
    }
}

fn walled_off(board: &Board) -> Fact {
    let [from_red, from_hole] =
        [board.start().red, board.hole()].map(|cell| FreeRoutes::from(cell, board.layout()));
    let touches = |wall: Cell, routes: &FreeRoutes| {
        Tilt::ALL.into_iter().any(|tilt| routes.runs_to(wall.neighbour(tilt)).is_some())
    };
    let wall = board.walls().find(|&wall| touches(wall, &from_red) && touches(wall, &from_hole));
    Fact::WalledOff { region: from_red.region(), wall }
}

/// The shortest route on which red rolls at every tilt, if blue may fall.
fn tempting_route(board: &Board, most: Option<u32>) -> Option<Vec<Tilt>> {
    let rules = Rules::new(board.layout());
    let moves_red = |from: Pair, tilt| match rules.tilt_harmlessly(from, tilt) {
        Step::Move(to) if to.red == from.red => Step::Still,
        step => step,
    };
    let bounds = Bounds { limit: Limit(most), max_states: usize::MAX };
    Search::default().first_win(rules.area(), board.start_pair(), bounds, moves_red).ok()?
}
