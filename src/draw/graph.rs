//! The picture of a state graph: which view it takes.

use super::layers::Layers;
use super::tree::Tree;
use super::{Drawn, Style};
use crate::explore::StateGraph;
use crate::layout::{Fit, MOST_DOTS, Room, Selection, View};

/// The greatest depth that suits layers. Past it, a slide has no room for their counts.
const DEEPEST_LAYERS: usize = 40;

/// Draws mini boards while they fit, and then dots; `None` if the picture should be the map.
pub(crate) fn by_depth(selection: Selection<'_>, style: Style<'_>) -> Option<Drawn> {
    let layers = || Layers::new(selection, style);
    match selection.view {
        View::Map => None,
        View::Layers => Some(layers().draw()),
        View::Auto => automatic_tree(selection, style)
            .or_else(|| {
                suits_layers(selection.graph)
                    .then(|| layers().at(style.fit.unwrap_or(Fit::SLIDE)))?
            })
            .map(Drawn::from),
        View::Full | View::Tree | View::Shortest => {
            Some(named_tree(selection, style).map_or_else(|| layers().draw(), Drawn::from))
        }
    }
}

/// Whether layers show the graph better than the map does. A long tail of states past an
/// early win does not count against them.
pub(crate) fn suits_layers(graph: &StateGraph) -> bool {
    let is_shallow = graph.layers().len() - 1 <= DEEPEST_LAYERS;
    let wins_early = graph.shortest().is_some_and(|moves| moves as usize <= DEEPEST_LAYERS);
    (is_shallow || wins_early) && graph.len() <= MOST_DOTS
}

/// The tree for [`View::Auto`]; `None` if it does not fit, or a view of dots would show more.
fn automatic_tree(selection: Selection<'_>, style: Style<'_>) -> Option<String> {
    let states = selection.graph.len();
    let tree = |view| Tree::new(Selection { view, ..selection }, Room::SLIDE, style);
    let loses_states = states > Room::SLIDE.whole;
    match style.fit {
        None if loses_states && states <= Room::MAP.whole => None,
        None => Some(tree(View::Auto).natural()),
        Some(_) if loses_states => None,
        Some(size) => {
            let richest = tree(View::Auto);
            // A tree that leaves out its moves back may wrap, and so may yet fit.
            let wrapped = || (!richest.may_wrap()).then(|| tree(View::Tree).at(size))?;
            richest.at(size).or_else(wrapped)
        }
    }
}

/// The tree of the view asked for; `None` if mini boards do not fit even the depths shown.
fn named_tree(selection: Selection<'_>, style: Style<'_>) -> Option<String> {
    let tree = Tree::new(selection, Room::POSTER, style);
    let Some(size) = style.fit else { return Some(tree.natural()) };
    let only_shown = || {
        selection.max_depth.and_then(|_| Tree::only_shown(selection, Room::POSTER, style).at(size))
    };
    tree.at(size).or_else(only_shown)
}
