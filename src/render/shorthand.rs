//! Methods that render one [`Output`] each, and return its text even if it is refused.

use std::io::{self, Write};

use super::Output;
use crate::analysis::{Histogram, Reasons};
use crate::draw::{Overlay, Style};
use crate::export::Export;
use crate::puzzle::{Board, Tilt};

impl Export<'_> {
    /// The graph in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        Output::Dot(*self).render().into_string()
    }

    /// Writes [`Self::dot`] without holding it in memory.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_dot(&self, out: impl Write) -> io::Result<()> {
        Output::Dot(*self).render().write(out)
    }

    /// Writes DOT with text labels and classes, and no colour or font, to be styled elsewhere.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_plain_dot(&self, out: impl Write) -> io::Result<()> {
        Output::PlainDot(*self).render().write(out)
    }

    /// The graph as an SVG picture.
    pub fn svg(&self) -> String {
        Output::Graph(*self).render().into_string()
    }

    /// The chart of states by depth, as SVG.
    pub fn depth_chart(&self) -> String {
        Output::Depths(*self).render().into_string()
    }

    /// The states by depth of up to six boards on shared axes, as SVG in the style of the first.
    pub fn compare_depths(boards: &[Self]) -> String {
        Output::ComparedDepths(boards).render().into_string()
    }

    /// The chart of the tilts that searches try with and without a visited set, as SVG.
    pub fn effort_chart(&self) -> String {
        Output::Effort(*self).render().into_string()
    }

    /// The explanation as a storyboard, in SVG.
    pub fn why_svg(&self) -> String {
        Output::Why(*self).render().into_string()
    }

    /// The board with a number on each cell, as SVG.
    pub fn overlay_svg(&self, overlay: Overlay) -> String {
        let board = self.selection.graph.board();
        Output::Overlay(board, overlay, self.explored_style()).render().into_string()
    }

    /// Writes the line of JSON that `tiltgraph stats` prints.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_stats(&self, out: impl Write) -> io::Result<()> {
        Output::Stats(*self).render().write(out)
    }

    /// Writes the line of JSON that `tiltgraph explain --json` prints.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_explanation(&self, out: impl Write) -> io::Result<()> {
        Output::Explanation(*self).render().write(out)
    }

    /// Writes the graph as node-link JSON.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        Output::Json(*self).render().write(out)
    }

    /// Writes the graph as GraphML.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_graphml(&self, out: impl Write) -> io::Result<()> {
        Output::GraphMl(*self).render().write(out)
    }
}

impl Board {
    /// The board as an SVG picture. [`Style`] has an example.
    pub fn svg(&self, style: Style<'_>) -> String {
        Output::Board(self, style).render().into_string()
    }

    /// These tilts played out, as an SVG filmstrip whose caption says how they end.
    ///
    /// ```
    /// # use tiltgraph::{Board, Style, Tilt};
    /// let board: Board = "#####\n#BOR#\n#####".parse()?;
    /// let filmstrip = board.replay_svg(&[Tilt::Right], Style::default());
    /// assert!(filmstrip.contains("Blue falls at move 1"));
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    pub fn replay_svg(&self, tilts: &[Tilt], style: Style<'_>) -> String {
        let is_unsolvable = tilts.is_empty() && self.solve() == Ok(None);
        Output::Replay(self, Some(tilts).filter(|_| !is_unsolvable), style).render().into_string()
    }
}

impl Histogram {
    /// The chart of boards by shortest answer, as SVG.
    ///
    /// ```
    /// # use tiltgraph::{Histogram, Style};
    /// let histogram: Histogram = [Some(3), Some(11), None].into_iter().collect();
    /// assert!(histogram.svg(Style::default()).contains("3 boards"));
    /// ```
    pub fn svg(&self, style: Style<'_>) -> String {
        Output::Answers(self, style).render().into_string()
    }
}

impl Reasons {
    /// The chart of boards by length, stacked by reason, as SVG.
    ///
    /// ```
    /// # use tiltgraph::{Reason, Reasons, Role, Style};
    /// let reasons: Reasons = [(10, Reason::Bends), (11, Reason::Blue(Role::Brake))].into_iter().collect();
    /// assert!(reasons.svg(Style::default()).contains("blue is a brake"));
    /// ```
    pub fn svg(&self, style: Style<'_>) -> String {
        Output::Reasons(self, style).render().into_string()
    }
}
