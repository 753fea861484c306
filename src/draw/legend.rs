//! The key to a drawing of the graph.

use super::painter::{self, Marble};
use super::path::Path;
use super::svg::{self, Element};
use super::{Theme, Type};
use crate::layout::{EdgeRole, Excerpt};
use crate::puzzle::Step;
use crate::text::Caption;

pub(crate) const WIN_MARK: char = '✓';
pub(crate) const LOSS_MARK: char = '✕';
pub(crate) const SWATCH_WIDTH: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Red,
    Blue,
    Hole,
    Solution,
    WinningTilt,
    LosingTilt,
    Dead,
    BackMove,
    Bottleneck,
}

impl Key {
    /// The keys to what the excerpt shows, and no others.
    pub fn needed(excerpt: &Excerpt<'_>) -> Vec<Self> {
        let any = |holds: &dyn Fn(_) -> bool| excerpt.shown().iter().any(|&id| holds(id));
        let keys = [
            (Self::Red, true),
            (Self::Blue, true),
            (Self::Hole, true),
            (Self::Solution, excerpt.solution_tilt(0).is_some()),
            (Self::WinningTilt, any(&|id| !excerpt.ending_letters(id, Step::Win).is_empty())),
            (Self::LosingTilt, any(&|id| !excerpt.ending_letters(id, Step::Loss).is_empty())),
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
            Self::LosingTilt => Caption::LosingTilt,
            Self::Dead => Caption::Dead,
            Self::BackMove => Caption::BackMove,
            Self::Bottleneck => Caption::Bottleneck,
        }
    }

    /// [`SWATCH_WIDTH`] wide and 20 high.
    pub fn swatch(self, theme: &Theme) -> Element {
        let enlarged = |shape: Element| shape.scaled(2).moved((8, 0));
        let mark = |colour, mark: char| {
            Type::new(15, colour).bold().centred().set((16, 15), &format!("L{mark}"))
        };
        let stroke = |colour, width| svg::line(Path::at((0, 10)).right(28), colour, width);
        match self {
            Self::Red => enlarged(Marble::Red.shape(theme)),
            Self::Blue => enlarged(Marble::Blue.shape(theme)),
            Self::Hole => enlarged(painter::hole(theme)),
            Self::Solution => stroke(theme.solution, 5),
            Self::WinningTilt => mark(theme.win, WIN_MARK),
            Self::LosingTilt => mark(theme.loss, LOSS_MARK),
            Self::Dead => {
                let tile = svg::rect((9, 1), (18, 18)).round_corners(3).fill(theme.rule);
                tile.stroke(theme.muted, 1).dashed(4, 3)
            }
            Self::BackMove => stroke(theme.faint, 2).dashed(5, 4),
            Self::Bottleneck => diamond(18, 10, theme),
        }
    }
}

/// The mark of a bottleneck.
pub(super) fn diamond(x: i32, y: i32, theme: &Theme) -> Element {
    let outline = Path::polygon([(x, y - 9), (x + 9, y), (x, y + 9), (x - 9, y)]);
    svg::path(outline).fill(theme.limit).stroke(theme.paper, 1.5)
}
