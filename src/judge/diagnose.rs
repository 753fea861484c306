//! Naming a program's fault. One disagreement with a known fault rules it out.

use std::io;

use super::audit::is_auditable;
use super::case::Response;
use super::fault::Fault;
use super::program::Contestant;
use super::quirks::Habits;
use super::runs::{Stop, run_tests};
use super::trial::Trial;
use super::{Case, Suite};
use crate::puzzle::Problem;

/// How many spare boards are searched for ones that tell the suspects apart.
const SPARE_BOARDS: usize = 600;
/// On how many of them a lone suspect must still foretell the program's mistake.
const CONFIRMATIONS: usize = 12;

/// The faults, each with some habits, that have agreed with the program so far.
struct Suspects(Vec<(Fault, Habits)>);

impl Suspects {
    fn observe(&mut self, case: &Case, trial: &Trial) {
        let response = trial.response(case);
        self.0.retain(|&(fault, habits)| fault.response(habits, case) == response);
    }
}

/// The faults that fit what was `seen`, the whole suite, and further boards chosen to refute them.
pub(super) fn diagnose<'a>(
    contestant: &impl Contestant,
    suite: &Suite,
    seen: impl Iterator<Item = (&'a Case, &'a Trial)>,
) -> io::Result<Vec<Fault>> {
    let mut seen = seen.filter(|(case, _)| is_auditable(&case.board)).peekable();
    if seen.peek().is_none_or(|(_, trial)| trial.failure.is_none()) {
        return Ok(Vec::new());
    }
    let mut suspects = Suspects(
        Fault::all().flat_map(|fault| Habits::all().map(move |habits| (fault, habits))).collect(),
    );
    seen.for_each(|(case, trial)| suspects.observe(case, trial));
    if suspects.0.is_empty() {
        return Ok(Vec::new());
    }
    let trials = run_tests(contestant, &suite.cases, Stop::AT_TIMEOUT, || {})?;
    suite.cases.iter().zip(&trials).for_each(|(case, trial)| suspects.observe(case, trial));

    let mut confirmed = 0;
    for case in suite.witnesses.iter().chain(&suite.generated(SPARE_BOARDS, 1)) {
        let mut responses = suspects.0.iter().map(|&(fault, habits)| fault.response(habits, case));
        let Some(first) = responses.next() else { break };
        let confirms = first != Response::Right && confirmed < CONFIRMATIONS;
        if confirms || responses.any(|other| other != first) {
            suspects.observe(case, &Trial::new(case, contestant.run(&case.board, &|| false)?));
            contestant.tidy();
            confirmed += usize::from(confirms);
        }
    }
    suspects.0.dedup_by_key(|(fault, _)| fault.name());
    Ok(suspects.0.into_iter().map(|(fault, _)| fault).collect())
}

/// Another of the four problems for which the failed `trial` and the whole suite come out right.
pub(super) fn other_problem(
    contestant: &impl Contestant,
    suite: &Suite,
    (case, trial): (&Case, &Trial),
) -> io::Result<Option<Problem>> {
    if !is_auditable(&case.board) {
        return Ok(None);
    }
    let passes = |trial: &Trial| trial.failure.is_none();
    for &problem in Problem::ALL {
        let asked_anew =
            |cases: &[Case]| Case::all(cases.iter().map(|case| case.board.clone()), problem.into());
        if passes(&Trial::new(&asked_anew(std::slice::from_ref(case))[0], trial.run.clone()))
            && run_tests(contestant, &asked_anew(&suite.cases), Stop::AT_FAILURE, || {})?
                .iter()
                .all(passes)
        {
            return Ok(Some(problem));
        }
    }
    Ok(None)
}
