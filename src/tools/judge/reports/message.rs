//! A diagnosis as a few plain sentences, for a table's row.

use itertools::Itertools;

use super::words::{memory, time};
use crate::text::{Lang, Say, printable};
use crate::tools::judge::diagnosis::diagnose::Diagnosis;
use crate::tools::judge::running::process::Exit;
use crate::tools::judge::trial::{Failure, Grade, Trial};
use crate::tools::judge::{Judged, Terms};

impl Trial {
    /// Says how the run failed, where the expected and printed answers alone do not show it.
    pub(super) fn how_it_failed(&self, terms: Terms, lang: Lang) -> Option<String> {
        let how = match self.failure.as_ref()? {
            Failure::Wrong(_, mistake) => return mistake.about_letters(lang),
            Failure::Garbled if self.run.is_silent() => return None,
            Failure::Garbled => Judged::Garbled,
            Failure::Flood => Judged::Flood,
            Failure::TimeLimit if self.run.exit == Exit::Slow => {
                Judged::TimedOut { seconds: terms.time.as_secs_f64().to_string() }
            }
            Failure::TimeLimit => Judged::Stalled {
                seconds: terms.clock_time().as_secs_f64().to_string(),
                used: time(self.run.usage, lang),
            },
            Failure::MemoryLimit => Judged::Overgrown { memory: memory(terms.memory) },
            Failure::Crash(status) => Judged::Crashed { status: status.to_string() },
        };
        Some(how.say(lang))
    }

    /// The line of standard error that names the exception. Java puts its trace below, and Python
    /// above; both indent it.
    fn last_words(&self) -> Option<&str> {
        let is_trace = |line: &str| line.is_empty() || line.starts_with([' ', '\t']);
        self.run.stderr_tail.lines().rfind(|line| !is_trace(line))
    }
}

impl Diagnosis {
    pub fn message(&self, terms: Terms, lang: Lang) -> String {
        let failed = &self.counterexample;
        let seen = self.observations.iter().map(|one| one.say(lang));
        let faults = self
            .faults
            .iter()
            .flat_map(|fault| [fault.say(lang), Judged::Fix { fix: fault.fix() }.say(lang)]);
        let mut sentences = seen.chain(faults).collect_vec();
        let is_unexplained = sentences.is_empty();
        // A program that ran out of time or memory was never compared with the known faults.
        if is_unexplained && !failed.grade().is_costly() {
            sentences.push(Judged::NoDiagnosis.say(lang));
        }
        let how = match failed.grade() {
            Grade::RuntimeError => {
                failed.last_words().map(printable).or_else(|| failed.how_it_failed(terms, lang))
            }
            _ => failed.how_it_failed(terms, lang).filter(|_| is_unexplained),
        };
        sentences.extend(how.map(|how| Judged::OnThisBoard { how }.say(lang)));
        sentences.join(" ")
    }
}
