//! Timing whole processes.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::Instant;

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

    fn seconds(&self) -> f64 {
        let start = Instant::now();
        self.run(Stdio::null());
        start.elapsed().as_secs_f64()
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
    let turns = Vec::from_iter((0..runs).map(|_| (ours.seconds(), other.seconds())));
    let ratios = range(turns.iter().map(|(ours, other)| other / ours));
    let (ours, other) =
        (range(turns.iter().map(|turn| turn.0)), range(turns.iter().map(|turn| turn.1)));
    println!("{work}: {ours} s against {other} s, {ratios} times as fast");
}

pub fn time(work: &str, job: &Job, runs: usize) {
    let times = range((0..runs).map(|_| job.seconds()));
    println!("{work}: {times} s, {} MiB", job.peak_memory() >> 20);
}

fn range(values: impl Iterator<Item = f64>) -> String {
    let widened = |(least, most): (f64, f64), value| (least.min(value), most.max(value));
    let (least, most) = values.fold((f64::INFINITY, 0.0), widened);
    format!("{least:.4} to {most:.4}")
}
