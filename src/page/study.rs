//! All that a page shows of one board, in one language.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use serde::Serialize;

use super::board::at_rest;
use super::game::Game;
use super::pictures::{self, Picture, Tree};
use super::shell::{chart_to_width, chip, class_of};
use super::steps::Searches;
use super::words::Page;
use crate::analysis::{Explanation, Leg};
use crate::draw::layers::Layers;
use crate::draw::map::Scene;
use crate::draw::{Style, overlay, storyboard, svg};
use crate::export::{Export, json};
use crate::layout::{
    Candidate, Candidates, Excerpt, Fit, Form, Medium, Point, Room, Selection, View,
};
use crate::puzzle::{Board, Question, letters};
use crate::render::{Output, Worked};
use crate::text::{self, Annotation, Caption, Count, Label, Say, Standing};

/// The least side in pixels of a cell whose number can be read. A larger board scrolls.
const LEAST_CELL: i32 = 28;
/// The most moves of a solution whose legs can be played. Nobody would watch more.
const MOST_PLAYED: usize = 1000;
/// A browser takes in a map of this size without a stutter.
const LIVE_MAP_ROOM: Room = Room { whole: 4000, part: 2500 };

/// The data that `scripts/types.js` describes as `Study`.
#[derive(Serialize)]
pub(super) struct Study {
    /// Markup, by the `data-part` of the element that takes it.
    parts: BTreeMap<&'static str, String>,
    /// The pictures of the graph, from which the script picks one that suits its pane.
    pictures: Vec<Picture>,
    /// The words on the marks that the script draws.
    words: BTreeMap<&'static str, String>,
    spoilers: bool,
    /// A search gives the answer away, so it comes only with the spoilers.
    searches: Option<Searches>,
}

impl Export<'_> {
    /// What the studio shows of the board, with the graph fitted to a pane of this size. The JSON
    /// is for this version's own scripts, so its fields may change with any release.
    pub fn page_data(&self, pane: Fit) -> String {
        let Self { selection, style } = self.style(self.style.on_page());
        // The shortest solutions are no view for a reader who is to find them.
        let is_spoiler = selection.view == View::Shortest && !selection.spoilers;
        let selection =
            if is_spoiler { Selection { view: View::default(), ..selection } } else { selection };
        let pane = Point::new(pane.width, pane.height.unwrap_or(pane.width));
        let tree = |moves| Tree::new(selection, moves, style);
        let within_pane = |Candidate { form, moves, .. }| match form {
            Form::Tree | Form::CroppedTree => tree(moves).within(pane),
            Form::Layers => {
                pictures::layers(&Layers::new(selection, moves, style), pane, style.lang)
            }
            Form::Map => pictures::map(
                &Scene::of(Excerpt::new(selection, moves, LIVE_MAP_ROOM), style),
                pane,
            ),
        };
        let Candidates { preferred, fallback } = selection.candidates(Medium::Pane);
        let picture = preferred.into_iter().find_map(within_pane);
        let picture = picture.unwrap_or_else(|| tree(fallback.moves).natural());

        let study = Study::new(self.style(style), &Worked::default(), vec![picture]);
        #[derive(Serialize)]
        struct Data {
            game: Game,
            study: Study,
        }
        json::line(&Data { game: Game::new(selection.graph, style.question()), study })
    }
}

impl Study {
    pub fn new(export: Export<'_>, worked: &Worked<'_>, pictures: Vec<Picture>) -> Self {
        let Export { selection, style } = export;
        let (graph, lang, question) = (selection.graph, style.lang, style.question());
        let why = selection.spoilers.then(|| worked.why(graph));
        let states = Count::States(graph.len()).say(lang);
        let mut parts = vec![("states", html! { (states) })];
        if let Some(why) = why {
            let told = text::explanation(graph.board(), why, question, lang);
            parts.extend([
                ("answer", answer(graph.shortest(), question, style)),
                ("lead", lead(&told)),
                ("legs", legs(why, style)),
                ("why", story(why, &told, style)),
                ("twin", twin(graph.board(), why, &told, style)),
                ("walls", wall_changes(graph.board(), why, style)),
                (
                    "chart",
                    chart_to_width(style, |style| {
                        Output::Depths(export.style(style)).render().into_string()
                    }),
                ),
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
            searches: why.map(|_| Searches::new(graph, style)),
        }
    }

    /// The markup of one part, for a page that is read without its script.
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

fn wall_changes(board: &Board, why: &Explanation, style: Style<'_>) -> Markup {
    let Style { limit, lang, .. } = style;
    let Some(changes) = &why.what_if else {
        return html! { p.help { (Annotation::TooLargeForWalls.say(lang)) } };
    };
    let (badges, verdicts) = overlay::wall_badges(changes, style);
    let twins = why.crossings(board, limit).into_iter().next().unwrap_or_default();
    let badges = badges.iter().zip(changes).map(|(badge, change)| {
        let tooltip = Page::WallChange { cell: badge.cell, shortest: badge.number.clone() };
        let twin = if twins.contains(change) { " twin" } else { "" };
        badge
            .on_page(&tooltip.say(lang), &[class_of(limit.verdict(change.shortest)), twin].concat())
    });
    let marked = at_rest(board, LEAST_CELL, Some(svg::group(badges).class("badges")));
    let least_width = LEAST_CELL * i32::from(board.size().columns);
    html! {
        div.scrolls { div style={ "min-width:" (least_width) "px" } { (marked) } }
        p { @for verdict in verdicts { (chip(verdict, html! { (Standing(verdict, limit).say(lang)) })) " " } }
    }
}

/// The wall change that lands nearest the other side of the limit, for the studio to make at a click.
fn twin(board: &Board, why: &Explanation, told: &text::Narration, style: Style<'_>) -> Markup {
    let nearest = why.crossings(board, style.limit).first().map(|group| group[0].cell);
    html! {
        @if let Some((cell, sentence)) = nearest.zip(told.wall_changes.first()) {
            button type="button" data-row=(cell.row) data-column=(cell.column) { (unbroken(sentence)) }
        }
    }
}

/// The verdict and the weightiest reason, for the first screen.
fn lead(told: &text::Narration) -> Markup {
    html! { p.verdict { (told.verdict) } @if let Some(reason) = told.story.first() { p.reason { (unbroken(reason)) } } }
}

/// A button for each leg, as wide as it is long. `scripts/legs.js` plays it.
fn legs(why: &Explanation, Style { lang, .. }: Style<'_>) -> Markup {
    let solution = why.relaxed.solution.as_deref().filter(|tilts| tilts.len() <= MOST_PLAYED);
    html! {
        @if let Some(solution) = solution {
            p.legs data-solution=(letters(solution)) {
                @for (number, &leg) in (1..).zip(why.legs()) {
                    @let Leg { from, to, .. } = leg;
                    @let span = if from == to { from.to_string() } else { format!("{from}–{to}") };
                    button type="button" data-from=(from) data-to=(to)
                        style={ "flex-grow:" (leg.moves()) } title=(Page::Play { moves: leg.into() }.say(lang)) {
                        "▶ " (Label::Leg { leg: number }.say(lang)) ": " (span)
                    }
                }
            }
        }
    }
}

fn story(why: &Explanation, told: &text::Narration, style: Style<'_>) -> Markup {
    let lanes = |style: Style<'_>| storyboard::lanes_alone(why, style);
    html! {
        @if !why.legs().is_empty() { (chart_to_width(style, lanes)) }
        @for paragraph in &told.story { p { (unbroken(paragraph)) } }
        ul { @for sentence in &told.wall_changes { li { (unbroken(sentence)) } } }
    }
}

/// Puts no-break spaces in cells such as `(5, 4)`, so that no line ends in the middle of one.
fn unbroken(sentence: &str) -> String {
    text::unbroken_words(sentence).map(|word| word.replace(' ', "\u{a0}")).join(" ")
}
