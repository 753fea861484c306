//! Text in Graphviz's labels.

use crate::draw::{Colour, Style, svg};

/// An entry of the legend: the colour of its sample, the sample, and what that means.
pub(super) type Entry = (Colour, String, String);

/// Escapes text for a label, backslashes too: Graphviz expands `\N` and `\G` even in HTML.
pub(super) fn escape(text: &str) -> String {
    svg::escape(text).replace('\\', r"\\")
}

pub(super) fn coloured(colour: Colour, text: &str) -> String {
    format!(r#"<FONT COLOR="{colour}">{}</FONT>"#, escape(text))
}

/// The attributes of text.
pub(super) fn lettering(style: Style<'_>) -> String {
    format!(r#"fontname="{}", fontcolor="{}""#, style.theme.font, style.theme.ink)
}
