//! Narrowing a wrong answer down to one tilt, by giving the program other states of the same board
//! as their start, and the same board turned round.

use std::io;

use itertools::Itertools;

use super::lab::Lab;
use super::observation::{ENOUGH, MOSTLY, Observation, Share};
use crate::puzzle::plain::{self, Roll};
use crate::puzzle::symmetry::Symmetry;
use crate::puzzle::{Board, Cell, Outcome, Playthrough, Problem, Size, State, Tilt};
use crate::tools::judge::trial::Trial;

/// The most tilts along which a false claim is followed.
const LONGEST_CHASE: usize = 30;

/// Walks the solution back from the win, to the first state from which the program fails.
pub(super) fn blame_tilt(lab: &mut Lab<'_>, failed: &Trial) -> io::Result<Option<Observation>> {
    let board = &failed.case.board;
    let solution = failed.case.truth.solution.as_deref().unwrap_or_default();
    for (index, roll) in Playthrough::new(board, solution).rolls.into_iter().enumerate().rev() {
        let Some(from) = lab.try_board(started_at(board, roll.from))? else { return Ok(None) };
        if false_claim(&from).is_some() {
            return chase(lab, from);
        } else if from.fails() {
            let is_number = from.wrong_number().is_some();
            return Ok(is_number.then_some(Observation::WrongTilt { step: index + 1, roll, from }));
        }
    }
    chase(lab, failed.clone())
}

/// The number that it printed, if that claims a win in fewer moves than any takes.
fn false_claim(trial: &Trial) -> Option<i64> {
    let claimed = trial.wrong_number().filter(|&number| number > 0)?;
    let question = trial.case.truth.question;
    let most = match question.problem {
        Problem::Whether => Some(u32::MAX).filter(|_| claimed == 1)?,
        _ => u32::try_from(claimed).ok().filter(|&moves| moves <= question.limit.most())?,
    };
    plain::shortest(&trial.case.board, most).is_none().then_some(claimed)
}

/// Follows a false claim along real tilts, for as long as the program keeps it up.
fn chase(lab: &mut Lab<'_>, mut from: Trial) -> io::Result<Option<Observation>> {
    let mut visited = Vec::new();
    while let Some(claimed) = false_claim(&from).filter(|_| visited.len() < LONGEST_CHASE) {
        let board = from.case.board.clone();
        visited.push(board.start());
        let rolls = Tilt::ALL.map(|tilt| plain::roll(board.layout(), board.start(), tilt));
        let then = if lab.question.problem == Problem::Whether { claimed } else { claimed - 1 };
        let mut onward = Vec::new();
        for roll in rolls.iter().filter(|_| then > 0) {
            let Outcome::Move(to) = roll.outcome else { continue };
            let Some(next) = lab.try_board(started_at(&board, to))? else { return Ok(None) };
            onward.extend((next.wrong_number() == Some(then)).then_some(next));
        }
        if onward.is_empty() {
            return Ok(Some(Observation::FalseWin { claimed, rolls, from }));
        }
        let is_new = |next: &Trial| !visited.contains(&next.case.board.start());
        let Some(next) = onward.into_iter().find(is_new) else { break };
        from = next;
    }
    Ok(None)
}

fn is_delicate(roll: &Roll) -> bool {
    roll.outcome == Outcome::Loss || roll.marbles_meet()
}

/// Names a direction for the `tilt` that was blamed, if the board's orientations agree on one and
/// the program is seen to work without it.
pub(super) fn blame_direction(
    lab: &mut Lab<'_>,
    tilt: &Observation,
    surveyed: usize,
) -> io::Result<Option<Observation>> {
    let (failed, suspects) = match tilt {
        Observation::WrongTilt { from, roll, .. } => (from, vec![*roll]),
        Observation::FalseWin { from, rolls, .. } => {
            (from, rolls.iter().copied().filter(is_delicate).collect())
        }
        _ => return Ok(None),
    };
    let (mut failing, mut passing) = (Vec::new(), Vec::new());
    for symmetry in Symmetry::all() {
        let Some(image) = lab.try_board(symmetry.board(&failed.case.board))? else {
            return Ok(None);
        };
        if image.fails() { failing.push(symmetry) } else { passing.push(symmetry) }
    }
    let explains = |&roll: &Roll| {
        let turned = |&symmetry: &Symmetry| image_of(roll.tilt, symmetry);
        let tilts = failing.iter().map(turned).sorted().dedup().collect_vec();
        let is_exact = !passing.iter().map(turned).any(|tilt| tilts.contains(&tilt));
        // Programs copy code by direction or by axis. Any other set is due to the search's order.
        let is_one_way =
            matches!(tilts[..], [_] | [Tilt::Down, Tilt::Up] | [Tilt::Left, Tilt::Right]);
        (is_exact && is_one_way).then_some((roll, tilts))
    };
    let explanations = suspects.iter().filter_map(explains).dedup_by(|one, other| one.1 == other.1);
    let agreed = explanations.exactly_one().ok();
    let shown = agreed.filter(|(roll, tilts)| works_without(roll, tilts, &lab.log()[..surveyed]));
    Ok(shown.map(|(roll, tilts)| Observation::Direction { roll, tilts }))
}

/// Whether it solves most boards of several moves that need no roll like `suspect` along `tilts`.
/// A program that rolls no marble at all can pass half the orientations of one board by chance.
fn works_without(suspect: &Roll, tilts: &[Tilt], survey: &[Trial]) -> bool {
    let is_like_suspect = |roll: &Roll| {
        tilts.contains(&roll.tilt) && (roll.marbles_meet() || !suspect.marbles_meet())
    };
    let does_without = |trial: &&Trial| {
        let solution = trial.case.truth.solution.as_deref().unwrap_or_default();
        let rolls = Playthrough::new(&trial.case.board, solution).rolls;
        rolls.len() > 1 && !rolls.iter().any(is_like_suspect)
    };
    let passed = Share::of(&survey.iter().filter(does_without).collect_vec(), |one| !one.fails());
    passed.of >= ENOUGH && passed.percent() >= MOSTLY
}

fn image_of(tilt: Tilt, symmetry: Symmetry) -> Tilt {
    let size = Size { rows: 3, columns: 3 };
    let centre = Cell { row: 1, column: 1 };
    let image = symmetry.cell(size, centre.neighbour(tilt));
    let leads_there = |&other: &Tilt| centre.neighbour(other) == image;
    Tilt::ALL.into_iter().find(leads_there).expect("a symmetry keeps neighbours together")
}

fn started_at(board: &Board, state: State) -> Board {
    Board::on(board.layout().clone(), state).expect("marbles come to rest on floor")
}
