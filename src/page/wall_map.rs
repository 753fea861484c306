//! The board with the answer written on each cell whose change would alter it.

use maud::{Markup, html};

use super::board::at_rest;
use super::shell::{chip, class_of};
use super::words::Page;
use crate::analysis::{Explanation, WhatIf};
use crate::draw::{Style, Theme, Type, painter, svg};
use crate::puzzle::{Board, Verdict};
use crate::text::{Keyed, Say, Standing};

/// In pixels, for the numbers to be read. A larger board scrolls.
const LEAST_CELL: i32 = 28;

pub(super) fn draw(board: &Board, why: &Explanation, style: Style<'_>) -> Markup {
    let Style { limit, lang, theme, .. } = style;
    let Some(changes) = &why.what_if else {
        return html! { p.help { (Keyed::TooLargeForWalls.say(lang)) } };
    };
    let badge = |&WhatIf { cell, shortest, .. }: &WhatIf| {
        let verdict = limit.verdict(shortest);
        let colour = theme.of_verdict(verdict);
        let shortest = shortest.map_or("∞".into(), |moves| moves.to_string());
        let size = if shortest.chars().count() > 2 { 3.8 } else { 5.0 };
        let number = Type::new(4, Theme::text_on(colour)).bold().centred().set((5, 6.7), &shortest);
        svg::group([
            svg::tooltip(&Page::WallChange { cell, shortest }.say(lang)),
            svg::rect((0.9, 1.6), (8.2, 6.8)).round_corners(1.6).fill(colour),
            number.number("font-size", size),
        ])
        .class(class_of(verdict))
        .moved(painter::corner(cell))
    };
    let badges = svg::group(changes.iter().map(badge)).class("badges");
    let occurs =
        |&verdict: &Verdict| changes.iter().any(|change| limit.verdict(change.shortest) == verdict);
    let least_width = LEAST_CELL * i32::from(board.size().columns);
    html! {
        div.scrolls { div style={ "min-width:" (least_width) "px" } { (at_rest(board, LEAST_CELL, Some(badges))) } }
        p {
            @for verdict in limit.verdicts().filter(occurs) {
                (chip(verdict, html! { (Standing(verdict, limit).say(lang)) })) " "
            }
        }
    }
}
