//! From the paths on the command line to the bytes of files.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::own_files;
use crate::source::{self, Dialect, Format};
use crate::terminal::Refusal;
use crate::terminal::style::note;
use crate::text::printable;

const MOST_BYTES: u64 = 256 << 20;
const SNIFFED: u64 = 4096;

#[derive(Debug, Clone)]
pub(super) struct Input {
    /// `None` is standard input.
    pub path: Option<PathBuf>,
    /// It was named on the command line, and not met in a folder.
    pub is_named: bool,
}

/// Files in the order given, and each folder's in the order of their names.
pub(super) fn expand(paths: &[PathBuf]) -> Result<Vec<Input>> {
    if paths.is_empty() {
        return Ok(vec![Input::STDIN]);
    }
    let mut inputs = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input::STDIN);
        } else if path.is_dir() {
            // Only the folder's own ignore files count, so that it reads the same wherever it lies.
            let mut walk = ignore::WalkBuilder::new(path);
            walk.require_git(false).git_global(false).parents(false).sort_by_file_name(Ord::cmp);
            for entry in walk.build() {
                let entry =
                    entry.with_context(|| Refusal::CannotReadFolder { folder: shown(path) })?;
                if entry.file_type().is_some_and(|kind| kind.is_file()) || entry.path().is_file() {
                    inputs.push(Input { path: Some(entry.into_path()), is_named: false });
                }
            }
        } else {
            inputs.push(Input { path: Some(path.clone()), is_named: true });
        }
    }
    Ok(inputs)
}

/// A path as text that is safe to print.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Input {
    pub const STDIN: Self = Self { path: None, is_named: true };

    pub fn named(path: PathBuf) -> Self {
        Self { path: Some(path), is_named: true }
    }

    pub fn label(&self) -> String {
        self.path.as_deref().map_or("<stdin>".into(), shown)
    }

    pub fn stem(&self) -> String {
        self.path
            .as_deref()
            .and_then(Path::file_stem)
            .map_or("stdin".into(), |stem| shown(stem.as_ref()))
    }

    /// Empty if it has none.
    pub fn extension(&self) -> &str {
        self.path
            .as_deref()
            .and_then(Path::extension)
            .and_then(|end| end.to_str())
            .unwrap_or_default()
    }

    pub fn dialect(&self) -> Dialect {
        Dialect::named(self.extension())
    }

    pub fn format(&self) -> Option<Format> {
        Format::of_extension(self.extension())
    }

    /// Empty for a file that a folder walk passes over: a binary, or tiltgraph's own output.
    pub fn read(&self) -> Result<Vec<u8>> {
        self.read_unless(|start| {
            !self.is_named && (source::is_binary(start) || own_files::is_signed(start))
        })
    }

    /// Empty if its first bytes show it to be `unwanted`.
    pub fn read_unless(&self, unwanted: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>> {
        let read = || match &self.path {
            Some(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                Self::read_from(file, length, &unwanted)
            }
            None => {
                if io::stdin().is_terminal() {
                    let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    note(&Refusal::Paste { keys: keys.into() }.to_string());
                }
                Self::read_from(io::stdin().lock(), 0, &unwanted)
            }
        };
        read().with_context(|| Refusal::CannotRead { file: self.label() })
    }

    fn read_from(
        mut source: impl Read,
        length: u64,
        unwanted: impl Fn(&[u8]) -> bool,
    ) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(length.min(MOST_BYTES) as usize + 1);
        let sniffed = source.by_ref().take(SNIFFED).read_to_end(&mut bytes)? as u64;
        if unwanted(&bytes) {
            return Ok(Vec::new());
        }
        // A terminal ends its input only once.
        if sniffed == SNIFFED && length <= MOST_BYTES {
            source.take(MOST_BYTES + 1 - sniffed).read_to_end(&mut bytes)?;
        }
        if length.max(bytes.len() as u64) > MOST_BYTES {
            bail!(Refusal::TooLarge { mebibytes: (MOST_BYTES >> 20) as usize });
        }
        Ok(bytes)
    }
}
