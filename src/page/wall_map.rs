//! The board with the answer written on each cell whose change would alter it.

use maud::{Markup, html};

use super::shell::{board_svg, both, verdict_chip};
use super::words::Page;
use crate::analysis::{Explanation, WhatIf};
use crate::draw::{Style, Type, painter, svg};
use crate::puzzle::{Board, Verdict};
use crate::text::Say;

pub(super) fn section(board: &Board, why: &Explanation, style: Style<'_>) -> Markup {
    let Style { limit, lang, theme, .. } = style;
    let Some(changes) = &why.what_if else { return html! {} };
    let badge = |&WhatIf { cell, shortest, .. }: &WhatIf| {
        let verdict = limit.verdict(shortest);
        let ink = if matches!(verdict, Verdict::AtLimit | Verdict::Unsolvable) {
            theme.ink
        } else {
            theme.paper
        };
        let shortest = shortest.map_or("∞".into(), |moves| moves.to_string());
        let size = if shortest.chars().count() > 2 { 3.2 } else { 4.4 };
        let number = Type::new(4, ink).bold().centred().set((5, 6.5), &shortest);
        svg::group([
            svg::tooltip(&Page::WallChange { cell, shortest }.say(lang)),
            svg::rect((1.3, 1.8), (7.4, 6.4)).round_corners(1.6).fill(theme.of_verdict(verdict)),
            number.number("font-size", size),
        ])
        .moved(painter::corner(cell))
    };
    let shapes = painter::whole(board, 6.0, theme).with_all(changes.iter().map(badge));
    let occurs =
        |&verdict: &Verdict| changes.iter().any(|change| limit.verdict(change.shortest) == verdict);
    html! {
        section #walls {
            h2 { (both(&Page::WallMap)) }
            (board_svg(board.size(), &shapes))
            p { @for verdict in Verdict::ALL.into_iter().filter(occurs) { (verdict_chip(verdict, style)) " " } }
            p.note { (both(&Page::HowToReadMap)) }
        }
    }
}
