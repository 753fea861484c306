//! The whole state graph of a board.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;

use petgraph::graph::{DiGraph, NodeIndex};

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

/// A `Step<Id>` in four bytes. No board has enough states to need the last three ids.
#[derive(Debug, Clone, Copy)]
struct Link(u32);

impl Link {
    const STILL: u32 = u32::MAX;
    const WIN: u32 = u32::MAX - 1;
    const LOSS: u32 = u32::MAX - 2;

    fn new(step: Step<Id>) -> Self {
        Self(match step {
            Step::Move(id) => id,
            Step::Still => Self::STILL,
            Step::Win => Self::WIN,
            Step::Loss => Self::LOSS,
        })
    }

    fn step(self) -> Step<Id> {
        match self.0 {
            Self::STILL => Step::Still,
            Self::WIN => Step::Win,
            Self::LOSS => Step::Loss,
            id => Step::Move(id),
        }
    }
}

/// Every state that a board can reach, past any move limit and past the first win.
#[derive(Debug, Clone)]
pub struct StateGraph {
    board: Board,
    states: Vec<Pair>,
    parents: Vec<(Id, Tilt)>,
    /// The first id of each depth, then the number of states.
    layers: Vec<Id>,
    /// Four for each state.
    links: Vec<Link>,
    /// 0 for a dead state.
    to_win: Vec<u32>,
    /// Built when first asked for: it is twice the size of all the rest, and figures do without it.
    graph: OnceLock<DiGraph<Node, Tilt>>,
}

impl StateGraph {
    /// Enumerates the states breadth first, in time and memory linear in their number.
    ///
    /// # Errors
    ///
    /// If there are more than `max_states`.
    pub fn explore(board: &Board, max_states: usize) -> Result<Self, TooManyStates> {
        let rules = Rules::new(board.layout());
        let mut search = Search::default();
        let mut links = Vec::new();
        let record = |step| {
            links.push(Link::new(step));
            ControlFlow::Continue(())
        };
        let tilt = |from, tilt| rules.tilt(from, tilt);
        search.run(rules.area(), board.start_pair(), Bounds::states(max_states), Onward::All, tilt, record)?;

        let Search { states, parents, mut layers, .. } = { search };
        layers.push(states.len() as Id);
        let to_win = tilts_to_win(&links);
        Ok(Self { board: board.clone(), states, parents, layers, links, to_win, graph: OnceLock::new() })
    }

    /// The board that was explored.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The graph itself, with an edge for each tilt that rolls a marble, so with no self loops.
    ///
    /// The states come first, in breadth-first order trying D, L, R, U. One [`Node::Win`] and one
    /// [`Node::Loss`] follow, even where nothing leads to them.
    pub fn graph(&self) -> &DiGraph<Node, Tilt> {
        self.graph.get_or_init(|| {
            let mut graph = DiGraph::with_capacity(self.len() + 2, self.len() * 3);
            for node in self.ids().map(|id| Node::State(self.state(id))).chain([Node::Win, Node::Loss]) {
                graph.add_node(node);
            }
            for from in self.ids() {
                for (tilt, step) in self.steps(from) {
                    let to = match step {
                        Step::Move(to) => to.into(),
                        Step::Win => self.win(),
                        Step::Loss => self.loss(),
                        Step::Still => continue,
                    };
                    graph.add_edge(from.into(), to, tilt);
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

/// The same graph by [`Id`], without petgraph's copy.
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
        self.links[id as usize * 4 + tilt as usize].step()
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

/// Walks the links backwards from the winning tilts.
fn tilts_to_win(links: &[Link]) -> Vec<u32> {
    const NONE: u32 = u32::MAX;
    let states = links.len() / 4;
    let mut to_win = vec![0; states];
    let mut queue = Vec::new();

    // The links into each state, as a list threaded through the links' own indices.
    let mut first_in = vec![NONE; states];
    let mut next_in = vec![NONE; links.len()];
    for (index, link) in links.iter().enumerate() {
        match link.step() {
            Step::Move(to) => next_in[index] = std::mem::replace(&mut first_in[to as usize], index as u32),
            Step::Win => {
                to_win[index / 4] = 1;
                queue.push(index as Id / 4);
            }
            Step::Still | Step::Loss => {}
        }
    }

    let mut done = 0;
    while let Some(&to) = queue.get(done) {
        done += 1;
        let mut index = first_in[to as usize];
        while index != NONE {
            let from = index / 4;
            if to_win[from as usize] == 0 {
                to_win[from as usize] = to_win[to as usize] + 1;
                queue.push(from);
            }
            index = next_in[index as usize];
        }
    }
    to_win
}
