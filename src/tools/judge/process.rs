//! Running one process, within limits of time, memory and output. This is no sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::memory::Gauge;
use crate::tools::shared::source::Source;

/// More than this on standard output is a flood.
const MOST_OUTPUT: u64 = 1 << 20;
const STDERR_TAIL: u64 = 2000;
const LONGEST_NAP: Duration = Duration::from_millis(4);

/// What a run may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Terms {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// Once this holds, every run is killed and fails.
    pub is_interrupted: fn() -> bool,
}

/// What a run used.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Usage {
    pub fn worst(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    /// To the millisecond, rounded up.
    pub fn seconds(self) -> f64 {
        self.time.as_micros().div_ceil(1000) as f64 / 1000.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Ended(ExitStatus),
    /// Its time ran out, or its result was no longer wanted.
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
    /// A program that opens `/dev/stdin` anew is not seen to.
    pub read_input: bool,
}

impl Run {
    /// Standard output as text, in whatever encoding the program wrote it.
    pub fn printed(&self) -> String {
        Source::decode(&self.stdout).text
    }

    pub(super) fn is_silent(&self) -> bool {
        self.stdout.trim_ascii().is_empty()
    }
}

/// A command line, and where to run it.
#[derive(Debug, Clone)]
pub(crate) struct Invocation {
    pub(super) name: OsString,
    arguments: Vec<OsString>,
    /// The folder of a source that the judge built.
    folder: Option<PathBuf>,
}

impl Invocation {
    /// `None` if there are no words.
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Option<Self> {
        let mut words = words.into_iter();
        Some(Self { name: words.next()?, arguments: words.collect(), folder: None })
    }

    pub(super) fn within(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// As the last arguments of another command, if there is one.
    pub(super) fn launched_by(self, launcher: Vec<OsString>) -> Self {
        let mut words = launcher.into_iter().chain([self.name]).chain(self.arguments);
        let name = words.next().expect("its own name is among them");
        Self { name, arguments: words.collect(), ..self }
    }

    /// Starts it and stops it at once.
    pub(super) fn check_starts(&self) -> io::Result<()> {
        self.spawn([scratch()?, scratch()?, scratch()?]).map(drop)
    }

    /// The streams are files. With pipes, unread input or a child that lives on would block us.
    pub(super) fn run(
        &self,
        input: &str,
        terms: Terms,
        is_moot: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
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

    /// For a compiler: how it ended, and what it said on both streams, from the beginning.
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
        command.spawn().map(Group)
    }

    /// The temporary folder's name means nothing to the reader of a traceback.
    fn without_folder(&self, message: String) -> String {
        match &self.folder {
            Some(folder) => message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), ""),
            None => message,
        }
    }
}

/// A process with its children, all killed when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Waits until it ends, breaks its terms, or is no longer wanted.
    fn watch(
        mut self,
        terms: Terms,
        stdout: &File,
        mut is_unwanted: impl FnMut() -> io::Result<bool>,
    ) -> io::Result<(Exit, Usage)> {
        let start = Instant::now();
        let mut gauge = Gauge::new(self.0.id())?;
        loop {
            let memory = gauge.peak();
            let status = self.0.inner_mut().try_wait()?;
            let time = start.elapsed();
            let exit = match status {
                _ if (terms.is_interrupted)() => return Err(io::ErrorKind::Interrupted.into()),
                _ if stdout.metadata()?.len() > MOST_OUTPUT => Exit::Flooded,
                _ if memory > terms.memory => Exit::Overgrown,
                Some(status) => Exit::Ended(status),
                None if time > terms.time || is_unwanted()? => Exit::Stopped,
                None => {
                    std::thread::sleep((time / 8).clamp(LONGEST_NAP / 16, LONGEST_NAP));
                    continue;
                }
            };
            return Ok((exit, Usage { time, memory }));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to kill. The leader may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// Standard error. Debugging output is no fault, but it must not fill the disk.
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
        // A cut inside a character would hide the encoding.
        let whole = bytes.iter().position(u8::is_ascii_whitespace).filter(|_| start > 0);
        Ok(Source::decode(&bytes[whole.unwrap_or(0)..]).text)
    }
}

/// A nameless file. Windows cannot empty one that is open for appending.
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

    /// Opened as on Windows: writers share one position, and do not append.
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
