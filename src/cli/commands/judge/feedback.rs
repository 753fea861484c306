//! A file for each student, with that student's report alone.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::entrants::Entrant;
use crate::cli::inputs::shown;
use crate::cli::output::{self, Protected};
use crate::cli::{clash, folder, own_files};
use crate::text::Lang;
use crate::tools::judge::{Graded, Hindrance, Report, Standing};

/// The most characters in a name. Most disks allow 255 bytes, and a Hangul syllable takes three.
const LONGEST_NAME: usize = 80;

#[derive(Debug, Default)]
pub(super) struct Feedback {
    folder: PathBuf,
    /// For each entrant, the path of its report, and the folder of its class if it is in one.
    files: Vec<(PathBuf, Option<PathBuf>)>,
    /// Earlier reports on programs that are no longer in their class's folder.
    stale: Vec<PathBuf>,
}

impl Feedback {
    /// A report is named after its source's place under the `handed_in` folders: `kim_Main.java.txt`.
    pub fn new(folder: &Path, entrants: &[Entrant], handed_in: &[PathBuf]) -> Self {
        let classes = handed_in.iter().filter(|path| path.is_dir()).collect_vec();
        let name_and_class = |Entrant { label, .. }: &Entrant| {
            let under = |class: &&PathBuf| {
                let place = Path::new(label).strip_prefix(shown(class)).ok()?;
                Some((file_name(&shown(place)), Some(class.to_path_buf())))
            };
            classes.iter().find_map(under).unwrap_or_else(|| (file_name(label), None))
        };
        let (names, of_class): (_, Vec<_>) = entrants.iter().map(name_and_class).unzip();
        let files = clash::distinct([], names).into_iter().map(|name| folder.join(name + ".txt"));
        let files = files.collect_vec();

        let judged = classes.iter().filter_map(|class| way_from(folder, class)).collect_vec();
        let has_left = |old: &PathBuf| {
            let class = own_files::class_of_report(old);
            !files.contains(old) && class.is_some_and(|class| judged.contains(&class))
        };
        let held = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let stale = held.filter(|old| old.is_file()).filter(has_left).sorted().collect();
        Self { folder: folder.into(), files: files.into_iter().zip(of_class).collect(), stale }
    }

    pub fn check(&self, protected: &Protected, lang: Lang) -> Result<()> {
        folder::check(self.files.iter().map(|(file, _)| file).chain(&self.stale), protected, lang)
    }

    pub fn remove_stale(&self, lang: Lang) -> Result<()> {
        folder::remove(&self.stale, lang)
    }

    /// Writes an entrant's report, or removes it if the program passed or its compiler is missing.
    pub fn write(&self, entrant: usize, graded: &Graded, report: &Report<'_>) -> Result<()> {
        let Some((file, class)) = self.files.get(entrant) else { return Ok(()) };
        let lacks_compiler = matches!(graded.standing, Standing::NotJudged(Hindrance::Lacks(_)));
        if graded.standing.is_accepted() || lacks_compiler {
            return folder::remove(file.exists().then(|| file.clone()).as_slice(), report.lang);
        }
        let text = anstream::adapter::strip_str(&report.on(graded)).to_string();
        output::create_folder(&self.folder)?;
        let class = class.as_ref().and_then(|class| way_from(&self.folder, class));
        let class = class.as_deref().unwrap_or(&graded.program);
        output::write_file(file, own_files::signed_report(file, &text, class))
    }
}

/// The path of a class from the folder of reports, which is the same wherever the judge is run.
fn way_from(folder: &Path, class: &Path) -> Option<String> {
    let (from, to) = (folder.canonicalize().ok()?, class.canonicalize().ok()?);
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    Some(up.chain(to.iter().skip(shared).map(|name| shown(name.as_ref()))).join("/") + "/")
}

/// Makes a file name from the end of a label, without characters that some file systems refuse.
fn file_name(label: &str) -> String {
    let name = label.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let excess = name.chars().count().saturating_sub(LONGEST_NAME);
    name.chars().skip(excess).skip_while(|letter| "._".contains(*letter)).collect()
}
