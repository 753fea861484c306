//! DOT with text labels and classes, and no look of its own.

use std::io::{self, Write};

use itertools::Itertools;

use crate::draw::Style;
use crate::draw::svg::SIGNATURE;
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Selection};
use crate::puzzle::Step;

pub(super) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (graph, excerpt) = (selection.graph, Excerpt::complete(selection));
    writeln!(out, "// {SIGNATURE}\ndigraph states {{")?;
    // At its usual length of an edge, `neato` overlaps the labels.
    writeln!(out, "  edge [len=2];")?;
    if style.direction == Some(Direction::Right) {
        writeln!(out, "  rankdir=LR;")?;
    }
    for &id in excerpt.shown() {
        let (state, classes) = (graph.state(id), classes(&excerpt, id, style));
        let number = if style.has_ids { format!(r"#{id}\n") } else { String::new() };
        writeln!(
            out,
            r#"  s{id} [label="{number}R {}\nB {}", class="{classes}"];"#,
            state.red, state.blue
        )?;
    }
    for Edge { from, to, tilt, role } in excerpt.edges() {
        let role = match role {
            EdgeRole::Solution => "onward solution",
            EdgeRole::Onward => "onward",
            EdgeRole::Back => "back",
        };
        writeln!(out, r#"  s{from} -> s{to} [label={tilt}, class="move tilt-{tilt} {role}"];"#)?;
    }
    writeln!(out, "}}")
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
