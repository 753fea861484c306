//! What a teacher would ask of a failing program before looking at any one board.

use itertools::Itertools;

use super::observation::{ENOUGH, MOSTLY, Observation, Share};
use crate::puzzle::Question;
use crate::tools::judge::trial::{Grade, Trial};

/// Does the output depend on the board at all?
pub(super) fn same_on_every_board(log: &[Trial]) -> Option<Observation> {
    let ended = log.iter().filter(|trial| !trial.grade().is_costly()).collect_vec();
    let boards = ended.len();
    let reads_input = log.iter().any(|trial| trial.run.read_input);
    let output = ended.iter().map(|trial| trial.run.stdout.trim_ascii()).all_equal_value();
    if boards < ENOUGH || bad_exit(log).is_some() {
        None
    } else if ended.iter().all(|trial| has_crashed(trial)) {
        Some(Observation::AlwaysCrashes { boards, reads_input })
    } else if output.ok()?.is_empty() {
        Some(Observation::NoOutput { boards, reads_input })
    } else {
        Some(Observation::SameOutput { run: ended[0].run.clone(), boards, reads_input })
    }
}

/// Does it crash only once it has answered?
pub(super) fn bad_exit(log: &[Trial]) -> Option<Observation> {
    let crashed = log.iter().filter(|trial| has_crashed(trial)).collect_vec();
    let right = Share::of(&crashed, |trial| trial.printed_right_answer());
    (right.percent() >= MOSTLY).then_some(Observation::BadExit { right })
}

/// Does it crash?
pub(crate) fn crashes(log: &[Trial]) -> Option<Observation> {
    let boards = Share::of(log, has_crashed);
    (boards.some > 0).then_some(Observation::Crashes { boards })
}

/// Does it ever win? Only the runs that gave an answer can tell.
pub(super) fn never_wins(log: &[Trial], question: Question) -> Option<Observation> {
    let answered = |trial: &&Trial| matches!(trial.grade(), Grade::Accepted | Grade::WrongAnswer);
    let winnable = log.iter().filter(|trial| trial.case.has_win()).filter(answered).collect_vec();
    let gives_up = |trial: &&Trial| trial.wrong_number() == Some(question.number(None));
    (winnable.len() >= ENOUGH && winnable.iter().all(gives_up))
        .then_some(Observation::NeverWins { boards: winnable.len() })
}

/// Does it know what to print when there is no win?
pub(super) fn wrong_failure_value(log: &[Trial]) -> Option<Observation> {
    let unwinnable = log.iter().filter(|trial| !trial.case.has_win()).collect_vec();
    let first = unwinnable.first()?;
    let is_like_first = |trial: &&Trial| {
        trial.grade() == Grade::WrongAnswer && trial.run.stdout == first.run.stdout
    };
    let (boards, expected) = (unwinnable.len(), first.expected());
    (boards >= ENOUGH && unwinnable.iter().all(is_like_first))
        .then(|| Observation::WrongFailureValue { run: first.run.clone(), expected, boards })
}

fn has_crashed(trial: &Trial) -> bool {
    trial.grade() == Grade::RuntimeError
}
