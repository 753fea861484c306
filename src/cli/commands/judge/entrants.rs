//! From the command line to the programs that it names.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;

use crate::cli::inputs::{Input, shown};
use crate::cli::walk::{Skipped, Takes, Walk, Why};
use crate::text::{Lang, Say, printable};
use crate::tools::judge::{Hindrance, Invocation, JudgeRefusal, Judged, Language, Submission};
use crate::tools::shared::terminal::{CommandRefusal, style};

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];

#[derive(Debug)]
pub(super) struct Entrant {
    pub label: String,
    pub handed_in: HandedIn,
}

#[derive(Debug, Default)]
pub(super) struct Roster {
    pub entrants: Vec<Entrant>,
    /// Sentences that name the files that get no row: companions, and files that were passed over.
    pub without_row: Vec<String>,
}

#[derive(Debug)]
pub(super) enum HandedIn {
    Command(Invocation),
    Source(Input, Submission),
    Unusable(Hindrance),
}

impl Entrant {
    pub fn command(words: Vec<OsString>) -> Result<Self> {
        Self::labelled(&words.join(" ".as_ref()).to_string_lossy(), words)
    }

    /// Makes an entrant of a command given as one string, as `--program` takes it.
    pub fn typed(text: &str) -> Result<Self> {
        let words = split(text, cfg!(windows))
            .with_context(|| JudgeRefusal::UnclosedQuote { program: format!("{text:?}") })?;
        Self::labelled(text, words.into_iter().map(OsString::from).collect())
    }

    fn labelled(label: &str, words: Vec<OsString>) -> Result<Self> {
        let invocation = Invocation::new(words).context(JudgeRefusal::NoProgram)?;
        Ok(Self { label: printable(label), handed_in: HandedIn::Command(invocation) })
    }

    fn source(path: PathBuf, language: &'static Language) -> Result<Self> {
        let input = Input::named(path.clone());
        let submission = Submission::new(&path, input.read()?, language);
        Ok(Self { label: input.label(), handed_in: HandedIn::Source(input, submission) })
    }

    fn unusable(path: &Path, hindrance: Hindrance) -> Self {
        Self { label: shown(path), handed_in: HandedIn::Unusable(hindrance) }
    }

    /// Pairs the path of its source with that of each non-program file that the source uses.
    fn uses(&self) -> Vec<(PathBuf, PathBuf)> {
        let HandedIn::Source(Input { path: Some(path), .. }, submission) = &self.handed_in else {
            return Vec::new();
        };
        let parts = submission.companions.iter().filter(|other| !other.is_program);
        parts.map(|part| (path.clone(), path.with_file_name(&part.name))).collect()
    }

    /// The student's other files that are built with it.
    pub fn companions(&self) -> Vec<String> {
        self.uses().iter().map(|(_, used)| shown(used)).collect()
    }

    pub fn input(&self) -> Option<&Input> {
        if let HandedIn::Source(input, _) = &self.handed_in { Some(input) } else { None }
    }
}

/// Splits a command into words. On Windows a backslash is no escape, and only `"` quotes.
fn split(text: &str, is_windows: bool) -> Option<Vec<String>> {
    if is_windows { Some(winsplit::split(text)) } else { shlex::split(text) }
}

/// The entrants at `paths`: sources, folders of them and executables, or one command without `--`.
pub(super) fn at(paths: &[PathBuf], lang: Lang) -> Result<Roster> {
    let Some(first) = paths.first() else { return Ok(Roster::default()) };
    let as_command = || Entrant::command(paths.iter().map(OsString::from).collect());
    let is_bare_word = first.file_name() == Some(first.as_os_str());
    if is_bare_word && !first.exists() && Language::of(first).is_none() {
        return Ok(Roster { entrants: vec![as_command()?], without_row: Vec::new() });
    }
    if is_executable(first) && !paths.iter().all(|path| is_executable(path)) {
        bail!(Judged::CommandOrPrograms { command: as_command()?.label }.say(lang));
    }

    let mut entrants = Vec::new();
    let mut passed_over = Vec::new();
    for path in paths {
        if is_executable(path) {
            // A bare name would be looked for on the PATH.
            let command = vec![Path::new(".").join(path).into()];
            entrants.push(Entrant::labelled(&path.to_string_lossy(), command)?);
            continue;
        }
        for file in files(path)? {
            // A hidden folder is reported once, not file by file: it may hold a whole library.
            let under = file.ancestors().take_while(|folder| folder != path);
            let hidden = under.filter(|part| starts_with_dot(part)).last().map(Path::to_owned);
            let is_archive = file
                .extension()
                .is_some_and(|end| ARCHIVES.iter().any(|known| end.eq_ignore_ascii_case(known)));
            match Language::of(&file) {
                None if hidden.is_some() => {}
                _ if hidden.is_some() => passed_over.extend(hidden),
                _ if !file.exists() => {
                    entrants.push(Entrant::unusable(&file, Hindrance::DanglingLink))
                }
                Some(language) => entrants.push(Entrant::source(file, language)?),
                None if is_archive => entrants.push(Entrant::unusable(&file, Hindrance::Archive)),
                None => passed_over.push(file),
            }
        }
    }

    let helpers = helpers(&entrants);
    let is_helper = |input: &Input| input.path.as_ref().is_some_and(|path| helpers.contains(path));
    entrants.retain(|entrant| !entrant.input().is_some_and(is_helper));
    passed_over.retain(|file| !helpers.contains(file));
    passed_over.dedup();
    let without_row = [
        list(&helpers, |count, files| Judged::Companions { count, files }),
        list(&passed_over, |count, files| Judged::NotSources { count, files }),
    ];
    let without_row = without_row.iter().flatten().map(|words| words.say(lang)).collect_vec();
    without_row.iter().for_each(|sentence| style::note(sentence));
    if entrants.is_empty() {
        bail!(Judged::NoSources.say(lang));
    }
    Ok(Roster { entrants, without_row })
}

/// The files that are only part of another file's program. Two files that use each other are both
/// left out of this list, since either may be the program.
fn helpers(entrants: &[Entrant]) -> Vec<PathBuf> {
    let uses: HashSet<(PathBuf, PathBuf)> = entrants.iter().flat_map(Entrant::uses).collect();
    let one_way = uses.iter().filter(|(user, used)| !uses.contains(&(used.clone(), user.clone())));
    one_way.map(|(_, used)| used.clone()).sorted().dedup().collect()
}

fn list(files: &[PathBuf], sentence: fn(usize, String) -> Judged) -> Option<Judged> {
    let names = files.iter().map(|file| shown(file)).join(", ");
    (!files.is_empty()).then(|| sentence(files.len(), names))
}

/// The files under `path`, dangling links included. Ignore files do not count, since they would
/// drop a student silently.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let metadata = path.symlink_metadata();
    metadata.with_context(|| CommandRefusal::CannotRead { file: shown(path) })?;
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let file = |met| match met {
        Ok(file) | Err(Skipped { path: file, why: Why::Dangling | Why::Excluded }) => Ok(file),
        Err(Skipped { path, why: Why::Failed(error) }) => {
            Err(anyhow!(error).context(CommandRefusal::CannotRead { file: shown(&path) }))
        }
    };
    Walk::new(path, Takes::AllByEveryName).map(file).collect()
}

fn starts_with_dot(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = path.metadata().is_ok_and(|file| {
        std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
    });
    #[cfg(windows)]
    let may_run = path.extension().is_some_and(|end| {
        ["exe", "bat", "cmd"].iter().any(|known| end.eq_ignore_ascii_case(known))
    });
    may_run && path.is_file() && Language::of(path).is_none()
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_command_is_split_by_the_rules_of_its_platform() {
        let on_windows = split(r#"python students\kim.py "C:\My Class\o'neil.py""#, true);
        assert_eq!(on_windows.unwrap(), ["python", r"students\kim.py", r"C:\My Class\o'neil.py"]);
        assert_eq!(
            split(r"python my\ class/'kim'.py", false).unwrap(),
            ["python", "my class/kim.py"]
        );
    }
}
