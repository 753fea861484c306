//! How much CPU time and memory a running program uses, with the processes that it starts.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding descendants means listing every process, so it is done only this often.
const BETWEEN_LISTINGS: Duration = Duration::from_millis(50);

/// What a run used.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    /// CPU time, of all its threads and processes together.
    pub time: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
}

impl Usage {
    pub fn worst(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    /// Its time, rounded up to the millisecond.
    pub fn seconds(self) -> f64 {
        self.time.as_micros().div_ceil(1000) as f64 / 1000.0
    }
}

#[derive(Debug)]
pub(super) struct Gauge {
    system: System,
    /// The program's process, followed by its descendants.
    family: Vec<Pid>,
    listed: Instant,
    peak: u64,
    /// The CPU time of each process, kept so that one that has ended still counts.
    milliseconds: HashMap<Pid, u64>,
}

impl Gauge {
    pub fn new(program: u32) -> io::Result<Self> {
        let system = System::new().map_err(io::Error::other)?;
        let family = vec![Pid::from_u32(program)];
        Ok(Self { system, family, listed: Instant::now(), peak: 0, milliseconds: HashMap::new() })
    }

    /// Takes a reading, and returns what has been used so far.
    pub fn read(&mut self) -> Usage {
        if self.listed.elapsed() > BETWEEN_LISTINGS {
            self.find_descendants();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        let family = ProcessesToUpdate::Some(&self.family);
        self.system.refresh_processes_specifics(family, true, wanted);
        let living = self.family.iter().filter_map(|&id| self.system.process(id));
        self.peak = self.peak.max(living.clone().map(Process::memory).sum());
        self.milliseconds.extend(living.map(|one| (one.pid(), one.accumulated_cpu_time())));
        Usage { time: Duration::from_millis(self.milliseconds.values().sum()), memory: self.peak }
    }

    fn find_descendants(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let processes = self.system.processes();
        // Windows reuses ids, so an older process may name the program as its parent.
        let began = processes.get(&self.family[0]).map_or(0, Process::start_time);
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
