//! The picture of a state graph: which view it takes.

use super::tree::Tree;
use super::{Drawn, Style, map, sheet};
use crate::layout::{Fit, Room, Selection, View};

pub(crate) fn draw(selection: Selection<'_>, style: Style<'_>) -> Drawn {
    tree(selection, style).unwrap_or_else(|| map::draw(selection, style))
}

/// `None` where the picture is the map.
pub(crate) fn tree(selection: Selection<'_>, style: Style<'_>) -> Option<Drawn> {
    match selection.view {
        View::Map => None,
        View::Auto => automatic_tree(selection, style).map(Drawn::from),
        View::Full | View::Tree | View::Shortest => named_tree(selection, style),
    }
}

/// `None` where the map does better.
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
            // Without its moves back, a tree may wrap.
            let wrapped = || (!richest.may_wrap()).then(|| tree(View::Tree).at(size))?;
            richest.at(size).or_else(wrapped)
        }
    }
}

/// `None` if no size that can be asked for would hold it.
fn named_tree(selection: Selection<'_>, style: Style<'_>) -> Option<Drawn> {
    let tree = Tree::new(selection, Room::POSTER, style);
    let Some(size) = style.fit else { return Some(tree.natural().into()) };
    let largest = Fit { width: Fit::LONGEST_SIDE, height: Some(Fit::LONGEST_SIDE) };
    tree.fits(largest).then(|| sheet::fitted(style, size, |size| tree.at(size)))
}
