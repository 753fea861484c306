//! From a student's source to a program, in a folder of its own.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::companions::{self, Companion};
use super::languages::{FALLBACK_HEADER, Imports, Language};
use super::process::{Exit, Invocation, Terms};
use super::program::Program;
use super::room::Room;
use crate::tools::shared::source::Source;

const COMPILER_TIME: Duration = Duration::from_secs(120);
const COMPILER_MEMORY: u64 = 4 << 30;

#[derive(Debug)]
pub(crate) struct Submission {
    language: &'static Language,
    source: Vec<u8>,
    pub companions: Vec<Companion>,
}

#[derive(Debug)]
pub(crate) enum Built {
    Program(Program),
    Refused(CompileError),
    /// This command is missing, or cannot build anything.
    Lacks(String),
}

#[derive(Debug, Clone)]
pub(crate) enum CompileError {
    Said(String),
    /// The compiler ran out of time or memory.
    Stopped,
    NoMain,
}

impl Submission {
    pub fn new(path: &Path, source: Vec<u8>, language: &'static Language) -> Self {
        Self { companions: companions::of(path, &source, language), language, source }
    }

    pub fn build(&self, terms: Terms) -> io::Result<Built> {
        let mut bench = Bench::new(self.language, terms)?;
        if self.language.imports == Imports::Headers {
            let (name, header) = FALLBACK_HEADER;
            bench.put(name.as_ref(), header.as_bytes())?;
        }
        self.companions.iter().try_for_each(|companion| bench.add(companion))?;
        if let Some(error) = bench.compile(&in_utf8(&self.source))? {
            let trivial = self.language.trivial.as_bytes();
            return Ok(match Bench::new(self.language, terms)?.compile(trivial)? {
                None => Built::Refused(error),
                Some(_) => Built::Lacks(name_of(&bench.command(self.language.build))),
            });
        }
        let is_java = self.language.imports == Imports::Classes;
        if is_java {
            let Some(class) = main_class(bench.folder.path(), &bench.file)? else {
                return Ok(Built::Refused(CompileError::NoMain));
            };
            bench.class = class;
        }
        let run = bench.command(self.language.run);
        let name = name_of(&run);
        let run = if is_java { run } else { run.launched_by(bench.room.launcher()) };
        let program = Program::built(run, terms, bench.folder);
        match program.check_starts() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Built::Lacks(name)),
            started => started.map(|()| Built::Program(program)),
        }
    }
}

/// The folder and settings of one build.
struct Bench {
    language: &'static Language,
    /// The compiler's limits.
    terms: Terms,
    /// The memory limit of the program that is built.
    room: Room,
    folder: TempDir,
    file: String,
    /// The other sources that the compiler is given.
    parts: Vec<OsString>,
    class: String,
}

impl Bench {
    fn new(language: &'static Language, terms: Terms) -> io::Result<Self> {
        Ok(Self {
            language,
            terms: Terms { time: COMPILER_TIME, memory: COMPILER_MEMORY, ..terms },
            room: Room(terms.memory),
            folder: TempDir::with_prefix("tiltgraph-")?,
            file: language.file.into(),
            parts: Vec::new(),
            class: String::new(),
        })
    }

    fn add(&mut self, Companion { name, source, is_compiled, .. }: &Companion) -> io::Result<()> {
        // The leading `./` keeps the name from passing for an option.
        self.parts.extend(is_compiled.then(|| Path::new(".").join(name).into()));
        self.put(name, &in_utf8(source))
    }

    fn put(&self, name: &Path, content: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, content)
    }

    /// Compiles, and retries under the file name that `javac` asks for to match a public class.
    fn compile(&mut self, source: &[u8]) -> io::Result<Option<CompileError>> {
        let error = self.compile_once(source)?;
        let Some(CompileError::Said(message)) = &error else { return Ok(error) };
        let Some(wanted) = wanted_file(message, &self.file) else { return Ok(error) };
        fs::remove_file(self.folder.path().join(&self.file))?;
        self.file = wanted.into();
        self.compile_once(source)
    }

    fn compile_once(&self, source: &[u8]) -> io::Result<Option<CompileError>> {
        fs::write(self.folder.path().join(&self.file), source)?;
        Ok(match self.command(self.language.build).transcript(self.terms) {
            Ok((Exit::Ended(status), _)) if status.success() => None,
            Ok((Exit::Ended(_) | Exit::Flooded, message)) => Some(CompileError::Said(message)),
            Ok((Exit::Slow | Exit::Stopped | Exit::Overgrown, _)) => Some(CompileError::Stopped),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Some(CompileError::Said(error.to_string()))
            }
            Err(error) => return Err(error),
        })
    }

    fn command(&self, template: &str) -> Invocation {
        let folder = self.folder.path();
        let program = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let words = template.split(' ').flat_map(|word| match word {
            "FILE" => [&[OsString::from(&self.file)], self.parts.as_slice()].concat(),
            "CLASS" => vec![OsString::from(&self.class)],
            "PROGRAM" => vec![program.clone().into()],
            "STACK" => Vec::from_iter(self.room.linker_option()),
            "HEAP" => self.room.java_options(),
            _ => vec![OsString::from(word)],
        });
        Invocation::new(words).expect("every language has both commands").within(folder.into())
    }
}

fn name_of(command: &Invocation) -> String {
    command.name.to_string_lossy().into_owned()
}

/// Converts a source to UTF-8, unless it declares its encoding, which Python then reads itself.
fn in_utf8(source: &[u8]) -> Vec<u8> {
    let text = Source::decode(source).text;
    let declares = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    if text.lines().take(2).any(declares) { source.to_vec() } else { text.into_bytes() }
}

/// The other `.java` file that a complaint about `file` names.
fn wanted_file<'a>(message: &'a str, file: &str) -> Option<&'a str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_$.".contains(letter);
    let complaints =
        message.lines().filter(|line| file.ends_with(".java") && line.starts_with(file));
    let mut words = complaints.flat_map(|line| line.split(move |letter| !is_in_name(letter)));
    words.find(|&word| word.ends_with(".java") && word != file)
}

/// The full name of the class that has `main`. Of several, the one that `file` is named for.
fn main_class(folder: &Path, file: &str) -> io::Result<Option<String>> {
    let mut classes = Vec::new();
    let mut walk = ignore::WalkBuilder::new(folder);
    for entry in walk.standard_filters(false).sort_by_file_name(Ord::cmp).build() {
        let path = entry.map_err(io::Error::other)?.into_path();
        // This is `main` as a class's constant pool holds it: a tag, a length and the letters.
        if path.extension().is_some_and(|end| end == "class")
            && memchr::memmem::find(&fs::read(&path)?, b"\x01\x00\x04main").is_some()
        {
            classes.push(path.strip_prefix(folder).unwrap_or(&path).with_extension(""));
        }
    }
    let named = classes.iter().find(|class| class.file_name() == Path::new(file).file_stem());
    Ok(named.or(classes.first()).map(|class| class.to_string_lossy().replace(['/', '\\'], ".")))
}
