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
use crate::draw::Style;
use crate::draw::layers::Layers;
use crate::export::{Export, json};
use crate::layout::{Fit, Moves, Point};
use crate::render::{Download, Output, Worked};
use crate::text::{Lang, printable};

pub(crate) const PAGE: &str = "index.html";

const DOWNLOADS: [Download; 7] = [
    Download::Stats,
    Download::Dot,
    Download::Graph,
    Download::Layers,
    Download::Map,
    Download::Why,
    Download::Depths,
];

/// The names of the files that [`Lesson::files`] gives.
#[allow(dead_code, reason = "only the command uses it")]
pub(crate) fn file_names() -> impl Iterator<Item = &'static str> {
    DOWNLOADS.into_iter().map(Download::name).chain([PAGE])
}

/// The graph's pane on a screen of 1280x720, on a tablet, and on a phone of 360x640.
const PANES: [Point; 3] =
    [Point { x: 920.0, y: 370.0 }, Point { x: 620.0, y: 370.0 }, Point { x: 330.0, y: 220.0 }];
/// A graph of more states has no dots for a tablet, which enlarges the phone's. So a lesson on any
/// 10x10 board that we know stays under 1 MB.
const MOST_FOR_TABLETS: usize = 400;
/// What the search's controls leave of the first pane, on a projector of 1280x600.
const WHILE_SEARCHING: Point = Point { x: 920.0, y: 250.0 };
/// The size of the graph across a page of A4. `studio.js` asks for the same.
const ON_PAPER: Fit = Fit { width: 760, height: Some(520) };
const COMPRESSION: u8 = 5;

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
        let mut files = Lesson::new(*self).files(Neighbours::default());
        files.pop().map(|(_, page)| page).unwrap_or_default()
    }
}

/// What is worked out once, for both languages.
pub(crate) struct Lesson<'a> {
    export: Export<'a>,
    worked: Worked<'a>,
}

/// A lesson in one language.
#[derive(Serialize)]
struct Edition {
    study: Study,
    files: Files,
    /// The graph for paper.
    printed: String,
}

/// What `scripts/lesson.js` unpacks.
#[derive(Serialize)]
struct Data<'a> {
    game: Game,
    editions: &'a BTreeMap<&'static str, Edition>,
}

impl<'a> Lesson<'a> {
    pub fn new(export: Export<'a>) -> Self {
        Self { export, worked: Worked::default() }
    }

    /// The size that holds every picture, if the one asked for is too small.
    #[allow(dead_code, reason = "only the command uses it")]
    pub fn grown_to(&self) -> Option<Fit> {
        let grown = |download: Download| {
            download.output(self.export, None).render_with(&self.worked).refusal()?.grown_to()
        };
        DOWNLOADS.into_iter().filter_map(grown).reduce(Fit::around)
    }

    /// The board's figures and pictures, and last the page, which offers them as downloads.
    pub fn files(&self, neighbours: Neighbours) -> Files {
        let editions = BTreeMap::from(Lang::ALL.map(|lang| (lang.code(), self.edition(lang))));
        let data = Data {
            game: Game::new(self.export.selection.graph, self.export.style.question()),
            editions: &editions,
        };
        let asked = &editions[self.export.style.lang.code()];
        let page = (PAGE, self.page(asked, &data, neighbours));
        asked.files.iter().cloned().chain([page]).collect()
    }

    fn edition(&self, lang: Lang) -> Edition {
        let export = self.export.lang(lang);
        let file = |download: Download| {
            let output = match download {
                Download::Stats => Output::ExplainedStats(export),
                _ => download.output(export, None),
            };
            (download.name(), output.render_with(&self.worked).into_string())
        };
        let on_page = export.style.on_page();
        let study = Study::new(export.style(on_page), &self.worked, self.pictures(on_page));
        let on_paper = Output::Graph(export.style(on_page.fit(ON_PAPER).title("")));
        let printed = on_paper.render_with(&self.worked).into_string();
        Edition { study, printed, files: DOWNLOADS.into_iter().map(file).collect() }
    }

    /// Draws the tree, layers and map for each pane. A tree that fits none is left to be panned.
    fn pictures(&self, style: Style<'a>) -> Vec<Picture> {
        let selection = self.export.selection;
        let (tree, scene) = (
            Tree::new(selection, Moves::First, style),
            self.worked.scene(Export { selection, style }),
        );
        let mut pictures: Vec<_> = PANES.iter().filter_map(|&pane| tree.within(pane)).collect();
        if pictures.is_empty() {
            pictures.push(tree.natural());
        }
        let layers = Layers::new(selection, Moves::Onward, style);
        let [desktop, _, phone] = PANES;
        let panes =
            if selection.graph.len() <= MOST_FOR_TABLETS { &PANES[..] } else { &[desktop, phone] };
        let with_search = panes.iter().chain([&WHILE_SEARCHING]);
        pictures
            .extend(with_search.filter_map(|&pane| pictures::layers(&layers, pane, style.lang)));
        pictures.extend(panes.iter().filter_map(|&pane| pictures::map(&scene, pane)));
        pictures
    }

    fn page(&self, asked: &Edition, data: &Data<'_>, neighbours: Neighbours) -> String {
        let (board, style) = (self.export.selection.graph.board(), self.export.style);
        let name = printable(style.name);
        let in_studio = link::fragment(board, style.limit).filter(|_| neighbours.has_studio);
        let extras = Extras {
            lead: PreEscaped(asked.study.part("lead").into()),
            on_tap: both(&Page::HowToPlay),
            ..Extras::default()
        };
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
            p.help { (both(&Page::ViewDot)) }
        }
    }
}
