//! The lesson page of one board, and the files that go with it.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::game::Game;
use super::link;
use super::modules::{self, modules};
use super::pictures::{self, Picture, Tree};
use super::shell::{Shell, both};
use super::stage::{self, Extras};
use super::study::Study;
use super::words::Page;
use crate::analysis::{Explanation, Figures};
use crate::draw::map::Scene;
use crate::draw::{Style, chart, graph, why};
use crate::export::explanation::Explain;
use crate::export::stats::Stats;
use crate::export::{Export, json};
use crate::layout::{Fit, Point, Selection, View};
use crate::puzzle::{Problem, Question};
use crate::text::{Lang, printable};

pub(crate) const PAGE: &str = "index.html";

/// Those of [`Lesson::files`].
pub(crate) const NAMES: [&str; 7] =
    ["stats.json", "graph.dot", "graph.svg", "map.svg", "why.svg", "depths.svg", PAGE];

/// The graph's pane on a screen of 1280x720, on a tablet, and on a phone of 360x640.
const PANES: [Point; 3] =
    [Point { x: 920.0, y: 370.0 }, Point { x: 620.0, y: 370.0 }, Point { x: 330.0, y: 220.0 }];
const COMPRESSION: u8 = 4;

/// The names and contents of files.
type Files = Vec<(&'static str, String)>;

/// The pages in the folder above a lesson's, to which it links.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Neighbours {
    pub has_index: bool,
    pub has_studio: bool,
}

impl Export<'_> {
    /// The lesson page that `tiltgraph analyze` writes: one HTML file that works offline.
    pub fn lesson(&self) -> String {
        let (mut files, _) = Lesson::new(*self, Problem::default()).files(Neighbours::default());
        files.pop().map(|(_, page)| page).unwrap_or_default()
    }
}

/// What is worked out once, for both languages.
pub(crate) struct Lesson<'a> {
    export: Export<'a>,
    question: Question,
    figures: Figures,
    why: Explanation,
    scene: Scene<'a>,
}

/// A lesson in one language.
#[derive(Serialize)]
struct Edition {
    study: Study,
    files: Files,
    /// The size that holds every picture, if the one asked for is too small.
    #[serde(skip)]
    grown_to: Option<Fit>,
}

/// What `scripts/lesson.js` unpacks.
#[derive(Serialize)]
struct Data<'a> {
    game: Game,
    editions: &'a BTreeMap<&'static str, Edition>,
}

impl<'a> Lesson<'a> {
    pub fn new(export: Export<'a>, problem: Problem) -> Self {
        let graph = export.selection.graph;
        Self {
            export,
            question: Question { problem, limit: export.style.limit },
            figures: Figures::new(graph),
            why: Explanation::new(graph),
            scene: Scene::new(export.selection, export.style),
        }
    }

    /// The board's figures and pictures, and last the page, which offers them as downloads. Then
    /// the size that holds them all, if the one asked for is too small.
    pub fn files(&self, neighbours: Neighbours) -> (Files, Option<Fit>) {
        let editions = BTreeMap::from(Lang::ALL.map(|lang| (lang.code(), self.edition(lang))));
        let data = Data {
            game: Game::new(self.export.selection.graph, self.question),
            editions: &editions,
        };
        let asked = &editions[self.export.style.lang.code()];
        let page = (PAGE, self.page(asked, &data, neighbours));
        (asked.files.iter().cloned().chain([page]).collect(), asked.grown_to)
    }

    fn edition(&self, lang: Lang) -> Edition {
        let export = self.export.lang(lang);
        let Export { selection, style } = export;
        let mut stats = Stats::new(selection.graph.board(), &self.figures, style.limit);
        stats.explanation = Some(Explain::new(selection.graph, &self.why, style.limit));
        let map = self.scene.with(selection, style).draw();
        let pictures = [
            graph::tree(selection, style).unwrap_or_else(|| map.clone()),
            map,
            why::draw(selection.graph.board(), &self.why, self.question, style),
            chart::depths(&self.figures, style),
        ];
        let grown_to = pictures.iter().filter_map(|picture| picture.grown_to).reduce(Fit::around);
        let contents = [json::line(&stats), export.dot()]
            .into_iter()
            .chain(pictures.map(|picture| picture.svg));

        let on_page = style.on_page();
        let why = selection.spoilers.then_some(&self.why);
        let study = Study::new(export.style(on_page), self.question, why, self.pictures(on_page));
        Edition { study, files: NAMES.into_iter().zip(contents).collect(), grown_to }
    }

    /// For each pane, the map and the tree. One tree to be panned serves those that it does not fit.
    fn pictures(&self, style: Style<'a>) -> Vec<Picture> {
        let selection = Selection { view: View::Tree, ..self.export.selection };
        let (tree, scene) = (Tree::new(selection, style), self.scene.with(selection, style));
        let mut pictures: Vec<_> = PANES.iter().filter_map(|&pane| tree.within(pane)).collect();
        if pictures.is_empty() {
            pictures.push(tree.natural());
        }
        pictures.extend(PANES.iter().filter_map(|&pane| pictures::map(&scene, pane)));
        pictures
    }

    fn page(&self, asked: &Edition, data: &Data<'_>, neighbours: Neighbours) -> String {
        let (board, style) = (self.export.selection.graph.board(), self.export.style);
        let name = printable(style.name);
        let in_studio = link::fragment(board, style.limit).filter(|_| neighbours.has_studio);
        let extras =
            Extras { lead: PreEscaped(asked.study.part("lead").into()), ..Extras::default() };
        let compressed =
            miniz_oxide::deflate::compress_to_vec_zlib(json::line(data).as_bytes(), COMPRESSION);
        Shell {
            title: &name,
            lang: style.lang,
            heading: html! { h1 { (name) } (stage::summary()) },
            actions: html! {
                @if neighbours.has_index { a #index href={ "../" (PAGE) } { (both(&Page::AllBoards)) } }
                @if let Some(fragment) = in_studio {
                    a #studio href={ "../" (link::STUDIO) "#" (fragment) } { (both(&Page::EditInStudio)) }
                }
            },
            main: html! {
                (stage::stage(board, &extras))
                (downloads(&asked.files))
                (modules::packed("lesson", "deflate", &compressed))
            },
            styles: &[stage::STYLE],
            modules: &[modules::COMMON, stage::MODULES, modules!("page": "lesson")],
        }
        .page()
    }
}

fn downloads(files: &Files) -> Markup {
    html! {
        section #downloads.spoiler {
            h2 { (both(&Page::Downloads)) }
            p.buttons {
                @for &(file, _) in files {
                    button type="button" data-file=(file) { (file) }
                    @if let Some(stem) = file.strip_suffix(".svg") {
                        button type="button" data-file=(file) data-png { (stem) ".png" }
                    }
                }
            }
        }
    }
}
