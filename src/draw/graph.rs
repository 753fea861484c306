//! The picture of a state graph, in the first form that fits.

use super::layers::Layers;
use super::map::Scene;
use super::tree::Tree;
use super::{Drawn, Style};
use crate::layout::{Candidate, Candidates, Fit, Form, Medium, Selection};

/// The picture, and the form that it took. A map is slow to lay out, so the caller may keep one.
pub(crate) fn draw<'a>(
    selection: Selection<'a>,
    style: Style<'a>,
    map: impl Fn() -> Scene<'a>,
) -> (Drawn, Form) {
    let medium = if style.fit.is_some() { Medium::Sheet } else { Medium::Poster };
    let Candidates { preferred, fallback } = selection.candidates(medium);
    let tree = |candidate| Tree::new(selection, candidate, style);
    let layers = |Candidate { moves, .. }| Layers::new(selection, moves, style);
    let size = style.fit.unwrap_or(Fit::SLIDE);
    let fitting = preferred.into_iter().find_map(|candidate| {
        let svg = match candidate.form {
            Form::Tree | Form::CroppedTree => tree(candidate).fitted(),
            Form::Layers => layers(candidate).at(size),
            Form::Map => map().at(size),
        };
        Some((svg?.into(), candidate.form))
    });
    fitting.unwrap_or_else(|| {
        let drawn = match fallback.form {
            Form::Tree | Form::CroppedTree => tree(fallback).natural().into(),
            Form::Layers => layers(fallback).draw(),
            Form::Map => map().draw(),
        };
        (drawn, fallback.form)
    })
}
