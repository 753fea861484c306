//! How much memory a running program holds, with the processes that it starts.

use std::io;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding descendants means listing every process, so it is done only this often.
const BETWEEN_LISTINGS: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub(super) struct Gauge {
    system: System,
    /// The program comes first.
    family: Vec<Pid>,
    listed: Instant,
    peak: u64,
}

impl Gauge {
    pub fn new(program: u32) -> io::Result<Self> {
        let system = System::new().map_err(io::Error::other)?;
        let family = vec![Pid::from_u32(program)];
        Ok(Self { system, family, listed: Instant::now(), peak: 0 })
    }

    /// Takes a reading, and returns the highest so far: resident bytes.
    pub fn peak(&mut self) -> u64 {
        if self.listed.elapsed() > BETWEEN_LISTINGS {
            self.find_descendants();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        let family = ProcessesToUpdate::Some(&self.family);
        self.system.refresh_processes_specifics(family, true, wanted);
        let living = self.family.iter().filter_map(|&id| self.system.process(id));
        self.peak = self.peak.max(living.map(sysinfo::Process::memory).sum());
        self.peak
    }

    fn find_descendants(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let processes = self.system.processes();
        // Windows reuses ids, so an older process may name the program as its parent.
        let began = processes.get(&self.family[0]).map_or(0, sysinfo::Process::start_time);
        let mut next = 0;
        while let Some(&parent) = self.family.get(next) {
            for (id, process) in processes {
                let is_child = process.parent() == Some(parent) && process.start_time() >= began;
                if is_child && !self.family.contains(id) {
                    self.family.push(*id);
                }
            }
            next += 1;
        }
        self.listed = Instant::now();
    }
}
