//! The classes by which a drawing in any style is restyled. Each function gives a whole attribute.

use itertools::Itertools;

use crate::draw::Style;
use crate::explore::Id;
use crate::layout::{EdgeRole, Excerpt};
use crate::puzzle::{Step, Tilt};

pub(super) fn of_state(excerpt: &Excerpt<'_>, id: Id, style: Style<'_>) -> String {
    let (graph, spoilers) = (excerpt.selection.graph, excerpt.selection.spoilers);
    let can = |end| spoilers && graph.tilts_that(id, end).next().is_some();
    let marks = [
        ("start", id == 0),
        ("solution", excerpt.solution_tilt(id).is_some()),
        ("dead", excerpt.is_known_dead(id)),
        ("wins", can(Step::Win)),
        ("loses", can(Step::Loss)),
    ];
    of_node("state", graph.depth_of(id), &marks, style)
}

/// For a node of this `kind`, with those of `marks` that hold.
pub(super) fn of_node(kind: &str, depth: u32, marks: &[(&str, bool)], style: Style<'_>) -> String {
    let marks = marks.iter().copied().chain([("over-limit", depth > style.limit.most())]);
    let held = marks.filter(|&(_, holds)| holds).map(|(class, _)| format!(" {class}")).join("");
    format!(r#"class="{kind} depth-{depth}{held}""#)
}

pub(super) fn of_move(tilt: Tilt, role: EdgeRole) -> String {
    let role = match role {
        EdgeRole::Solution => "onward solution",
        EdgeRole::Onward => "onward",
        EdgeRole::Back => "back",
    };
    format!(r#"class="move tilt-{tilt} {role}""#)
}
