//! What a program's answers to many boards have in common.

use itertools::Itertools;

use super::observation::{ENOUGH, MOSTLY, Measure, Observation, Share};
use crate::puzzle::{Problem, Question};
use crate::tools::judge::Case;
use crate::tools::judge::case::Route;
use crate::tools::judge::trial::Trial;

/// The percentage of boards on which a fault must show to count as common.
const OFTEN: usize = 15;

/// Looks for a fault in counting moves, which shows on many boards and has no one tilt to blame.
pub(super) fn of_count(log: &[Trial], survey: &[Trial], question: Question) -> Option<Observation> {
    let winnable = log.iter().filter(|trial| trial.case.has_win()).collect_vec();
    off_by(&winnable, question).or_else(|| wrong_count(log, survey, question))
}

fn off_by(winnable: &[&Trial], question: Question) -> Option<Observation> {
    let gaps =
        winnable.iter().filter_map(|trial| trial.wrong_number()?.checked_sub(trial.expected()));
    let (some, by) = gaps.sorted().dedup_with_count().max()?;
    let boards = Share { some, of: winnable.len() };
    (question.problem != Problem::Whether && some >= ENOUGH && boards.percent() >= MOSTLY)
        .then_some(Observation::OffBy { by, boards })
}

/// Detects a program that finds the right wins but often miscounts them. A fault in the rolling
/// would also gain or lose a win on some board.
fn wrong_count(log: &[Trial], survey: &[Trial], question: Question) -> Option<Observation> {
    let (mut too_high, mut too_low) = (0, 0);
    for trial in log.iter().filter(|trial| trial.fails()) {
        let printed = trial.wrong_number().filter(|&number| number != question.number(None))?;
        match trial.case.route() {
            Route::WithinLimit if printed > trial.expected() => too_high += 1,
            Route::WithinLimit => too_low += 1,
            Route::TooLong => {}
            Route::None => return None,
        }
    }
    let winnable = survey.iter().filter(|trial| trial.case.has_win()).collect_vec();
    let is_common = Share::of(&winnable, |trial| trial.fails()).percent() >= OFTEN;
    (is_common && too_high + too_low >= ENOUGH)
        .then_some(Observation::WrongCount { too_high, too_low })
}

/// Detects a search that only loses wins or finds them late. A common fault in the rolling would
/// also spoil a board of a single tilt, or gain a win somewhere.
pub(super) fn loses_routes(
    log: &[Trial],
    survey: &[Trial],
    question: Question,
) -> Option<Observation> {
    let is_lost_or_late = |trial: &Trial| {
        let is_worse = |printed| printed == question.number(None) || printed > trial.expected();
        trial.case.has_win() && trial.wrong_number().is_some_and(is_worse)
    };
    let single_tilts = log.iter().filter(|trial| Measure::Moves.of(&trial.case) == 1).collect_vec();
    let rolls_well = single_tilts.len() >= ENOUGH
        && single_tilts.iter().all(|trial| !trial.fails())
        && log.iter().filter(|trial| trial.fails()).all(is_lost_or_late);
    let alone = failed_without_blue(survey);
    let wins_longer = log.iter().any(|trial| {
        let claims_win = !trial.fails() || trial.wrong_number() != Some(question.number(None));
        Measure::Moves.of(&trial.case) > 1 && claims_win
    });
    (rolls_well && alone.some >= ENOUGH && alone.percent() >= OFTEN)
        .then_some(Observation::LosesRoutes { single_tilts: single_tilts.len(), wins_longer })
}

/// The share that it failed of the boards that have a win and on which blue is walled in.
fn failed_without_blue(trials: &[Trial]) -> Share {
    let is_control = |trial: &&Trial| trial.case.is_blue_walled_in() && trial.case.has_win();
    Share::of(&trials.iter().filter(is_control).collect_vec(), |trial| trial.fails())
}

/// The highest number printed, if the program fails only by printing numbers over the limit.
pub(super) fn over_limit(log: &[Trial], question: Question) -> Option<Observation> {
    let limit = question.limit.0.filter(|_| question.problem != Problem::Whether)?;
    let numbers = log.iter().filter(|trial| trial.fails()).map(Trial::wrong_number);
    let (lowest, highest) = numbers.minmax().into_option()?;
    (lowest? > limit.into()).then_some(Observation::OverLimit { printed: highest?, limit })
}

/// Finds the measure and bound that best separate the failed boards from the passed ones.
///
/// Any fault shows more often on large boards. So the bound must hold for the whole `log`, with its
/// shrunk boards, and most boards beyond it in the `survey` must fail.
pub(super) fn threshold(log: &[Trial], survey: &[Trial]) -> Option<Observation> {
    let failed = log.iter().filter(|trial| trial.fails()).collect_vec();
    // A search that ends too soon is still right where there is no win.
    let needs_win = failed.iter().all(|trial| trial.case.has_win());
    let could_fail = survey.iter().filter(|trial| trial.case.has_win() || !needs_win).collect_vec();
    let parting = |measure: Measure| {
        let least = failed.iter().map(|trial| measure.of(&trial.case)).min()?;
        let (below, beyond): (Vec<&Trial>, Vec<&Trial>) =
            could_fail.iter().partition(|trial| measure.of(&trial.case) < least);
        let percent = Share::of(&beyond, |trial| trial.fails()).percent();
        let parts = least >= measure.floor() && below.len() >= ENOUGH && percent >= measure.bar();
        parts.then_some((percent, measure, least))
    };
    let (_, measure, least) =
        Measure::ALL.into_iter().rev().filter_map(parting).max_by_key(|&(percent, ..)| percent)?;
    let passed = log.iter().filter(|trial| measure.of(&trial.case) < least).count();
    Some(Observation::Only { measure, least, passed })
}

impl Measure {
    /// All measures. Of two that separate the boards equally well, the earlier is reported.
    const ALL: [Self; 8] = [
        Self::NoWin,
        Self::NotSquare,
        Self::SameRow,
        Self::Rows,
        Self::Columns,
        Self::LongerSide,
        Self::Moves,
        Self::StatesBeforeWin,
    ];

    fn of(self, case: &Case) -> usize {
        let size = case.board.size();
        match self {
            Self::Rows => size.rows.into(),
            Self::Columns => size.columns.into(),
            Self::LongerSide => size.longer_side().into(),
            Self::Moves => case.truth.solution.as_ref().map_or(0, Vec::len),
            Self::StatesBeforeWin => case.states_before_win(),
            Self::NotSquare => (size.rows != size.columns).into(),
            Self::SameRow => (case.board.start().red.row == case.board.start().blue.row).into(),
            Self::NoWin => (!case.has_win()).into(),
        }
    }

    /// The lowest bound worth reporting. Any fault needs some room to show.
    fn floor(self) -> usize {
        match self {
            Self::Rows | Self::Columns | Self::LongerSide => 6,
            Self::Moves => 5,
            Self::StatesBeforeWin => 20,
            Self::NotSquare | Self::SameRow | Self::NoWin => 1,
        }
    }

    /// The percentage of the boards at or beyond the bound that must fail.
    fn bar(self) -> usize {
        match self {
            Self::NotSquare => 10,
            Self::SameRow => 20,
            Self::NoWin => 30,
            _ => MOSTLY,
        }
    }
}
