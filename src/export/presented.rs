//! A graph with its options: the library's way to every format.

use std::io::{self, Write};

use super::explanation::Explain;
use super::stats::Stats;
use super::{dot, dot_map, dot_plain, graphml, json, node_link};
use crate::analysis::{Explanation, Figures};
use crate::draw::{Overlay, Style, chart, graph, overlay, why};
use crate::explore::StateGraph;
use crate::layout::{Colouring, Selection, View};
use crate::puzzle::{Problem, Question};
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
        let selection = Selection {
            graph,
            view: View::Auto,
            colouring: Colouring::Depth,
            max_depth: None,
            spoilers: true,
            follows_solution: true,
        };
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

    /// Sets what colour shows on a map.
    pub fn colouring(self, colouring: Colouring) -> Self {
        Self { selection: Selection { colouring, ..self.selection }, ..self }
    }

    /// Sets whether the graph may give the answer away. If not, it shows no solution, wins, losses
    /// or dead states, as with `tiltgraph graph --no-solution`.
    pub fn spoilers(self, spoilers: bool) -> Self {
        let selection = Selection { spoilers, follows_solution: spoilers, ..self.selection };
        Self { selection, ..self }
    }

    /// The graph in Graphviz's DOT language.
    pub fn dot(&self) -> String {
        let mut dot = Vec::new();
        self.write_dot(&mut dot).expect("a vector takes every byte");
        String::from_utf8(dot).expect("only text was written")
    }

    /// Writes [`Self::dot`] without holding it in memory.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_dot(&self, mut out: impl Write) -> io::Result<()> {
        match self.selection.view {
            View::Map => out.write_all(dot_map::draw(self.selection, self.style).as_bytes()),
            _ => dot::write(self.selection, self.style, &mut out),
        }
    }

    /// Writes DOT with text labels and classes, and no colour or font, to be styled elsewhere.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_plain_dot(&self, mut out: impl Write) -> io::Result<()> {
        dot_plain::write(self.selection, self.style, &mut out)
    }

    /// The graph as an SVG picture.
    pub fn svg(&self) -> String {
        graph::draw(self.selection, self.style).svg
    }

    /// The chart of states by depth, as SVG.
    pub fn depth_chart(&self) -> String {
        chart::depths(&Figures::new(self.selection.graph), self.style).svg
    }

    /// The states by depth of up to six boards on shared axes, as SVG in the style of the first.
    pub fn compare_depths(boards: &[Self]) -> String {
        let depths: Vec<_> = boards
            .iter()
            .map(|board| (board.style.name, board.selection.graph.states_by_depth()))
            .collect();
        chart::compared_depths(&depths, boards.first().map(|first| first.style).unwrap_or_default())
            .svg
    }

    /// The chart of the tilts that searches try with and without a visited set, as SVG.
    pub fn effort_chart(&self) -> String {
        chart::effort(self.selection.graph, self.style).svg
    }

    /// The explanation drawn on the board, with its sentences, as SVG.
    pub fn why_svg(&self) -> String {
        let (graph, limit) = (self.selection.graph, self.style.limit);
        why::draw(
            graph.board(),
            &Explanation::new(graph),
            Question { problem: Problem::default(), limit },
            self.style,
        )
        .svg
    }

    /// The board with a number on each cell, as SVG.
    pub fn overlay_svg(&self, overlay: Overlay) -> String {
        let graph = self.selection.graph;
        match overlay {
            Overlay::WallChanges => {
                overlay::wall_changes(graph.board(), graph.shortest(), self.style).svg
            }
            Overlay::RedStops | Overlay::BlueStops => {
                overlay::stops_of(graph, overlay, self.style).svg
            }
        }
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
