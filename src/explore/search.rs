//! The forward search. Solving, the state graph and the relaxed rules all run on it.

use std::ops::ControlFlow;

use super::seen::{Id, Seen};
use crate::puzzle::{Board, Limit, Pair, Rules, Step, Tilt};

/// How many states of one board are visited before giving up, unless told otherwise.
pub const DEFAULT_MAX_STATES: usize = 5_000_000;

/// A board has more states than the search was allowed to visit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the board has more than {max_states} states")]
pub struct TooManyStates {
    pub(crate) max_states: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub limit: Limit,
    pub max_states: usize,
}

impl Bounds {
    /// Only memory bounds the search.
    pub const fn states(max_states: usize) -> Self {
        Self { limit: Limit::NONE, max_states }
    }
}

/// Which tilts are tried from a state other than the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Onward {
    All,
    /// Only the two across the tilt that led there. Under the real rules, one along it ends where
    /// it would have from the state before.
    Turns,
}

fn stop_at_win(step: Step<Id>) -> ControlFlow<()> {
    if step == Step::Win { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// A search's memory. Reuse one for many boards: small ones then need no new table.
#[derive(Debug, Default)]
pub(crate) struct Search {
    pub(super) states: Vec<Pair>,
    /// The state and tilt that first reached each state.
    pub(super) parents: Vec<(Id, Tilt)>,
    /// The first id of each depth that was expanded.
    pub(super) layers: Vec<Id>,
    seen: Seen,
}

impl Search {
    /// The alphabetically first shortest solution, if one is within the limit.
    pub fn solve(
        &mut self,
        board: &Board,
        bounds: Bounds,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let rules = Rules::new(board.layout());
        let tilt = |from, tilt| rules.tilt(from, tilt);
        let win =
            self.run(rules.area(), board.start_pair(), bounds, Onward::Turns, tilt, stop_at_win)?;
        Ok(win.map(|last| self.route(last)))
    }

    pub fn shortest(
        &mut self,
        board: &Board,
        bounds: Bounds,
    ) -> Result<Option<u32>, TooManyStates> {
        Ok(self.solve(board, bounds)?.map(|tilts| tilts.len() as u32))
    }

    /// [`Self::solve`] under any rules.
    pub fn first_win(
        &mut self,
        area: usize,
        start: Pair,
        bounds: Bounds,
        rules: impl Fn(Pair, Tilt) -> Step<Pair>,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        Ok(self
            .run(area, start, bounds, Onward::All, rules, stop_at_win)?
            .map(|last| self.route(last)))
    }

    fn route(&self, last: (Id, Tilt)) -> Vec<Tilt> {
        let mut tilts = vec![last.1; self.layers.len()];
        let mut id = last.0;
        for tilt in tilts.iter_mut().rev().skip(1) {
            (id, *tilt) = self.parents[id as usize];
        }
        tilts
    }

    /// The states that the last run met.
    pub fn states(&self) -> &[Pair] {
        &self.states
    }

    /// Shows `visit` the tilts of each state in turn, and returns the state and tilt at which
    /// it broke off. Tilts are tried alphabetically, so the first route to a state is the
    /// alphabetically first of the shortest.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        area: usize,
        start: Pair,
        bounds: Bounds,
        onward: Onward,
        rules: impl Fn(Pair, Tilt) -> Step<Pair>,
        mut visit: impl FnMut(Step<Id>) -> ControlFlow<()>,
    ) -> Result<Option<(Id, Tilt)>, TooManyStates> {
        self.seen.reset(&self.states, area);
        self.states.clear();
        self.parents.clear();
        self.layers.clear();
        self.discover(start, (0, Tilt::Down), bounds)?;

        let mut layer = 0..1;
        while !layer.is_empty() && (self.layers.len() as u32) < bounds.limit.most() {
            self.layers.push(layer.start);
            for from in layer.clone() {
                let state = self.states[from as usize];
                let turns = self.parents[from as usize].1.across();
                for &tilt in
                    if onward == Onward::Turns && from != 0 { &turns[..] } else { &Tilt::ALL }
                {
                    let step = match rules(state, tilt) {
                        Step::Move(to) => Step::Move(self.discover(to, (from, tilt), bounds)?),
                        Step::Still => Step::Still,
                        Step::Win => Step::Win,
                        Step::Loss => Step::Loss,
                    };
                    if visit(step).is_break() {
                        return Ok(Some((from, tilt)));
                    }
                }
            }
            layer = layer.end..self.states.len() as Id;
        }
        Ok(None)
    }

    #[inline(always)]
    fn discover(
        &mut self,
        state: Pair,
        parent: (Id, Tilt),
        bounds: Bounds,
    ) -> Result<Id, TooManyStates> {
        let fresh = self.states.len() as Id;
        let id = self.seen.id_or(state, fresh);
        if id == fresh {
            self.states.push(state);
            self.parents.push(parent);
            if self.states.len() > bounds.max_states {
                return Err(TooManyStates { max_states: bounds.max_states });
            }
        }
        Ok(id)
    }
}

impl Board {
    /// The alphabetically first of the shortest solutions, however long; `None` if there is none.
    ///
    /// # Errors
    ///
    /// If the search passes [`DEFAULT_MAX_STATES`] before it finds a win.
    pub fn solve(&self) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        Search::default().solve(self, Bounds::states(DEFAULT_MAX_STATES))
    }
}
