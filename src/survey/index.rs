//! The sortable table of many boards.

use maud::{Markup, PreEscaped, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Listed;
use super::words::Surveyed;
use crate::analysis::Histogram;
use crate::draw::{Style, Theme, painter, svg};
use crate::page::lesson::PAGE;
use crate::page::shell::{board_svg, both, each_language, shell, verdict_chip};
use crate::text::{Caption, Count, Say, grouped, printable};

/// A browser crawls beyond this many thumbnails.
const MOST_ROWS: usize = 2000;
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// `has_lessons` says whether each board has a folder with a page to link to.
pub(crate) fn index(boards: &[Listed<'_>], has_lessons: bool, style: Style<'_>) -> String {
    let histogram: Histogram = boards.iter().map(|listed| listed.digest.shortest).collect();
    let count = Count::Boards(histogram.boards());
    let heading = html! { h1 { (both(&Surveyed::Boards)) } p { (both(&count)) } };
    let columns = [
        both(&Surveyed::Board),
        both(&Surveyed::Size),
        both(&Surveyed::Verdict),
        both(&Surveyed::Shortest),
        both(&Caption::States),
        both(&Surveyed::Why),
    ];
    let main = html! {
        section #answers { (each_language(|lang| PreEscaped(histogram.svg(style.lang(lang))))) }
        section #boards {
            p.help { (both(&Surveyed::HowToSort)) }
            @if boards.len() > MOST_ROWS {
                p.notice { (both(&Surveyed::RowsLeftOut { shown: grouped(MOST_ROWS as u64), boards: count })) }
            }
            table {
                thead { tr { @for column in &columns { th scope="col" { button type="button" { (column) } } } } }
                tbody { @for listed in boards.iter().take(MOST_ROWS) { (row(listed, has_lessons, style.theme)) } }
            }
        }
    };
    shell(&Surveyed::Boards.say(style.lang), style, &heading, &main, include_str!("index.js"))
}

fn row(&Listed { name, board, digest }: &Listed<'_>, has_lesson: bool, theme: &Theme) -> Markup {
    let shapes = svg::group([painter::layout(board.layout(), 0, theme)])
        .with_all(painter::marbles(board.start(), theme));
    let link = has_lesson.then(|| format!("{}/{PAGE}", utf8_percent_encode(name, RESERVED)));
    let shortest = digest.shortest.map_or("∞".into(), |moves| moves.to_string());
    html! {
        tr {
            td { a.named href=[link] { (board_svg(board.size(), &shapes)) span { (printable(name)) } } }
            td data-key=(board.size().area()) { (board.size()) }
            td data-key=(digest.verdict as u8) { (verdict_chip(digest.verdict, theme)) }
            td.number data-key=(digest.shortest.unwrap_or(u32::MAX)) { (shortest) }
            td.number data-key=(digest.states) { (grouped(digest.states as u64)) }
            td { (both(digest)) }
        }
    }
}
