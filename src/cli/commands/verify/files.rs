//! Opening the files that `verify` checks, and rewriting those that it corrects.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::cli::inputs::{Input, shown};
use crate::cli::{documents, replace};
use crate::explore::Search;
use crate::text::{Lang, Say};
use crate::tools::shared::source::{self, Places, Source, Unread};
use crate::tools::shared::terminal::style;
use crate::tools::verify::{Checked, File, Fixes, Report, Settings, Spared, VerifyRefusal};

#[derive(Debug)]
pub(super) struct Verified {
    pub report: Report,
    /// The file of the claims and its bytes, if it has a correction.
    pub original: Option<(PathBuf, Vec<u8>)>,
}

struct Opened {
    file: File,
    bytes: Vec<u8>,
    unread: Option<Unread>,
}

/// A file that a walk cannot read is passed over. One that was named is an error.
pub(super) fn verify(
    input: &Input,
    must_have_board: bool,
    settings: Settings,
    search: &mut Search,
) -> Result<Verified> {
    let opened = open(input, settings).and_then(|opened| {
        let answers = input.answer_file().filter(|_| !opened.bytes.is_empty()).map(Input::named);
        let answers = answers
            .map(|input| open(&input, settings).map(|opened| (input, opened)))
            .transpose()?;
        Ok((opened, answers))
    });
    let (mut own, answers) = match opened {
        Err(error) if !input.is_named => {
            let why = Unread::Failed { error: error.root_cause().to_string() };
            return Ok(Verified {
                report: Report::passed_over(input.label(), why),
                original: None,
            });
        }
        opened => opened?,
    };
    own.file.must_have_board = must_have_board;
    let mut report =
        settings.verify(&own.file, answers.as_ref().map(|(_, answers)| &answers.file), search)?;
    let is_foreign = || Unread::of_extension(input.extension()).filter(|_| !report.has_board());
    report.unread = own.unread.take().or_else(is_foreign).or(report.unread.take());
    let (claims_input, claims) = answers.unwrap_or((input.clone(), own));
    let original =
        claims_input.path.filter(|_| report.rewritten.is_some()).map(|path| (path, claims.bytes));
    Ok(Verified { report, original })
}

fn open(input: &Input, settings: Settings) -> Result<Opened> {
    let is_unwanted = |start: &[u8]| {
        let is_binary = source::is_binary(start) && !Source::decode(start).is_mixed();
        !input.is_named && input.format().is_none() && (input.is_own(start) || is_binary)
    };
    let bytes = input.read_unless(is_unwanted)?;
    let (source, places, unread) =
        match input.format().map(|format| documents::extract(format, &bytes)) {
            Some(Ok(extract)) => {
                let unread = extract.unread();
                (Source::extracted(extract.text), extract.places, unread)
            }
            // Word and PowerPoint keep a small lock file beside one that is open.
            Some(Err(why)) => (
                Source::extracted(String::new()),
                Places::default(),
                (!input.stem().starts_with("~$")).then_some(why),
            ),
            None => {
                let source = Source::decode(&bytes);
                let unread = source.is_mixed().then_some(Unread::Mixed);
                (source, Places::default(), unread)
            }
        };
    let lock = (settings.fixes != Fixes::None).then(|| lock(input, &source, &bytes)).flatten();
    let is_test = input.path.is_none() || input.extension() == "in";
    let file = File {
        path: input.label(),
        source,
        dialect: input.dialect(),
        places,
        is_test,
        must_have_board: false,
        lock,
    };
    Ok(Opened { file, bytes, unread })
}

fn lock(input: &Input, source: &Source, bytes: &[u8]) -> Option<Spared> {
    // A file that is only busy is tried, so that the error names that cause.
    let is_read_only = |path: &PathBuf| {
        replace::check_writable(path).is_err_and(|error| error.kind() != ErrorKind::ResourceBusy)
    };
    match input {
        _ if input.format().is_some() => Some(Spared::Document),
        _ if source.text.contains('\0') || source.is_mixed() || source.encode() != bytes => {
            Some(Spared::NotText)
        }
        _ => input
            .path
            .iter()
            .filter(|path| path.is_file())
            .any(is_read_only)
            .then_some(Spared::ReadOnly),
    }
}

impl Verified {
    /// Names each file as soon as it has changed, so that no failure or Ctrl-C leaves that unsaid.
    pub fn rewrite(&self, lang: Lang) -> Result<()> {
        let Some(((path, old), new)) = self.original.as_ref().zip(self.report.rewritten.as_ref())
        else {
            return Ok(());
        };
        match std::fs::read(path)? {
            // It was reached under two names.
            now if now == *new => Ok(()),
            now if now != *old => bail!(VerifyRefusal::Changed),
            _ => {
                let tell = || style::note(&Checked::Rewrote { file: shown(path) }.say(lang));
                Ok(replace::file(path, |out| out.write_all(new), tell)?)
            }
        }
    }
}
