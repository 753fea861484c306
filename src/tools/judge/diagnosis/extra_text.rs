//! Output that holds more than an answer, and the answer within it.

use std::io;

use itertools::Itertools;

use super::observation::{Observation, Place, Share};
use crate::puzzle::{Board, Problem, Tilt};
use crate::tools::judge::running::process::Run;
use crate::tools::judge::running::program::Contestant;
use crate::tools::judge::trial::{Failure, Trial};

/// The percentage of outputs whose number at a place must look like an answer. A coordinate in a
/// debug line is right by chance about half as often.
const PLAUSIBLE: usize = 20;

impl Trial {
    pub(super) fn has_extra_text(&self) -> bool {
        matches!(self.failure, Some(Failure::Garbled | Failure::Flood)) && !self.run.is_silent()
    }
}

/// Reports any extra text in the outputs, and the place of the answer in it if one is likely.
pub(crate) fn find(log: &[Trial]) -> Option<(Observation, Option<Place>)> {
    let wordy = log.iter().filter(|trial| trial.has_extra_text()).collect_vec();
    let first = wordy.first()?;
    let no_win = first.case.truth.question.number(None);
    let outputs = wordy.iter().map(|trial| (trial.run.printed(), trial.expected())).collect_vec();
    let right_at =
        |place: Place| Share::of(&outputs, |(text, answer)| place.number_in(text) == Some(*answer));
    let is_plausible = |&place: &Place| {
        let could_be_answer = |(text, answer): &(String, i64)| {
            place.number_in(text).is_some_and(|number| number == *answer || number == no_win)
        };
        Share::of(&outputs, could_be_answer).percent() >= PLAUSIBLE
    };
    // On a tie, the later place in this list wins.
    let places = [Place::OwnLine, Place::FirstNumber, Place::LastNumber];
    let place = places.into_iter().filter(is_plausible).max_by_key(|&place| right_at(place).some);
    // A number alone on the last line is meant as the answer, however wrong it is.
    let ends_in_number = |(text, _): &(String, i64)| {
        text.trim_end().lines().last().is_some_and(|line| line.trim().parse::<i64>().is_ok())
    };
    let place = place.or(outputs.iter().all(ends_in_number).then_some(Place::LastNumber));
    let answer = place.map(|place| (place, right_at(place)));
    let boards = Share { some: wordy.len(), of: log.len() };
    let is_whole = !wordy.iter().any(|trial| matches!(trial.failure, Some(Failure::Flood)));
    Some((Observation::ExtraText { boards, answer, is_whole }, place))
}

impl Place {
    fn number_in(self, text: &str) -> Option<i64> {
        let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let mut numbers = words.filter_map(|word| word.parse().ok());
        match self {
            Self::LastNumber => numbers.next_back(),
            Self::FirstNumber => numbers.next(),
            Self::OwnLine => text.lines().rev().find_map(|line| line.trim().parse().ok()),
        }
    }
}

/// A program as it would be with its extra text taken out.
pub(super) struct AnswerOnly<'a> {
    pub contestant: &'a dyn Contestant,
    pub place: Place,
    pub problem: Problem,
}

impl AnswerOnly<'_> {
    /// Regrades the logged trials without their extra text, leaving out those that flooded.
    pub fn reread(&self, log: &[Trial]) -> Vec<Trial> {
        let whole = log.iter().filter(|trial| !matches!(trial.failure, Some(Failure::Flood)));
        whole.map(|trial| Trial::new(trial.case.clone(), self.trim(trial.run.clone()))).collect()
    }

    fn trim(&self, run: Run) -> Run {
        let text = run.printed();
        let Some(number) = self.place.number_in(&text) else {
            return Run { stdout: Vec::new(), ..run };
        };
        let is_tilt = |letter| Tilt::ALL.iter().any(|tilt| tilt.letter() == letter);
        let route = text.split_whitespace().rfind(|word| word.chars().all(is_tilt));
        let route = route.filter(|_| self.problem == Problem::Route && number > 0);
        Run { stdout: format!("{number}\n{}", route.unwrap_or_default()).into(), ..run }
    }
}

impl Contestant for AnswerOnly<'_> {
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run> {
        self.contestant.run(board, is_moot).map(|run| self.trim(run))
    }

    fn tidy(&self) {
        self.contestant.tidy();
    }
}
