//! Running one process, within limits of time, memory and output. This is no sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::usage::{Gauge, Usage};
use crate::tools::shared::source::Source;

/// More than this on standard output is a flood.
const MOST_OUTPUT: u64 = 1 << 20;
const STDERR_TAIL: u64 = 2000;
const LONGEST_NAP: Duration = Duration::from_millis(4);

/// A run that waits, and so uses no CPU time, is stopped by the clock at this many times its limit.
const CLOCK_FACTOR: u32 = 3;

/// What a run may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Terms {
    /// CPU time, of all its threads and processes together.
    pub time: Duration,
    /// The most resident memory, in bytes.
    pub memory: u64,
    /// Tells whether the user has interrupted. If so, every run is killed and returns an error.
    pub is_interrupted: fn() -> bool,
}

impl Terms {
    pub fn clock_time(self) -> Duration {
        self.time.saturating_mul(CLOCK_FACTOR)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Ended(ExitStatus),
    /// It used more CPU time than it may.
    Slow,
    /// The clock ran out, or its result was no longer wanted.
    Stopped,
    Overgrown,
    Flooded,
}

#[derive(Debug, Clone)]
pub(crate) struct Run {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr_tail: String,
    pub usage: Usage,
    /// Whether it read its input. A program that reopens `/dev/stdin` may go undetected.
    pub read_input: bool,
}

impl Run {
    /// Standard output as text, in whatever encoding the program wrote it.
    pub fn printed(&self) -> String {
        Source::decode(&self.stdout).text
    }

    pub fn is_silent(&self) -> bool {
        self.stdout.trim_ascii().is_empty()
    }
}

/// A command line, and where to run it.
#[derive(Debug, Clone)]
pub(crate) struct Invocation {
    pub name: OsString,
    arguments: Vec<OsString>,
    /// The folder of a source that the judge built.
    folder: Option<PathBuf>,
}

impl Invocation {
    /// Takes the first word as the program and the rest as arguments. `None` if there are none.
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Option<Self> {
        let mut words = words.into_iter();
        Some(Self { name: words.next()?, arguments: words.collect(), folder: None })
    }

    pub fn within(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// Puts the words of `launcher`, which may be empty, in front of this command.
    pub(super) fn launched_by(self, launcher: Vec<OsString>) -> Self {
        let mut words = launcher.into_iter().chain([self.name]).chain(self.arguments);
        let name = words.next().expect("its own name is among them");
        Self { name, arguments: words.collect(), ..self }
    }

    /// Starts it and stops it at once.
    pub(super) fn check_starts(&self) -> io::Result<()> {
        self.spawn([scratch()?, scratch()?, scratch()?]).map(drop)
    }

    /// Runs it on `input`. The streams are files: unread input or a lingering child blocks a pipe.
    pub fn run(&self, input: &str, terms: Terms, is_moot: &dyn Fn() -> bool) -> io::Result<Run> {
        let (mut stdin, stdout, stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let group = self.spawn([stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?])?;

        let mut errors = Errors { file: stderr, earlier_tail: String::new() };
        let (exit, usage) = group.watch(terms, &stdout, || errors.cap().map(|()| is_moot()))?;
        let stderr_tail = self.without_folder(errors.tail()?);
        let read_input = stdin.stream_position()? > 0;
        Ok(Run { exit, stdout: read(&stdout, 0, MOST_OUTPUT)?, stderr_tail, usage, read_input })
    }

    /// Runs a compiler, and returns how it ended and the start of what it said on both streams.
    pub(super) fn transcript(&self, terms: Terms) -> io::Result<(Exit, String)> {
        let said = scratch()?;
        let group = self.spawn([scratch()?, said.try_clone()?, said.try_clone()?])?;
        let (exit, _) = group.watch(terms, &said, || Ok(false))?;
        Ok((exit, self.without_folder(Source::decode(&read(&said, 0, MOST_OUTPUT)?).text)))
    }

    fn spawn(&self, [stdin, stdout, stderr]: [File; 3]) -> io::Result<Group> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments).stdin(stdin).stdout(stdout).stderr(stderr);
            if let Some(folder) = &self.folder {
                // In the C locale, Java can neither write nor find a class with a Korean name.
                command.current_dir(folder).env("LC_ALL", "C.UTF-8");
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(|leader| Group { leader, has_ended: false })
    }

    /// Strips the temporary folder from a message, since it means nothing to the reader.
    fn without_folder(&self, message: String) -> String {
        match &self.folder {
            Some(folder) => message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), ""),
            None => message,
        }
    }
}

/// A process with its children, all killed when this is dropped.
struct Group {
    leader: Box<dyn ChildWrapper>,
    /// Whether the leader has been waited for, after which its id may be another process's.
    has_ended: bool,
}

impl Group {
    /// Waits until it ends, breaks its terms, or is no longer wanted.
    fn watch(
        mut self,
        terms: Terms,
        stdout: &File,
        mut is_unwanted: impl FnMut() -> io::Result<bool>,
    ) -> io::Result<(Exit, Usage)> {
        let start = Instant::now();
        let mut gauge = Gauge::new(self.leader.id())?;
        loop {
            let mut usage = gauge.read();
            let end = self.try_wait()?;
            self.has_ended = end.is_some();
            usage.time = end.map_or(usage.time, |(_, time)| usage.time.max(time));
            let elapsed = start.elapsed();
            let exit = match end {
                _ if (terms.is_interrupted)() => return Err(io::ErrorKind::Interrupted.into()),
                _ if stdout.metadata()?.len() > MOST_OUTPUT => Exit::Flooded,
                _ if usage.memory > terms.memory => Exit::Overgrown,
                _ if usage.time > terms.time => Exit::Slow,
                Some((status, _)) => Exit::Ended(status),
                None if elapsed > terms.clock_time() || is_unwanted()? => Exit::Stopped,
                None => {
                    std::thread::sleep((elapsed / 8).clamp(LONGEST_NAP / 16, LONGEST_NAP));
                    continue;
                }
            };
            return Ok((exit, usage));
        }
    }

    /// How the leader ended, if it has, and its exact CPU time, with that of children too brief
    /// for the gauge to see.
    #[cfg(unix)]
    fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Duration)>> {
        let end = wait4::try_wait4_pid(self.leader.id())?;
        Ok(end.map(|end| (end.status, end.rusage.utime + end.rusage.stime)))
    }

    /// On Windows the gauge's last reading stands for the CPU time.
    #[cfg(windows)]
    fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Duration)>> {
        Ok(self.leader.inner_mut().try_wait()?.map(|status| (status, Duration::ZERO)))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to kill. The leader may have left its group.
        let _ = self.leader.start_kill();
        if !self.has_ended {
            let _ = self.leader.inner_mut().kill();
        }
    }
}

/// A run's standard error, which is emptied whenever it grows large, so as not to fill the disk.
struct Errors {
    file: File,
    /// The end of what was last thrown away.
    earlier_tail: String,
}

impl Errors {
    fn cap(&mut self) -> io::Result<()> {
        if self.file.metadata()?.len() > MOST_OUTPUT {
            self.earlier_tail = self.tail()?;
            self.file.set_len(0)?;
            // On Windows the writer shares this position, and would go on from the old end.
            self.file.rewind()?;
        }
        Ok(())
    }

    fn tail(&self) -> io::Result<String> {
        let start = self.file.metadata()?.len().saturating_sub(STDERR_TAIL);
        let bytes = read(&self.file, start, STDERR_TAIL)?;
        if bytes.is_empty() {
            return Ok(self.earlier_tail.clone());
        }
        // A cut tail starts at white space, since half a character would hide the encoding.
        let whole = bytes.iter().position(u8::is_ascii_whitespace).filter(|_| start > 0);
        Ok(Source::decode(&bytes[whole.unwrap_or(0)..]).text)
    }
}

/// Creates a nameless file. It appends only on Unix, since Windows could not then empty it.
fn scratch() -> io::Result<File> {
    Ok(tempfile::Builder::new().append(cfg!(unix)).tempfile()?.into_file())
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The file is opened as on Windows: writers share one position, and do not append.
    #[test]
    fn standard_error_starts_again_from_the_top_once_it_is_capped() {
        let mut writer = tempfile::tempfile().unwrap();
        let mut errors = Errors { file: writer.try_clone().unwrap(), earlier_tail: String::new() };
        writer.write_all("생각 중\n".repeat(200_000).as_bytes()).unwrap();
        errors.cap().unwrap();
        assert!(errors.tail().unwrap().ends_with("생각 중\n생각 중\n"));
        writer.write_all(b"done").unwrap();
        assert_eq!(errors.file.metadata().unwrap().len(), 4);
    }
}
