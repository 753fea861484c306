//! All that a page shows of one board, in one language.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use serde::Serialize;

use super::game::Game;
use super::pictures::{self, Picture, Tree};
use super::shell::{chart_to_width, chip};
use super::wall_map;
use super::words::Page;
use crate::analysis::{Explanation, Figures};
use crate::draw::map::Scene;
use crate::draw::{Style, chart};
use crate::export::{Export, json};
use crate::layout::{Excerpt, Fit, Point, Room, Selection, View};
use crate::puzzle::{Problem, Question};
use crate::text::{self, Caption, Count, Say, Standing};

/// A browser takes in a map of this size without a stutter.
const LIVE_MAP_ROOM: Room = Room { whole: 4000, part: 2500 };

/// `Study` in `scripts/types.js`.
#[derive(Serialize)]
pub(super) struct Study {
    /// Markup, by the `data-part` of the element that takes it.
    parts: BTreeMap<&'static str, String>,
    /// The script picks the one that suits its pane.
    pictures: Vec<Picture>,
    /// For the marks that the script draws.
    words: BTreeMap<&'static str, String>,
    spoilers: bool,
}

impl Export<'_> {
    /// What the studio shows of the board, with the graph fitted to a pane of this size. The JSON
    /// is for this version's own scripts, so its fields may change with any release.
    pub fn page_data(&self, pane: Fit) -> String {
        let Self { selection, style } = self.style(self.style.on_page());
        let pane = Point::new(pane.width, pane.height.unwrap_or(pane.width));
        let map = || {
            let excerpt = Excerpt::new(Selection { view: View::Map, ..selection }, LIVE_MAP_ROOM);
            pictures::map(&Scene::of(excerpt, style), pane)
        };
        let tree = || Tree::new(selection, style);
        let picture = match selection.view {
            View::Map => map(),
            View::Auto => tree().within(pane).or_else(map),
            View::Full | View::Tree | View::Shortest => tree().within(pane),
        };
        let picture = picture.unwrap_or_else(|| tree().natural());

        let question = Question { problem: Problem::default(), limit: style.limit };
        let why = selection.spoilers.then(|| Explanation::new(selection.graph));
        let study = Study::new(self.style(style), question, why.as_ref(), vec![picture]);
        #[derive(Serialize)]
        struct Data {
            game: Game,
            study: Study,
        }
        json::line(&Data { game: Game::new(selection.graph, question), study })
    }
}

impl Study {
    /// Without `why`, it gives nothing away.
    pub fn new(
        Export { selection, style }: Export<'_>,
        question: Question,
        why: Option<&Explanation>,
        pictures: Vec<Picture>,
    ) -> Self {
        let (graph, lang) = (selection.graph, style.lang);
        let states = Count::States(graph.len()).say(lang);
        let mut parts = vec![("states", html! { (states) })];
        if let Some(why) = why {
            let told = text::explanation(graph.board(), why, question, lang);
            let figures = Figures::new(graph);
            parts.extend([
                ("answer", answer(graph.shortest(), question, style)),
                ("lead", lead(&told)),
                ("why", story(&told)),
                ("walls", wall_map::draw(graph.board(), why, style)),
                ("chart", chart_to_width(style, |style| chart::depths(&figures, style).svg)),
            ]);
        }
        let words = [
            ("depth", Caption::Depth.say(lang)),
            ("limit", Caption::Limit { limit: style.limit.most() }.say(lang)),
            ("win", Caption::Win.say(lang)),
            ("late", Page::LateMark { answer: question.number(None) }.say(lang)),
            ("loss", Page::LossMark.say(lang)),
        ];
        Self {
            parts: parts.into_iter().map(|(name, part)| (name, part.into_string())).collect(),
            pictures,
            words: words.into(),
            spoilers: why.is_some(),
        }
    }

    /// For a page that is read without its script.
    pub fn part(&self, name: &str) -> &str {
        self.parts.get(name).map_or("", String::as_str)
    }
}

fn answer(
    shortest: Option<u32>,
    question: Question,
    Style { limit, lang, .. }: Style<'_>,
) -> Markup {
    let verdict = limit.verdict(shortest);
    html! {
        b { (Page::Answer { answer: question.number(shortest) }.say(lang)) }
        " " (chip(verdict, html! { (Standing(verdict, limit).say(lang)) }))
    }
}

/// The verdict and the weightiest reason, for the first screen.
fn lead(told: &text::Told) -> Markup {
    html! { p.verdict { (told.verdict) } @if let Some(reason) = told.story.first() { p.reason { (unbroken(reason)) } } }
}

fn story(told: &text::Told) -> Markup {
    html! {
        @for paragraph in &told.story { p { (unbroken(paragraph)) } }
        ul { @for sentence in &told.wall_changes { li { (unbroken(sentence)) } } }
    }
}

/// So that no line ends in the middle of a cell such as `(5, 4)`.
fn unbroken(sentence: &str) -> String {
    text::unbroken_words(sentence).map(|word| word.replace(' ', "\u{a0}")).join(" ")
}
