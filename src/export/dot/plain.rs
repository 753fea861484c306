//! DOT with text labels and classes, and no look of its own.

use std::io::{self, Write};

use itertools::Itertools;

use super::classes;
use crate::draw::Style;
use crate::draw::svg::SIGNATURE;
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Selection};
use crate::puzzle::Step;
use crate::text::{Caption, Say, Searching};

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

/// Like [`write`], but with a rank for each depth, and nodes for the tilts that end play.
pub(crate) fn write_ranked(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let excerpt = selection.complete();
    states(&excerpt, style, out)?;
    // A move back must not pull the ranks, and a `label` on such an edge can crash `dot`.
    moves(&excerpt, "constraint=false, xlabel", out)?;
    // The nodes of the tilts that end play from one layer stand in the rank of the next.
    let mut ends = Vec::new();
    for layer in excerpt.shown_layers().chain([&[][..]]) {
        let rank = layer.iter().map(|id| format!("s{id}")).chain(ends.drain(..)).join("; ");
        if !rank.is_empty() {
            writeln!(out, "  {{ rank=same; {rank}; }}")?;
        }
        for &id in layer {
            ends.extend(endings(&excerpt, id, style, out)?);
        }
    }
    writeln!(out, "}}")
}

/// Writes the tilts that end play from a state, and gives the names of their nodes. Each state has
/// its own, since one node for all losses would keep `dot` busy for minutes.
fn endings(
    excerpt: &Excerpt<'_>,
    id: Id,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<Vec<String>> {
    let depth = excerpt.selection.graph.depth_of(id) + 1;
    let solving = excerpt.shown_finish().filter(|&(last, ..)| last == id).map(|(_, tilt, _)| tilt);
    let (win, loss) = (Caption::Win.say(style.lang), Searching::BlueFalls.say(style.lang));
    let ends = [
        ("win".into(), "win", &win, Vec::from_iter(solving), EdgeRole::Solution),
        (format!("win{id}"), "win", &win, excerpt.endings(id, Step::Win), EdgeRole::Onward),
        (format!("loss{id}"), "loss", &loss, excerpt.endings(id, Step::Loss), EdgeRole::Onward),
    ];
    let mut names = Vec::new();
    for (name, kind, label, tilts, role) in ends {
        if tilts.is_empty() || !excerpt.shows_depth(depth) {
            continue;
        }
        writeln!(
            out,
            r#"  {name} [label="{label}", {}];"#,
            classes::of_node(kind, depth, &[], style)
        )?;
        for tilt in tilts {
            writeln!(out, "  s{id} -> {name} [label={tilt}, {}];", classes::of_move(tilt, role))?;
        }
        names.push(name);
    }
    Ok(names)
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
        let (state, classes) =
            (excerpt.selection.graph.state(id), classes::of_state(excerpt, id, style));
        let number = if style.has_ids { format!(r"#{id}\n") } else { String::new() };
        writeln!(
            out,
            r#"  s{id} [label="{number}R {}\nB {}", {classes}];"#,
            state.red, state.blue
        )?;
    }
    Ok(())
}

/// Writes the moves. `back_label` is the attribute that takes the tilt of a move back.
fn moves(excerpt: &Excerpt<'_>, back_label: &str, out: &mut dyn Write) -> io::Result<()> {
    for Edge { from, to, tilt, role } in excerpt.edges() {
        let label = if role == EdgeRole::Back { back_label } else { "label" };
        writeln!(out, "  s{from} -> s{to} [{label}={tilt}, {}];", classes::of_move(tilt, role))?;
    }
    Ok(())
}
