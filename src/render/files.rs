//! The files of one board that pages offer, by their names.

use super::Output;
use crate::draw::Overlay;
use crate::export::Export;
use crate::layout::View;
use crate::puzzle::Tilt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Download {
    Graph,
    Layers,
    Map,
    Board,
    Why,
    Replay,
    Depths,
    Walls,
    Dot,
    Mermaid,
    Json,
    GraphMl,
    Stats,
    Explanation,
}

impl Download {
    pub const ALL: [Self; 14] = [
        Self::Graph,
        Self::Layers,
        Self::Map,
        Self::Board,
        Self::Why,
        Self::Replay,
        Self::Depths,
        Self::Walls,
        Self::Dot,
        Self::Mermaid,
        Self::Json,
        Self::GraphMl,
        Self::Stats,
        Self::Explanation,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Graph => "graph.svg",
            Self::Layers => "layers.svg",
            Self::Map => "map.svg",
            Self::Board => "board.svg",
            Self::Why => "why.svg",
            Self::Replay => "replay.svg",
            Self::Depths => "depths.svg",
            Self::Walls => "walls.svg",
            Self::Dot => "graph.dot",
            Self::Mermaid => "graph.mmd",
            Self::Json => "graph.json",
            Self::GraphMl => "graph.graphml",
            Self::Stats => "stats.json",
            Self::Explanation => "explain.json",
        }
    }

    pub fn output<'a>(self, export: Export<'a>, tilts: Option<&'a [Tilt]>) -> Output<'a> {
        let (board, style) = (export.selection.graph.board(), export.explored_style());
        match self {
            Self::Graph => Output::Graph(export),
            Self::Layers => Output::Graph(export.view(View::Layers)),
            Self::Map => Output::Graph(export.view(View::Map)),
            Self::Board => Output::Board(board, style),
            Self::Why => Output::Why(export),
            Self::Replay => Output::Replay(board, tilts, style),
            Self::Depths => Output::Depths(export),
            Self::Walls => Output::Overlay(board, Overlay::WallChanges, style),
            Self::Dot => Output::Dot(export),
            Self::Mermaid => Output::Mermaid(export),
            Self::Json => Output::Json(export),
            Self::GraphMl => Output::GraphMl(export),
            Self::Stats => Output::Stats(export),
            Self::Explanation => Output::Explanation(export),
        }
    }
}

impl<'a> Output<'a> {
    /// The output that the studio offers under this name, such as `map.svg` or `graph.dot`. A
    /// replay shows `tilts`, or with `None` the solution.
    pub fn named(name: &str, export: Export<'a>, tilts: Option<&'a [Tilt]>) -> Option<Self> {
        let download = Download::ALL.into_iter().find(|download| download.name() == name)?;
        Some(download.output(export, tilts))
    }
}
