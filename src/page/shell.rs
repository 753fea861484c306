//! What every page has: its head, its two languages, and small parts.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use crate::draw::svg::{Element, SIGNATURE};
use crate::draw::{Style, painter};
use crate::puzzle::{Size, Verdict};
use crate::text::{Lang, Say, Standing, printable};

/// The browser itself then refuses any request.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data: blob:";

pub(crate) fn shell(
    title: &str,
    Style { lang, theme, .. }: Style<'_>,
    heading: &Markup,
    main: &Markup,
    script: &str,
) -> String {
    let colours = [
        ("ink", theme.ink),
        ("muted", theme.muted),
        ("rule", theme.rule),
        ("accent", theme.live),
        ("solution", theme.solution),
        ("win", theme.win),
        ("loss", theme.loss),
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
                style { (PreEscaped(format!(":root{{{variables}}}\n{}", include_str!("style.css")))) }
            }
            body {
                header {
                    div { (heading) }
                    button #language type="button" { span.en lang="ko" { "한국어" } span.ko lang="en" { "English" } }
                }
                main { (main) }
                script type="module" { (PreEscaped(include_str!("language.js"))) }
                script type="module" { (PreEscaped(script)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// Shown one language at a time, by the page's `lang`.
pub(crate) fn both(message: &impl Say) -> Markup {
    each_language(|lang| html! { (message.say(lang)) })
}

pub(crate) fn each_language(content: impl Fn(Lang) -> Markup) -> Markup {
    html! { @for lang in Lang::ALL { span class=(lang.code()) { (content(lang)) } } }
}

pub(crate) fn verdict_chip(verdict: Verdict, Style { theme, limit, .. }: Style<'_>) -> Markup {
    html! { span.chip style={ "--swatch:" (theme.of_verdict(verdict)) } { (both(&Standing(verdict, limit))) } }
}

/// A picture in the painter's units.
pub(crate) fn board_svg(size: Size, shapes: &Element) -> Markup {
    let (width, height) = painter::extent(size);
    html! { svg.board viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(size) { (shapes) } }
}

impl Render for Element {
    fn render(&self) -> Markup {
        PreEscaped(self.to_string())
    }
}
