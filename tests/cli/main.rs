//! The command, run as its users run it.

mod analyze;
mod carried;
mod census;
mod comparing;
mod diagrams;
mod exports;
mod generate;
mod handouts;
mod input;
mod judge;
mod marks;
mod output;
mod pictures;
mod search;
mod solve;
mod study;
mod suite;
mod verify;
#[cfg(windows)]
mod windows;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const ONE_MOVE: &str = "3 5\n#####\n#BOR#\n#####\n";
const THREE_MOVES: &str = include_str!("../../examples/boards/first-steps.in");
const ELEVEN_MOVES: &str = include_str!("../../examples/boards/exactly-11.in");
const UNSOLVABLE: &str = include_str!("../../examples/boards/blue-follows-red.in");

/// The command under test: Cargo's own build, unless `TILTGRAPH_COMMAND` names another.
fn tiltgraph() -> PathBuf {
    env::var_os("TILTGRAPH_COMMAND").unwrap_or(env!("CARGO_BIN_EXE_tiltgraph").into()).into()
}

/// The size of a test that takes minutes when it is whole, unless the command is optimized.
fn sized<T>(quick: T, whole: T) -> T {
    if env::var_os("TILTGRAPH_EXHAUSTIVE").is_some() { whole } else { quick }
}

/// Cases that each take seconds: the first alone, unless the tests are to run whole.
fn slow_cases<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().take(sized(1, usize::MAX))
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder in which to run the command.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// With a copy of a folder of the repository.
    fn with_copy(self, name: &str, folder: &str) -> Self {
        files(&in_repository(folder))
            .into_iter()
            .fold(self, |desk, (file, bytes)| desk.with(&format!("{name}/{file}"), bytes))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(tiltgraph());
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("RUST_BACKTRACE");
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::new(&mut self.command(line))
    }
}

/// Every file under a folder, by its path there.
fn files(folder: &Path) -> std::collections::BTreeMap<String, Vec<u8>> {
    let under = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        match fs::read(entry.path()) {
            Ok(bytes) => vec![(name, bytes)],
            Err(_) => files(&entry.path())
                .into_iter()
                .map(|(file, bytes)| (format!("{name}/{file}"), bytes))
                .collect(),
        }
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(under).collect()
}

fn run(line: &str, stdin: impl Into<Vec<u8>>) -> Ran {
    let (bytes, (reader, mut writer)) = (stdin.into(), std::io::pipe().unwrap());
    // A command may end without reading it all, so the result of writing does not matter.
    std::thread::spawn(move || writer.write_all(&bytes));
    Ran::new(Desk::new().command(line).stdin(reader))
}

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn new(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Standard output, if the exit status is this one.
    #[track_caller]
    fn exits(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    fn ok(self) -> String {
        self.exits(0)
    }

    #[track_caller]
    fn json(self, status: i32) -> Value {
        serde_json::from_str(&self.exits(status)).unwrap()
    }

    /// Exit 2 with no result, and a message that has these words.
    #[track_caller]
    fn refuses(self, words: &str) {
        has(&self.stderr, words);
        assert_eq!(self.exits(2), "");
    }
}

#[track_caller]
fn has(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A JSON array of rows as the text of a board.
fn board_text(rows: &Value) -> String {
    rows.as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect()
}

/// The fewest tilts by the library's cell-by-cell rules.
fn plain_shortest(board: &str) -> Option<u64> {
    use tiltgraph::{Board, Outcome, Tilt};
    let board: Board = board.parse().unwrap();
    let mut queue = std::collections::VecDeque::from([(board.start(), 1)]);
    let mut seen = std::collections::HashSet::from([board.start()]);
    while let Some((state, moves)) = queue.pop_front() {
        for tilt in Tilt::ALL {
            match board.tilt(state, tilt).unwrap() {
                Outcome::Win => return Some(moves),
                Outcome::Move(to) if seen.insert(to) => queue.push_back((to, moves + 1)),
                _ => {}
            }
        }
    }
    None
}
