//! Every picture and format, with what it is made from.

use crate::analysis::{Densities, Depths, Histogram, Reasons};
use crate::draw::{Overlay, Style};
use crate::export::Export;
use crate::puzzle::{Board, Tilt};

/// A picture or a format. Pictures are SVG.
///
/// ```
/// # use tiltgraph::{Board, Export, Lang, Output, StateGraph, View};
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// let graph = StateGraph::explore(&board, 1_000)?;
/// let worksheet = Export::new(&graph).spoilers(false);
/// assert!(Output::Dot(worksheet).render().into_string().contains("digraph"));
///
/// let spoiled = Output::Graph(worksheet.view(View::Shortest)).render();
/// assert!(spoiled.refusal().is_some_and(|why| why.message(Lang::En).contains("gives away")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Output<'a> {
    /// The board alone.
    Board(&'a Board, Style<'a>),
    /// The board with a number on each cell.
    Overlay(&'a Board, Overlay, Style<'a>),
    /// A filmstrip of these tilts, or with `None` of the shortest solution.
    Replay(&'a Board, Option<&'a [Tilt]>, Style<'a>),
    /// One move of such a replay, counted from 1, as panels: each marble alone, then both.
    Inside(&'a Board, Option<&'a [Tilt]>, usize, Style<'a>),

    /// The picture of the state graph.
    Graph(Export<'a>),
    /// The storyboard of why the board takes what it takes.
    Why(Export<'a>),
    /// Two graphs in layers on one axis of depth, in the style of the first.
    GraphVersus(&'a [Export<'a>; 2]),
    /// Two boards at the move where the shorter solution goes differently on them.
    WhyVersus(&'a [Export<'a>; 2]),
    /// The graph in Graphviz's DOT language.
    Dot(Export<'a>),
    /// DOT with text labels and classes, and no colour or font.
    PlainDot(Export<'a>),
    /// [`Self::PlainDot`], with a rank for each depth and a node for the win.
    RankedDot(Export<'a>),
    /// The graph as a Mermaid flowchart, cut to what Mermaid draws by default.
    Mermaid(Export<'a>),
    /// The graph as node-link JSON.
    Json(Export<'a>),
    /// The graph as GraphML.
    GraphMl(Export<'a>),
    /// The line of JSON that `tiltgraph stats` prints.
    Stats(Export<'a>),
    /// The line of JSON that `tiltgraph explain --json` prints.
    Explanation(Export<'a>),
    /// [`Self::Explanation`] of the first board, with how the second differs.
    ExplanationVersus(&'a [Export<'a>; 2]),
    /// [`Self::Stats`] with [`Self::Explanation`] inside, as `tiltgraph analyze` writes it.
    ExplainedStats(Export<'a>),

    /// The chart of states by depth.
    Depths(Export<'a>),
    /// The states by depth of up to six boards on shared axes, in the style of the first.
    ComparedDepths(&'a [Export<'a>]),
    /// The median states by depth of up to six named groups of boards, with their quartiles.
    MedianDepths(&'a [(&'a str, &'a Depths)], Style<'a>),
    /// The chart of the tilts that searches try, with a visited set and without.
    Effort(Export<'a>),
    /// The chart of boards by shortest answer.
    Answers(&'a Histogram, Style<'a>),
    /// The same for up to six named groups of boards, a line for each.
    GroupedAnswers(&'a [(&'a str, &'a Histogram)], Style<'a>),
    /// The chart of boards by length and reason.
    Reasons(&'a Reasons, Style<'a>),
    /// [`Self::Reasons`] with each bar as 100%, and thin tails pooled.
    ReasonShares(&'a Reasons, Style<'a>),
    /// The chart of the share of boards over the limit, against their share of walls.
    Walls(&'a Densities, Style<'a>),
}

impl<'a> Output<'a> {
    pub(crate) fn style(self) -> Style<'a> {
        match self {
            Self::Board(_, style)
            | Self::Overlay(_, _, style)
            | Self::Replay(_, _, style)
            | Self::Inside(_, _, _, style)
            | Self::Answers(_, style)
            | Self::GroupedAnswers(_, style)
            | Self::MedianDepths(_, style)
            | Self::ReasonShares(_, style)
            | Self::Walls(_, style)
            | Self::Reasons(_, style) => style,
            Self::Graph(export)
            | Self::Why(export)
            | Self::Dot(export)
            | Self::PlainDot(export)
            | Self::RankedDot(export)
            | Self::Mermaid(export)
            | Self::Json(export)
            | Self::GraphMl(export)
            | Self::Stats(export)
            | Self::Explanation(export)
            | Self::ExplainedStats(export)
            | Self::Depths(export)
            | Self::Effort(export) => export.style,
            Self::GraphVersus([first, _])
            | Self::WhyVersus([first, _])
            | Self::ExplanationVersus([first, _]) => first.style,
            Self::ComparedDepths(boards) => {
                boards.first().map(|first| first.style).unwrap_or_default()
            }
        }
    }
}
