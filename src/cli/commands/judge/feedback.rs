//! A file for each student, with that student's report alone.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::entrants::Entrant;
use crate::cli::inputs::shown;
use crate::cli::{clash, output};
use crate::tools::judge::{Graded, Hindrance, Report, Standing};

/// Most disks take 255 bytes, and a Hangul syllable is three.
const LONGEST_NAME: usize = 80;

/// One for each entrant, named after its place under the `handed_in` folders: `kim_Main.java.txt`.
pub(super) fn files(folder: &Path, entrants: &[Entrant], handed_in: &[PathBuf]) -> Vec<PathBuf> {
    let name = |Entrant { label, .. }: &Entrant| {
        let folders = handed_in.iter().filter(|path| path.is_dir());
        let mut under =
            folders.filter_map(|folder| Path::new(label).strip_prefix(shown(folder)).ok());
        file_name(&under.next().map_or_else(|| label.clone(), shown))
    };
    let names = clash::distinct([], entrants.iter().map(name).collect());
    names.into_iter().map(|name| folder.join(name + ".txt")).collect()
}

/// The end of the label, in letters that every disk takes.
fn file_name(label: &str) -> String {
    let name = label.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let excess = name.chars().count().saturating_sub(LONGEST_NAME);
    name.chars().skip(excess).skip_while(|letter| "._".contains(*letter)).collect()
}

/// A program that is no longer rejected must not keep its old report.
pub(super) fn write(file: &Path, graded: &Graded, report: &Report<'_>) -> Result<()> {
    let is_ours_to_mend = matches!(graded.standing, Standing::NotJudged(Hindrance::Lacks(_)));
    if (graded.standing.is_accepted() || is_ours_to_mend) && !file.exists() {
        return Ok(());
    }
    file.parent().map_or(Ok(()), output::create_folder)?;
    output::write_file(file, anstream::adapter::strip_str(&report.on(graded)).to_string())
}
