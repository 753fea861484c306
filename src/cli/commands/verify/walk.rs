//! The files that `verify` is given, of which it leaves out none without saying so.

use std::path::{Path, PathBuf};

use crate::cli::inputs::{Input, shown};
use crate::cli::walk::{self, Excludes, Follows, Rules, Skipped, Why};
use crate::read::Document;
use crate::read::find::Evidence;
use crate::tools::shared::cores::Cores;
use crate::tools::shared::source::{Source, Unread};
use crate::tools::verify::Report;

const RULES: Rules = Rules { excludes: Excludes::Ignored, follows: Follows::LinksOnce };
/// An excluded folder with more files than this is listed without a look at the rest.
const MOST_LOOKED_AT: usize = 2000;

#[derive(Debug, Default)]
pub(super) struct Walk {
    pub inputs: Vec<Input>,
    pub passed_over: Vec<Report>,
}

impl Walk {
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut inputs = Vec::new();
        let mut skipped = Vec::new();
        for path in paths {
            if path.as_os_str() == "-" {
                inputs.push(Input::STDIN);
            } else if path.is_dir() {
                for met in walk::Walk::new(path, RULES) {
                    match met {
                        Ok(file) => inputs.push(Input::met(file)),
                        Err(skip) => skipped.push(skip),
                    }
                }
            } else {
                inputs.push(Input::named(path.clone()));
            }
        }
        inputs.extend(paths.is_empty().then_some(Input::STDIN));
        let passed_over = skipped.iter().filter_map(report).chain(dangling_links(&skipped));
        Self { inputs, passed_over: passed_over.collect() }
    }
}

/// `None` for what hides no board.
fn report(Skipped { path, why }: &Skipped) -> Option<Report> {
    let why = match why {
        Why::Excluded if !path.ends_with(".git") && !path.is_symlink() && may_hold_board(path) => {
            Unread::Excluded
        }
        Why::Excluded | Why::Loop(_) | Why::Dangling(_) => return None,
        Why::Failed(error) => {
            Unread::Failed { error: walk::place_and_cause(error, path).1.to_string() }
        }
    };
    Some(Report::passed_over(shown(path), why))
}

/// One report for all, since a moved folder can leave thousands.
fn dangling_links(skipped: &[Skipped]) -> Option<Report> {
    let mut links = skipped.iter().filter(|skip| matches!(skip.why, Why::Dangling(_)));
    let first = links.next()?;
    Some(Report::passed_over(shown(&first.path), Unread::Dangling { count: 1 + links.count() }))
}

fn may_hold_board(path: &Path) -> bool {
    let rules = Rules { excludes: Excludes::Nothing, follows: Follows::LinksToFiles };
    let files = walk::Walk::new(path, rules).flatten().filter(|file| !file.is_symlink());
    files.map(Input::met).enumerate().any(|(count, input)| {
        let has_board = |bytes: Vec<u8>| {
            let source = Source::decode(&bytes);
            let document = Document::new(&source.text, input.dialect().markup(), &Cores);
            document.finds.iter().any(|find| find.evidence() == Evidence::Board)
        };
        count >= MOST_LOOKED_AT || input.format().is_some() || input.read().is_ok_and(has_board)
    })
}
