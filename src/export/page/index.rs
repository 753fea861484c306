//! The sortable table of many boards.

use maud::{Markup, PreEscaped, html};

use super::{board_svg, both, each_language, shell, verdict_chip};
use crate::analysis::{Digest, Histogram};
use crate::export::{chart, painter};
use crate::puzzle::{Board, Limit};
use crate::text::{Caption, Count, Lang, Page, Say, grouped, printable};

/// A browser crawls beyond this many thumbnails.
const MOST_ROWS: usize = 2000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Listed<'a> {
    pub name: &'a str,
    pub board: &'a Board,
    pub digest: &'a Digest,
}

/// `has_lessons` says whether each board has a folder with a page to link to.
pub(crate) fn index(boards: &[Listed<'_>], has_lessons: bool, limit: Limit, lang: Lang) -> String {
    let histogram: Histogram = boards.iter().map(|listed| listed.digest.shortest).collect();
    let count = Count::Boards(histogram.boards());
    let heading = html! { h1 { (both(&Page::Boards)) } p { (both(&count)) } };
    let columns = [Caption::Board, Caption::Size, Caption::Verdict, Caption::Shortest, Caption::States, Caption::Why];
    let main = html! {
        section #answers { (each_language(|lang| PreEscaped(chart::answers(&histogram, limit, lang)))) }
        section #boards {
            p.help { (both(&Page::HowToSort)) }
            @if boards.len() > MOST_ROWS {
                p.notice { (both(&Page::RowsLeftOut { shown: grouped(MOST_ROWS as u64), boards: count })) }
            }
            table {
                thead { tr { @for column in &columns { th scope="col" { button type="button" { (both(column)) } } } } }
                tbody { @for listed in boards.iter().take(MOST_ROWS) { (row(listed, has_lessons)) } }
            }
        }
    };
    shell(&Page::Boards.say(lang), lang, &heading, &main, include_str!("index.js"))
}

fn row(&Listed { name, board, digest }: &Listed<'_>, has_lesson: bool) -> Markup {
    let thumbnail = board_svg(board.size(), &(painter::layout(board.layout(), 0) + &painter::marbles(board.start())));
    html! {
        tr {
            td { a.named href=[has_lesson.then(|| format!("{}/index.html", percent_encoded(name)))] { (thumbnail) span { (printable(name)) } } }
            td data-key=(board.size().area()) { (board.size()) }
            td data-key=(digest.verdict as u8) { (verdict_chip(digest.verdict)) }
            td.number data-key=(digest.shortest.unwrap_or(u32::MAX)) { (digest.shortest.map_or("∞".into(), |moves| moves.to_string())) }
            td.number data-key=(digest.states) { (grouped(digest.states as u64)) }
            td { (both(digest)) }
        }
    }
}

fn percent_encoded(name: &str) -> String {
    let encode = |byte: u8| match byte {
        b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    name.bytes().map(encode).collect()
}
