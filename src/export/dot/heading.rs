//! What a drawing says above itself: the title, the legend and the notes.

use itertools::{Itertools, chain};

use super::boards::{self, RULED_CELL};
use super::paper::{Paper, TYPE};
use super::text::{Entry, coloured};
use crate::draw::{Colour, Style, Type, heading};
use crate::layout::Excerpt;

/// The size of the title, in sizes of type.
const TITLE: f64 = 1.45;
/// The most of the heading's width that the board may take.
const BOARD_SHARE: f64 = 0.55;

/// A table for the graph's label. Where the states do not show the board, it stands at the left.
pub(super) fn label(
    excerpt: &Excerpt<'_>,
    keys: &[Entry],
    needs_board: bool,
    paper: Paper<'_>,
) -> String {
    let (style @ Style { lang, theme, .. }, board) = (paper.style, excerpt.selection.graph.board());
    let board_width = (f64::from(board.size().columns) * RULED_CELL + 2.0) * TYPE;
    let has_board = needs_board && board_width <= BOARD_SHARE * paper.heading_width;
    let board = if has_board { boards::ruled(board, paper) } else { None };
    let width = paper.heading_width - TYPE - if board.is_some() { board_width } else { 0.0 };

    let lines = |face: Type, colour: Colour, words: &str| {
        face.wrap(words, width as i32).into_iter().map(move |line| coloured(colour, &line))
    };
    let plain = Type::new(TYPE as i32, theme.ink);
    let title = lines(
        Type::new((TITLE * TYPE) as i32, theme.ink).bold(),
        theme.ink,
        &heading::title(style),
    )
    .map(|line| format!(r#"<FONT POINT-SIZE="{}"><B>{line}</B></FONT>"#, paper.ems(TITLE)));
    let subtitle = lines(plain, theme.muted, &heading::subtitle(excerpt.selection, style));
    let titles = title.chain(subtitle).filter(|_| style.title != Some(""));
    let legend = legend(keys, width, paper).into_iter().filter(|_| style.has_legend);
    let notes = lines(plain, theme.muted, &excerpt.notes(lang).join(" "));
    let row = |line| format!(r#"<TR><TD ALIGN="LEFT">{line}</TD></TR>"#);
    let rows = chain!(titles, legend, notes).map(row).join("");
    // Graphviz refuses a table without rows.
    let words = (!rows.is_empty()).then(|| table(&rows, paper.ems(0.35)));
    match board.into_iter().chain(words).map(|part| format!("<TD>{part}</TD>")).join("") {
        parts if parts.is_empty() => parts,
        parts => table(&format!("<TR>{parts}</TR>"), paper.ems(0.4)),
    }
}

/// The keys, in lines of at most this width.
fn legend(keys: &[Entry], width: f64, paper: Paper<'_>) -> Vec<String> {
    const SPACE: &str = "    ";
    let ink = paper.style.theme.ink;
    let (mut lines, mut free): (Vec<Vec<String>>, f64) = (Vec::new(), 0.0);
    for (colour, sample, words) in keys {
        let length =
            f64::from(Type::new(TYPE as i32, ink).width(&format!("{sample} {words}{SPACE}")));
        if length > free {
            lines.push(Vec::new());
            free = width;
        }
        free -= length;
        let key =
            format!("<B>{}</B>{}", coloured(*colour, sample), coloured(ink, &format!(" {words}")));
        lines.last_mut().into_iter().for_each(|line| line.push(key.clone()));
    }
    lines.iter().map(|line| line.join(SPACE)).collect()
}

fn table(rows: &str, spacing: u32) -> String {
    format!(
        r#"<TABLE BORDER="0" CELLSPACING="{}" CELLPADDING="0">{rows}</TABLE>"#,
        spacing.min(127)
    )
}
