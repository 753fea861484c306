//! Text in Graphviz's labels.

use crate::draw::{Colour, Style, svg};

/// Escapes text for a label, backslashes too: Graphviz expands `\N` and `\G` even in HTML.
pub(super) fn escape(text: &str) -> String {
    svg::escape(text).replace('\\', r"\\")
}

pub(super) fn coloured(colour: Colour, text: &str) -> String {
    format!(r#"<FONT COLOR="{colour}">{}</FONT>"#, escape(text))
}

/// The attributes of the whole drawing that every look shares.
pub(super) fn paper(style: Style<'_>) -> String {
    let paper =
        if style.is_transparent { "transparent".into() } else { style.theme.paper.to_string() };
    format!(r#"pad=0.3, bgcolor="{paper}", {}, labelloc=t, labeljust=l"#, lettering(style))
}

/// The attributes of text. They name a single font, since viz-js warns at a list.
pub(super) fn lettering(style: Style<'_>) -> String {
    format!(r#"fontname="Helvetica", fontcolor="{}""#, style.theme.ink)
}
