//! The map as DOT, with every state already placed, for `neato -n`.

use itertools::Itertools;

use super::dot;
use crate::draw::map::{Scene, Way};
use crate::draw::svg::SIGNATURE;
use crate::draw::{Style, heading};
use crate::explore::Id;
use crate::layout::{Edge, Selection};
use crate::puzzle::Step;

/// How long a move is.
const POINTS: f64 = 54.0;

pub(super) fn draw(selection: Selection<'_>, style: Style<'_>) -> String {
    let (scene, theme) = (Scene::new(selection, style), style.theme);
    let words = [heading::title(style), heading::subtitle(selection, style)]
        .into_iter()
        .chain(scene.excerpt.notes(style.lang));
    let label = words.map(|line| dot::escape(&line)).join("<BR/>");
    let opening = [
        format!("// {SIGNATURE}\ndigraph states {{"),
        format!(
            r#"  graph [label=<{label}>, labelloc=t, fontname=Helvetica, fontcolor="{}", outputorder=edgesfirst];"#,
            theme.ink
        ),
        r#"  node [shape=circle, style=filled, label="", width=0.2, fixedsize=true];"#.into(),
        "  edge [arrowsize=0.5];".into(),
    ];
    let nodes =
        scene.excerpt.shown().iter().enumerate().map(|(index, &id)| node(&scene, index, id));
    let edges = scene.excerpt.edges().map(|edge @ Edge { from, to, tilt, .. }| {
        let way = scene.way(edge);
        let look = match way {
            Way::Solution => ", penwidth=4",
            Way::NoWayBack => ", style=dashed",
            Way::Both | Way::One => "",
        };
        format!(r#"  s{from} -> s{to} [tooltip={tilt}, color="{}"{look}];"#, way.colour(theme))
    });
    opening.into_iter().chain(nodes).chain(edges).join("\n") + "\n}\n"
}

fn node(scene: &Scene<'_>, index: usize, id: Id) -> String {
    let (theme, colour, state) =
        (scene.style.theme, scene.colour(id), scene.excerpt.selection.graph.state(id));
    let fill = if scene.excerpt.is_dead(id) { theme.paper } else { colour };
    let (rim, width) = match (scene.can(id, Step::Win), scene.can(id, Step::Loss)) {
        (true, _) => (theme.win, 4),
        (_, true) => (theme.loss, 2),
        _ => (colour, 1),
    };
    let shape = match id {
        0 => ", shape=doublecircle",
        _ if scene.is_bottleneck(id) => ", shape=diamond",
        _ => "",
    };
    // Graphviz's y runs up.
    let (x, y) = (scene.places[index].x * POINTS, scene.places[index].y * -POINTS);
    let look = format!(r#"fillcolor="{fill}", color="{rim}", penwidth={width}{shape}"#);
    format!(r#"  s{id} [pos="{x:.1},{y:.1}", tooltip="R {} B {}", {look}];"#, state.red, state.blue)
}
