//! The state graph for a page's pane: with no heading, and with the places that its script marks.

use std::collections::BTreeMap;

use maud::html;
use serde::Serialize;

use super::night;
use crate::analysis::structure;
use crate::draw::Style;
use crate::draw::bare::Bare;
use crate::draw::layers::Layers;
use crate::draw::legend::Key;
use crate::draw::map::Scene;
use crate::draw::sheet::LegendEntry;
use crate::draw::tree::{Drawing, Shape, Shapes};
use crate::explore::Id;
use crate::layout::{Direction, Excerpt, Moves, Point, Room, Selection, suits_layers};
use crate::text::Lang;

/// A tree may be shrunk this far to be seen whole.
const TREE_SHRINK: f64 = 0.75;
/// The legend's size of type in pixels. Samples are sized against it, to grow with the type.
const LEGEND_TYPE: f64 = 13.0;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    view: &'static str,
    /// Whether the view `auto` may choose this picture.
    is_preferred: bool,
    shapes: String,
    size: [f64; 2],
    /// The least scale at which the picture can be read.
    legible: f64,
    node_size: [f64; 2],
    centres: BTreeMap<Id, [f64; 2]>,
    /// Where the solution ends, and the middle of the node that stands for its win.
    win: Option<(Id, [f64; 2])>,
    /// The x of each depth. Only a tree has them.
    columns: Vec<f64>,
    legend: String,
}

/// The search tree, which runs to the right in one band, so that one ruler serves it.
pub(super) struct Tree<'a> {
    excerpt: Excerpt<'a>,
    shapes: Shapes<'a>,
    style: Style<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(selection: Selection<'a>, moves: Moves, style: Style<'a>) -> Self {
        let excerpt = Excerpt::new(selection, moves, Room::PANE);
        let style = style.direction(Direction::Right);
        Self { shapes: Shapes::new(&excerpt, style, false), excerpt, style }
    }

    /// The tree fitted to `pane`; `None` if that cannot show it whole and legible.
    pub fn within(&self, pane: Point) -> Option<Picture> {
        let shape = [TREE_SHRINK, 1.0].into_iter().find_map(|shrink| {
            let room = pane * shrink.recip();
            self.shapes.within(room).filter(|shape| shape.least_zoom(self.style) <= shrink)
        });
        shape.map(|shape| self.draw(shape))
    }

    /// The tree at its natural size, to be panned.
    pub fn natural(&self) -> Picture {
        self.draw(self.shapes.natural())
    }

    fn draw(&self, shape: Shape) -> Picture {
        let (excerpt, style) = (&self.excerpt, self.style);
        let Selection { graph, spoilers, .. } = excerpt.selection;
        let bottlenecks = structure::bottlenecks(graph).filter(|_| spoilers).unwrap_or_default();
        let keys = Key::needed(excerpt, style.limit).into_iter();
        let keys = keys.chain(bottlenecks.first().map(|_| Key::Bottleneck));
        let is_part = excerpt.moves != Moves::Shortest && excerpt.kept.len() < graph.len();
        let notes: Vec<_> =
            excerpt.omissions(style.lang).into_iter().take(is_part.into()).collect();
        let drawing = Drawing { excerpt, style, shape };
        Picture {
            view: "tree",
            is_preferred: true,
            shapes: drawing.body(&bottlenecks).to_string(),
            size: pair(drawing.shape.size()),
            legible: drawing.shape.least_zoom(style),
            node_size: pair(drawing.shape.node),
            centres: excerpt.kept.iter().map(|&id| (id, pair(drawing.centre(id)))).collect(),
            win: excerpt.finish().map(|(last, ..)| (last, pair(drawing.win_centre()))),
            columns: drawing.shape.columns().collect(),
            legend: legend(keys.map(|key| key.entry(style)).collect(), &notes),
        }
    }
}

/// The picture of layers; `None` if the pane is too small for it.
pub(super) fn layers(layers: &Layers<'_>, pane: Point, lang: Lang) -> Option<Picture> {
    let is_preferred = suits_layers(layers.excerpt.selection.graph);
    Some(Picture {
        view: "layers",
        is_preferred,
        ..of_dots(layers.bare(pane)?, &layers.excerpt, pane, lang)
    })
}

/// The picture of the map; `None` if the pane is too low for it.
pub(super) fn map(scene: &Scene<'_>, pane: Point) -> Option<Picture> {
    let mut bare = scene.bare(pane)?;
    bare.body = bare.body.class("map");
    let mut picture = of_dots(bare, &scene.excerpt, pane, scene.style.lang);
    picture.shapes += &format!("<style>{}</style>", night::repainting(scene.ramp_in_the_dark()));
    Some(picture)
}

fn of_dots(bare: Bare, excerpt: &Excerpt<'_>, pane: Point, lang: Lang) -> Picture {
    Picture {
        view: "map",
        is_preferred: true,
        shapes: bare.body.to_string(),
        size: pair(pane),
        legible: 1.0,
        node_size: pair(bare.node),
        centres: excerpt.kept.iter().copied().zip(bare.centres.into_iter().map(pair)).collect(),
        win: bare.win.map(|(last, centre)| (last, pair(centre))),
        columns: Vec::new(),
        legend: legend(bare.legend, &excerpt.omissions(lang)),
    }
}

fn legend(entries: Vec<LegendEntry>, notes: &[String]) -> String {
    let items = html! {
        @for note in notes { li.notice { (note) } }
        @for LegendEntry { swatch, width, depth, label } in entries {
            li {
                svg style=(format!("width:{:.2}em", f64::from(width + 2) / LEGEND_TYPE)) viewBox={ "-1 -10 " (width + 2) " " (20 + depth) } aria-hidden="true" { (swatch) }
                (label)
            }
        }
    };
    items.into_string()
}

fn pair(Point { x, y }: Point) -> [f64; 2] {
    [x, y]
}
