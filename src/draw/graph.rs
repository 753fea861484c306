//! The picture of a state graph: which view it takes.

use super::{Drawn, Style, map, tree};
use crate::layout::{Room, Selection, View};

pub(crate) fn draw(selection: Selection<'_>, style: Style<'_>) -> Drawn {
    let states = selection.graph.len();
    let tree_loses_states = (Room::SLIDE.whole + 1..=Room::MAP.whole).contains(&states);
    match selection.view {
        View::Map => map::draw(selection, style),
        View::Auto if tree_loses_states => map::draw(selection, style),
        _ => Drawn { svg: tree::draw(selection, style), grown_to: None },
    }
}
