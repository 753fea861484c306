//! The chapters of a solution, which part red's own runs and the brakes from the rest.

use super::lone_routes::LoneRoutes;
use crate::puzzle::Board;
use crate::puzzle::plain::Roll;

/// What happens in a [`Chapter`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChapterKind {
    /// Moves before a run or a brake in which red does not simply take its own shortest route.
    Setup,
    /// Red rolls as it would alone, by a shortest route to the hole or to the next brake.
    Run,
    /// One move, in which red stops against blue. Alone, it could not have finished in time.
    Brake,
}

/// A stretch of a solution. Moves count from 1, and both ends are included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// What happens in the chapter.
    pub kind: ChapterKind,
    /// The chapter's first move.
    pub from: usize,
    /// The chapter's last move.
    pub to: usize,
}

/// Finds the chapters from the end: the run to the hole, the brake that made it possible, and then
/// the same again with red's cell before that brake as the goal. `rolls` must end in a win.
pub(crate) fn chapters(board: &Board, rolls: &[Roll]) -> Vec<Chapter> {
    let (layout, mut chapters) = (board.layout(), Vec::new());
    let (mut goal, mut end) = (board.hole(), rolls.len());
    while end > 0 {
        let alone = LoneRoutes::to(goal, layout);
        let is_reds_own = |&step: &usize| {
            let Roll { from, to, tilt, .. } = rolls[step - 1];
            alone.moves_from(from.red) == Some(end - step + 1)
                && layout.lone_stop(from.red, tilt) == to.red
        };
        let brake = alone.last_brake(&rolls[..end]);
        let first = brake.map_or(1, |step| step + 1);
        let run = (first..=end).rev().take_while(is_reds_own).last().unwrap_or(end + 1);

        chapters.push(Chapter { kind: ChapterKind::Run, from: run, to: end });
        chapters.push(Chapter { kind: ChapterKind::Setup, from: first, to: run - 1 });
        let Some(step) = brake else { break };
        chapters.push(Chapter { kind: ChapterKind::Brake, from: step, to: step });
        (goal, end) = (rolls[step - 1].from.red, step - 1);
    }
    chapters.retain(|chapter| chapter.from <= chapter.to);
    chapters.reverse();
    chapters
}
