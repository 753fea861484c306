//! The state graph in Graphviz's DOT language.

mod boards;
mod classes;
mod heading;
mod map;
mod paper;
pub(crate) mod plain;
mod plan;
mod ranked;
mod text;

use std::io::{self, Write};

use self::plan::Plan;
use crate::draw::Style;
use crate::layout::{Candidate, Candidates, Form, Medium, Selection};

/// What [`write`] shows: mini boards while they are few and fit, and then dots.
pub(crate) fn chosen(selection: Selection<'_>, style: Style<'_>) -> Candidate {
    let Candidates { preferred, fallback } = selection.candidates(Medium::Graphviz);
    let suits = |&candidate: &Candidate| {
        let excerpt = candidate.excerpt(selection);
        Plan::new(&excerpt, candidate.form, style).suits(candidate, &excerpt, style)
    };
    preferred.into_iter().find(suits).unwrap_or(fallback)
}

/// Writes DOT with a look of its own, so that what `dot` draws is fit to show.
pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let candidate = chosen(selection, style);
    if candidate.form == Form::Map {
        return map::write(selection, style, out);
    }
    let excerpt = candidate.excerpt(selection);
    ranked::write(&excerpt, Plan::new(&excerpt, candidate.form, style), style, out)
}
