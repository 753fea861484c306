//! A board with the options chosen for it, as the page shows it and as files.

use std::io;

use serde::Deserialize;
use tiltgraph::{
    Board, DEFAULT_MAX_STATES, Export, Fit, Lang, Overlay, Palette, StateGraph, Style, Tilt, View,
};

use crate::request::Trouble;

/// As the command's options of these names.
#[derive(Deserialize)]
pub struct Options {
    name: String,
    limit: Option<u32>,
    lang: String,
    view: String,
    spoilers: bool,
    #[serde(default)]
    fit: String,
    #[serde(default)]
    theme: String,
}

impl Options {
    pub fn lang(&self) -> Lang {
        if self.lang == "ko" { Lang::Ko } else { Lang::En }
    }

    pub fn page_data(&self, board: &Board, pane: Fit) -> Result<String, Trouble> {
        Ok(self.export(&StateGraph::explore(board, DEFAULT_MAX_STATES)?)?.page_data(pane))
    }

    /// With no `tilts`, the replay shows the solution.
    pub fn file(&self, name: &str, board: &Board, tilts: &str) -> Result<String, Trouble> {
        let graph = StateGraph::explore(board, DEFAULT_MAX_STATES)?;
        let export = self.export(&graph)?;
        Ok(match name {
            "graph.svg" => export.svg(),
            "map.svg" => export.view(View::Map).svg(),
            "board.svg" => board.svg(self.style()?),
            "why.svg" => export.why_svg(),
            "replay.svg" => {
                let played = Tilt::parse_all(tilts)?;
                let tilts = graph.solution().filter(|_| played.is_empty()).unwrap_or(played);
                board.replay_svg(&tilts, self.style()?)
            }
            "depths.svg" => export.depth_chart(),
            "walls.svg" => export.overlay_svg(Overlay::WallChanges),
            "graph.dot" => export.dot(),
            "graph.json" => written(|out| export.write_json(out))?,
            "graph.graphml" => written(|out| export.write_graphml(out))?,
            "stats.json" => written(|out| export.write_stats(out))?,
            "explain.json" => written(|out| export.write_explanation(out))?,
            _ => return Err(Trouble("failed", name.into())),
        })
    }

    fn style(&self) -> Result<Style<'_>, Trouble> {
        let palette = match self.theme.as_str() {
            "dark" => Palette::Dark,
            "print" => Palette::Print,
            _ => Palette::Light,
        };
        let style =
            Style::default().name(&self.name).limit(self.limit).lang(self.lang()).theme(palette);
        Ok(if self.fit.is_empty() { style } else { style.fit(self.fit.parse()?) })
    }

    fn export<'a>(&'a self, graph: &'a StateGraph) -> Result<Export<'a>, Trouble> {
        let view = match self.view.as_str() {
            "full" => View::Full,
            "tree" => View::Tree,
            "shortest" => View::Shortest,
            "map" => View::Map,
            _ => View::Auto,
        };
        Ok(Export::new(graph).style(self.style()?).view(view).spoilers(self.spoilers))
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<String, Trouble> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}
