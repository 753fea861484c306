//! The markup that lessons and the studio share. `scripts/stage.js` fills it and brings it to life.

use maud::{Markup, PreEscaped, html};

use super::modules::{Module, modules};
use super::shell::{both, tool};
use super::words::{Page, Standing, Stepping};
use crate::puzzle::{Board, Tilt};
use crate::text::{Lang, Say};

pub(crate) const STYLE: &str = include_str!("stage.css");
pub(crate) const MODULES: &[Module] = modules!("page":
    "camera", "controls", "legs", "marks", "pane", "play", "ruler", "save", "stage", "stepper", "unpack");

/// The answer and the number of states, for the page's heading.
pub(crate) fn summary() -> Markup {
    html! { p.summary { span data-part="answer" {} " " span data-part="states" {} } }
}

/// What a page adds to the stage.
#[derive(Debug, Default)]
pub(crate) struct Extras {
    pub above_board: Markup,
    pub below_board: Markup,
    pub below_controls: Markup,
    /// What a click on the board says, during play.
    pub on_tap: Markup,
    /// The lead that is shown until the script puts in its own.
    pub lead: Markup,
    pub beside_lead: Markup,
    pub below_walls: Markup,
}

pub(crate) fn stage(board: &Board, extras: &Extras) -> Markup {
    html! {
        div #stage {
            section #play {
                (extras.above_board)
                div #board { (PreEscaped(board.page_svg())) }
                (extras.below_board)
                (controls(extras))
            }
            section #lead { div data-part="lead" { (extras.lead) } (extras.beside_lead) div #legs data-part="legs" {} }
            (graph())
        }
        section #why.spoiler { h2 { (both(&Page::Why)) } div data-part="why" {} }
        section #walls.spoiler {
            h2 { (both(&Page::WallMap)) }
            div data-part="walls" {}
            p.help { (both(&Page::HowToReadMap)) " " span.on-screen { (extras.below_walls) } }
        }
        section #chart.spoiler { div data-part="chart" {} }
        p.help #how { (both(&Page::HowToPlay)) " " (both(&Page::HowToExplore)) }
    }
}

fn controls(extras: &Extras) -> Markup {
    // The script replaces `{}` with the answer, since that depends on the problem.
    let answer = || "{}".to_string();
    let standings = [
        ("playing", Standing::Playing),
        ("too-far", Standing::TooFar),
        ("over-limit", Standing::OverLimit { answer: answer() }),
        ("dead", Standing::Dead),
        ("won", Standing::Won),
        ("won-late", Standing::WonLate { answer: answer() }),
        ("lost", Standing::Lost),
    ];
    let remarks =
        [("still", Page::Still), ("beyond", Page::Beyond), ("hint", Page::Try { tilt: answer() })];
    html! {
        div #status role="status" {
            p #standing {}
            p #remark {}
            @for (name, words) in &standings { template data-words=(name) { (both(words)) } }
            template data-words="tap" { (extras.on_tap) }
            @for (name, words) in &remarks { template data-words=(name) { (both(words)) } }
        }
        div #controls {
            div.pad {
                @for tilt in [Tilt::Up, Tilt::Left, Tilt::Down, Tilt::Right] {
                    button type="button" data-tilt=(tilt) { (tilt.arrow()) small { (tilt) } }
                }
            }
            dl {
                div { dt { (both(&Page::MovesMade)) } dd #made { "0" } }
                div { dt { (both(&Page::MovesNeeded)) } dd #needed {} }
            }
            p.buttons {
                @for (id, key, words) in [("undo", "Z", Page::Undo), ("reset", "X", Page::Reset), ("hint", "H", Page::Hint)] {
                    button id=(id) type="button" aria-keyshortcuts=(key) { (both(&words)) " " kbd { (key) } }
                }
            }
            (extras.below_controls)
            p #letters {}
        }
    }
}

fn graph() -> Markup {
    html! {
        section #graph {
            div.bar {
                h2 { (both(&Page::Graph)) }
                p.buttons {
                    button #show-tree type="button" { (both(&Page::Tree)) }
                    button #show-layers type="button" { (both(&Page::Layers)) }
                    button #show-map type="button" { (both(&Page::Map)) }
                    button #search.spoiler type="button" aria-pressed="false" { (both(&Stepping::Search)) }
                }
                p.buttons {
                    (tool("zoom-out", "−", &Page::ZoomOut))
                    (tool("zoom-in", "+", &Page::ZoomIn))
                    (tool("fit", "⤢", &Page::Fit))
                    (tool("locate", "◎", &Page::Locate))
                }
            }
            (stepper())
            div #pane {
                svg #viewport tabindex="0" role="img" { g #picture {} g #search-marks {} g #play-marks {} }
                div #ruler aria-hidden="true" {}
            }
            ul #legend {}
            p #queue {}
            div #printed {}
        }
    }
}

fn stepper() -> Markup {
    let tallies = [
        ("visited", Stepping::Visited),
        ("found", Stepping::Found),
        ("seen", Stepping::Seen),
        ("queued", Stepping::Queue),
    ];
    html! {
        div #stepper hidden {
            div.steps {
                (tool("step-back", "◀", &Stepping::Back))
                input #progress type="range" min="0" data-tip-en=(Stepping::Search.say(Lang::En)) data-tip-ko=(Stepping::Search.say(Lang::Ko));
                (tool("step-on", "▶", &Stepping::On))
                label { input #by-layer type="radio" name="stride" checked; (both(&Stepping::ByLayer)) }
                label { input #by-state type="radio" name="stride"; (both(&Stepping::ByState)) }
                label { input #whole-search type="checkbox"; (both(&Stepping::Whole)) }
            }
            div role="status" {
                p #search-step { span {} }
                p.tally {
                    @for (name, words) in &tallies {
                        span class={ "key " (name) } { (both(words)) " " b id={ "search-" (name) } {} }
                    }
                }
                p #search-end { span {} }
            }
        }
    }
}
