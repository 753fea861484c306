//! Web pages. Each is one file that works offline, and holds both languages.

mod index;
mod lesson;
mod lesson_data;
mod wall_map;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use index::{Listed, index};
pub(crate) use lesson::{Lesson, lesson};

use super::{SIGNATURE, painter, theme};
use crate::puzzle::{Size, Verdict};
use crate::text::{Lang, Say, printable};

/// The browser itself then refuses any request.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data: blob:";

fn shell(title: &str, lang: Lang, heading: &Markup, main: &Markup, script: &str) -> String {
    let colours = [
        ("ink", theme::INK),
        ("muted", theme::MUTED),
        ("rule", theme::RULE),
        ("accent", theme::LIVE),
        ("solution", theme::SOLUTION),
        ("win", theme::WIN),
        ("loss", theme::LOSS),
    ];
    let variables = colours.map(|(name, colour)| format!("--{name}:{colour};")).concat();
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="generator" content=(SIGNATURE);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (printable(title)) }
                link rel="icon" href="data:,";
                style { (PreEscaped(format!(":root{{{variables}}}\n{}", include_str!("page/style.css")))) }
            }
            body {
                header {
                    div { (heading) }
                    button #language type="button" { span.en lang="ko" { "한국어" } span.ko lang="en" { "English" } }
                }
                main { (main) }
                script type="module" { (PreEscaped(include_str!("page/language.js"))) }
                script type="module" { (PreEscaped(script)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// Shown one language at a time, by the page's `lang`.
fn both(message: &impl Say) -> Markup {
    each_language(|lang| html! { (message.say(lang)) })
}

fn each_language(content: impl Fn(Lang) -> Markup) -> Markup {
    html! { @for lang in Lang::ALL { span class=(lang.code()) { (content(lang)) } } }
}

fn verdict_chip(verdict: Verdict) -> Markup {
    html! { span.chip style={ "--swatch:" (theme::of_verdict(verdict)) } { (both(&verdict)) } }
}

/// A picture in the painter's units.
fn board_svg(size: Size, shapes: &str) -> Markup {
    let (width, height) = painter::extent(size);
    html! { svg.board viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(size) { (PreEscaped(shapes)) } }
}
