//! The state graph as node-link JSON, as networkx reads it.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::json::{self, CellJson, FORMAT};
use crate::draw::Style;
use crate::explore::Id;
use crate::layout::{Excerpt, Point, Selection, View, map};
use crate::puzzle::{Step, Tilt};

#[derive(Serialize)]
struct Document<N, E> {
    format: u32,
    directed: bool,
    multigraph: bool,
    graph: Attributes,
    nodes: N,
    edges: E,
}

#[derive(Serialize)]
struct Attributes {
    board: Vec<String>,
    limit: Option<u32>,
    /// What a view or a depth left out, in words.
    omitted: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct NodeJson {
    pub id: Id,
    pub red: CellJson,
    pub blue: CellJson,
    pub depth: u32,
    #[serde(flatten)]
    pub place: Option<Place>,
    #[serde(flatten)]
    pub spoilers: Option<Spoilers>,
}

/// A state's place on the map, where a move is about one long.
#[derive(Serialize)]
pub(super) struct Place {
    pub x: f64,
    pub y: f64,
}

/// The place of each kept state on the map; empty in any other view.
pub(super) fn places(excerpt: &Excerpt<'_>) -> Vec<Point> {
    if excerpt.selection.view == View::Map { map::places(excerpt) } else { Vec::new() }
}

#[derive(Serialize)]
pub(super) struct Spoilers {
    pub tilts_to_win: Option<u32>,
    pub dead: bool,
    pub on_solution: bool,
    /// The letters of the tilts that win from here.
    pub wins: String,
    pub losses: String,
}

impl NodeJson {
    pub fn new(excerpt: &Excerpt<'_>, places: &[Point], id: Id) -> Self {
        let graph = excerpt.selection.graph;
        let letters = |end| graph.tilts_that(id, end).map(Tilt::letter).collect();
        let spoilers = excerpt.selection.spoilers.then(|| Spoilers {
            tilts_to_win: graph.to_win(id),
            dead: graph.is_dead(id),
            on_solution: excerpt.solution_tilt(id).is_some(),
            wins: letters(Step::Win),
            losses: letters(Step::Loss),
        });
        let thousandths = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        let place = excerpt.index(id).and_then(|index| places.get(index));
        let place = place.map(|&Point { x, y }| Place { x: thousandths(x), y: thousandths(y) });
        let state = graph.state(id);
        Self {
            id,
            red: json::cell(state.red),
            blue: json::cell(state.blue),
            depth: graph.depth_of(id),
            place,
            spoilers,
        }
    }
}

#[derive(Serialize)]
struct EdgeJson {
    source: Id,
    target: Id,
    tilt: char,
}

/// A list written as it is made, since a graph can have millions of entries.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let excerpt = selection.complete();
    let places = places(&excerpt);
    let document = Document {
        format: FORMAT,
        directed: true,
        // Two tilts never lead from one state to the same other state.
        multigraph: false,
        graph: Attributes {
            board: selection.graph.board().rows(),
            limit: style.limit.0,
            omitted: excerpt.omissions(style.lang),
        },
        nodes: Streamed(|| excerpt.shown().iter().map(|&id| NodeJson::new(&excerpt, &places, id))),
        edges: Streamed(|| {
            excerpt.edges().map(|edge| EdgeJson {
                source: edge.from,
                target: edge.to,
                tilt: edge.tilt.letter(),
            })
        }),
    };
    json::write_line(out, &document)
}
