//! A finished output.

use std::io::{self, Write};

use super::refusal::Refusal;
use crate::draw::{Drawn, Style};
use crate::export::Export;
use crate::layout::{Form, Selection};

/// What [`Output::render`](super::Output::render) makes.
#[derive(Debug)]
#[must_use]
pub struct Rendered<'a> {
    body: Body<'a>,
    pub(super) notes: Vec<String>,
    pub(super) refusal: Option<Refusal>,
    /// The form that a graph took, which decides the options that it uses.
    pub(super) form: Option<Form>,
}

/// Writes a graph in one format.
pub(super) type Writer = fn(Selection<'_>, Style<'_>, &mut dyn Write) -> io::Result<()>;

#[derive(Debug)]
enum Body<'a> {
    Text(String),
    /// The text is written on demand, since a graph can have millions of states.
    Streamed(Export<'a>, Writer),
}

impl<'a> Rendered<'a> {
    /// Why the output is not what was asked for, if it is not. The command then writes nothing.
    ///
    /// The text is as near as can be: a picture that is too small has grown by as little as will
    /// do, and one whose board has too many states is empty.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// A sentence for each option that was set and has no effect here.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Writes the text, without holding a large graph's in memory.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        match &self.body {
            Body::Text(text) => out.write_all(text.as_bytes()),
            Body::Streamed(export, write) => write(export.selection, export.style, &mut out),
        }
    }

    /// The text.
    pub fn into_string(self) -> String {
        if let Body::Text(text) = self.body {
            return text;
        }
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("a vector takes every byte");
        String::from_utf8(bytes).expect("only text was written")
    }

    pub(super) fn text(text: String) -> Self {
        Self { body: Body::Text(text), notes: Vec::new(), refusal: None, form: None }
    }

    pub(super) fn streamed(export: Export<'a>, write: Writer) -> Self {
        let refusal = Refusal::of_format(export.selection);
        Self { body: Body::Streamed(export, write), notes: Vec::new(), refusal, form: None }
    }

    /// This output with the given notes, for a picture that a tool draws.
    #[allow(dead_code, reason = "only the command uses it")]
    pub(crate) fn noting(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub(super) fn refused(refusal: Refusal) -> Self {
        Self { refusal: Some(refusal), ..Self::text(String::new()) }
    }
}

impl From<Drawn> for Rendered<'_> {
    fn from(Drawn { svg, grown_to }: Drawn) -> Self {
        Self { refusal: grown_to.map(Refusal::too_small), ..Self::text(svg) }
    }
}
