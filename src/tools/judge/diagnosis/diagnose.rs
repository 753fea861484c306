//! Why a program fails. The questions go from coarse to fine, and stop at the first that explains.

use std::io;
use std::time::Duration;

use super::extra_text::{self, AnswerOnly};
use super::isolate::{blame_direction, blame_tilt};
use super::lab::Lab;
use super::observation::{Measure, Observation, Place};
use super::shrink::shrink;
use super::suspects::known_faults;
use super::{patterns, plain_questions};
use crate::explore::StateGraph;
use crate::puzzle::Problem;
use crate::tools::judge::faults::audit::is_auditable;
use crate::tools::judge::faults::fault::Fault;
use crate::tools::judge::running::usage::Usage;
use crate::tools::judge::trial::{Grade, Trial};
use crate::tools::judge::{Case, Suite};

/// On a board of at most this many states, `AMPLE` is enough in any language, start-up included.
const FEW_STATES: usize = 5000;
const AMPLE: Usage = Usage { time: Duration::from_secs(1), memory: 128 << 20 };

/// What was found out about a failing program, which may be no more than a counterexample.
#[derive(Debug)]
pub(crate) struct Diagnosis {
    /// A small board on which it fails.
    pub counterexample: Trial,
    pub observations: Vec<Observation>,
    /// The known faults that answer exactly as the program does.
    pub faults: Vec<Fault>,
}

impl Diagnosis {
    fn seen(counterexample: Trial, observations: impl IntoIterator<Item = Observation>) -> Self {
        Self { counterexample, observations: Vec::from_iter(observations), faults: Vec::new() }
    }

    fn after(mut self, coarser: Observation) -> Self {
        self.observations.insert(0, coarser);
        self
    }
}

/// Finds out why the program fails. `first` is the first test that it failed.
pub(crate) fn diagnose(lab: &mut Lab<'_>, suite: &Suite, first: &Trial) -> io::Result<Diagnosis> {
    if first.grade().is_costly() {
        return of_cost(lab, first);
    }
    if let Some(same) = plain_questions::same_on_every_board(lab.log()) {
        return Ok(Diagnosis::seen(first.clone(), [same]));
    }
    if let Some(problem) = other_problem(lab.log()) {
        // Using another problem's limit is also a known fault, which comes with a fix.
        let seen =
            Diagnosis::seen(smallest_like(lab, first)?, [Observation::OtherProblem(problem)]);
        return Ok(Diagnosis { faults: known_faults(lab, suite)?, ..seen });
    }
    match extra_text::find(lab.log()).filter(|_| !has_word_for_no_win(lab.log())) {
        Some((extra, place)) => Ok(beneath_extra_text(lab, suite, first, place)?.after(extra)),
        None => of_answers(lab, suite, first),
    }
}

fn of_cost(lab: &mut Lab<'_>, first: &Trial) -> io::Result<Diagnosis> {
    let failed = smallest_like(lab, first)?;
    let seen = if lab.repeat(&failed)?.iter().any(|again| !again.fails()) {
        Some(Observation::NearLimit)
    } else {
        needless_work(&failed)
    };
    Ok(Diagnosis::seen(failed, seen))
}

fn needless_work(failed: &Trial) -> Option<Observation> {
    let Usage { time, memory } = failed.run.usage;
    let graph = StateGraph::explore(&failed.case.board, FEW_STATES).ok()?;
    let is_needless = time > AMPLE.time || memory > AMPLE.memory;
    is_needless.then_some(match failed.run.read_input {
        true => Observation::NeedlessWork { states: graph.len() },
        false => Observation::InputUnread,
    })
}

/// Whether it prints a word such as `None` for no win, which is a wrong answer and not extra text.
fn has_word_for_no_win(log: &[Trial]) -> bool {
    let is_only_there = |trial: &Trial| !trial.has_extra_text() || !trial.case.has_win();
    log.iter().all(is_only_there) && plain_questions::wrong_failure_value(log).is_some()
}

/// Diagnoses the number at `place`, so that debug lines do not hide a second fault.
fn beneath_extra_text(
    lab: &mut Lab<'_>,
    suite: &Suite,
    first: &Trial,
    place: Option<Place>,
) -> io::Result<Diagnosis> {
    if let Some(place) = place {
        let question = lab.question;
        let bare = AnswerOnly { contestant: lab.contestant, place, problem: question.problem };
        let log = bare.reread(lab.log());
        if let Some(still_failed) = log.iter().find(|trial| trial.fails()).cloned() {
            let second = of_answers(&mut Lab::new(&bare, question, log), suite, &still_failed)?;
            // The report quotes what the program itself prints.
            let as_printed = lab.try_board(second.counterexample.case.board.clone())?;
            let counterexample = as_printed.filter(Trial::fails).unwrap_or(second.counterexample);
            return Ok(Diagnosis { counterexample, ..second });
        }
    }
    let wordy = lab.log().iter().find(|trial| trial.has_extra_text()).unwrap_or(first).clone();
    Ok(Diagnosis::seen(smallest_like(lab, &wordy)?, None))
}

fn of_answers(lab: &mut Lab<'_>, suite: &Suite, first: &Trial) -> io::Result<Diagnosis> {
    let surveyed = lab.log().len();
    let crashes = plain_questions::crashes(lab.log());
    let failed = smallest_like(lab, first)?;
    if let Some(flaky) = flaky(lab, &failed)? {
        return Ok(Diagnosis::seen(failed, [flaky]));
    }
    if let Some(bad_exit) = plain_questions::bad_exit(lab.log()) {
        return Ok(Diagnosis::seen(failed, [bad_exit]));
    }
    if let Some(never_wins) = plain_questions::never_wins(&lab.log()[..surveyed], lab.question) {
        return Ok(Diagnosis::seen(failed, [never_wins].into_iter().chain(crashes)));
    }
    let faults = known_faults(lab, suite)?;
    if !faults.is_empty() {
        return Ok(Diagnosis { counterexample: failed, observations: Vec::new(), faults });
    }
    if failed.grade() == Grade::RuntimeError {
        // The tilt at which a program crashes is an accident, but the size of the board may not be.
        let threshold = patterns::threshold(lab.log(), &lab.log()[..surveyed]);
        return Ok(Diagnosis::seen(failed, threshold.into_iter().chain(crashes)));
    }
    let seen = experiments(lab, &failed, surveyed)?;
    // Where a false claim was followed, its last board shows the fault best.
    let counterexample = match seen.iter().find(|one| matches!(one, Observation::FalseWin { .. })) {
        Some(Observation::FalseWin { from, .. }) => from.clone(),
        _ => failed,
    };
    Ok(Diagnosis::seen(counterexample, crashes.into_iter().chain(seen)))
}

/// Picks the clearest board on which the program fails as in `first`, and shrinks it.
fn smallest_like(lab: &mut Lab<'_>, first: &Trial) -> io::Result<Trial> {
    let alike = lab.log().iter().filter(|trial| trial.fails_like(first));
    let moves = |trial: &Trial| trial.case.truth.solution.as_ref().map(Vec::len);
    let clearest = alike.min_by_key(|trial| (trial.obscurity(), moves(trial))).unwrap_or(first);
    shrink(lab, clearest.clone())
}

/// Reruns a failure to see if the result varies. Runs that hit a time or memory limit are ignored.
fn flaky(lab: &mut Lab<'_>, failed: &Trial) -> io::Result<Option<Observation>> {
    let mut runs = lab.repeat(failed)?;
    runs.retain(|again| !again.grade().is_costly());
    let differs =
        |again: &Trial| !again.fails_like(failed) || again.response() != failed.response();
    let is_flaky = runs.iter().any(differs);
    runs.push(failed.clone());
    Ok(is_flaky.then_some(Observation::Flaky(runs)))
}

fn other_problem(log: &[Trial]) -> Option<Problem> {
    let passes_as = |problem: Problem, trial: &Trial| {
        let asked_anew = Case::all([trial.case.board.clone()], problem.into());
        asked_anew.into_iter().all(|case| !Trial::new(case, trial.run.clone()).fails())
    };
    let (auditable, larger): (Vec<_>, Vec<_>) =
        log.iter().partition(|trial| is_auditable(&trial.case.board));
    let is_solved = |&problem: &Problem| auditable.iter().all(|trial| passes_as(problem, trial));
    let explains = auditable.iter().any(|trial| trial.fails()) || larger.is_empty();
    Problem::ALL.iter().copied().find(is_solved).filter(|_| explains)
}

/// Looks for an explanation of the failures, and stops at the first. The lab's first `surveyed`
/// trials are an unbiased sample: their boards were not chosen for this program.
fn experiments(lab: &mut Lab<'_>, failed: &Trial, surveyed: usize) -> io::Result<Vec<Observation>> {
    let (log, question) = (lab.log(), lab.question);
    let of_numbers = patterns::of_count(log, &log[..surveyed], question)
        .or_else(|| plain_questions::wrong_failure_value(log))
        .or_else(|| patterns::over_limit(log, question));
    if let Some(of_numbers) = of_numbers {
        return Ok(vec![of_numbers]);
    }
    // This runs more boards, and comes first so that the patterns below hold for those too.
    let tilt = blame_tilt(lab, failed)?;
    let (log, survey) = (lab.log(), &lab.log()[..surveyed]);
    // Where a program runs out of room or its search loses routes, the tilt at which it goes wrong
    // is an accident.
    let threshold = patterns::threshold(log, survey);
    let is_room =
        |seen: &Observation| !matches!(seen, Observation::Only { measure: Measure::NoWin, .. });
    let wider =
        threshold.clone().filter(is_room).or_else(|| patterns::loses_routes(log, survey, question));
    Ok(match (wider, tilt) {
        (None, Some(tilt)) => {
            let direction = blame_direction(lab, &tilt, surveyed)?;
            [tilt].into_iter().chain(direction).collect()
        }
        (wider, _) => Vec::from_iter(wider.or(threshold)),
    })
}
