//! A file for each student, with that student's report alone.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::entrants::Entrant;
use crate::cli::inputs::shown;
use crate::cli::output::{self, Protected};
use crate::cli::{clash, folder, own_files};
use crate::text::Lang;
use crate::tools::judge::{Graded, Hindrance, Report, Standing};

/// Most disks take 255 bytes, and a Hangul syllable is three.
const LONGEST_NAME: usize = 80;

#[derive(Debug, Default)]
pub(super) struct Feedback {
    /// A file for each entrant, or none if no feedback is wanted.
    files: Vec<PathBuf>,
    /// Earlier reports that no longer hold.
    stale: Vec<PathBuf>,
}

impl Feedback {
    /// A report is named after its source's place under the `handed_in` folders: `kim_Main.java.txt`.
    pub fn new(folder: &Path, entrants: &[Entrant], handed_in: &[PathBuf]) -> Self {
        let classes = handed_in.iter().filter(|path| path.is_dir()).map(|path| shown(path));
        let classes = classes.collect_vec();
        let name = |Entrant { label, .. }: &Entrant| {
            let mut under = classes.iter().flat_map(|class| Path::new(label).strip_prefix(class));
            file_name(&under.next().map_or_else(|| label.clone(), shown))
        };
        let names = clash::distinct([], entrants.iter().map(name).collect());
        let files = names.into_iter().map(|name| folder.join(name + ".txt")).collect_vec();
        let is_stale = |old: &Path| !files.iter().any(|new| new == old) && has_left(old, &classes);
        Self { stale: folder::stale_files(folder, is_stale), files }
    }

    pub fn check(&self, protected: &Protected, lang: Lang) -> Result<()> {
        folder::check(self.files.iter().chain(&self.stale), protected, lang)
    }

    pub fn remove_stale(&self, lang: Lang) -> Result<()> {
        folder::remove(&self.stale, lang)
    }

    /// A program that is no longer rejected loses its old report.
    pub fn write(&self, entrant: usize, graded: &Graded, report: &Report<'_>) -> Result<()> {
        let Some(file) = self.files.get(entrant) else { return Ok(()) };
        let lacks_compiler = matches!(graded.standing, Standing::NotJudged(Hindrance::Lacks(_)));
        if graded.standing.is_accepted() || lacks_compiler {
            return folder::remove(file.exists().then(|| file.clone()).as_slice(), report.lang);
        }
        let text = anstream::adapter::strip_str(&report.on(graded)).to_string();
        file.parent().map_or(Ok(()), output::create_folder)?;
        output::write_file(file, own_files::signed_report(&text, &graded.program))
    }
}

/// Whether a report is on a program that has left its class. Another class's reports stay, and so
/// do all when only single programs are judged.
fn has_left(report: &Path, classes: &[String]) -> bool {
    let is_text = report.is_file() && report.extension().is_some_and(|end| end == "txt");
    let bytes = is_text.then(|| fs::read(report).ok()).flatten().unwrap_or_default();
    own_files::program_of_report(&bytes).map(Path::new).is_some_and(|program| {
        classes.iter().any(|class| program.starts_with(class) || !program.exists())
    })
}

/// The end of the label, in letters that every disk takes.
fn file_name(label: &str) -> String {
    let name = label.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let excess = name.chars().count().saturating_sub(LONGEST_NAME);
    name.chars().skip(excess).skip_while(|letter| "._".contains(*letter)).collect()
}
