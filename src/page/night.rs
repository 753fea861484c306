//! A page in the dark. Its pictures are drawn once, in the light theme, and rules of style repaint
//! them. So they print in the light theme, whatever the screen shows.

use itertools::Itertools;

use crate::draw::{Colour, Palette, Theme};

/// The page's colours as CSS properties, by day and by night, and the rules for its pictures.
pub(super) fn style_sheet() -> String {
    let (light, dark) = (&Theme::LIGHT, Palette::Dark.theme());
    let black_text = (Colour(0), dark.ink);
    let pairs = light.colours().into_iter().zip(dark.colours()).chain([black_text]);
    format!("{}\n{}\n{}\n", properties(light), in_the_dark(&properties(dark)), repainting(pairs))
}

/// Rules that put the second colour of each pair for the first.
pub(super) fn repainting(pairs: impl Iterator<Item = (Colour, Colour)>) -> String {
    let rule = |(light, dark)| {
        format!(r#"[fill="{light}"]{{fill:{dark}}}[stroke="{light}"]{{stroke:{dark}}}"#)
    };
    in_the_dark(&pairs.map(rule).join(""))
}

fn in_the_dark(rules: &str) -> String {
    format!("@media screen and (prefers-color-scheme:dark){{{rules}}}")
}

fn properties(theme: &Theme) -> String {
    let colours = [
        ("paper", theme.paper),
        ("ink", theme.ink),
        ("muted", theme.muted),
        ("rule", theme.rule),
        ("accent", theme.live),
        ("red", theme.red),
        ("solution", theme.solution),
        ("win", theme.win),
        ("loss", theme.loss),
        ("limit", theme.limit),
        ("dead", theme.dead),
    ];
    format!(":root{{{}}}", colours.map(|(name, colour)| format!("--{name}:{colour};")).concat())
}
