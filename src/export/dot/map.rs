//! The map as DOT, with every state already placed.

use std::io::{self, Write};

use super::paper::Paper;
use super::text::{self, Entry, coloured};
use super::{boards, classes, heading};
use crate::draw::map::{Scene, Way};
use crate::draw::svg::SIGNATURE;
use crate::draw::{Style, Theme};
use crate::explore::Id;
use crate::layout::{Colouring, Edge, Rect, Selection};
use crate::puzzle::Step;
use crate::text::{Annotation, Caption, Nth, Say};

/// How long a move is, in points.
const MOVE: f64 = 54.0;

pub(super) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let scene = Scene::new(selection, style);
    let (size, room) =
        (Rect::around(&scene.places).grown(1.0).size * MOVE, Paper::room(style, true));
    let paper = Paper::new(style, size, (size.x / room.x).max(size.y / room.y).max(1.0), 1.0);
    let label = heading::label(&scene.excerpt, &keys(&scene), true, paper);
    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    // `nop` is `neato -n`, whichever of Graphviz's commands reads it.
    writeln!(out, "  graph [layout=nop, outputorder=edgesfirst, {}];", paper.attributes())?;
    writeln!(out, "  label=<{label}>;")?;
    let (width, lettering) = (if style.has_ids { 0.4 } else { 0.25 }, text::lettering(style));
    writeln!(
        out,
        r#"  node [shape=circle, style=filled, label="", width={width}, height={width}, fixedsize=shape, fontsize=12, {lettering}];"#
    )?;
    writeln!(out, "  edge [arrowsize=0.5];")?;
    for (index, &id) in scene.excerpt.shown().iter().enumerate() {
        writeln!(
            out,
            "  s{id} [{}, {}];",
            node(&scene, index, id, paper.ems(1.0)),
            classes::of_state(&scene.excerpt, id, style)
        )?;
    }
    for edge @ Edge { from, to, tilt, role } in scene.excerpt.edges() {
        let way = scene.way(edge);
        let look = match way {
            Way::Solution => ", penwidth=4",
            Way::NoWayBack => ", style=dashed",
            Way::Both | Way::One => "",
        };
        writeln!(
            out,
            r#"  s{from} -> s{to} [tooltip={tilt}, color="{}"{look}, {}];"#,
            way.colour(style.theme),
            classes::of_move(tilt, role)
        )?;
    }
    writeln!(out, "}}")
}

fn node(scene: &Scene<'_>, index: usize, id: Id, type_size: u32) -> String {
    let (theme, colour, graph) =
        (scene.style.theme, scene.colour(id), scene.excerpt.selection.graph);
    let fill = if scene.excerpt.is_dead(id) { theme.paper } else { colour };
    let (rim, width) = match (scene.can(id, Step::Win), scene.can(id, Step::Loss)) {
        (true, _) => (scene.win_colour(id), 4),
        (_, true) => (theme.loss, 2),
        _ => (colour, 1),
    };
    let shape = match id {
        0 => ", shape=doublecircle",
        _ if scene.is_bottleneck(id) => ", shape=diamond",
        _ => "",
    };
    let number = match scene.style.has_ids {
        true => format!(r#", label={id}, fontcolor="{}""#, Theme::text_on(fill)),
        false => String::new(),
    };
    let callout = match scene.excerpt.shown_finish() {
        Some((last, _, moves)) if last == id => Some(coloured(
            rim,
            &Annotation::Wins { step: Nth(moves as usize) }.say(scene.style.lang),
        )),
        _ => (id == 0).then(|| coloured(theme.ink, &Caption::Start.say(scene.style.lang))),
    };
    let callout = callout
        .map(|words| format!(r#", xlabel=<<FONT POINT-SIZE="{type_size}"><B>{words}</B></FONT>>"#));
    // Graphviz's y runs up.
    let (x, y, state) =
        (scene.places[index].x * MOVE, scene.places[index].y * -MOVE, graph.state(id));
    let look = format!(
        r#"fillcolor="{fill}", color="{rim}", penwidth={width}{shape}{number}{}"#,
        callout.unwrap_or_default()
    );
    format!(r#"pos="{x:.1},{y:.1}", tooltip="R {} B {}", {look}"#, state.red, state.blue)
}

fn keys(scene: &Scene<'_>) -> Vec<Entry> {
    let (excerpt, Style { theme, lang, limit, .. }) = (&scene.excerpt, scene.style);
    let any = |holds: &dyn Fn(Id) -> bool| excerpt.shown().iter().any(|&id| holds(id));
    let meaning = match excerpt.selection.colouring {
        Colouring::Depth => Annotation::AState.say(lang),
        Colouring::MovesToWin => Annotation::ToWin.say(lang),
    };
    let is_over = |id| scene.value(id).is_some_and(|value| value > limit.most());
    let keys = [
        (true, theme.near[1], "●", meaning),
        (any(&is_over), theme.far[1], "●", Caption::PastLimit { limit: limit.most() }.say(lang)),
        (excerpt.solution_tilt(0).is_some(), theme.solution, "▬", Caption::Solution.say(lang)),
        (any(&|id| excerpt.is_dead(id)), theme.muted, "○", Caption::Dead.say(lang)),
        (any(&|id| scene.is_bottleneck(id)), theme.far[1], "◆", Caption::Bottleneck.say(lang)),
        (any(&|id| scene.can(id, Step::Loss)), theme.loss, "◯", Annotation::CanLose.say(lang)),
    ];
    let needed = keys.into_iter().filter(|(is_needed, ..)| *is_needed);
    let needed = needed.map(|(_, colour, sample, words)| (colour, sample.into(), words));
    boards::keys(scene.style).into_iter().chain(needed).collect()
}
