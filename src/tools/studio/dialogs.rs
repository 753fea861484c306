//! The studio's dialogs: open a board, check a handout, share a board, download its pictures.

use maud::{Markup, html};

use super::words::{Studio, Verifying};
use crate::page::board::at_rest;
use crate::page::shell::{both, each_language, tool};
use crate::page::words::Page;
use crate::puzzle::Board;
use crate::render::Download;
use crate::text::Say;

const THUMBNAIL_CELL: i32 = 8;
/// How long the search for a board of a wanted length may take.
const MOST_SECONDS: u32 = 30;

macro_rules! examples {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../examples/boards/", $name, ".in")))),+]
    };
}

/// The example boards with their names. The studio opens on the first.
pub(super) fn examples() -> impl Iterator<Item = (&'static str, Board)> {
    let texts = examples!(
        "one-wall-away",
        "exactly-11",
        "first-steps",
        "exactly-10",
        "blue-as-a-brake",
        "blue-in-the-way",
        "tempting-shortcut",
        "blue-follows-red",
        "cannot-line-up",
        "blocked-by-blue",
        "record"
    );
    texts.into_iter().map(|(name, text)| (name, text.parse().expect("an example is a board")))
}

pub(super) fn all() -> Markup {
    html! {
        (dialog("open", &Studio::Open, &open()))
        (dialog("handout", &Verifying::Handout, &handout()))
        (dialog("share", &Studio::Share, &share()))
        (dialog("download", &Studio::Download, &download()))
    }
}

fn dialog(id: &str, title: &impl Say, content: &Markup) -> Markup {
    html! {
        dialog id=(id) {
            div.bar { h2 { (both(title)) } (tool(&format!("close-{id}"), "×", &Studio::Close)) }
            (content)
            div.trouble role="alert" {}
        }
    }
}

fn open() -> Markup {
    html! {
        form #paste {
            label { (both(&Studio::Paste)) textarea #pasted rows="5" spellcheck="false" wrap="off" required {} }
            p.buttons {
                button { (both(&Studio::OpenPasted)) }
                button #choose-file type="button" { (both(&Studio::ChooseFile)) }
                input #file type="file" hidden;
                span.while-reading { (both(&Studio::Reading)) }
            }
            p.help { (both(&Studio::OrDrop)) }
        }
        form #generate.buttons {
            label { (both(&Studio::WantedMoves)) " " input #wanted type="number" min="1" max="200" value="11" required; }
            button #find { (both(&Studio::Find)) }
            span.buttons #searching hidden {
                button #stop type="button" { (both(&Studio::Stop)) }
                progress #searched max=(MOST_SECONDS) {}
                span { span #seconds {} " " (both(&Studio::Seconds)) }
            }
        }
        div.examples {
            @for (name, board) in examples() {
                button type="button" data-example=(name) value=(board) { (at_rest(&board, THUMBNAIL_CELL, None)) span.spoiler { (name) } }
            }
        }
    }
}

fn handout() -> Markup {
    // `scripts/handout.js` puts its values in these places.
    let [first, second, third, fourth, fifth] =
        [0, 1, 2, 3, 4].map(|place| move || format!("{{{place}}}"));
    let sentences = [
        (
            "counts",
            Verifying::Counts {
                all: first(),
                right: second(),
                wrong: third(),
                unclaimed: fourth(),
                broken: fifth(),
            },
        ),
        ("board-at", Verifying::BoardAt { number: first(), line: second() }),
        ("board-right", Verifying::Right),
        ("board-wrong", Verifying::Wrong),
        ("board-unclaimed", Verifying::Unclaimed),
        ("board-malformed", Verifying::Malformed),
        ("claim", Verifying::Claim { claimed: first(), answer: second() }),
        ("answer-only", Verifying::Answer { answer: first() }),
    ];
    html! {
        p #handout-name {}
        p #handout-counts role="status" {}
        div #handout-list {
            p.help { (both(&Verifying::HowToOpen)) }
            label #only-faults-choice { input #only-faults type="checkbox"; (both(&Verifying::OnlyFaults)) }
            ol #checked {}
            button #list-more type="button" { (both(&Verifying::More)) }
        }
        div #handout-chart { (each_language(|_| html! { span.chart { span.wide {} span.narrow {} } })) }
        @for (name, words) in &sentences { template data-words=(name) { (both(words)) } }
    }
}

fn share() -> Markup {
    let forms =
        [("link", Studio::Link, 2), ("iframe", Studio::Iframe, 3), ("text", Studio::Text, 4)];
    html! {
        label { input #hide-answer type="checkbox"; (both(&Studio::HideAnswer)) }
        label #keep-play-choice { input #keep-play type="checkbox"; (both(&Studio::KeepPlay)) }
        @for (form, words, rows) in forms {
            div.shared {
                label { (both(&words)) textarea id={ "shared-" (form) } rows=(rows) readonly {} }
                button type="button" data-copies=(form) {
                    span.before { (both(&Studio::Copy)) } span.after { (both(&Studio::Copied)) }
                }
            }
        }
        p.help { (both(&Studio::NoIframes)) }
        p.help #local-address { (both(&Studio::LocalAddress)) }
    }
}

fn download() -> Markup {
    let choices = |name: &str, legend: Studio, values: &[(&str, Studio)]| {
        html! {
            fieldset.choices {
                legend { (both(&legend)) }
                @for (index, (value, words)) in values.iter().enumerate() {
                    label { input type="radio" name=(name) value=(value) checked[index == 0]; (both(words)) }
                }
            }
        }
    };
    let pictures = Download::ALL.into_iter().filter_map(|file| Some((file, picture_name(file)?)));
    let formats = Download::ALL
        .into_iter()
        .filter(|&file| picture_name(file).is_none() && file != Download::Dot);
    // Any download but these would give a hidden answer away.
    let is_spoiler = |file| {
        !matches!(file, Download::Graph | Download::Layers | Download::Map | Download::Board)
    };
    let fits = [("", Studio::Natural), ("slide", Studio::Slide), ("blog", Studio::Blog)];
    let themes = [("light", Studio::Light), ("dark", Studio::Dark), ("print", Studio::Print)];
    html! {
        p #download-about {}
        template data-words="about" { (both(&Studio::About { name: "{0}".into(), limit: "{1}".into() })) }
        (choices("fit", Studio::Size, &fits))
        (choices("theme", Studio::Theme, &themes))
        (choices("lang", Studio::Language, &[("en", Studio::English), ("ko", Studio::Korean)]))
        @for (file, words) in pictures {
            p.buttons.picture.spoiler[is_spoiler(file)] {
                span { (both(&words)) @if file == Download::Replay { " " code #download-tilts {} } }
                button type="button" data-file=(file.name()) { "SVG" }
                button type="button" data-file=(file.name()) data-png { "PNG" }
            }
        }
        p.buttons.picture {
            span { (both(&Studio::Graphviz)) }
            button type="button" data-file=(Download::Dot.name()) { "DOT" }
        }
        p.help { (both(&Page::ViewDot)) }
        p.buttons.spoiler {
            @for file in formats.map(Download::name) {
                button type="button" data-file=(file) { (file) }
            }
        }
    }
}

/// The name of a picture; `None` for a format, which goes by its file's name.
fn picture_name(file: Download) -> Option<Studio> {
    match file {
        Download::Graph => Some(Studio::GraphPicture),
        Download::Layers => Some(Studio::LayersPicture),
        Download::Map => Some(Studio::MapPicture),
        Download::Board => Some(Studio::BoardPicture),
        Download::Why => Some(Studio::WhyPicture),
        Download::Replay => Some(Studio::ReplayPicture),
        Download::Depths => Some(Studio::DepthsPicture),
        Download::Walls => Some(Studio::WallsPicture),
        Download::Dot
        | Download::Mermaid
        | Download::Json
        | Download::GraphMl
        | Download::Stats
        | Download::Explanation => None,
    }
}
