//! From an [`Output`] to the code that makes it.

use std::cell::OnceCell;

use super::refusal::Refusal;
use super::{Output, Rendered, series, unused};
use crate::analysis::versus::Versus;
use crate::analysis::{Explanation, Figures};
use crate::draw::layers;
use crate::draw::map::Scene;
use crate::draw::storyboard::Rivals;
use crate::draw::{
    Drawn, Overlay, Style, board, chart, filmstrip, graph, groups, inside, overlay, shares,
    storyboard,
};
use crate::explore::{Bounds, Search, StateGraph, TooManyStates};
use crate::export::explanation::Explain;
use crate::export::stats::Stats;
use crate::export::{Export, dot, graphml, json, mermaid, node_link};
use crate::puzzle::Board;

/// What is slow to work out, kept for further outputs of the same graph.
#[derive(Debug, Default)]
pub(crate) struct Worked<'a> {
    figures: OnceCell<Figures>,
    why: OnceCell<Explanation>,
    scene: OnceCell<Scene<'a>>,
}

impl<'a> Worked<'a> {
    pub fn figures(&self, graph: &StateGraph) -> &Figures {
        self.figures.get_or_init(|| Figures::new(graph))
    }

    pub fn why(&self, graph: &StateGraph) -> &Explanation {
        self.why.get_or_init(|| Explanation::new(graph))
    }

    pub fn scene(&self, Export { selection, style }: Export<'a>) -> Scene<'a> {
        self.scene.get_or_init(|| Scene::new(selection, style)).with(selection, style)
    }
}

impl<'a> Output<'a> {
    /// Makes the output. See [`Rendered::refusal`] for whether it is what was asked for.
    pub fn render(self) -> Rendered<'a> {
        self.render_with(&Worked::default())
    }

    pub(crate) fn render_with(self, worked: &Worked<'a>) -> Rendered<'a> {
        let mut rendered = self.make(worked).unwrap_or_else(Rendered::refused);
        rendered.notes = unused::of_output(self, rendered.form);
        rendered
    }

    fn make(self, worked: &Worked<'a>) -> Result<Rendered<'a>, Refusal> {
        Ok(match self {
            Self::Board(board, style) => board::draw(board, style).into(),
            Self::Overlay(board, numbers, style) => overlaid(board, numbers, style)?.into(),
            Self::Replay(board, tilts, style) => {
                filmstrip::draw(board, &series::replayed(board, tilts, style)?, style).into()
            }
            Self::Inside(board, tilts, number, style) => {
                inside::panels(board, series::inside_of(board, tilts, number, style)?, style).into()
            }
            Self::Graph(export) => {
                let (drawn, form) =
                    graph::draw(export.selection, export.style, || worked.scene(export));
                let mut picture = Rendered::from(drawn);
                picture.refusal = Refusal::of_picture(export.selection).or(picture.refusal);
                picture.form = Some(form);
                picture
            }
            Self::Why(Export { selection, style }) => {
                let graph = selection.graph;
                storyboard::draw(graph.board(), worked.why(graph), style).into()
            }
            Self::GraphVersus(both) => {
                let whole = both.map(|export| Export::new(export.selection.graph).selection);
                layers::versus::draw(rivals(both, &versus(both)), whole).into()
            }
            Self::WhyVersus(both) => rivals(both, &versus(both)).why().into(),
            Self::Dot(export) => {
                let mut drawing = Rendered::streamed(export, dot::write);
                drawing.form = Some(dot::chosen(export.selection, export.style).form);
                drawing
            }
            Self::PlainDot(export) => Rendered::streamed(export, dot::plain::write),
            Self::RankedDot(export) => Rendered::streamed(export, dot::plain::write_ranked),
            Self::Mermaid(Export { selection, style }) => {
                let mut chart = Rendered::text(mermaid::chart(selection, style));
                chart.refusal = Refusal::of_picture(selection);
                chart
            }
            Self::Json(export) => Rendered::streamed(export, node_link::write),
            Self::GraphMl(export) => Rendered::streamed(export, graphml::write),
            Self::Stats(export) => Rendered::text(json::line(&stats(export, worked))),
            Self::Explanation(export) => Rendered::text(json::line(&explained(export, worked))),
            Self::ExplanationVersus(both) => {
                Rendered::text(json::line(&explained(both[0], worked).against(&versus(both))))
            }
            Self::ExplainedStats(export) => {
                let mut stats = stats(export, worked);
                stats.explanation = Some(explained(export, worked));
                Rendered::text(json::line(&stats))
            }
            Self::Depths(Export { selection, style }) => {
                chart::depths(worked.figures(selection.graph), style).into()
            }
            Self::ComparedDepths(boards) => {
                let named = boards.iter().map(|board| (board.style.name, board.selection.graph));
                chart::compared_depths(&named.collect::<Vec<_>>(), self.style()).into()
            }
            Self::Effort(Export { selection, style }) => {
                chart::effort(selection.graph, style).into()
            }
            Self::Answers(histogram, style) => chart::answers(histogram, style).draw(style).into(),
            Self::GroupedAnswers(named, style) => groups::answers(named, style).into(),
            Self::MedianDepths(named, style) => groups::depths(named, style).into(),
            Self::ReasonShares(reasons, style) => shares::reasons(reasons, style).into(),
            Self::Walls(densities, style) => shares::walls(densities, style).into(),
            Self::Reasons(reasons, style) => chart::reasons(reasons, style).into(),
        })
    }
}

fn overlaid(board: &Board, numbers: Overlay, style: Style<'_>) -> Result<Drawn, TooManyStates> {
    Ok(match numbers {
        Overlay::WallChanges => {
            let shortest = Search::default().shortest(board, Bounds::states(style.max_states))?;
            overlay::wall_changes(board, shortest, style)
        }
        Overlay::RedStops | Overlay::BlueStops => {
            overlay::stops_of(&StateGraph::explore(board, style.max_states)?, numbers, style)
        }
    })
}

fn versus<'a>(both: &[Export<'a>; 2]) -> Versus<'a> {
    Versus::new(both.map(|export| export.selection.graph))
}

fn rivals<'a>(both: &[Export<'a>; 2], versus: &'a Versus<'a>) -> Rivals<'a> {
    Rivals { versus, names: both.map(|export| export.style.name), style: both[0].style }
}

fn stats(Export { selection, style }: Export<'_>, worked: &Worked<'_>) -> Stats {
    Stats::new(selection.graph.board(), worked.figures(selection.graph), style.limit)
}

fn explained(Export { selection, style }: Export<'_>, worked: &Worked<'_>) -> Explain {
    Explain::new(selection.graph, worked.why(selection.graph), style.limit)
}
