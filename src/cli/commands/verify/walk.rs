//! `verify`'s walk of a folder, which leaves out nothing without saying so.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::WalkBuilder;

use crate::cli::inputs::{Input, shown};
use crate::read::Document;
use crate::read::find::Evidence;
use crate::tools::shared::cores::Cores;
use crate::tools::shared::source::{Source, Unread};
use crate::tools::verify::Report;

/// An excluded folder with more files than this is listed without a look at the rest.
const MOST_LOOKED_AT: usize = 2000;

#[derive(Debug, Default)]
pub(super) struct Walk {
    pub inputs: Vec<Input>,
    pub passed_over: Vec<Report>,
}

impl Walk {
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut walk = Self::default();
        for path in paths {
            match path {
                _ if path.as_os_str() == "-" => walk.inputs.push(Input::STDIN),
                _ if path.is_dir() => walk.folder(path),
                _ => walk.inputs.push(Input::named(path.clone())),
            }
        }
        walk.inputs.extend(paths.is_empty().then_some(Input::STDIN));
        walk
    }

    /// Follows links, but enters no folder twice.
    fn folder(&mut self, root: &Path) {
        let entered = Mutex::new(HashSet::<PathBuf>::from_iter(root.canonicalize()));
        let is_new = move |entry: &ignore::DirEntry| {
            let folder = entry
                .file_type()
                .filter(|kind| kind.is_dir())
                .and_then(|_| entry.path().canonicalize().ok());
            folder
                .is_none_or(|folder| entered.lock().is_ok_and(|mut entered| entered.insert(folder)))
        };
        let mut builder = WalkBuilder::new(root);
        builder.require_git(false).git_global(false).git_exclude(false).parents(false);
        let (mut folders, mut met) = (Vec::new(), HashSet::new());
        for entry in
            builder.follow_links(true).filter_entry(is_new).sort_by_file_name(Ord::cmp).build()
        {
            match entry {
                Ok(entry) => {
                    met.insert(entry.path().to_owned());
                    match entry.file_type() {
                        Some(kind) if kind.is_dir() => folders.push(entry.into_path()),
                        Some(kind) if kind.is_file() => self
                            .inputs
                            .push(Input { path: Some(entry.into_path()), is_named: false }),
                        _ => {}
                    }
                }
                Err(error) => self.failure(&error, root),
            }
        }
        let entries =
            folders.iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
        let mut excluded: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|path| !met.contains(path)).collect();
        excluded.sort();
        let is_worth_naming =
            |path: &PathBuf| !path.ends_with(".git") && !path.is_symlink() && may_hold_board(path);
        let excluded = excluded.into_iter().filter(is_worth_naming);
        self.passed_over
            .extend(excluded.map(|path| Report::passed_over(shown(&path), Unread::Excluded)));
    }

    /// A link back to a folder above hides nothing.
    fn failure(&mut self, error: &ignore::Error, path: &Path) {
        match error {
            ignore::Error::WithDepth { err, .. } => self.failure(err, path),
            ignore::Error::WithPath { err, path } => self.failure(err, path),
            ignore::Error::Loop { .. } => {}
            _ => self.passed_over.push(Report::passed_over(
                shown(path),
                Unread::Failed { error: error.to_string() },
            )),
        }
    }
}

fn may_hold_board(path: &Path) -> bool {
    let files = WalkBuilder::new(path).standard_filters(false).build().flatten();
    let files = files.filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()));
    files.enumerate().any(|(count, entry)| {
        let input = Input { path: Some(entry.into_path()), is_named: false };
        let has_board = |bytes: Vec<u8>| {
            let source = Source::decode(&bytes);
            let document = Document::new(&source.text, input.dialect().markup(), &Cores);
            document.finds.iter().any(|find| find.evidence() == Evidence::Board)
        };
        count >= MOST_LOOKED_AT || input.format().is_some() || input.read().is_ok_and(has_board)
    })
}
