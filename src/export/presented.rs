//! A graph with its options: the library's way to every format.

use std::io::{self, Write};

use super::explanation::Explain;
use super::stats::Stats;
use super::{dot, graphml, json, node_link};
use crate::analysis::{Explanation, Figures};
use crate::draw::{Style, chart, tree};
use crate::explore::StateGraph;
use crate::layout::{Selection, View};
use crate::text::Lang;

/// A state graph and the way to present it, ready to be written in any format.
///
/// ```
/// # use tiltgraph::{Board, Export, Lang, StateGraph};
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// let graph = StateGraph::explore(&board, 1_000)?;
/// let dot = Export::new(&graph).name("week 7").lang(Lang::Ko).dot();
/// assert!(dot.contains("week 7: 상태 그래프"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Export<'a> {
    pub(crate) selection: Selection<'a>,
    pub(crate) style: Style<'a>,
}

impl<'a> Export<'a> {
    /// In English, with a limit of 10 moves and [`View::Auto`].
    pub fn new(graph: &'a StateGraph) -> Self {
        let selection = Selection { graph, view: View::Auto, max_depth: None, spoilers: true };
        Self { selection, style: Style::default() }
    }

    /// Sets every option that pictures share, the name, the limit and the language among them.
    pub fn style(self, style: Style<'a>) -> Self {
        Self { style, ..self }
    }

    /// Sets the name that titles give the board.
    pub fn name(self, name: &'a str) -> Self {
        self.style(self.style.name(name))
    }

    /// Sets the move limit, or lifts it.
    pub fn limit(self, limit: Option<u32>) -> Self {
        self.style(self.style.limit(limit))
    }

    /// Sets the language of captions.
    pub fn lang(self, lang: Lang) -> Self {
        self.style(self.style.lang(lang))
    }

    /// Sets which states and moves the graph formats hold.
    pub fn view(self, view: View) -> Self {
        Self { selection: Selection { view, ..self.selection }, ..self }
    }

    /// The graph in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        dot::draw(self.selection, self.style)
    }

    /// The graph as an SVG picture.
    pub fn svg(&self) -> String {
        tree::draw(self.selection, self.style)
    }

    /// The chart of states by depth, as SVG.
    pub fn depth_chart(&self) -> String {
        chart::depths(&Figures::new(self.selection.graph), self.style)
    }

    /// Writes the line of JSON that `tiltgraph stats` prints.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_stats(&self, out: impl Write) -> io::Result<()> {
        let graph = self.selection.graph;
        json::write_line(out, &Stats::new(graph.board(), &Figures::new(graph), self.style.limit))
    }

    /// Writes the line of JSON that `tiltgraph explain --json` prints.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_explanation(&self, out: impl Write) -> io::Result<()> {
        let graph = self.selection.graph;
        json::write_line(out, &Explain::new(graph, &Explanation::new(graph), self.style.limit))
    }

    /// Writes the graph as node-link JSON.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        node_link::write(self.selection, self.style, out)
    }

    /// Writes the graph as GraphML.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_graphml(&self, out: impl Write) -> io::Result<()> {
        graphml::write(self.selection, self.style, out)
    }
}
