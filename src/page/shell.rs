//! What every page has: its head, its two languages, and small parts.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::modules::{self, Module};
use super::night;
use super::words::Page;
use crate::draw::Style;
use crate::draw::svg::{Element, SIGNATURE};
use crate::layout::Fit;
use crate::puzzle::Verdict;
use crate::text::{Lang, Say, printable};

/// The content security policy, with which the browser itself refuses any request.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data: blob:; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src blob:";

#[derive(Debug)]
pub(crate) struct Shell<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub heading: Markup,
    /// Links and buttons beside the one for the language.
    pub actions: Markup,
    pub main: Markup,
    pub styles: &'a [&'a str],
    /// The groups of scripts. The very last module is run, and imports the others.
    pub modules: &'a [&'a [Module]],
}

impl Shell<'_> {
    pub fn page(self) -> String {
        let styles = [&night::style_sheet(), include_str!("page.css"), &self.styles.concat()];
        let page = html! {
            (DOCTYPE)
            html lang=(self.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="generator" content=(SIGNATURE);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (printable(self.title)) }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(styles.concat())) }
                }
                body {
                    header {
                        div.heading { (self.heading) }
                        nav {
                            (self.actions)
                            button #language type="button" { span.en lang="ko" { "한국어" } span.ko lang="en" { "English" } }
                        }
                    }
                    @if !self.modules.is_empty() {
                        p #too-old.notice role="alert" { (both(&Page::TooOld)) }
                        script { (PreEscaped(include_str!("scripts/support.js"))) }
                    }
                    main { (self.main) }
                    (modules::scripts(self.modules))
                }
            }
        };
        page.into_string() + "\n"
    }
}

/// A message in both languages, of which the page's `lang` shows one.
pub(crate) fn both(message: &impl Say) -> Markup {
    each_language(|lang| html! { (message.say(lang)) })
}

pub(crate) fn each_language(content: impl Fn(Lang) -> Markup) -> Markup {
    html! { @for lang in Lang::ALL { span class=(lang.code()) { (content(lang)) } } }
}

/// A button that shows a symbol. `language.js` gives it its tooltip and its spoken name.
pub(crate) fn tool(id: &str, symbol: &str, tip: &impl Say) -> Markup {
    html! {
        button.tool id=(id) type="button" data-tip-en=(tip.say(Lang::En)) data-tip-ko=(tip.say(Lang::Ko)) { (symbol) }
    }
}

pub(crate) fn chip(verdict: Verdict, words: Markup) -> Markup {
    html! { span class={ "chip " (class_of(verdict)) } { (words) } }
}

pub(super) fn class_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WithinLimit => "within",
        Verdict::AtLimit => "at-limit",
        Verdict::OverLimit => "over-limit",
        Verdict::Unsolvable => "unsolvable",
    }
}

/// A chart for a desktop and one for a phone. The style sheet shows the one that has room.
pub(crate) fn chart_to_width(style: Style<'_>, draw: impl Fn(Style<'_>) -> String) -> Markup {
    let at = |width, height| PreEscaped(draw(style.fit(Fit { width, height: Some(height) })));
    html! { span.chart { span.wide { (at(760, 400)) } span.narrow { (at(320, 380)) } } }
}

impl Render for Element {
    fn render(&self) -> Markup {
        PreEscaped(self.to_string())
    }
}
