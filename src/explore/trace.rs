//! A search that goes only as far as a solution to the problem would, and can be told step by step.

use std::ops::{ControlFlow, Range};

use super::search::Onward;
use super::{Bounds, Id, Search, TooManyStates};
use crate::puzzle::{Board, Limit, Rules, State, Step, Tilt};

/// How far a trace follows the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// The trace stops at the first win, or at the limit.
    Solving(Limit),
    Whole,
}

/// Why a trace ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Win,
    Limit(u32),
    EmptyQueue,
    /// The search goes on, but the trace was shortened.
    Shortened,
}

/// What a search that ended at the limit would have found without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beyond {
    /// The first win comes at move `moves`, by a tilt of the state `last`.
    Win {
        moves: u32,
        last: Id,
    },
    Unsolvable,
}

impl Beyond {
    pub fn shortest(self) -> Option<u32> {
        match self {
            Self::Win { moves, .. } => Some(moves),
            Self::Unsolvable => None,
        }
    }
}

/// How much of the search makes one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stride {
    Layer,
    State,
}

/// One step. States are numbered as they are found, so every set of them is a range.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The states that leave the queue and are tilted. All before them have been visited.
    pub frontier: Range<Id>,
    /// The states that join the queue.
    pub found: Range<Id>,
}

impl Moment {
    /// The states in the queue after the step.
    pub fn queue(&self) -> Range<Id> {
        self.frontier.end..self.found.end
    }
}

#[derive(Debug)]
pub(crate) struct Trace<'a> {
    pub board: &'a Board,
    pub end: End,
    search: Search,
    /// The outcomes of the four tilts of each state that left the queue.
    steps: Vec<Step<Id>>,
}

impl<'a> Trace<'a> {
    pub fn new(board: &'a Board, extent: Extent, max_states: usize) -> Result<Self, TooManyStates> {
        Self::bounded(board, extent, Bounds::states(max_states))
    }

    fn bounded(board: &'a Board, extent: Extent, bounds: Bounds) -> Result<Self, TooManyStates> {
        let (limit, ends_at_win) = match extent {
            Extent::Solving(limit) => (limit, true),
            Extent::Whole => (Limit::NONE, false),
        };
        let (rules, mut search) = (Rules::new(board.layout()), Search::default());
        let (mut steps, mut has_won) = (Vec::new(), false);
        let record = |step| {
            steps.push(step);
            has_won |= ends_at_win && step == Step::Win;
            let is_state_done = steps.len().is_multiple_of(Tilt::ALL.len());
            if has_won && is_state_done {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let is_cut_short = bounds.limit.most() < limit.most();
        let bounds = if is_cut_short { bounds } else { Bounds { limit, ..bounds } };
        let tilt = |from, tilt| rules.tilt(from, tilt);
        search.run(rules.area(), board.start_pair(), bounds, Onward::All, tilt, record)?;
        let end = match steps.len() == Tilt::ALL.len() * search.states().len() {
            _ if has_won => End::Win,
            true => End::EmptyQueue,
            false if is_cut_short => End::Shortened,
            false => End::Limit(limit.most()),
        };
        Ok(Self { board, end, search, steps })
    }

    /// A trace that tilts no state at `depth` or deeper, of a board whose graph is known to be in bounds.
    pub fn down_to(board: &'a Board, extent: Extent, depth: u32) -> Self {
        let trace = Self::bounded(
            board,
            extent,
            Bounds { limit: Limit(Some(depth)), max_states: usize::MAX },
        );
        trace.expect("it has no bound on its states")
    }

    /// Ends the trace with the last whole layer that keeps it within so many states and layers.
    pub fn shorten(&mut self, most_states: usize, most_layers: usize) {
        let is_too_much = |(depth, layer): &(usize, Range<Id>)| {
            *depth >= most_layers || layer.end as usize > most_states
        };
        let layers: Vec<_> = self.layers().enumerate().take(most_layers + 1).collect();
        if let Some(first_cut @ 1..) = layers.iter().position(is_too_much) {
            self.steps.truncate(Tilt::ALL.len() * layers[first_cut - 1].1.start as usize);
            self.end = End::Shortened;
        }
    }

    /// What lies past the limit; `None` if it did not end the search, or too many states lie there.
    pub fn beyond(&self, max_states: usize) -> Option<Beyond> {
        let End::Limit(_) = self.end else { return None };
        let unlimited = Self::new(self.board, Extent::Solving(Limit::NONE), max_states).ok()?;
        Some(match unlimited.first_win() {
            Some((last, _)) => Beyond::Win { moves: unlimited.depth_of(last) + 1, last },
            None => Beyond::Unsolvable,
        })
    }

    /// How many states left the queue.
    pub fn visited(&self) -> Id {
        (self.steps.len() / Tilt::ALL.len()) as Id
    }

    /// How many states were found.
    pub fn known(&self) -> Id {
        self.known_after(self.visited())
    }

    fn known_after(&self, visited: Id) -> Id {
        1 + self.search.parents[1..].partition_point(|&(parent, _)| parent < visited) as Id
    }

    pub fn state(&self, id: Id) -> State {
        self.board.layout().state(self.search.states()[id as usize])
    }

    /// The state and tilt that first reached `id`.
    pub fn parent(&self, id: Id) -> Option<(Id, Tilt)> {
        (id != 0).then(|| self.search.parents[id as usize])
    }

    /// The depth of a state that left the queue.
    pub fn depth_of(&self, id: Id) -> u32 {
        self.search.layers.partition_point(|&first| first <= id) as u32 - 1
    }

    /// What each tilt did to a state that left the queue.
    pub fn steps(&self, id: Id) -> impl Iterator<Item = (Tilt, Step<Id>)> {
        Tilt::ALL.into_iter().zip(self.steps[Tilt::ALL.len() * id as usize..].iter().copied())
    }

    /// The tilts of these states that find one already seen, each from a state to a state.
    pub fn repeats(&self, frontier: Range<Id>) -> Vec<(Id, Id)> {
        let from_state = |from| {
            self.steps(from).filter_map(move |(tilt, step)| match step {
                Step::Move(to) if self.parent(to) != Some((from, tilt)) => Some((from, to)),
                _ => None,
            })
        };
        frontier.flat_map(from_state).collect()
    }

    /// The first state from which a tilt won, and that tilt.
    pub fn first_win(&self) -> Option<(Id, Tilt)> {
        let place = self.steps.iter().position(|&step| step == Step::Win)?;
        Some(((place / Tilt::ALL.len()) as Id, Tilt::ALL[place % Tilt::ALL.len()]))
    }

    /// How many moves the first win takes.
    pub fn shortest(&self) -> Option<u32> {
        self.first_win().map(|(last, _)| self.depth_of(last) + 1)
    }

    /// The states that were found, by depth.
    pub fn layers(&self) -> impl Iterator<Item = Range<Id>> {
        let next =
            |layer: &Range<Id>| Some(layer.end..self.known_after(layer.end.min(self.visited())));
        std::iter::successors(Some(0..1), next).take_while(|layer| !layer.is_empty())
    }

    /// The step that takes these states from the queue.
    pub fn moment(&self, frontier: Range<Id>) -> Moment {
        Moment { found: self.known_after(frontier.start)..self.known_after(frontier.end), frontier }
    }

    /// The steps in order, after an opening one in which the start joins the queue. If they are over
    /// `most`, the last takes all the rest, so that they still end where the search does.
    pub fn moments_within(&self, stride: Stride, most: usize) -> Vec<Moment> {
        let frontiers: Vec<Range<Id>> = match stride {
            Stride::Layer => {
                self.layers().map(|layer| layer.start..layer.end.min(self.visited())).collect()
            }
            Stride::State => (0..self.visited()).map(|id| id..id + 1).collect(),
        };
        let steps = frontiers.into_iter().filter(|ids| !ids.is_empty()).map(|ids| self.moment(ids));
        let opening = Moment { frontier: 0..0, found: 0..1 };
        let mut moments = Vec::from_iter(std::iter::once(opening).chain(steps).take(most));
        if let Some(last) = moments.get_mut(most - 1) {
            *last = self.moment(last.frontier.start..self.visited());
        }
        moments
    }
}
