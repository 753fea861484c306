//! The forward search. Solving, the state graph and the relaxed rules all run on it.

use std::ops::ControlFlow;

use super::bounds::{Bounds, DEFAULT_MAX_STATES, TooManyStates};
use super::seen::{Id, Seen};
use super::small::SmallSearch;
use crate::puzzle::packed::Packed;
use crate::puzzle::{Board, Pair, Rules, Step, Tilt};

/// Which tilts are tried from a state other than the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Onward {
    All,
    /// Only the two tilts across the one that led there. Under the real rules, a tilt along it ends
    /// where it would have from the state before.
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
    small: SmallSearch,
}

impl Search {
    /// The alphabetically first shortest solution, if one is within the limit.
    pub fn solve(
        &mut self,
        board: &Board,
        bounds: Bounds,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        if let Some(packed) = Packed::new(board) {
            return self.small.solve(&packed, bounds);
        }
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

    /// Like [`Self::solve`], but under the given `rules`.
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

    /// The states that the last [`Self::run`] or [`Self::first_win`] met.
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
            bounds.admit(self.states.len())?;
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
