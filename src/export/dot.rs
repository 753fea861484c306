//! The state graph in Graphviz's DOT language.

mod boards;
mod extent;
mod heading;
mod map;
pub(crate) mod plain;
mod ranked;
mod text;

use std::io::{self, Write};

use self::extent::Extent;
use self::ranked::Look;
use crate::draw::{Style, graph};
use crate::layout::{Excerpt, Room, Selection, View};

/// The most dots drawn with every onward move. More make `dot` slow and its drawing a tangle.
const MOST_DOTS_WITH_EVERY_MOVE: usize = 250;
const DOTS: Room = Room { whole: 1500, part: 600 };

/// Whether [`write`] gives the map.
pub(crate) fn is_map(selection: Selection<'_>) -> bool {
    let is_deep = || !graph::suits_layers(selection.graph) && selection.graph.len() <= DOTS.whole;
    selection.view == View::Map || (selection.view == View::Auto && is_deep())
}

/// Writes DOT with a look of its own, so that what `dot` draws is fit to show.
pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if is_map(selection) {
        return map::write(selection, style, out);
    }
    let (excerpt, look) = match selection.view {
        View::Auto => automatic(selection),
        View::Layers => (Excerpt::complete(selection), Look::Dots),
        // Whoever names a view wants all of it.
        _ => {
            let excerpt = Excerpt::complete(selection);
            let look = if boards::are_few(&excerpt) { Look::Boards } else { Look::Cells };
            (excerpt, look)
        }
    };
    ranked::write(&excerpt, look, style, out)
}

/// Chooses mini boards while a slide holds them, and then dots.
fn automatic(selection: Selection<'_>) -> (Excerpt<'_>, Look) {
    let richest = Excerpt::new(selection, DOTS);
    if boards::are_few(&richest) && Extent::new(&richest).fits_a_slide(Look::Boards.room(&richest))
    {
        return (richest, Look::Boards);
    }
    let is_small = selection.graph.len() <= MOST_DOTS_WITH_EVERY_MOVE;
    let view = if is_small { View::Layers } else { View::Tree };
    (Excerpt::new(Selection { view, ..selection }, DOTS), Look::Dots)
}
