//! The studio's one file.

use maud::{Markup, PreEscaped, html};

use super::dialogs;
use super::words::{Studio, Trouble, Verifying};
use crate::page::link::{self, LONGEST_STUDIO_SIDE};
use crate::page::modules::{self, Module, modules};
use crate::page::shell::{Shell, both, tool};
use crate::page::stage::{self, Extras};
use crate::puzzle::{Board, Limit};
use crate::text::{Lang, Say};

const ENGINE: &[u8] = include_bytes!("engine.wasm.gz");
const MODULES: &[Module] = modules!("studio": "editor", "engine", "files", "find", "handout", "history", "link", "notice", "open", "share", "studio");

/// What the studio shows where its address names no board.
#[derive(Debug, Clone)]
pub(crate) struct Opening {
    pub board: Board,
    pub name: String,
    pub limit: Limit,
}

impl Opening {
    pub fn example(limit: Limit) -> Self {
        let (name, board) = dialogs::examples().next().expect("there are examples");
        Self { board, name: name.into(), limit }
    }
}

/// The studio's HTML; `None` if the opening board is too large.
pub(crate) fn page(opening: &Opening, lang: Lang) -> Option<String> {
    let fragment = link::fragment(&opening.board, opening.limit)?;
    let extras = Extras {
        above_board: modes(),
        below_board: tools(),
        below_controls: html! { p.buttons { button #start-here type="button" { (both(&Studio::StartHere)) } } },
        on_tap: both(&Studio::OnTap),
        beside_lead: html! { button #reveal type="button" { (both(&Studio::Reveal)) } },
        below_walls: both(&Studio::ClickToChange),
        lead: html! { noscript { (both(&Studio::NeedsScripts)) } },
    };
    let shell = Shell {
        title: &Studio::Title.say(lang),
        lang,
        heading: html! { h1 { (both(&Studio::Title)) } (stage::summary()) },
        actions: html! {
            a #whole-studio target="_blank" { (both(&Studio::OpenWhole)) }
            button type="button" data-opens="handout" hidden { (both(&Verifying::Handout)) }
            @for (dialog, words) in [("open", Studio::Open), ("share", Studio::Share), ("download", Studio::Download)] {
                button type="button" data-opens=(dialog) { (both(&words)) }
            }
        },
        main: html! {
            (notice())
            (stage::stage(&opening.board, &extras))
            (dialogs::all())
            data #opening value=(fragment) data-name=(opening.name) {}
            script #worker type="text/plain" { (PreEscaped(include_str!("scripts/worker.js"))) }
            (modules::packed("engine", "gzip", ENGINE))
        },
        styles: &[stage::STYLE, include_str!("studio.css")],
        modules: &[modules::COMMON, stage::MODULES, MODULES],
    };
    Some(shell.page())
}

fn modes() -> Markup {
    html! {
        p #modes.buttons {
            button #edit-mode type="button" { (both(&Studio::Edit)) }
            button #play-mode type="button" { (both(&Studio::Play)) }
            label {
                (both(&Studio::Limit)) " "
                input #limit type="number" min="0" max=(u32::MAX) placeholder="∞";
            }
        }
    }
}

fn tools() -> Markup {
    let side = |id, words| {
        html! { label { (both(&words)) " " input id=(id) type="number" min="3" max=(LONGEST_STUDIO_SIDE) required; } }
    };
    html! {
        div #tools {
            p.buttons { (side("rows", Studio::Rows)) (side("columns", Studio::Columns)) }
            p.buttons {
                (tool("undo-edit", "↶", &Studio::UndoEdit))
                (tool("redo-edit", "↷", &Studio::RedoEdit))
                button #rotate type="button" { (both(&Studio::Rotate)) }
                button #clear type="button" { (both(&Studio::Clear)) }
            }
            p #twin data-part="twin" {}
            label.spoiler { input #numbers type="checkbox" checked; (both(&Studio::Numbers)) }
            p.help.by-mouse { (both(&Studio::HowToEdit)) }
            p.help.by-touch { (both(&Studio::HowToTap)) }
        }
    }
}

/// The box for errors, with a template of each. The script fills in `{}`, always as text.
fn notice() -> Markup {
    let value = || "{}".to_string();
    let troubles = [
        ("unreadable", Trouble::Unreadable { cause: value() }),
        ("too-large", Trouble::TooLarge { size: value(), most: LONGEST_STUDIO_SIDE.into() }),
        ("taken", Trouble::Taken),
        ("no-room", Trouble::NoRoom),
        ("not-found", Trouble::NotFound { moves: value() }),
        ("no-board", Trouble::NoBoard),
        ("ignored", Trouble::Ignored),
        ("document", Trouble::Document { file: value() }),
        ("not-text", Trouble::NotText),
        ("no-carried", Trouble::NoCarried { file: value() }),
        ("too-long", Trouble::TooLong { megabytes: value() }),
        ("several-files", Trouble::SeveralFiles { files: value() }),
        ("bad-link", Trouble::BadLink { part: value() }),
        ("broken-link", Trouble::BrokenLink),
        (
            "out-of-range",
            Trouble::OutOfRange { value: value(), least: "{1}".into(), most: "{2}".into() },
        ),
        ("bad-tilts", Trouble::BadTilts { tilts: value() }),
        ("failed", Trouble::Failed { cause: value() }),
    ];
    html! {
        div #notice role="alert" hidden { div #notice-words {} (tool("dismiss", "×", &Studio::Close)) }
        @for (name, words) in &troubles { template data-words=(name) { (both(words)) } }
    }
}
