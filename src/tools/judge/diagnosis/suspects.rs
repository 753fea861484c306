//! Comparing a program with the catalogue of known faults.

use std::io;

use super::lab::Lab;
use crate::tools::judge::Suite;
use crate::tools::judge::case::Response;
use crate::tools::judge::faults::audit::is_auditable;
use crate::tools::judge::faults::fault::Fault;
use crate::tools::judge::faults::quirks::Habits;
use crate::tools::judge::trial::Trial;

/// On how many further boards a lone suspect must still foretell the program's mistake.
const CONFIRMATIONS: usize = 12;

/// The faults, each with some habits, that have agreed with the program so far.
struct Suspects(Vec<(Fault, Habits)>);

impl Suspects {
    fn observe(&mut self, trial: &Trial) {
        let response = trial.response();
        self.0.retain(|&(fault, habits)| fault.response(habits, &trial.case) == response);
    }
}

/// The faults that fit the whole log, and further boards chosen to refute them.
pub(super) fn known_faults(lab: &mut Lab<'_>, suite: &Suite) -> io::Result<Vec<Fault>> {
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
