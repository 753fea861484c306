//! The key to a drawing of the graph.

use super::painter::{self, Marble};
use super::svg::Type;
use super::view::EdgeRole;
use super::{Excerpt, theme};
use crate::puzzle::Step;
use crate::text::Caption;

pub(super) const WIN_MARK: char = '✓';
pub(super) const LOSS_MARK: char = '✕';
pub(super) const SWATCH_WIDTH: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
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

    /// SVG, [`SWATCH_WIDTH`] wide and 20 high.
    pub fn swatch(self) -> String {
        let enlarged = |shape: String| format!(r#"<g transform="translate(8) scale(2)">{shape}</g>"#);
        let mark = |colour, mark: char| Type::new(15, colour).bold().centred().set(16, 15, &format!("L{mark}"));
        match self {
            Self::Red => enlarged(Marble::Red.shape()),
            Self::Blue => enlarged(Marble::Blue.shape()),
            Self::Hole => enlarged(painter::hole()),
            Self::Solution => format!(r#"<path d="M0 10h28" stroke="{}" stroke-width="5"/>"#, theme::SOLUTION),
            Self::WinningTilt => mark(theme::WIN, WIN_MARK),
            Self::LosingTilt => mark(theme::LOSS, LOSS_MARK),
            Self::Dead => format!(
                r#"<rect x="9" y="1" width="18" height="18" rx="3" fill="{}" stroke="{}" stroke-dasharray="4 3"/>"#,
                theme::RULE,
                theme::MUTED
            ),
            Self::BackMove => {
                format!(r#"<path d="M0 10h28" stroke="{}" stroke-width="2" stroke-dasharray="5 4"/>"#, theme::FAINT)
            }
            Self::Bottleneck => diamond(18, 10),
        }
    }
}

/// The mark of a bottleneck.
pub(super) fn diamond(x: i32, y: i32) -> String {
    format!(
        r#"<path d="M{x} {}l9 9-9 9-9-9z" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
        y - 9,
        theme::LIMIT,
        theme::PAPER
    )
}
