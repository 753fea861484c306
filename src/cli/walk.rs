//! The walk of a folder, in the order of names, which says why it skips what it skips.

use std::collections::{BTreeSet, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::{DirEntry, WalkBuilder};

#[derive(Debug, Clone, Copy)]
pub(super) struct Rules {
    pub excludes: Excludes,
    pub follows: Follows,
}

/// Only the folder's own ignore files ever count, so that it reads the same wherever it lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Excludes {
    Nothing,
    /// Hidden files, and what `.gitignore` and `.ignore` name.
    Ignored,
    /// Those, and what `.git/info/exclude` names.
    IgnoredOrPrivate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Follows {
    LinksToFiles,
    /// Links to folders too, but into no folder twice.
    LinksOnce,
    AllLinks,
}

#[derive(Debug)]
pub(super) struct Skipped {
    pub path: PathBuf,
    pub why: Why,
}

#[derive(Debug)]
pub(super) enum Why {
    Excluded,
    /// A link back to a folder above.
    Loop(ignore::Error),
    /// A link that leads nowhere.
    Dangling(ignore::Error),
    Failed(ignore::Error),
}

/// Each file, or what was skipped. Whatever was excluded comes last.
pub(super) struct Walk {
    root: PathBuf,
    entries: ignore::Walk,
    /// What the folders entered so far hold, and the walk has not come to.
    unmet: BTreeSet<PathBuf>,
}

impl Walk {
    pub fn new(root: &Path, Rules { excludes, follows }: Rules) -> Self {
        let mut builder = WalkBuilder::new(root);
        builder
            .standard_filters(excludes != Excludes::Nothing)
            .git_exclude(excludes == Excludes::IgnoredOrPrivate)
            .require_git(false)
            .git_global(false)
            .parents(false)
            .follow_links(follows != Follows::LinksToFiles)
            .sort_by_file_name(Ord::cmp);
        if follows == Follows::LinksOnce {
            builder.filter_entry(each_folder_once(root));
        }
        Self { root: root.into(), entries: builder.build(), unmet: BTreeSet::new() }
    }

    /// For a command that cannot do with part of a folder.
    pub fn all_or_error(self) -> Result<Vec<PathBuf>, ignore::Error> {
        self.filter_map(|met| match met.map_err(|skipped| skipped.why) {
            Ok(file) => Some(Ok(file)),
            Err(Why::Excluded) => None,
            Err(Why::Loop(error) | Why::Dangling(error) | Why::Failed(error)) => Some(Err(error)),
        })
        .collect()
    }

    /// The entry's path, if it is a file.
    fn meet(&mut self, entry: DirEntry) -> Option<PathBuf> {
        self.unmet.remove(entry.path());
        let kind = entry.file_type()?;
        if kind.is_dir() {
            let held = entry.path().read_dir().into_iter().flatten().flatten();
            self.unmet.extend(held.map(|held| held.path()));
        }
        let is_file = kind.is_file() || (kind.is_symlink() && entry.path().is_file());
        is_file.then(|| entry.into_path())
    }

    fn fail(&mut self, error: ignore::Error) -> Skipped {
        let (path, cause) = place_and_cause(&error, &self.root);
        let path = path.to_owned();
        let is_missing = cause.io_error().is_some_and(|cause| cause.kind() == ErrorKind::NotFound);
        let why = match cause {
            ignore::Error::Loop { .. } => Why::Loop(error),
            _ if is_missing && path.is_symlink() => Why::Dangling(error),
            _ => Why::Failed(error),
        };
        self.unmet.remove(&path);
        Skipped { path, why }
    }
}

impl Iterator for Walk {
    type Item = Result<PathBuf, Skipped>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(entry) = self.entries.next() {
            match entry.map(|entry| self.meet(entry)) {
                Ok(Some(file)) => return Some(Ok(file)),
                Ok(None) => {}
                Err(error) => return Some(Err(self.fail(error))),
            }
        }
        self.unmet.pop_first().map(|path| Err(Skipped { path, why: Why::Excluded }))
    }
}

fn each_folder_once(root: &Path) -> impl Fn(&DirEntry) -> bool + use<> {
    let entered = Mutex::new(HashSet::<PathBuf>::from_iter(root.canonicalize()));
    move |entry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let folder = is_folder.then(|| entry.path().canonicalize().ok()).flatten();
        folder.is_none_or(|folder| entered.lock().is_ok_and(|mut entered| entered.insert(folder)))
    }
}

/// The path that an error is about, or else `path`, and the error without it.
pub(super) fn place_and_cause<'a>(
    error: &'a ignore::Error,
    path: &'a Path,
) -> (&'a Path, &'a ignore::Error) {
    match error {
        ignore::Error::WithDepth { err, .. } => place_and_cause(err, path),
        ignore::Error::WithPath { err, path } => place_and_cause(err, path),
        _ => (path, error),
    }
}
