//! The studio's dialogs: open a board, share it, download its pictures.

use maud::{Markup, html};

use super::words::Studio;
use crate::page::board::at_rest;
use crate::page::shell::{both, tool};
use crate::puzzle::Board;

const THUMBNAIL_CELL: i32 = 8;

macro_rules! examples {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../examples/boards/", $name, ".in")))),+]
    };
}

/// The studio opens on the first.
pub(super) fn examples() -> impl Iterator<Item = (&'static str, Board)> {
    let texts = examples!(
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
        (dialog("share", &Studio::Share, &share()))
        (dialog("download", &Studio::Download, &download()))
    }
}

fn dialog(id: &str, title: &Studio, content: &Markup) -> Markup {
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
            p.buttons { button { (both(&Studio::OpenPasted)) } }
        }
        form #generate.buttons {
            label { (both(&Studio::WantedMoves)) " " input #wanted type="number" min="1" max="200" value="11" required; }
            button { (both(&Studio::Find)) }
            span.help #searching hidden { (both(&Studio::Searching)) }
        }
        div.examples {
            @for (name, board) in examples() {
                button type="button" data-example=(name) value=(board) { (at_rest(&board, THUMBNAIL_CELL, None)) (name) }
            }
        }
    }
}

fn share() -> Markup {
    let forms =
        [("link", Studio::Link, 2), ("iframe", Studio::Iframe, 3), ("text", Studio::Text, 4)];
    html! {
        label { input #hide-answer type="checkbox"; (both(&Studio::HideAnswer)) }
        @for (form, words, rows) in forms {
            div.shared {
                label { (both(&words)) textarea id={ "shared-" (form) } rows=(rows) readonly {} }
                button type="button" data-copies=(form) {
                    span.before { (both(&Studio::Copy)) } span.after { (both(&Studio::Copied)) }
                }
            }
        }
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
    let pictures = [
        ("graph", Studio::GraphPicture),
        ("map", Studio::MapPicture),
        ("board", Studio::BoardPicture),
        ("why", Studio::WhyPicture),
        ("replay", Studio::ReplayPicture),
        ("depths", Studio::DepthsPicture),
        ("walls", Studio::WallsPicture),
    ];
    // The others would give a hidden answer away.
    let is_spoiler = |stem: &str| !matches!(stem, "graph" | "map" | "board");
    let fits = [("", Studio::Natural), ("slide", Studio::Slide), ("blog", Studio::Blog)];
    let themes = [("light", Studio::Light), ("dark", Studio::Dark), ("print", Studio::Print)];
    html! {
        (choices("fit", Studio::Size, &fits))
        (choices("theme", Studio::Theme, &themes))
        (choices("lang", Studio::Language, &[("en", Studio::English), ("ko", Studio::Korean)]))
        @for (stem, words) in pictures {
            p.buttons.picture.spoiler[is_spoiler(stem)] {
                span { (both(&words)) }
                button type="button" data-file={ (stem) ".svg" } { "SVG" }
                button type="button" data-file={ (stem) ".svg" } data-png { "PNG" }
            }
        }
        p.buttons.spoiler {
            @for file in ["graph.dot", "graph.json", "graph.graphml", "stats.json", "explain.json"] {
                button type="button" data-file=(file) { (file) }
            }
        }
    }
}
