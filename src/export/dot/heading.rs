//! What a drawing says above itself: the title, the legend and the notes.

use itertools::Itertools;

use super::boards::Token;
use super::text::{coloured, escape};
use crate::draw::{Style, heading};
use crate::layout::Excerpt;

const KEYS_A_ROW: usize = 3;

/// A table for the graph's label, with `board` at its left.
pub(super) fn label(
    excerpt: &Excerpt<'_>,
    keys: Vec<(Token, String)>,
    board: Option<String>,
    type_size: u32,
    style: Style<'_>,
) -> String {
    let Style { lang, theme, .. } = style;
    let key = |((fill, sample), words): &(Token, String)| {
        format!(r#"<TD WIDTH="30"{fill}>{sample}</TD><TD ALIGN="LEFT">{}    </TD>"#, escape(words))
    };
    let key_rows = keys
        .chunks(KEYS_A_ROW)
        .map(|keys| format!("<TR>{}</TR>", keys.iter().map(key).join("")))
        .join("");
    let legend = format!(
        r#"<TABLE BORDER="0" ALIGN="LEFT" CELLSPACING="4" CELLPADDING="1">{key_rows}</TABLE>"#
    );
    let title = format!(
        r#"<FONT POINT-SIZE="{}"><B>{}</B></FONT>"#,
        type_size * 3 / 2,
        escape(&heading::title(style))
    );
    let titles = [title, coloured(theme.muted, &heading::subtitle(excerpt.selection, style))];
    let titles = titles.into_iter().filter(|_| style.title != Some(""));
    let notes = excerpt.notes(lang).into_iter().map(|note| coloured(theme.muted, &note));
    let lines = titles.chain(style.has_legend.then_some(legend)).chain(notes);
    let rows = lines.map(|line| format!(r#"<TR><TD ALIGN="LEFT">{line}</TD></TR>"#)).join("");
    // Graphviz refuses a table without rows.
    let words =
        (!rows.is_empty()).then(|| format!(r#"<TABLE BORDER="0" CELLSPACING="3">{rows}</TABLE>"#));
    match board.into_iter().chain(words).map(|part| format!("<TD>{part}</TD>")).join("") {
        parts if parts.is_empty() => parts,
        parts => format!(r#"<TABLE BORDER="0" CELLSPACING="12"><TR>{parts}</TR></TABLE>"#),
    }
}
