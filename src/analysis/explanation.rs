//! Why a board takes what it takes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::chapters::{Chapter, chapters};
use super::junction::{Junction, junction};
use super::key_steps::KeySteps;
use super::legs::{Leg, legs};
use super::stops::stops;
use super::structure::{self, FatalTilt};
use super::{Cause, Relaxed, Role, WhatIf, what_if};
use crate::explore::{Id, Search, StateGraph};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Limit, Playthrough, State, Tilt, plain};

/// What makes a solvable board as long as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The route itself bends that often.
    Bends,
    /// Red cannot stop where it must turn.
    CannotStop,
    /// Blue has this role.
    Blue(Role),
}

impl Reason {
    pub(crate) const ALL: [Self; 5] = [
        Self::Blue(Role::Brake),
        Self::Blue(Role::Hazard),
        Self::Blue(Role::Obstacle),
        Self::CannotStop,
        Self::Bends,
    ];
}

impl Relaxed {
    /// The reasons that hold, weightiest first; none if the board is unsolvable.
    ///
    /// A reason weighs the moves between the two figures that it compares. Two cases outweigh any
    /// gap: a route too bent for the limit under any rules, and red unable to win alone.
    pub fn reasons(&self, limit: Limit) -> Vec<Reason> {
        let (Some(free_stop), Some(harmless), Some(shortest)) =
            (self.free_stop, self.blue_harmless(), self.shortest())
        else {
            return Vec::new();
        };
        let alone = self.red_alone();
        let weight = |reason| match reason {
            Reason::Bends if free_stop > limit.most() => u32::MAX,
            Reason::Bends => free_stop,
            Reason::CannotStop => alone.map_or(0, |alone| alone.min(shortest) - free_stop),
            Reason::Blue(Role::Brake) => {
                alone.map_or(u32::MAX - 1, |alone| alone.saturating_sub(shortest))
            }
            Reason::Blue(Role::Hazard) => shortest - harmless,
            Reason::Blue(Role::Obstacle) => alone.map_or(0, |alone| harmless.saturating_sub(alone)),
        };
        let mut reasons: Vec<Reason> =
            Reason::ALL.into_iter().filter(|&reason| weight(reason) > 0).collect();
        reasons.sort_by_key(|&reason| Reverse(weight(reason)));
        reasons
    }

    pub fn main_reason(&self, limit: Limit) -> Option<Reason> {
        self.reasons(limit).first().copied()
    }
}

/// Why a board takes the moves that it takes: what `tiltgraph explain` says, as data.
///
/// ```
/// # use tiltgraph::{Board, Explanation, Reason, Role, StateGraph};
/// let board: Board = "#######\n#R#...#\n#...O.#\n#.#...#\n#B....#\n#######".parse()?;
/// let why = Explanation::new(&StateGraph::explore(&board, 1_000)?);
/// assert_eq!(why.reasons(Some(10))[0], Reason::Blue(Role::Brake));
/// assert_eq!((why.red_alone(), why.cause()), (None, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Explanation {
    pub(crate) relaxed: Relaxed,
    pub(crate) brake_steps: Vec<usize>,
    /// The solution, played out.
    pub(crate) rolls: Vec<Roll>,
    chapters: Vec<Chapter>,
    legs: Vec<Leg>,
    pub(crate) key_steps: KeySteps,
    /// The moves of the solution after which it stands at a bottleneck.
    pub(crate) bottleneck_steps: Vec<usize>,
    /// How many states take fewer moves than the win; all of them, if there is none.
    pub(crate) states_before_win: usize,
    pub(crate) junction: Option<Junction>,
    pub(crate) red_stops: BTreeMap<Cell, u32>,
    pub(crate) blue_stops: BTreeMap<Cell, u32>,
    /// The bottlenecks. Like `regions` and `what_if`, they are `None` if the board is too large.
    pub(crate) bottlenecks: Option<Vec<Id>>,
    pub(crate) regions: Option<Vec<Vec<Id>>>,
    pub(crate) fatal_tilts: Vec<FatalTilt>,
    pub(crate) what_if: Option<Vec<WhatIf>>,
}

impl Explanation {
    /// Solves the board again under easier rules, and with each wall changed.
    pub fn new(graph: &StateGraph) -> Self {
        let board = graph.board();
        let mut search = Search::default();
        let relaxed = Relaxed::of_graph(graph, &mut search);
        let solution = relaxed.solution.as_deref().unwrap_or_default();
        let rolls = Playthrough::new(board, solution).rolls;
        let brake_steps =
            if relaxed.has_role(Role::Brake) { brake_steps(board, solution) } else { Vec::new() };
        let chapters = chapters(board, &rolls);
        let bottlenecks = structure::bottlenecks(graph);
        let before_win =
            graph.layers().take(graph.shortest().map_or(usize::MAX, |moves| moves as usize));
        Self {
            bottleneck_steps: bottlenecks
                .iter()
                .flatten()
                .map(|&id| graph.depth_of(id) as usize)
                .collect(),
            states_before_win: before_win.map(|layer| layer.len()).sum(),
            junction: (relaxed.cause() == Some(Cause::CannotLineUp))
                .then(|| junction(graph))
                .flatten(),
            what_if: what_if::wall_changes(board, graph.shortest(), &mut search),
            bottlenecks,
            regions: structure::regions(graph),
            fatal_tilts: structure::fatal_tilts(graph),
            relaxed,
            brake_steps,
            legs: legs(board, &rolls, &chapters),
            chapters,
            key_steps: KeySteps::new(board, &rolls),
            rolls,
            red_stops: stops(graph, |state| state.red),
            blue_stops: stops(graph, |state| state.blue),
        }
    }

    /// What makes a solvable board long under this move limit, weightiest first.
    pub fn reasons(&self, limit: Option<u32>) -> Vec<Reason> {
        self.relaxed.reasons(Limit(limit))
    }

    /// Why the board cannot be solved; `None` if it can.
    pub fn cause(&self) -> Option<Cause> {
        self.relaxed.cause()
    }

    /// The fewest straight runs to the hole, with no blue and with red able to stop on any cell.
    pub fn free_stop(&self) -> Option<u32> {
        self.relaxed.free_stop
    }

    /// The fewest tilts with blue taken off the board.
    pub fn red_alone(&self) -> Option<u32> {
        self.relaxed.red_alone()
    }

    /// The fewest tilts if blue may fall.
    pub fn blue_harmless(&self) -> Option<u32> {
        self.relaxed.blue_harmless()
    }

    /// The steps of the solution, from 1, at which red needs blue to stop it.
    pub fn brake_steps(&self) -> &[usize] {
        &self.brake_steps
    }

    /// The solution's setups, runs and brakes, in order, with each move once. An unsolvable board
    /// has none.
    ///
    /// ```
    /// # use tiltgraph::{Board, ChapterKind, Explanation, StateGraph};
    /// let board: Board = "#####\n#.BR#\n##O##\n#####".parse()?;
    /// let why = Explanation::new(&StateGraph::explore(&board, 1_000)?);
    /// let kinds: Vec<_> = why.chapters().iter().map(|chapter| chapter.kind).collect();
    /// assert_eq!(kinds, [ChapterKind::Brake, ChapterKind::Run]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The solution, cut after each brake. An unsolvable board has no legs.
    ///
    /// ```
    /// # use tiltgraph::{Board, Explanation, StateGraph};
    /// let board: Board = "#######\n#.BO..#\n##..###\n###..##\n#....R#\n#.....#\n#######".parse()?;
    /// let why = Explanation::new(&StateGraph::explore(&board, 1_000)?);
    /// let leg = why.legs()[0];
    /// assert_eq!((leg.red, leg.blue, leg.to), (3, Some(4), 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The single wall changes that alter the answer, row by row; `None` if the board is too large.
    pub fn what_if(&self) -> Option<&[WhatIf]> {
        self.what_if.as_deref()
    }

    /// The wall changes that carry the board across the limit, with neighbours that do the same
    /// taken together. Those that land nearest the limit come first, since a twin on its other
    /// side teaches most.
    pub(crate) fn crossings(&self, board: &Board, limit: Limit) -> Vec<Vec<WhatIf>> {
        let allowed = limit.allows(self.relaxed.shortest());
        let changes = self.what_if.iter().flatten().copied();
        let crossings = changes.filter(|change| limit.allows(change.shortest) != allowed).collect();
        let mut groups = what_if::neighbouring(board, crossings);
        let mark = limit.0.unwrap_or(0);
        groups
            .sort_by_key(|group| group[0].shortest.map_or(u32::MAX, |moves| moves.abs_diff(mark)));
        groups
    }

    /// The names of the lists left out.
    pub(crate) fn omitted(&self) -> Vec<&'static str> {
        let lists = [
            ("bottlenecks", self.bottlenecks.is_none()),
            ("regions", self.regions.is_none()),
            ("what_if", self.what_if.is_none()),
        ];
        lists.into_iter().filter_map(|(name, omitted)| omitted.then_some(name)).collect()
    }
}

/// The steps at which red stops against blue and needs to: had red come to rest in blue's place,
/// the remaining tilts would not take it to the hole.
fn brake_steps(board: &Board, solution: &[Tilt]) -> Vec<usize> {
    let (layout, rolls) = (board.layout(), Playthrough::new(board, solution).rolls);
    let is_needed = |&step: &usize| {
        let State { red, blue } = rolls[step - 1].to;
        let roll = |state, &tilt| plain::roll(layout, state, tilt).to;
        solution[step..].iter().fold(State { red: blue, blue: red }, roll).red != layout.hole()
    };
    let bumps = (1..rolls.len()).filter(|step| rolls[step - 1].blue_stopped_red);
    let needed: Vec<usize> = bumps.clone().filter(is_needed).collect();
    // Bumps can stand in for each other, so that red needs some but no single one.
    if needed.is_empty() { bumps.collect() } else { needed }
}
