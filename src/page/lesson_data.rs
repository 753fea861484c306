//! What the lesson's script knows of the puzzle. It follows these edges and has no rules of its
//! own.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped};
use serde::Serialize;

use crate::draw::painter;
use crate::draw::tree::Drawing;
use crate::explore::Id;
use crate::layout::Excerpt;
use crate::puzzle::{Limit, State, Step, Tilt, plain};
use crate::text::{Caption, Lang, Say};

/// Red's x and y, then blue's, in the painter's units.
type Places = [i32; 4];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    limit: Option<u32>,
    shortest: Option<u32>,
    states_by_depth: Vec<usize>,
    node_size: (i32, i32),
    states: BTreeMap<Id, StateData>,
    /// The words inside the drawing, by language and class.
    labels: BTreeMap<&'static str, [(&'static str, String); 3]>,
    files: BTreeMap<&'a str, &'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StateData {
    places: Places,
    centre: (i32, i32),
    depth: u32,
    to_win: Option<u32>,
    hint: Option<char>,
    parent: Option<(Id, char)>,
    /// A tilt that moves nothing has no entry.
    tilts: BTreeMap<char, Target>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Target {
    State(Id),
    End { wins: bool, places: Places },
}

pub(super) fn json(
    excerpt: &Excerpt<'_>,
    drawing: &Drawing<'_>,
    limit: Limit,
    downloads: &[(&str, String)],
) -> Markup {
    let graph = excerpt.selection.graph;
    let state = |&id: &Id| {
        let target = |(tilt, step): (Tilt, _)| {
            let end = |wins| Target::End {
                wins,
                places: places(plain::roll(graph.board().layout(), graph.state(id), tilt).to),
            };
            let target = match step {
                Step::Move(to) => Target::State(to),
                Step::Win | Step::Loss => end(step == Step::Win),
                Step::Still => return None,
            };
            Some((tilt.letter(), target))
        };
        let centre = drawing.centre(id);
        let data = StateData {
            places: places(graph.state(id)),
            centre: (centre.x as i32, centre.y as i32),
            depth: graph.depth_of(id),
            to_win: graph.to_win(id),
            hint: graph.best_tilt(id).map(Tilt::letter),
            parent: graph.parent(id).map(|(parent, tilt)| (parent, tilt.letter())),
            tilts: graph.steps(id).filter_map(target).collect(),
        };
        (id, data)
    };
    let labels = |lang: Lang| {
        let labels = [
            ("origin", Caption::DepthZero),
            ("limit", Caption::Limit { limit: limit.most() }),
            ("goal", Caption::Win),
        ];
        (lang.code(), labels.map(|(class, caption)| (class, caption.say(lang))))
    };
    let data = Data {
        limit: limit.0,
        shortest: graph.shortest(),
        states_by_depth: graph.states_by_depth(),
        node_size: (drawing.shape.node.x as i32, drawing.shape.node.y as i32),
        states: excerpt.kept.iter().map(state).collect(),
        labels: Lang::ALL.map(labels).into(),
        files: downloads.iter().map(|(name, content)| (*name, content.as_str())).collect(),
    };
    // Nothing else can end a script element or change how it is parsed.
    PreEscaped(crate::export::json::line(&data).replace("</", r"<\/").replace("<!", r"\u003c!"))
}

fn places(state: State) -> Places {
    let (red, blue) = (painter::corner(state.red), painter::corner(state.blue));
    [red.0, red.1, blue.0, blue.1]
}
