//! The options that every picture shares.

use anyhow::Result;
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::options::one_of;
use super::theme::ThemeArg;
use crate::draw::Style;
use crate::layout::{Direction, Fit};

// These options are global so that they may follow `census merge` too.
#[derive(Debug, Args)]
#[command(next_help_heading = "Picture")]
pub(super) struct PictureArgs {
    /// The size in CSS pixels: slide (1280x720), blog (700 wide), WIDTHxHEIGHT or WIDTH
    #[arg(long, global = true, value_name = "SIZE")]
    fit: Option<Fit>,

    /// Which way depth or time runs [default: the way that fits better]
    #[arg(long, global = true, value_parser = one_of(&[Direction::Right, Direction::Down], direction_name))]
    direction: Option<Direction>,

    /// The colours: light, dark, print (black on white, which spares toner), or a JSON file of your own
    #[arg(long, global = true, default_value = "light", value_parser = PathBufValueParser::new().try_map(ThemeArg::parse))]
    pub theme: ThemeArg,

    /// Leave out the background
    #[arg(long, global = true)]
    transparent: bool,

    /// A title in place of the usual one; an empty one leaves it out
    #[arg(long, global = true, value_name = "TEXT")]
    title: Option<String>,

    /// Leave out the legend
    #[arg(long, global = true)]
    no_legend: bool,

    /// Number the states of a graph, as `trace` and JSON do
    #[arg(long, global = true)]
    ids: bool,
}

fn direction_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "right",
        Direction::Down => "down",
    }
}

impl PictureArgs {
    pub fn apply<'a>(&'a self, style: Style<'a>) -> Result<Style<'a>> {
        let style = Style {
            fit: self.fit,
            direction: self.direction,
            title: self.title.as_deref(),
            theme: self.theme.theme()?,
            ..style
        };
        Ok(style.transparent(self.transparent).legend(!self.no_legend).ids(self.ids))
    }
}
