//! Refusing two outputs that are one file, however they are spelled.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use itertools::Itertools;
use same_file::Handle;
use unicode_normalization::UnicodeNormalization;

use super::inputs::shown;
use super::output::is_stdout;
use crate::tools::shared::terminal::CommandRefusal;

/// Linux gives up on a chain of links at this length.
const MOST_LINKS: usize = 40;

/// Fails if two of the outputs are the same file. They need not exist yet.
pub(super) fn check(outputs: &[&Path]) -> Result<()> {
    match outputs.iter().array_combinations().find(|[one, other]| is_one_file(one, other)) {
        Some([_, file]) => bail!(CommandRefusal::SameFile { file: shown(file) }),
        None => Ok(()),
    }
}

/// Like `check`, but also fails if the shell has sent standard output to one of the files.
pub(super) fn check_with_stdout(outputs: &[&Path]) -> Result<()> {
    let stdout = Handle::stdout().ok();
    let takes_stdout = |path: &Path| !is_stdout(path) && stdout.is_some() && open(path) == stdout;
    match outputs.iter().find(|path| takes_stdout(path)) {
        Some(file) => bail!(CommandRefusal::SameFile { file: shown(file) }),
        None => check(outputs),
    }
}

fn is_one_file(one: &Path, other: &Path) -> bool {
    match open(one).zip(open(other)) {
        Some((one, other)) => one == other,
        None => place(one) == place(other),
    }
}

/// Opens only a regular file, since opening a pipe would wait for its other end.
fn open(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// The real folder in which a file would be created, and its name there. The name is normalized,
/// since many file systems ignore case and whether Hangul is composed.
fn place(path: &Path) -> (PathBuf, String) {
    let target_of = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(std::path::absolute(path).ok(), target_of);
    let end = chain.take(MOST_LINKS).last().unwrap_or_else(|| path.into());
    let folder = end.parent().unwrap_or(&end);
    let name = end.file_name().unwrap_or_default();
    (
        fs::canonicalize(folder).unwrap_or_else(|_| folder.into()),
        name.to_string_lossy().to_lowercase().nfc().collect(),
    )
}

/// Adds `~2`, `~3` to names that clash, in any letter case, with each other or with our own files.
pub(super) fn distinct<const N: usize>(own: [&str; N], names: Vec<String>) -> Vec<String> {
    let mut taken: HashSet<String> = own.into_iter().chain([".", ".."]).map(String::from).collect();
    let mut last_copy: HashMap<String, u32> = HashMap::new();
    let rename = |name: String| {
        let mut candidate = name.clone();
        while !taken.insert(candidate.to_lowercase()) {
            let copy = last_copy.entry(name.to_lowercase()).or_insert(1);
            *copy += 1;
            candidate = format!("{name}~{copy}");
        }
        candidate
    };
    names.into_iter().map(rename).collect()
}
