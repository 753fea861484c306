//! Pictures that come as a series: numbered frames, or an animation.

use super::refusal::{Objection, Refusal};
use super::unused::{self, Setting};
use crate::analysis::inside::Inside;
use crate::draw::reel::{Frame, Reel};
use crate::draw::{Style, animation, inside, search};
use crate::explore::trace::{Extent, Stride, Trace};
use crate::puzzle::{Board, Tilt};
use crate::text::Replayed;

#[allow(dead_code, reason = "only the command makes frames")]
#[derive(Debug, Clone, Copy)]
pub(crate) enum Series<'a> {
    Search(Extent, Stride),
    /// A replay of these tilts, or with `None` of the shortest solution.
    Replay(Option<&'a [Tilt]>),
    /// One move of such a replay, counted from 1.
    Inside(Option<&'a [Tilt]>, usize),
}

/// Which frames of a series to draw.
#[allow(dead_code, reason = "only the command makes frames")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Frames {
    /// One frame for each step.
    Stills,
    /// The frames between steps too, in which marbles roll.
    Animated,
    /// Only the frame that says how a search ends. Other series give their stills.
    Last,
}

#[allow(dead_code, reason = "only the command makes frames")]
pub(crate) struct Filmed<'a> {
    pub frames: Box<dyn Iterator<Item = Frame> + 'a>,
    pub notes: Vec<String>,
}

impl<'a> Series<'a> {
    #[allow(dead_code, reason = "only the command makes frames")]
    pub fn render(
        self,
        board: &'a Board,
        frames: Frames,
        style: Style<'a>,
    ) -> Result<Filmed<'a>, Refusal> {
        let is_animated = frames == Frames::Animated;
        let (Reel { frames, grown_to }, more): (_, &[Setting]) = match self {
            Self::Search(extent, stride) => {
                let trace = Trace::new(board, extent, style.max_states)?;
                let reel = search::reel(trace, stride, frames == Frames::Last, style);
                (reel, &[Setting::Direction, Setting::NoLegend, Setting::Ids])
            }
            Self::Replay(tilts) => {
                (animation::reel(board, replayed(board, tilts, style)?, is_animated, style), &[])
            }
            Self::Inside(tilts, number) => (
                inside::reel(board, inside_of(board, tilts, number, style)?, is_animated, style),
                &[],
            ),
        };
        match grown_to {
            Some(size) => Err(Refusal::too_small(size)),
            None => Ok(Filmed { frames, notes: unused::on_sheet(style, more) }),
        }
    }
}

pub(crate) fn replayed(
    board: &Board,
    tilts: Option<&[Tilt]>,
    style: Style<'_>,
) -> Result<Replayed, Refusal> {
    Ok(Replayed::new(board, tilts, style.limit, style.max_states, style.lang)?)
}

pub(crate) fn inside_of(
    board: &Board,
    tilts: Option<&[Tilt]>,
    number: usize,
    style: Style<'_>,
) -> Result<Inside, Refusal> {
    let rolls = replayed(board, tilts, style)?.play.rolls;
    match rolls.get(number.wrapping_sub(1)) {
        Some(&roll) => Ok(Inside::new(board.layout(), number, roll)),
        None => Err(Refusal(Objection::NoSuchMove { number, moves: rolls.len() })),
    }
}
