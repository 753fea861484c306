//! The whole state graph of a board.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;

use petgraph::graph::{DiGraph, NodeIndex};

use super::links::{self, Incoming, Link, Slot};
use super::search::Onward;
use super::{Bounds, Id, Search, TooManyStates};
use crate::puzzle::{Board, Pair, Rules, State, Step, Tilt};

/// A node of [`StateGraph::graph`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// Both marbles are on the board.
    State(State),
    /// Red has fallen alone.
    Win,
    /// Blue has fallen.
    Loss,
}

/// Every state that a board can reach, past any move limit and past the first win.
///
/// It implements petgraph's [visit traits](petgraph::visit), so algorithms run on it directly. Its
/// nodes and edges are those of [`Self::graph`].
///
/// ```
/// # use tiltgraph::{Board, StateGraph, petgraph};
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// let states = StateGraph::explore(&board, 1_000)?;
/// assert!(petgraph::algo::has_path_connecting(&states, states.start(), states.win(), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct StateGraph {
    board: Board,
    states: Vec<Pair>,
    parents: Vec<(Id, Tilt)>,
    /// The first id of each depth, then the number of states.
    layers: Vec<Id>,
    /// The links out of every state, four for each.
    links: Vec<Link>,
    /// The fewest tilts to a win from each state, or 0 if it is dead.
    to_win: Vec<u32>,
    /// The links into each node, built when an algorithm first walks backwards.
    incoming: OnceLock<Incoming>,
    /// The copy in petgraph's own type, built only for callers of [`Self::graph`].
    graph: OnceLock<DiGraph<Node, Tilt>>,
}

impl StateGraph {
    /// Enumerates the states breadth first, in time and memory linear in their number.
    ///
    /// # Errors
    ///
    /// If the board has more than `max_states` states.
    pub fn explore(board: &Board, max_states: usize) -> Result<Self, TooManyStates> {
        let rules = Rules::new(board.layout());
        let mut search = Search::default();
        let mut links = Vec::new();
        let record = |step| {
            links.push(Link::new(step));
            ControlFlow::Continue(())
        };
        let tilt = |from, tilt| rules.tilt(from, tilt);
        search.run(
            rules.area(),
            board.start_pair(),
            Bounds::states(max_states),
            Onward::All,
            tilt,
            record,
        )?;

        // Moving the search out of its binding frees its table of visited states here.
        let Search { states, parents, mut layers, .. } = { search };
        layers.push(states.len() as Id);
        let to_win = links::tilts_to_win(&links);
        Ok(Self {
            board: board.clone(),
            states,
            parents,
            layers,
            links,
            to_win,
            incoming: OnceLock::new(),
            graph: OnceLock::new(),
        })
    }

    /// The board that was explored.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A copy as a [`DiGraph`], to index or to change. It has an edge for each tilt that rolls a
    /// marble, so no self loops.
    ///
    /// The states come first, in breadth-first order trying D, L, R, U. One [`Node::Win`] and one
    /// [`Node::Loss`] follow, even where nothing leads to them.
    pub fn graph(&self) -> &DiGraph<Node, Tilt> {
        self.graph.get_or_init(|| {
            let mut graph = DiGraph::with_capacity(self.len() + 2, self.len() * 3);
            for index in 0..self.len() + 2 {
                graph.add_node(self.node(NodeIndex::new(index)));
            }
            for from in self.ids() {
                for (tilt, step) in self.steps(from) {
                    if let Some(to) = links::target(step, self.len()) {
                        graph.add_edge(from.into(), to.into(), tilt);
                    }
                }
            }
            graph
        })
    }

    /// The node of the board's own state.
    pub fn start(&self) -> NodeIndex {
        NodeIndex::new(0)
    }

    /// The node that every winning tilt leads to.
    pub fn win(&self) -> NodeIndex {
        NodeIndex::new(self.len())
    }

    /// The node that every losing tilt leads to.
    pub fn loss(&self) -> NodeIndex {
        NodeIndex::new(self.len() + 1)
    }

    /// The fewest tilts from the start to `node`; `None` if none lead there.
    pub fn depth(&self, node: NodeIndex) -> Option<u32> {
        if node == self.win() {
            self.shortest()
        } else if node == self.loss() {
            let first = self.ids().find(|&id| self.tilts_that(id, Step::Loss).next().is_some())?;
            Some(self.depth_of(first) + 1)
        } else {
            (node.index() < self.len()).then(|| self.depth_of(node.index() as Id))
        }
    }

    /// The fewest tilts from `node` to a win; `None` if it is dead.
    pub fn tilts_to_win(&self, node: NodeIndex) -> Option<u32> {
        if node == self.win() {
            return Some(0);
        }
        self.to_win.get(node.index()).copied().filter(|&tilts| tilts > 0)
    }

    /// The alphabetically first of the shortest solutions; `None` if there is none.
    pub fn solution(&self) -> Option<Vec<Tilt>> {
        self.shortest().map(|_| self.route().map(|(_, tilt)| tilt).collect())
    }
}

/// The same graph by [`Id`].
impl StateGraph {
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    pub(crate) fn state(&self, id: Id) -> State {
        self.board.layout().state(self.states[id as usize])
    }

    /// The ids at depth 0, 1, 2 and so on.
    pub(crate) fn layers(&self) -> impl ExactSizeIterator<Item = Range<Id>> {
        self.layers.windows(2).map(|ends| ends[0]..ends[1])
    }

    pub(crate) fn depth_of(&self, id: Id) -> u32 {
        self.layers.partition_point(|&first| first <= id) as u32 - 1
    }

    /// The edge into `id` in the search tree.
    pub(crate) fn parent(&self, id: Id) -> Option<(Id, Tilt)> {
        (id != 0).then(|| self.parents[id as usize])
    }

    pub(crate) fn step(&self, id: Id, tilt: Tilt) -> Step<Id> {
        self.links[Slot::new(id, tilt).index()].step()
    }

    pub(super) fn incoming(&self) -> &Incoming {
        self.incoming.get_or_init(|| Incoming::new(&self.links))
    }

    pub(super) fn node(&self, index: NodeIndex) -> Node {
        match index {
            _ if index == self.win() => Node::Win,
            _ if index == self.loss() => Node::Loss,
            _ => Node::State(self.state(index.index() as Id)),
        }
    }

    pub(crate) fn steps(&self, id: Id) -> impl Iterator<Item = (Tilt, Step<Id>)> {
        Tilt::ALL.into_iter().map(move |tilt| (tilt, self.step(id, tilt)))
    }

    /// The tilts that lead to another state.
    pub(crate) fn moves(&self, id: Id) -> impl Iterator<Item = (Tilt, Id)> {
        self.steps(id).filter_map(|(tilt, step)| match step {
            Step::Move(to) => Some((tilt, to)),
            _ => None,
        })
    }

    pub(crate) fn tilts_that(&self, id: Id, wanted: Step<Id>) -> impl Iterator<Item = Tilt> {
        self.steps(id).filter(move |&(_, step)| step == wanted).map(|(tilt, _)| tilt)
    }

    pub(crate) fn to_win(&self, id: Id) -> Option<u32> {
        self.tilts_to_win(id.into())
    }

    pub(crate) fn is_dead(&self, id: Id) -> bool {
        self.to_win(id).is_none()
    }

    pub(crate) fn shortest(&self) -> Option<u32> {
        self.to_win(0)
    }

    /// The alphabetically first tilt that brings a win one move nearer.
    pub(crate) fn best_tilt(&self, id: Id) -> Option<Tilt> {
        let nearer = Some(self.to_win(id)? - 1);
        Tilt::ALL.into_iter().find(|&tilt| match self.step(id, tilt) {
            Step::Move(to) => self.to_win(to) == nearer,
            step => step == Step::Win,
        })
    }

    /// Each state on the solution, with the tilt that leaves it.
    pub(crate) fn route(&self) -> impl Iterator<Item = (Id, Tilt)> {
        let leaving = |id| Some((id, self.best_tilt(id)?));
        std::iter::successors(leaving(0), move |&(id, tilt)| match self.step(id, tilt) {
            Step::Move(to) => leaving(to),
            _ => None,
        })
    }
}
