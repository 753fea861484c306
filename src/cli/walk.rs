//! The walk of a folder, in the order of names, which says why it skips what it skips.

use std::collections::{BTreeSet, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use ignore::{DirEntry, WalkBuilder};

/// Which of the files under a folder a walk takes. Every walk follows links.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    /// All but hidden files and those that `.gitignore` or `.ignore` names. Only the folder's own
    /// ignore files count, so that it reads the same wherever it lies.
    Visible,
    /// Every file, though a folder to which several links lead is entered only once.
    All,
    /// Every file, under each name by which it can be reached.
    AllByEveryName,
}

#[derive(Debug)]
pub(super) struct Skipped {
    pub path: PathBuf,
    pub why: Why,
}

#[derive(Debug)]
pub(super) enum Why {
    Excluded,
    /// A link that leads nowhere.
    Dangling,
    /// It could not be read, with this error from the system.
    Failed(String),
}

/// An iterator over a folder's files and skipped paths. Excluded paths come last.
pub(super) struct Walk {
    root: PathBuf,
    entries: ignore::Walk,
    /// Paths in the entered folders that the walk has not reached. Those left over were excluded.
    unmet: BTreeSet<PathBuf>,
    entered: Entered,
}

impl Walk {
    pub fn new(root: &Path, takes: Takes) -> Self {
        let entered = Entered::default();
        entered.enter(root);
        let mut builder = WalkBuilder::new(root);
        builder
            .standard_filters(takes == Takes::Visible)
            .git_exclude(false)
            .require_git(false)
            .git_global(false)
            .parents(false)
            .follow_links(true)
            .sort_by_file_name(Ord::cmp);
        let folders = entered.clone();
        builder.filter_entry(move |entry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            let is_repeat = is_folder && !folders.enter(entry.path());
            !is_git_store(entry.path()) && (!is_repeat || takes == Takes::AllByEveryName)
        });
        Self { root: root.into(), entries: builder.build(), unmet: BTreeSet::new(), entered }
    }

    /// Records that the walk reached an entry, and returns its path if it is a file.
    fn meet(&mut self, entry: DirEntry) -> Option<PathBuf> {
        self.unmet.remove(entry.path());
        let kind = entry.file_type()?;
        if kind.is_dir() {
            let held = entry.path().read_dir().into_iter().flatten().flatten();
            self.unmet.extend(held.map(|held| held.path()));
        }
        kind.is_file().then(|| entry.into_path())
    }

    /// Turns an error into a skip, or `None` for a link to a folder above, which hides no file.
    fn fail(&mut self, error: &ignore::Error) -> Option<Skipped> {
        let (path, cause) = place_and_cause(error, &self.root);
        self.unmet.remove(path);
        let is_missing = cause.io_error().is_some_and(|cause| cause.kind() == ErrorKind::NotFound);
        let why = match cause {
            ignore::Error::Loop { .. } => return None,
            _ if is_missing && path.is_symlink() => Why::Dangling,
            _ => Why::Failed(cause.to_string()),
        };
        Some(Skipped { path: path.into(), why })
    }
}

impl Iterator for Walk {
    type Item = Result<PathBuf, Skipped>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(entry) = self.entries.next() {
            let met = match entry {
                Ok(entry) => self.meet(entry).map(Ok),
                Err(error) => self.fail(&error).map(Err),
            };
            if met.is_some() {
                return met;
            }
        }
        let mut unmet = std::iter::from_fn(|| self.unmet.pop_first());
        let path = unmet.find(|path| !is_git_store(path) && self.entered.enter(path))?;
        Some(Err(Skipped { path, why: Why::Excluded }))
    }
}

/// The real paths of the folders that a walk has entered.
#[derive(Debug, Clone, Default)]
struct Entered(Arc<Mutex<HashSet<PathBuf>>>);

impl Entered {
    /// Returns whether the path is new to the walk.
    fn enter(&self, path: &Path) -> bool {
        let Ok(real) = path.canonicalize() else { return true };
        self.0.lock().is_ok_and(|mut entered| entered.insert(real))
    }
}

fn is_git_store(path: &Path) -> bool {
    path.ends_with(".git")
}

/// The path that an error is about, or else `path`, and the error without it.
fn place_and_cause<'a>(error: &'a ignore::Error, path: &'a Path) -> (&'a Path, &'a ignore::Error) {
    match error {
        ignore::Error::WithDepth { err, .. } => place_and_cause(err, path),
        ignore::Error::WithPath { err, path } => place_and_cause(err, path),
        _ => (path, error),
    }
}
