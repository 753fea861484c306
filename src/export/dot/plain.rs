//! DOT with text labels and classes, and no look of its own.

use std::io::{self, Write};

use itertools::Itertools;

use crate::draw::Style;
use crate::draw::svg::SIGNATURE;
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Selection};
use crate::puzzle::{Step, Tilt};
use crate::text::{Caption, Say};

pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let excerpt = selection.complete();
    states(&excerpt, style, out)?;
    moves(&excerpt, "label", out)?;
    writeln!(out, "}}")
}

/// Like [`write`], but with a rank for each depth and a node for the win.
pub(crate) fn write_ranked(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let excerpt = selection.complete();
    states(&excerpt, style, out)?;
    // A move back must not pull the ranks, and a `label` on such an edge can crash `dot`.
    moves(&excerpt, "constraint=false, xlabel", out)?;
    let finish = excerpt.shown_finish();
    if let Some((last, tilt, moves)) = finish {
        let (word, late) = (
            Caption::Win.say(style.lang),
            if moves > style.limit.most() { " over-limit" } else { "" },
        );
        writeln!(out, r#"  win [label="{word}", class="win depth-{moves}{late}"];"#)?;
        writeln!(out, "  s{last} -> win [label={tilt}, {}];", class_of(tilt, EdgeRole::Solution))?;
    }
    for (depth, layer) in (0..).zip(excerpt.shown_layers()) {
        let win = finish.filter(|&(_, _, moves)| moves == depth).map(|_| "win".into());
        writeln!(
            out,
            "  {{ rank=same; {}; }}",
            layer.iter().map(|id| format!("s{id}")).chain(win).join("; ")
        )?;
    }
    writeln!(out, "}}")
}

/// Opens the graph and writes its states.
fn states(excerpt: &Excerpt<'_>, style: Style<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    // At its usual length of an edge, `neato` overlaps the labels.
    writeln!(out, "  edge [len=2];")?;
    if style.direction == Some(Direction::Right) {
        writeln!(out, "  rankdir=LR;")?;
    }
    for &id in excerpt.shown() {
        let (state, classes) = (excerpt.selection.graph.state(id), classes(excerpt, id, style));
        let number = if style.has_ids { format!(r"#{id}\n") } else { String::new() };
        writeln!(
            out,
            r#"  s{id} [label="{number}R {}\nB {}", class="{classes}"];"#,
            state.red, state.blue
        )?;
    }
    Ok(())
}

/// Writes the moves. `back_label` is the attribute that takes the tilt of a move back.
fn moves(excerpt: &Excerpt<'_>, back_label: &str, out: &mut dyn Write) -> io::Result<()> {
    for Edge { from, to, tilt, role } in excerpt.edges() {
        let label = if role == EdgeRole::Back { back_label } else { "label" };
        writeln!(out, "  s{from} -> s{to} [{label}={tilt}, {}];", class_of(tilt, role))?;
    }
    Ok(())
}

fn class_of(tilt: Tilt, role: EdgeRole) -> String {
    let role = match role {
        EdgeRole::Solution => "onward solution",
        EdgeRole::Onward => "onward",
        EdgeRole::Back => "back",
    };
    format!(r#"class="move tilt-{tilt} {role}""#)
}

fn classes(excerpt: &Excerpt<'_>, id: Id, style: Style<'_>) -> String {
    let Selection { graph, spoilers, .. } = excerpt.selection;
    let can = |end| spoilers && graph.tilts_that(id, end).next().is_some();
    let depth = graph.depth_of(id);
    let marks = [
        ("start", id == 0),
        ("solution", excerpt.solution_tilt(id).is_some()),
        ("dead", spoilers && graph.is_dead(id)),
        ("wins", can(Step::Win)),
        ("loses", can(Step::Loss)),
        ("over-limit", depth > style.limit.most()),
    ];
    let marks = marks.into_iter().filter_map(|(class, holds)| holds.then_some(class));
    ["state", &format!("depth-{depth}")].into_iter().chain(marks).join(" ")
}
