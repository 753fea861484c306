//! What a program's answers to many boards have in common.

use itertools::Itertools;

use super::Case;
use super::case::Route;
use super::observation::{Measure, Observation, Place, Share};
use super::trial::{Failure, Grade, Trial};
use crate::puzzle::{Problem, Question};

/// Fewer boards than this make no pattern.
const ENOUGH: usize = 8;
/// How many in a hundred make a rule, where a second fault or an edge may break it.
const MOSTLY: usize = 70;
const OFTEN: usize = 15;

/// Faults of the output, which show on board after board and leave no one tilt to blame.
pub(super) fn of_output(log: &[Trial], survey: &[Trial], question: Question) -> Vec<Observation> {
    let (winnable, unwinnable): (Vec<_>, Vec<_>) =
        log.iter().partition(|trial| trial.case.has_win());
    let patterns = [
        no_output(log),
        extra_text(log),
        bad_exit(log),
        never_wins(&winnable, question)
            .or_else(|| off_by(&winnable, question))
            .or_else(|| wrong_count(log, survey, question)),
        wrong_failure_value(&unwinnable),
    ];
    patterns.into_iter().flatten().collect()
}

fn no_output(log: &[Trial]) -> Option<Observation> {
    let is_silent = |trial: &Trial| {
        matches!(trial.failure, Some(Failure::Garbled)) && trial.run.stdout.trim_ascii().is_empty()
    };
    log.iter().all(is_silent).then_some(Observation::NoOutput { boards: log.len() })
}

fn extra_text(log: &[Trial]) -> Option<Observation> {
    let garbled = log.iter().filter(|trial| matches!(trial.failure, Some(Failure::Garbled)));
    let outputs = garbled.map(|trial| (trial.run.printed(), trial.expected().to_string()));
    let outputs = outputs.filter(|(printed, _)| !printed.trim().is_empty()).collect_vec();
    // Of equals the last is taken, and a fixed place says more than some line.
    let (place, right) = [Place::OwnLine, Place::FirstNumber, Place::LastNumber]
        .into_iter()
        .map(|place| (place, Share::of(&outputs, |(text, answer)| place.holds(answer, text))))
        .max_by_key(|(_, right)| right.some)?;
    (right.percent() > 50).then_some(Observation::ExtraText { place, right })
}

impl Place {
    fn holds(self, answer: &str, text: &str) -> bool {
        let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let mut numbers = words.filter(|word| word.parse::<i64>().is_ok());
        match self {
            Self::LastNumber => numbers.next_back() == Some(answer),
            Self::FirstNumber => numbers.next() == Some(answer),
            Self::OwnLine => text.lines().any(|line| line.trim() == answer),
        }
    }
}

fn bad_exit(log: &[Trial]) -> Option<Observation> {
    let crashed = log.iter().filter(|trial| trial.grade() == Grade::RuntimeError).collect_vec();
    let right = Share::of(&crashed, |trial| trial.printed_right_answer());
    if right.percent() >= MOSTLY {
        return Some(Observation::BadExit { right });
    }
    (crashed.len() == log.len()).then_some(Observation::AlwaysCrashes { boards: log.len() })
}

fn never_wins(winnable: &[&Trial], question: Question) -> Option<Observation> {
    let gives_up = |trial: &&Trial| trial.wrong_number() == Some(question.number(None));
    (winnable.len() >= ENOUGH && winnable.iter().all(gives_up))
        .then_some(Observation::NeverWins { boards: winnable.len() })
}

fn off_by(winnable: &[&Trial], question: Question) -> Option<Observation> {
    let gaps =
        winnable.iter().filter_map(|trial| trial.wrong_number()?.checked_sub(trial.expected()));
    let (some, by) = gaps.sorted().dedup_with_count().max()?;
    let boards = Share { some, of: winnable.len() };
    (question.problem != Problem::Whether && some >= ENOUGH && boards.percent() >= MOSTLY)
        .then_some(Observation::OffBy { by, boards })
}

/// A fault in the rolling gains or loses a win on some board. One in the counting does neither,
/// though it shows often.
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

/// Whether blue has a part in the fault.
pub(super) fn with_blue_walled_in(log: &[Trial]) -> Option<Observation> {
    let is_control = |trial: &&Trial| trial.case.is_blue_walled_in() && trial.case.has_win();
    let failed = Share::of(&log.iter().filter(is_control).collect_vec(), |trial| trial.fails());
    (failed.of >= ENOUGH).then_some(Observation::BlueWalledIn { failed })
}

fn wrong_failure_value(unwinnable: &[&Trial]) -> Option<Observation> {
    let printed = unwinnable.iter().map(|trial| trial.wrong_number()).all_equal_value().ok()??;
    (unwinnable.len() >= ENOUGH)
        .then_some(Observation::WrongFailureValue { printed, boards: unwinnable.len() })
}

/// The highest number printed, if the limit forbids it.
pub(super) fn over_limit(log: &[Trial], question: Question) -> Option<Observation> {
    let limit = question.limit.0.filter(|_| question.problem != Problem::Whether)?;
    let printed = log.iter().filter_map(Trial::wrong_number).max()?;
    (printed > limit.into()).then_some(Observation::OverLimit { printed, limit })
}

/// The measure that best parts the failed boards from the passed.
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
    /// Of two that part the boards equally well, the earlier is told.
    const ALL: [Self; 7] = [
        Self::NoWin,
        Self::NotSquare,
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
            Self::NoWin => (!case.has_win()).into(),
        }
    }

    /// A lower bound than this says only that a fault needs some room to show.
    fn floor(self) -> usize {
        match self {
            Self::Rows | Self::Columns | Self::LongerSide => 6,
            Self::Moves => 5,
            Self::StatesBeforeWin => 20,
            Self::NotSquare | Self::NoWin => 1,
        }
    }

    /// How many in a hundred of the boards beyond the bound must fail.
    fn bar(self) -> usize {
        match self {
            Self::NotSquare => 10,
            Self::NoWin => 30,
            _ => MOSTLY,
        }
    }
}
