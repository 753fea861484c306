//! `tiltgraph suite`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{ValueEnum, ValueHint};

use crate::cli::inputs::shown;
use crate::cli::options::QuestionArgs;
use crate::cli::{Status, output};
use crate::puzzle::Question;
use crate::text::{Lang, Say};
use crate::tools::judge::{HIGHEST_LIMIT, JudgeRefusal, Judged, Suite, test_set};
use crate::tools::shared::terminal::style;

const EXAMPLES: &str = "\
Examples:
  tiltgraph suite --out-dir test && oj test -c ./a.out
  tiltgraph suite --problem 15644 --format kattis --out-dir marbles";

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    /// NAME.in and NAME.out, and a README that says what each test is for
    Plain,
    /// A problem package for Kattis or DOMjudge
    Kattis,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// The folder to write into
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out_dir: PathBuf,

    /// The form of the test set
    #[arg(long, default_value = "plain")]
    format: Format,

    #[command(flatten)]
    asked: QuestionArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        output::check_folder(&self.out_dir)?;
        let suite = build(self.asked.question(), lang);
        let files = match self.format {
            Format::Plain => test_set::plain(&suite, lang),
            Format::Kattis => test_set::kattis(&suite, lang),
        };
        if let Some(path) = first_clash(&self.out_dir, &files) {
            bail!(JudgeRefusal::Exists { file: shown(&path) });
        }
        write(&self.out_dir, &files)?;
        output::print(
            Judged::WroteSuite { tests: suite.cases.len(), folder: shown(&self.out_dir) }.say(lang)
                + "\n",
        )?;
        Ok(Status::Done)
    }
}

/// Builds the suite, with a note if the move limit is too high for it to test.
pub(super) fn build(question: Question, lang: Lang) -> Suite {
    if question.limit.0.is_some_and(|limit| limit > HIGHEST_LIMIT) {
        style::note(&Judged::LimitUntested { highest: HIGHEST_LIMIT }.say(lang));
    }
    Suite::new(question)
}

/// The first existing file whose content would change if `files` were written.
pub(super) fn first_clash(folder: &Path, files: &[(String, Vec<u8>)]) -> Option<PathBuf> {
    let differs = |path: &Path, content: &[u8]| {
        path.exists() && std::fs::read(path).ok().as_deref() != Some(content)
    };
    files
        .iter()
        .map(|(name, content)| (folder.join(name), content))
        .find(|(path, content)| differs(path, content))
        .map(|(path, _)| path)
}

pub(super) fn write(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    for (name, content) in files {
        let path = folder.join(name);
        output::create_folder(path.parent().unwrap_or(folder))?;
        output::write_file(&path, content)?;
    }
    Ok(())
}
