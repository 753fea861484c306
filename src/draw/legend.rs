//! The key to a drawing of the graph.

use super::painter;
use super::path::Path;
use super::sheet::LegendEntry;
use super::svg::{self, Element, group};
use super::{Colour, Style, Theme, glyph};
use crate::layout::{EdgeRole, Excerpt};
use crate::puzzle::{Limit, Marble, Step, Tilt};
use crate::text::{Caption, Say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Red,
    Blue,
    Hole,
    Solution,
    WinningTilt,
    LateTilt,
    LosingTilt,
    Dead,
    BackMove,
    Bottleneck,
}

impl Key {
    /// The keys to what the excerpt shows, and no others.
    pub fn needed(excerpt: &Excerpt<'_>, limit: Limit) -> Vec<Self> {
        let any = |holds: &dyn Fn(_) -> bool| excerpt.shown().iter().any(|&id| holds(id));
        let wins = |id, is_in_time: bool| {
            !excerpt.endings(id, Step::Win).is_empty()
                && excerpt.is_in_time(id, limit) == is_in_time
        };
        let keys = [
            (Self::Red, true),
            (Self::Blue, true),
            (Self::Hole, true),
            (Self::Solution, excerpt.solution_tilt(0).is_some()),
            (Self::WinningTilt, any(&|id| wins(id, true))),
            (Self::LateTilt, any(&|id| wins(id, false))),
            (Self::LosingTilt, any(&|id| !excerpt.endings(id, Step::Loss).is_empty())),
            (Self::Dead, any(&|id| excerpt.is_dead(id))),
            (Self::BackMove, excerpt.edges().any(|edge| edge.role == EdgeRole::Back)),
        ];
        keys.into_iter().filter_map(|(key, needed)| needed.then_some(key)).collect()
    }

    pub fn caption(self) -> Caption {
        match self {
            Self::Red => Caption::Red,
            Self::Blue => Caption::Blue,
            Self::Hole => Caption::Hole,
            Self::Solution => Caption::Solution,
            Self::WinningTilt => Caption::WinningTilt,
            Self::LateTilt => Caption::LateTilt,
            Self::LosingTilt => Caption::LosingTilt,
            Self::Dead => Caption::Dead,
            Self::BackMove => Caption::BackMove,
            Self::Bottleneck => Caption::Bottleneck,
        }
    }

    pub fn entry(self, style: Style<'_>) -> LegendEntry {
        LegendEntry::new(self.sample(style.theme), self.caption().say(style.lang))
    }

    /// The key's sample, centred on the origin and within 28 by 20 pixels.
    fn sample(self, theme: &Theme) -> Element {
        let enlarged = |shape: Element| shape.scaled(2).moved((-10, -10));
        let ending = |colour, mark: Element| {
            group([glyph::tilt(Tilt::Left, 12.0, colour).moved((-7, 0)), mark.moved((7, 0))])
        };
        match self {
            Self::Red => enlarged(Marble::Red.shape(theme)),
            Self::Blue => enlarged(Marble::Blue.shape(theme)),
            Self::Hole => enlarged(painter::hole(theme)),
            Self::Solution => stroke(theme.solution, 5),
            Self::WinningTilt => ending(theme.win, glyph::tick(12.0, theme.win)),
            Self::LateTilt => ending(theme.limit, glyph::tick(12.0, theme.limit)),
            Self::LosingTilt => ending(theme.loss, glyph::cross(12.0, theme.loss)),
            Self::Dead => {
                let tile = svg::rect((-9, -9), (18, 18)).round_corners(3).fill(theme.rule);
                tile.stroke(theme.muted, 1).dashed(4, 3)
            }
            Self::BackMove => stroke(theme.blue_edge, 2).dashed(6, 3),
            Self::Bottleneck => bottleneck(theme),
        }
    }
}

pub(super) fn bottleneck(theme: &Theme) -> Element {
    glyph::diamond(18.0).fill(theme.limit).stroke(theme.paper, 1.5)
}

/// The sample of a move that is drawn as a plain line.
pub(super) fn stroke(colour: Colour, width: impl Into<f64>) -> Element {
    svg::line(Path::at((-12, 0)).right(24), colour, width)
}
