//! The board solved under easier rules. What each rule costs tells why the board is hard.

use super::free_routes::FreeRoutes;
use super::short_way::{Mishap, ShortWay};
use crate::explore::{Bounds, Search, StateGraph, TooManyStates};
use crate::puzzle::{Board, Rules, Tilt};

/// What blue does to red's task.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Red does better with blue than without.
    Brake,
    /// A shorter route drops blue.
    Hazard,
    /// Blue lengthens the route even if it may fall.
    Obstacle,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Brake, Self::Hazard, Self::Obstacle];
}

/// Why a board cannot be solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// No floor joins red to the hole.
    WalledOff,
    /// Red can reach the hole, but blue falls first or with it.
    BlueAlwaysFalls,
    /// Red could win alone.
    BlockedByBlue,
    /// Red never rests on a cell from which it would roll into the hole.
    CannotLineUp,
}

impl Cause {
    /// Every cause. A board has the first that holds.
    pub const ALL: &[Self] =
        &[Self::WalledOff, Self::BlueAlwaysFalls, Self::BlockedByBlue, Self::CannotLineUp];
}

/// Shortest routes under four sets of rules. Each is a route of its own; `None` is unsolvable.
#[derive(Debug, Clone)]
pub(crate) struct Relaxed {
    /// The fewest straight runs, with no blue and with red able to stop anywhere.
    pub free_stop: Option<u32>,
    /// The route with blue taken off the board.
    pub red_alone: Option<Vec<Tilt>>,
    /// The route with blue allowed to fall.
    pub blue_harmless: Option<Vec<Tilt>>,
    /// The route under the real rules.
    pub solution: Option<Vec<Tilt>>,
}

impl Relaxed {
    pub fn new(
        board: &Board,
        search: &mut Search,
        max_states: usize,
    ) -> Result<Self, TooManyStates> {
        let (rules, start) = (Rules::new(board.layout()), board.start_pair());
        let solution = search.solve(board, Bounds::states(max_states))?;
        // These searches need no bound: they add at most one state a square to the real one.
        let bounds = Bounds::states(usize::MAX);
        let red_alone =
            search.first_win(rules.area(), start.without_blue(), bounds, |from, tilt| {
                rules.tilt(from, tilt)
            })?;
        let blue_harmless = search.first_win(rules.area(), start, bounds, |from, tilt| {
            rules.tilt_harmlessly(from, tilt)
        })?;
        let free_stop = FreeRoutes::new(board).runs_to(board.hole());
        Ok(Self { free_stop, red_alone, blue_harmless, solution })
    }

    pub fn of_graph(graph: &StateGraph, search: &mut Search) -> Self {
        Self::new(graph.board(), search, graph.len())
            .expect("solving visits only states of the graph")
    }

    pub fn red_alone(&self) -> Option<u32> {
        moves(self.red_alone.as_deref())
    }

    pub fn blue_harmless(&self) -> Option<u32> {
        moves(self.blue_harmless.as_deref())
    }

    pub fn shortest(&self) -> Option<u32> {
        moves(self.solution.as_deref())
    }

    pub fn has_role(&self, role: Role) -> bool {
        let (fewer, more) = match role {
            Role::Brake => (self.shortest(), self.red_alone()),
            Role::Hazard => (self.blue_harmless(), self.shortest()),
            Role::Obstacle => (self.red_alone(), self.blue_harmless()),
        };
        fewer.unwrap_or(u32::MAX) < more.unwrap_or(u32::MAX)
    }

    pub fn roles(&self) -> Vec<Role> {
        Role::ALL.into_iter().filter(|&role| self.has_role(role)).collect()
    }

    /// The route that red would take alone, tried with blue on the board.
    pub fn own_way(&self, board: &Board) -> Option<ShortWay> {
        Some(ShortWay::of_red(board.layout(), board.start(), self.red_alone.as_ref()?))
    }

    /// A shortest route if blue may fall, which must drop it. Red's own route is the one that
    /// tempts, so it is taken if no other is shorter.
    pub fn hazardous_way(&self, board: &Board) -> Option<ShortWay> {
        let route = self.blue_harmless.as_ref()?;
        let own = self.own_way(board).filter(|_| self.red_alone() == self.blue_harmless());
        let own = own.filter(|way| way.mishap != Mishap::HeldBack);
        Some(own.unwrap_or_else(|| ShortWay::dropping_blue(board.layout(), board.start(), route)))
    }

    pub fn cause(&self) -> Option<Cause> {
        Some(match self {
            Self { solution: Some(_), .. } => return None,
            Self { free_stop: None, .. } => Cause::WalledOff,
            Self { blue_harmless: Some(_), .. } => Cause::BlueAlwaysFalls,
            Self { red_alone: Some(_), .. } => Cause::BlockedByBlue,
            _ => Cause::CannotLineUp,
        })
    }
}

fn moves(route: Option<&[Tilt]>) -> Option<u32> {
    route.map(|tilts| tilts.len() as u32)
}
