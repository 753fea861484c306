//! Why a program fails: a known fault, another problem, or else what experiments show.

use std::io;
use std::time::Duration;

use super::audit::is_auditable;
use super::case::Response;
use super::fault::Fault;
use super::isolate::isolate;
use super::lab::Lab;
use super::observation::{Measure, Observation};
use super::process::Usage;
use super::quirks::Habits;
use super::trial::Trial;
use super::{Case, Suite, patterns};
use crate::explore::StateGraph;
use crate::puzzle::Problem;

/// On how many further boards a lone suspect must still foretell the program's mistake.
const CONFIRMATIONS: usize = 12;
/// For a search of so few states, so much is ample in any language, start-up included.
const FEW_STATES: usize = 5000;
const AMPLE: Usage = Usage { time: Duration::from_secs(1), memory: 128 << 20 };

#[derive(Debug)]
pub(crate) enum Diagnosis {
    /// The known faults that answer exactly as the program does.
    Known(Vec<Fault>),
    /// All its answers are right for this other problem.
    Solves(Problem),
    /// There may be nothing to tell.
    Observed(Vec<Observation>),
}

/// The lab's first `surveyed` trials are of boards that were chosen with no eye on this program.
pub(super) fn diagnose(
    lab: &mut Lab<'_>,
    suite: &Suite,
    failed: &Trial,
    surveyed: usize,
) -> io::Result<Diagnosis> {
    let mut runs = lab.repeat(failed)?;
    if runs.iter().any(|again| !again.fails_like(failed) || again.response() != failed.response()) {
        runs.push(failed.clone());
        return Ok(Diagnosis::Observed(vec![Observation::Flaky(runs)]));
    }
    if failed.grade().is_costly() {
        return Ok(Diagnosis::Observed(needless_work(failed).into_iter().collect()));
    }
    let faults = known_faults(lab, suite)?;
    if !faults.is_empty() {
        return Ok(Diagnosis::Known(faults));
    }
    match other_problem(lab.log()) {
        Some(problem) => Ok(Diagnosis::Solves(problem)),
        None => observe(lab, failed, surveyed).map(Diagnosis::Observed),
    }
}

fn needless_work(failed: &Trial) -> Option<Observation> {
    let Usage { time, memory } = failed.run.usage;
    let graph = StateGraph::explore(&failed.case.board, FEW_STATES).ok()?;
    (time > AMPLE.time || memory > AMPLE.memory)
        .then_some(Observation::NeedlessWork { states: graph.len() })
}

/// The faults, each with some habits, that have agreed with the program so far.
struct Suspects(Vec<(Fault, Habits)>);

impl Suspects {
    fn observe(&mut self, trial: &Trial) {
        let response = trial.response();
        self.0.retain(|&(fault, habits)| fault.response(habits, &trial.case) == response);
    }
}

/// The faults that fit the whole log, and further boards chosen to refute them.
fn known_faults(lab: &mut Lab<'_>, suite: &Suite) -> io::Result<Vec<Fault>> {
    let auditable = lab.log().iter().filter(|trial| is_auditable(&trial.case.board));
    let (failed, passed): (Vec<_>, Vec<_>) = auditable.partition(|trial| trial.fails());
    if failed.is_empty() {
        return Ok(Vec::new());
    }
    let mut suspects = Suspects(
        Fault::all().flat_map(|fault| Habits::all().map(move |habits| (fault, habits))).collect(),
    );
    // The latest failures are the smallest boards, and rule out the most.
    failed.into_iter().rev().chain(passed).for_each(|trial| suspects.observe(trial));

    let mut confirmed = 0;
    for case in suite.witnesses.iter().chain(suite.spare()) {
        let mut responses = suspects.0.iter().map(|&(fault, habits)| fault.response(habits, case));
        let Some(first) = responses.next() else { break };
        let confirms = first != Response::Right && confirmed < CONFIRMATIONS;
        if confirms || responses.any(|other| other != first) {
            let Some(trial) = lab.try_board(case.board.clone())? else { return Ok(Vec::new()) };
            suspects.observe(&trial);
            confirmed += usize::from(confirms);
        }
    }
    suspects.0.dedup_by_key(|(fault, _)| fault.name());
    Ok(suspects.0.into_iter().map(|(fault, _)| fault).collect())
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

fn observe(lab: &mut Lab<'_>, failed: &Trial, surveyed: usize) -> io::Result<Vec<Observation>> {
    let of_output = patterns::of_output(lab.log(), &lab.log()[..surveyed], lab.question);
    // Before the threshold is sought, so that it holds for these boards too.
    let isolated = if of_output.is_empty() { isolate(lab, failed)? } else { Vec::new() };
    let threshold = patterns::threshold(lab.log(), &lab.log()[..surveyed]);
    let is_room =
        |seen: &Observation| !matches!(seen, Observation::Only { measure: Measure::NoWin, .. });
    if !of_output.is_empty() {
        return Ok(of_output.into_iter().chain(threshold.filter(is_room)).collect());
    }
    // Where a program runs out of room, the tilt at which it does so is an accident.
    let located = match threshold.as_ref().is_some_and(is_room) {
        true => Vec::new(),
        false => isolated.into_iter().chain(patterns::with_blue_walled_in(lab.log())).collect(),
    };
    let over_limit = patterns::over_limit(lab.log(), lab.question);
    Ok(threshold.into_iter().chain(located).chain(over_limit).collect())
}
