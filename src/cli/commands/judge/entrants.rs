//! From the command line to the programs that it names.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use crate::cli::inputs::{Input, shown};
use crate::text::{Lang, Say, printable};
use crate::tools::judge::{Invocation, Judged, Language, Submission};
use crate::tools::shared::terminal::{Refusal, style};

/// How many of the files passed over are named.
const MOST_NAMED: usize = 10;

#[derive(Debug)]
pub(super) struct Entrant {
    pub label: String,
    pub entry: Entry,
}

#[derive(Debug)]
pub(super) enum Entry {
    Command(Invocation),
    Source(Input, Submission),
}

impl Entrant {
    pub fn command(words: Vec<OsString>) -> Result<Self> {
        Self::labelled(&words.join(" ".as_ref()).to_string_lossy(), words)
    }

    /// A command in one piece of text.
    pub fn typed(text: &str) -> Result<Self> {
        let words = split(text, cfg!(windows))
            .with_context(|| Refusal::UnclosedQuote { program: format!("{text:?}") })?;
        Self::labelled(text, words.into_iter().map(OsString::from).collect())
    }

    fn labelled(label: &str, words: Vec<OsString>) -> Result<Self> {
        let invocation = Invocation::new(words).context(Refusal::NoProgram)?;
        Ok(Self { label: printable(label), entry: Entry::Command(invocation) })
    }

    fn source(path: PathBuf, language: &'static Language) -> Result<Self> {
        let input = Input::named(path);
        let submission = Submission { language, source: input.read()? };
        Ok(Self { label: input.label(), entry: Entry::Source(input, submission) })
    }

    pub fn input(&self) -> Option<&Input> {
        if let Entry::Source(input, _) = &self.entry { Some(input) } else { None }
    }
}

/// On Windows a backslash parts folders, and only double quotes quote.
fn split(text: &str, is_windows: bool) -> Option<Vec<String>> {
    if is_windows { Some(winsplit::split(text)) } else { shlex::split(text) }
}

/// Sources, folders of them and executables; or else one command that lacks its `--`.
pub(super) fn at(paths: &[PathBuf], lang: Lang) -> Result<Vec<Entrant>> {
    let Some(first) = paths.first() else { return Ok(Vec::new()) };
    let as_command = || Entrant::command(paths.iter().map(OsString::from).collect());
    let is_bare_word = first.file_name() == Some(first.as_os_str());
    if is_bare_word && !first.exists() && Language::of(first).is_none() {
        return Ok(vec![as_command()?]);
    }
    if is_executable(first) && !paths.iter().all(|path| is_executable(path)) {
        bail!(Judged::CommandOrPrograms { command: as_command()?.label }.say(lang));
    }

    let (mut entrants, mut passed_over) = (Vec::new(), Vec::new());
    for path in paths {
        if is_executable(path) {
            // A bare name would be looked for on the PATH.
            let command = vec![Path::new(".").join(path).into()];
            entrants.push(Entrant::labelled(&path.to_string_lossy(), command)?);
            continue;
        }
        for file in files(path)? {
            let is_hidden =
                file.strip_prefix(path).is_ok_and(|under| under.iter().any(starts_with_dot));
            match Language::of(&file) {
                Some(language) if !is_hidden => entrants.push(Entrant::source(file, language)?),
                None if is_hidden => {}
                _ => passed_over.push(file),
            }
        }
    }
    if !passed_over.is_empty() {
        let more = (passed_over.len() > MOST_NAMED).then(|| "…".into());
        let files =
            passed_over.iter().take(MOST_NAMED).map(|file| shown(file)).chain(more).join(", ");
        style::note(&Judged::NotSources { count: passed_over.len(), files }.say(lang));
    }
    if entrants.is_empty() {
        bail!(Judged::NoSources.say(lang));
    }
    Ok(entrants)
}

/// No ignore file counts here, since it would drop a student without a word.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.metadata().with_context(|| Refusal::CannotRead { file: shown(path) })?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut walk = ignore::WalkBuilder::new(path);
    walk.standard_filters(false).follow_links(true).sort_by_file_name(Ord::cmp);
    let paths = walk.build().map_ok(ignore::DirEntry::into_path).filter_ok(|path| path.is_file());
    paths.try_collect().with_context(|| Refusal::CannotReadFolder { folder: shown(path) })
}

fn starts_with_dot(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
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
