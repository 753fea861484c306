//! Running somebody's program. This tidies up after it; it is no sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::orphans::Orphans;
use crate::puzzle::Board;

/// More than this on standard output is a flood.
const MOST_OUTPUT: u64 = 1 << 20;
const STDERR_TAIL: u64 = 2000;
const LONGEST_NAP: Duration = Duration::from_millis(4);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Ended(ExitStatus),
    /// Its time ran out, or its result was no longer wanted.
    Stopped,
    Flooded,
}

#[derive(Debug, Clone)]
pub(super) struct Run {
    pub exit: Exit,
    pub stdout: String,
    pub stderr_tail: String,
}

/// Whatever answers boards.
pub(super) trait Contestant: Sync {
    /// Gives up as soon as `is_moot`.
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run>;

    /// Called while nothing runs.
    fn tidy(&self) {}
}

#[derive(Debug)]
pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
    is_interrupted: fn() -> bool,
    orphans: Orphans,
}

impl Program {
    /// `None` for an empty command. Once `is_interrupted`, every run is killed and fails.
    pub fn new(
        command: &[OsString],
        time_limit: Duration,
        is_interrupted: fn() -> bool,
    ) -> Option<Self> {
        let (name, arguments) = command.split_first()?;
        let orphans = Orphans::adopt();
        Some(Self {
            name: name.clone(),
            arguments: arguments.to_vec(),
            time_limit,
            is_interrupted,
            orphans,
        })
    }

    /// Starts it and stops it at once.
    pub fn check_starts(&self) -> io::Result<()> {
        let started = self.spawn([scratch()?, scratch()?, scratch()?]).map(drop);
        self.tidy();
        started
    }

    fn spawn(&self, [stdin, stdout, stderr]: [File; 3]) -> io::Result<Group> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments).stdin(stdin).stdout(stdout).stderr(stderr);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Group)
    }
}

impl Contestant for Program {
    /// The streams are files. With pipes, unread input or a child that lives on would block us.
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run> {
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(format!("{board}\n").as_bytes())?;
        stdin.rewind()?;
        let mut group = self.spawn([stdin, stdout.try_clone()?, stderr.try_clone()?])?;

        let (start, mut earlier_tail) = (Instant::now(), String::new());
        let exit = loop {
            let status = group.0.inner_mut().try_wait()?;
            match status {
                _ if (self.is_interrupted)() => return Err(io::ErrorKind::Interrupted.into()),
                _ if stdout.metadata()?.len() > MOST_OUTPUT => break Exit::Flooded,
                Some(status) => break Exit::Ended(status),
                None if start.elapsed() > self.time_limit || is_moot() => break Exit::Stopped,
                None => {
                    std::thread::sleep((start.elapsed() / 8).clamp(LONGEST_NAP / 16, LONGEST_NAP))
                }
            }
            // Debugging output is no fault, but it must not fill the disk.
            if stderr.metadata()?.len() > MOST_OUTPUT {
                earlier_tail = tail(&stderr)?;
                stderr.set_len(0)?;
            }
        };
        drop(group);
        let stderr_tail =
            Some(tail(&stderr)?).filter(|tail| !tail.is_empty()).unwrap_or(earlier_tail);
        Ok(Run { exit, stdout: read(&stdout, 0, MOST_OUTPUT)?, stderr_tail })
    }

    fn tidy(&self) {
        self.orphans.kill();
    }
}

/// A process with its children, all killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to kill. The leader may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// A nameless file that is only appended to, so that it can be emptied under its writer.
fn scratch() -> io::Result<File> {
    Ok(tempfile::Builder::new().append(cfg!(unix)).tempfile()?.into_file())
}

fn tail(file: &File) -> io::Result<String> {
    read(file, file.metadata()?.len().saturating_sub(STDERR_TAIL), STDERR_TAIL)
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
