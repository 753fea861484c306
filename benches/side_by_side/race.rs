//! Timing whole processes.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

/// A command that can be run again and again.
#[derive(Clone)]
pub struct Job {
    pub words: Vec<OsString>,
    pub folder: PathBuf,
    pub input: Option<PathBuf>,
}

impl Job {
    pub fn with(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.words.push(argument.as_ref().into());
        self
    }

    pub fn reading(self, file: &str) -> Self {
        Self { input: Some(self.folder.join(file)), ..self }
    }

    pub fn output(&self) -> String {
        String::from_utf8(self.run(Stdio::piped()).stdout).unwrap()
    }

    /// In bytes, by GNU time.
    pub fn peak_memory(&self) -> u64 {
        let mut measured = self.clone();
        measured.words.splice(..0, ["time", "-f", "%M"].map(OsString::from));
        let report = String::from_utf8(measured.run(Stdio::null()).stderr).unwrap();
        1024 * report.lines().last().unwrap().parse::<u64>().unwrap()
    }

    fn elapsed(&self) -> Duration {
        let start = Instant::now();
        self.run(Stdio::null());
        start.elapsed()
    }

    fn run(&self, stdout: Stdio) -> Output {
        let stdin =
            self.input.as_ref().map_or(Stdio::null(), |path| File::open(path).unwrap().into());
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder).stdin(stdin).stdout(stdout);
        // Cargo lengthens this path for a benchmark, and the loader would search all of it.
        command.env_remove("LD_LIBRARY_PATH");
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output
    }
}

/// The two take turns, so that a busy moment slows both.
pub fn race(work: &str, ours: &Job, other: &Job, runs: usize) {
    let (ours, other): (Vec<_>, Vec<_>) =
        (0..runs).map(|_| (ours.elapsed(), other.elapsed())).unzip();
    let (ours, other) = (median(ours), median(other));
    println!(
        "{work}: {ours:.2?} against {other:.2?}, {:.2}x as fast",
        other.div_duration_f64(ours)
    );
}

pub fn time(work: &str, job: &Job, runs: usize) {
    let time = median((0..runs).map(|_| job.elapsed()).collect());
    println!("{work}: {time:.2?}, {} MiB", job.peak_memory() >> 20);
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
