//! The lesson page of one board.

use maud::{Markup, PreEscaped, html};

use super::{board_svg, both, each_language, lesson_data, shell, verdict_chip, wall_map};
use crate::analysis::{Explanation, Figures};
use crate::export::graph_picture::Drawing;
use crate::export::legend::{Key, SWATCH_WIDTH};
use crate::export::painter::{self, Marble};
use crate::export::view::Room;
use crate::export::{Excerpt, Export, View, chart};
use crate::puzzle::{Board, Question, Tilt};
use crate::text::{self, Caption, Count, Lang, Page, printable};

/// Pan and zoom make room for more than a picture has.
const ROOM: Room = Room { whole: 1200, part: 600 };

const SCRIPT: &str = concat!(include_str!("camera.js"), include_str!("downloads.js"), include_str!("lesson.js"));

#[derive(Debug)]
pub(crate) struct Lesson<'a> {
    pub export: Export<'a>,
    pub question: Question,
    pub figures: &'a Figures,
    pub why: &'a Explanation,
    /// The names and contents of the files to offer.
    pub downloads: &'a [(&'a str, String)],
}

pub(crate) fn lesson(lesson: &Lesson<'_>) -> String {
    let Lesson { export, question, figures, why, downloads } = *lesson;
    let (board, name) = (export.graph.board(), printable(export.name));
    let excerpts = Lang::ALL.map(|lang| Excerpt::new(&Export { lang, view: View::Tree, ..export }, ROOM));
    let excerpt = &excerpts[export.lang as usize];
    let drawing = Drawing::new(excerpt, false);

    let heading = html! {
        h1 { (name) }
        p {
            (verdict_chip(export.limit.verdict(figures.shortest()))) " "
            (both(&Count::States(export.graph.len())))
        }
    };
    let main = html! {
        (play(board))
        (graph(&excerpts, &drawing, why))
        section #why {
            h2 { (both(&Page::Why)) }
            @for lang in Lang::ALL {
                div class=(lang.code()) {
                    @let [verdict, reasons, changes] = text::explanation(board, why, question, lang);
                    @for sentence in verdict { p.lead { (sentence) } }
                    @for sentence in reasons { p { (sentence) } }
                    ul { @for sentence in changes { li { (sentence) } } }
                }
            }
        }
        (wall_map::section(board, why, export.limit, export.lang))
        section #chart { (each_language(|lang| PreEscaped(chart::depths(export.name, figures, export.limit, lang)))) }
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
        script #data type="application/json" { (lesson_data::json(excerpt, &drawing, downloads)) }
    };
    shell(&name, export.lang, &heading, &main, SCRIPT)
}

fn play(board: &Board) -> Markup {
    let marbles = Marble::BOTH.map(|marble| {
        let (x, y) = painter::corner(marble.cell(board.start()));
        format!(r#"<g id="{}-marble" class="marble" style="translate:{x}px {y}px">{}</g>"#, marble.id(), marble.shape())
    });
    let shapes = [painter::layout(board.layout(), 0), painter::rulers(board.size()), marbles.concat()].concat();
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

fn graph(excerpts: &[Excerpt<'_>; 2], drawing: &Drawing<'_>, why: &Explanation) -> Markup {
    let excerpt = &excerpts[0];
    let (width, height) = drawing.size();
    let bottlenecks = why.bottlenecks.as_deref().unwrap_or_default();
    let keys = Key::needed(excerpt).into_iter().chain(bottlenecks.first().map(|_| Key::Bottleneck));
    let deepest = excerpt.kept.last().map_or(0, |&id| excerpt.export.graph.depth_of(id));
    let deepest = deepest.max(excerpt.finish().map_or(0, |(_, _, moves)| moves));
    html! {
        section #graph {
            div.bar {
                h2 { (both(&Page::Graph)) }
                p.buttons {
                    button #zoom-out type="button" { "−" }
                    button #zoom-in type="button" { "+" }
                    button #fit type="button" { (both(&Page::Fit)) }
                }
            }
            svg #viewport viewBox={ "0 0 " (width) " " (height) } tabindex="0" role="img" aria-label=(excerpt.title()) {
                (PreEscaped(drawing.body(bottlenecks)))
                g #overlay {}
            }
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
                    li { svg width=(SWATCH_WIDTH) height="20" aria-hidden="true" { (PreEscaped(key.swatch())) } (both(&key.caption())) }
                }
            }
            @if excerpt.kept.len() < excerpt.export.graph.len() {
                p.notice { (each_language(|lang| html! { (excerpts[lang as usize].notes()[0]) })) }
            }
            p.help { (both(&Page::HowToExplore)) }
        }
    }
}
