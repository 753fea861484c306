//! The board with the answer written on each cell whose change would alter it.

use maud::{Markup, html};

use super::{board_svg, both, verdict_chip};
use crate::analysis::{Explanation, WhatIf};
use crate::export::{painter, svg, theme};
use crate::puzzle::{Board, Limit, Verdict};
use crate::text::{Lang, Page, Say};

pub(super) fn section(board: &Board, why: &Explanation, limit: Limit, lang: Lang) -> Markup {
    let Some(changes) = &why.what_if else { return html! {} };
    let badge = |&WhatIf { cell, shortest, .. }: &WhatIf| {
        let verdict = limit.verdict(shortest);
        let ink = if matches!(verdict, Verdict::AtLimit | Verdict::Unsolvable) { theme::INK } else { theme::PAPER };
        let shortest = shortest.map_or("∞".into(), |moves| moves.to_string());
        let size = if shortest.chars().count() > 2 { 3.2 } else { 4.4 };
        let shape = format!(
            r#"<title>{}</title><rect x="1.3" y="1.8" width="7.4" height="6.4" rx="1.6" fill="{}"/><text x="5" y="6.5" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{ink}">{shortest}</text>"#,
            svg::escape(&Page::WallChange { cell, shortest: shortest.clone() }.say(lang)),
            theme::of_verdict(verdict),
        );
        painter::on_cell(cell, &shape)
    };
    let shapes = painter::whole(board) + &changes.iter().map(badge).collect::<String>();
    let occurs = |&verdict: &Verdict| changes.iter().any(|change| limit.verdict(change.shortest) == verdict);
    html! {
        section #walls {
            h2 { (both(&Page::WallMap)) }
            (board_svg(board.size(), &shapes))
            p { @for verdict in Verdict::ALL.into_iter().filter(occurs) { (verdict_chip(verdict)) " " } }
            p.note { (both(&Page::HowToReadMap)) }
        }
    }
}
