//! A board with the options chosen for it, as the page shows it and as files.

use serde::Deserialize;
use tiltgraph::{
    Board, DEFAULT_MAX_STATES, Export, Fit, Lang, Output, Palette, StateGraph, Style, Tilt, View,
};

use crate::reply::Trouble;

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
    title: Option<String>,
}

pub fn language(code: &str) -> Lang {
    if code == "ko" { Lang::Ko } else { Lang::En }
}

impl Options {
    pub fn page_data(&self, board: &Board, pane: Fit) -> Result<String, Trouble> {
        Ok(self.export(&StateGraph::explore(board, DEFAULT_MAX_STATES)?)?.page_data(pane))
    }

    /// With no `tilts`, the replay shows the solution.
    pub fn file(&self, name: &str, board: &Board, tilts: &str) -> Result<String, Trouble> {
        let graph = StateGraph::explore(board, DEFAULT_MAX_STATES)?;
        let played = Tilt::parse_all(tilts)?;
        let tilts = Some(&played[..]).filter(|played| !played.is_empty());
        let output = Output::named(name, self.export(&graph)?, tilts);
        Ok(output.ok_or(Trouble("failed", name.into()))?.render().into_string())
    }

    fn style(&self) -> Result<Style<'_>, Trouble> {
        let palette = match self.theme.as_str() {
            "dark" => Palette::Dark,
            "print" => Palette::Print,
            _ => Palette::Light,
        };
        let style = Style::default()
            .name(&self.name)
            .limit(self.limit)
            .lang(language(&self.lang))
            .theme(palette);
        let style = self.title.as_deref().map_or(style, |title| style.title(title));
        Ok(if self.fit.is_empty() { style } else { style.fit(self.fit.parse()?) })
    }

    fn export<'a>(&'a self, graph: &'a StateGraph) -> Result<Export<'a>, Trouble> {
        let view = match self.view.as_str() {
            "full" => View::Full,
            "tree" => View::Tree,
            "shortest" => View::Shortest,
            "layers" => View::Layers,
            "map" => View::Map,
            _ => View::Auto,
        };
        Ok(Export::new(graph).style(self.style()?).view(view).spoilers(self.spoilers))
    }
}
