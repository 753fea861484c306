//! The state graph in Graphviz's DOT language.

mod boards;
mod heading;
mod map;
pub(crate) mod plain;
mod plan;
mod ranked;
mod text;

use std::io::{self, Write};

use self::plan::Extent;
use self::ranked::Look;
use crate::draw::Style;
use crate::layout::{Candidate, Candidates, Form, Medium, Selection};

/// What [`write`] shows: mini boards while a slide holds them, and then dots.
pub(crate) fn chosen(selection: Selection<'_>) -> Candidate {
    let Candidates { preferred, fallback } = selection.candidates(Medium::Graphviz);
    let fits = |candidate: &Candidate| {
        let excerpt = candidate.excerpt(selection);
        boards::are_few(&excerpt) && Extent::new(&excerpt).fits_a_slide(Look::Boards.room(&excerpt))
    };
    preferred.into_iter().find(fits).unwrap_or(fallback)
}

/// Writes DOT with a look of its own, so that what `dot` draws is fit to show.
pub(crate) fn write(
    selection: Selection<'_>,
    style: Style<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let candidate = chosen(selection);
    let excerpt = candidate.excerpt(selection);
    let look = match candidate.form {
        Form::Map => return map::write(selection, style, out),
        Form::Layers => Look::Dots,
        Form::Tree | Form::CroppedTree if boards::are_few(&excerpt) => Look::Boards,
        Form::Tree | Form::CroppedTree => Look::Cells,
    };
    ranked::write(&excerpt, look, style, out)
}
