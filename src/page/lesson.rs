//! The lesson page of one board.

use maud::{Markup, PreEscaped, html};

use super::shell::{board_svg, both, each_language, shell, verdict_chip};
use super::words::Page;
use super::{lesson_data, wall_map};
use crate::analysis::{Explanation, Figures};
use crate::draw::legend::Key;
use crate::draw::map::Scene;
use crate::draw::painter::{self, Marble};
use crate::draw::tree::{Drawing, Shape};
use crate::draw::{Style, Theme, chart, heading, svg, why};
use crate::export::explanation::Explain;
use crate::export::stats::Stats;
use crate::export::{Export, json};
use crate::layout::Fit;
use crate::layout::{Excerpt, Room, Selection, View};
use crate::puzzle::{Board, Problem, Question, Tilt};
use crate::text::{self, Caption, Count, Lang, printable};

/// Pan and zoom make room for more than a picture has.
const ROOM: Room = Room { whole: 1200, part: 600 };

const SCRIPT: &str =
    concat!(include_str!("camera.js"), include_str!("downloads.js"), include_str!("lesson.js"));

pub(crate) const PAGE: &str = "index.html";

/// Those of [`files`].
pub(crate) const NAMES: [&str; 7] =
    ["stats.json", "graph.dot", "graph.svg", "map.svg", "why.svg", "depths.svg", PAGE];

/// The names and contents of files.
type Files = Vec<(&'static str, String)>;

impl Export<'_> {
    /// The lesson page that `tiltgraph analyze` writes: one HTML file that works offline.
    pub fn lesson(&self) -> String {
        let (mut files, _) = files(*self, Problem::default());
        files.pop().map(|(_, page)| page).unwrap_or_default()
    }
}

/// A board's figures and pictures, and last the page, which offers them as downloads. Then the size
/// that holds them all, if the one asked for is too small.
pub(crate) fn files(export: Export<'_>, problem: Problem) -> (Files, Option<Fit>) {
    let (graph, limit) = (export.selection.graph, export.style.limit);
    let (figures, why) = (Figures::new(graph), Explanation::new(graph));
    let mut stats = Stats::new(graph.board(), &figures, limit);
    stats.explanation = Some(Explain::new(graph, &why, limit));
    let (question, style) = (Question { problem, limit }, export.style);
    let scene = Scene::new(export.selection, style);
    let maps =
        Lang::ALL.map(|lang| scene.with(export.selection, style.lang(lang).on_page()).draw().svg);
    let pictures = [
        crate::draw::graph::draw(export.selection, style),
        scene.draw(),
        why::draw(graph.board(), &why, question, style),
        chart::depths(&figures, style),
    ];
    let grown_to = pictures.iter().filter_map(|picture| picture.grown_to).reduce(Fit::around);
    let contents =
        [json::line(&stats), export.dot()].into_iter().chain(pictures.map(|picture| picture.svg));
    let mut files: Files = NAMES.into_iter().zip(contents).collect();
    files.push((PAGE, page(export, question, &figures, &why, &maps, &files)));
    (files, grown_to)
}

fn page(
    export: Export<'_>,
    question: Question,
    figures: &Figures,
    why: &Explanation,
    maps: &[String; 2],
    downloads: &Files,
) -> String {
    let (selection, style) = (export.selection, export.style.on_page());
    let (board, name) = (selection.graph.board(), printable(style.name));
    let excerpt = Excerpt::new(Selection { view: View::Tree, ..selection }, ROOM);
    let drawing =
        Drawing { excerpt: &excerpt, style, shape: Shape::natural(&excerpt, style, false) };

    let heading = html! {
        h1 { (name) }
        p {
            (verdict_chip(style.limit.verdict(figures.shortest()), style)) " "
            (both(&Count::States(selection.graph.len())))
        }
    };
    let main = html! {
        (play(board, style.theme))
        (graph(&excerpt, &drawing, why, maps, style))
        section #why {
            h2 { (both(&Page::Why)) }
            @for lang in Lang::ALL {
                div class=(lang.code()) {
                    @let told = text::explanation(board, why, question, lang);
                    p.lead { (told.verdict) }
                    @for paragraph in told.story { p { (paragraph) } }
                    ul { @for sentence in told.wall_changes { li { (sentence) } } }
                }
            }
        }
        (wall_map::section(board, why, style))
        section #chart { (each_language(|lang| PreEscaped(chart::depths(figures, style.lang(lang)).svg))) }
        section #downloads {
            h2 { (both(&Page::Downloads)) }
            p.buttons {
                @for &(file, _) in downloads {
                    button type="button" data-file=(file) { (file) }
                    @if let Some(stem) = file.strip_suffix(".svg") {
                        button type="button" data-file=(file) data-png { (stem) ".png" }
                    }
                }
            }
        }
        script #data type="application/json" { (lesson_data::json(&excerpt, &drawing, style.limit, downloads)) }
    };
    shell(&name, style, &heading, &main, SCRIPT)
}

fn play(board: &Board, theme: &Theme) -> Markup {
    let marbles = Marble::BOTH.map(|marble| {
        let (x, y) = painter::corner(marble.cell(board.start()));
        let shape = marble.shape(theme).set("id", format_args!("{}-marble", marble.id()));
        shape.class("marble").set("style", format_args!("translate:{x}px {y}px"))
    });
    let shapes = svg::group([painter::layout(board.layout(), 0, theme)])
        .with_all(painter::rulers(board.size(), 6.0, theme))
        .with_all(marbles);
    let statuses = [
        ("playing", Page::Playing),
        ("won", Page::Won),
        ("won-late", Page::WonLate),
        ("lost", Page::Lost),
        ("stuck", Page::Stuck),
        ("still", Page::Still),
        ("beyond", Page::Beyond),
    ];
    html! {
        section #play {
            h2 { (both(&Page::Play)) }
            div #board { (board_svg(board.size(), &shapes)) }
            p #status role="status" {
                @for (name, message) in &statuses { span data-status=(name) hidden[*name != "playing"] { (both(message)) } }
                span data-status="hint" hidden { (both(&Page::Try)) " " b #hinted {} }
            }
            div.controls {
                div.pad {
                    @for tilt in [Tilt::Up, Tilt::Left, Tilt::Down, Tilt::Right] {
                        button type="button" data-tilt=(tilt) { (tilt.arrow()) small { (tilt) } }
                    }
                }
                dl {
                    div { dt { (both(&Page::MovesMade)) } dd #made { "0" } }
                    div { dt { (both(&Page::MovesNeeded)) } dd #needed {} }
                }
            }
            p.buttons {
                button #undo type="button" aria-keyshortcuts="Z" { (both(&Page::Undo)) " " kbd { "Z" } }
                button #reset type="button" aria-keyshortcuts="X" { (both(&Page::Reset)) " " kbd { "X" } }
                button #hint type="button" aria-keyshortcuts="H" { (both(&Page::Hint)) " " kbd { "H" } }
            }
            p #letters {}
            p.help { (both(&Page::HowToPlay)) }
        }
    }
}

fn graph(
    excerpt: &Excerpt<'_>,
    drawing: &Drawing<'_>,
    why: &Explanation,
    maps: &[String; 2],
    style: Style<'_>,
) -> Markup {
    let (width, height) = (drawing.shape.size().x, drawing.shape.size().y);
    let bottlenecks = why.bottlenecks.as_deref().unwrap_or_default();
    let keys = Key::needed(excerpt).into_iter().chain(bottlenecks.first().map(|_| Key::Bottleneck));
    let deepest = excerpt.kept.last().map_or(0, |&id| excerpt.selection.graph.depth_of(id));
    let deepest = deepest.max(excerpt.finish().map_or(0, |(_, _, moves)| moves));
    html! {
        section #graph {
            div.bar {
                h2 { (both(&Page::Graph)) }
                p.buttons {
                    button #show-tree type="button" aria-pressed="true" { (both(&Page::Tree)) }
                    button #show-map type="button" aria-pressed="false" { (both(&Page::Map)) }
                    button #zoom-out type="button" { "−" }
                    button #zoom-in type="button" { "+" }
                    button #fit type="button" { (both(&Page::Fit)) }
                }
            }
            svg #viewport viewBox={ "0 0 " (width) " " (height) } tabindex="0" role="img" aria-label=(heading::title(style)) {
                (drawing.body(bottlenecks))
                g #overlay {}
            }
            div #map { (each_language(|lang| PreEscaped(maps[lang as usize].clone()))) }
            div.stepper {
                label for="layer" { (both(&Page::Stepper)) }
                button #layer-back type="button" { "◀" }
                input #layer type="range" min="0" max=(deepest) value=(deepest);
                button #layer-on type="button" { "▶" }
                span.figures {
                    (both(&Caption::Depth)) " " b #layer-depth {} " · "
                    (both(&Page::NewStates)) " " b #layer-new {} " · "
                    (both(&Page::StatesSoFar)) " " b #layer-total {}
                }
            }
            ul.legend {
                @for key in keys {
                    li { svg width="28" height="20" viewBox="-14 -10 28 20" aria-hidden="true" { (key.sample(style.theme)) } (both(&key.caption())) }
                }
            }
            @if excerpt.kept.len() < excerpt.selection.graph.len() {
                p.notice { (each_language(|lang| html! { (excerpt.notes(lang)[0]) })) }
            }
            p.help { (both(&Page::HowToExplore)) }
        }
    }
}
