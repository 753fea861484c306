//! From the view that is asked for to the forms that a medium tries. Only here is `Auto` read.

use super::{Excerpt, MOST_DOTS, Moves, Room, Selection, View};
use crate::explore::StateGraph;

/// Beyond this many moves outside the search tree, they tangle a drawing.
const MOST_EXTRA_MOVES: usize = 12;
/// The greatest depth that suits layers. Past it, a slide has no room for their counts.
const DEEPEST_LAYERS: usize = 40;
/// The most dots that Graphviz gets with every onward move. More make it slow, and a tangle.
const MOST_DOTS_WITH_EVERY_MOVE: usize = 250;

/// What a graph is shown in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// A picture that is as large as it needs to be.
    Poster,
    /// A picture of a given size.
    Sheet,
    /// The pane of a page.
    Pane,
    Graphviz,
    Mermaid,
    /// JSON, GraphML and DOT with no look, which leave nothing out to fit.
    Data,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Mini boards by depth.
    Tree,
    /// The same, with no place kept for the states that `max_depth` hides.
    CroppedTree,
    /// Dots by depth.
    Layers,
    /// States placed by graph distance.
    Map,
}

/// One way to show a graph.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub form: Form,
    pub moves: Moves,
    pub room: Room,
    /// Whether it is passed over unless it is easy to read. One that is named need only fit.
    pub must_be_fair: bool,
}

/// A medium takes the first of `preferred` that fits it, or else `fallback` at whatever size.
#[derive(Debug)]
pub(crate) struct Candidates {
    pub preferred: Vec<Candidate>,
    pub fallback: Candidate,
}

impl Candidate {
    const MAP: Self =
        Self { form: Form::Map, moves: Moves::Every, room: Room::MAP, must_be_fair: false };

    fn tree(moves: Moves, room: Room) -> Self {
        Self { form: Form::Tree, moves, room, must_be_fair: false }
    }

    fn layers(moves: Moves) -> Self {
        Self { form: Form::Layers, moves, room: Room::UNBOUNDED, must_be_fair: false }
    }

    pub fn excerpt(self, selection: Selection<'_>) -> Excerpt<'_> {
        let excerpt = Excerpt::new(selection, self.moves, self.room);
        if self.form == Form::CroppedTree { excerpt.cropped() } else { excerpt }
    }
}

impl<'a> Selection<'a> {
    pub fn candidates(self, medium: Medium) -> Candidates {
        let (preferred, fallback) = match self.view {
            View::Auto => automatic(self.graph, medium),
            View::Full => of_tree(Moves::Every, self.max_depth.is_some(), medium),
            View::Tree => of_tree(Moves::First, self.max_depth.is_some(), medium),
            View::Shortest => of_tree(Moves::Shortest, self.max_depth.is_some(), medium),
            View::Layers => of_dots(Candidate::layers(Moves::Onward), medium),
            View::Map => of_dots(Candidate::MAP, medium),
        };
        Candidates { preferred: preferred.into_iter().flatten().collect(), fallback }
    }

    /// The excerpt for a data format.
    pub fn complete(self) -> Excerpt<'a> {
        self.candidates(Medium::Data).fallback.excerpt(self)
    }
}

/// The preferred candidates, with `None` for one that does not apply, and the fallback.
type Listed = (Vec<Option<Candidate>>, Candidate);

fn automatic(graph: &StateGraph, medium: Medium) -> Listed {
    let (states, richest) = (graph.len(), richest_moves(graph));
    let whole_tree = |moves, room| {
        let tree = Candidate { must_be_fair: true, ..Candidate::tree(moves, room) };
        (states <= Room::SLIDE.whole).then_some(tree)
    };
    let with_every_move = whole_tree(Moves::Every, Room::SLIDE).filter(|_| richest == Moves::Every);
    let layers = suits_layers(graph).then(|| Candidate::layers(Moves::Onward));
    match medium {
        Medium::Poster if states <= Room::SLIDE.whole || states > Room::MAP.whole => {
            (vec![with_every_move], Candidate::tree(Moves::First, Room::SLIDE))
        }
        Medium::Poster => (vec![layers], Candidate::MAP),
        Medium::Sheet => {
            (vec![with_every_move, whole_tree(Moves::First, Room::SLIDE), layers], Candidate::MAP)
        }
        Medium::Pane => (
            vec![whole_tree(Moves::First, Room::PANE), layers, Some(Candidate::MAP)],
            Candidate::tree(Moves::First, Room::PANE),
        ),
        Medium::Graphviz => {
            let tree =
                |moves| Candidate { must_be_fair: true, ..Candidate::tree(moves, Room::GRAPHVIZ) };
            let moves =
                if states <= MOST_DOTS_WITH_EVERY_MOVE { Moves::Onward } else { Moves::First };
            let dots = Candidate { room: Room::GRAPHVIZ, ..Candidate::layers(moves) };
            let is_deep = layers.is_none() && states <= Room::GRAPHVIZ.whole;
            (
                vec![(richest == Moves::Every).then(|| tree(richest)), Some(tree(Moves::First))],
                if is_deep { Candidate::MAP } else { dots },
            )
        }
        Medium::Mermaid => (vec![], Candidate::tree(richest, Room::UNBOUNDED)),
        Medium::Data => (vec![], Candidate::tree(Moves::Every, Room::UNBOUNDED)),
    }
}

/// For a view that is named, and is drawn with mini boards where they fit.
fn of_tree(moves: Moves, has_max_depth: bool, medium: Medium) -> Listed {
    let tree = |room| Candidate::tree(moves, room);
    match medium {
        Medium::Poster => (vec![], tree(Room::POSTER)),
        Medium::Sheet => {
            let cropped = Candidate { form: Form::CroppedTree, ..tree(Room::POSTER) };
            (
                vec![Some(tree(Room::POSTER)), has_max_depth.then_some(cropped)],
                Candidate::layers(moves),
            )
        }
        Medium::Pane => (vec![Some(tree(Room::PANE))], tree(Room::PANE)),
        Medium::Graphviz => (vec![Some(tree(Room::UNBOUNDED))], Candidate::layers(moves)),
        Medium::Mermaid | Medium::Data => (vec![], tree(Room::UNBOUNDED)),
    }
}

/// For the layers or the map, by name. Only a pane, which cannot grow, may have to take another.
fn of_dots(named: Candidate, medium: Medium) -> Listed {
    if medium != Medium::Pane {
        return (vec![], named);
    }
    let map = (named.form != Form::Map).then_some(Candidate::MAP);
    (vec![Some(named), map], Candidate::tree(named.moves, Room::PANE))
}

/// Every move if few lie outside the search tree, or else only that tree.
fn richest_moves(graph: &StateGraph) -> Moves {
    let mut moves = graph.ids().flat_map(|id| graph.moves(id));
    match moves.nth(graph.len() - 1 + MOST_EXTRA_MOVES) {
        None => Moves::Every,
        Some(_) => Moves::First,
    }
}

/// Whether layers show the graph better than the map does. A long tail of states past an
/// early win does not count against them.
pub(crate) fn suits_layers(graph: &StateGraph) -> bool {
    let is_shallow = graph.layers().len() - 1 <= DEEPEST_LAYERS;
    let wins_early = graph.shortest().is_some_and(|moves| moves as usize <= DEEPEST_LAYERS);
    (is_shallow || wins_early) && graph.len() <= MOST_DOTS
}
