//! Verifying one file, with its answer file if it has one.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anstyle::Style;
use anyhow::{Context, Result};

use crate::check::{self, Verifier};
use crate::cli::batch::LARGEST_SHARED_AREA;
use crate::cli::diagnostic::Pinpointed;
use crate::cli::inputs::Input;
use crate::cli::style;
use crate::export::json::{ClaimJson, ClaimStatus};
use crate::puzzle::{Board, Problem, Size};
use crate::read::{self, Claim, Claimed, Document, Edit, Find, Locator, Source, Span};
use crate::text::{Checked, Count, Lang, Say, findings};

#[derive(Debug)]
pub(super) struct Settings {
    pub lang: Lang,
    pub strict: bool,
    pub fix: Option<Fix>,
    /// Held while a large board is searched, so that memory does not grow with the threads.
    pub large_board: Mutex<()>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Fix {
    pub is_dry: bool,
    pub spares_other_problems: bool,
}

#[derive(Debug, Default)]
pub(super) struct Report {
    /// Exempted boards count too.
    pub has_board: bool,
    pub ignored: usize,
    pub claims: Vec<ClaimJson>,
    pub text: String,
    pub rewrite: Option<(PathBuf, Vec<u8>)>,
}

impl Report {
    /// Of a test's input that has nothing like a board in it.
    pub fn boardless(input: &Input, lang: Lang) -> Self {
        let (path, message) = (input.label(), Checked::TestWithoutBoard.say(lang));
        let text = report_line(&path, 1, (style::BAD, Checked::Malformed), &message, lang);
        let claim = ClaimJson { message: Some(message), ..ClaimJson::malformed(path, 1) };
        Self { has_board: true, claims: vec![claim], text, ..Self::default() }
    }
}

struct File {
    input: Input,
    source: Source,
    /// Kept only for a fix.
    bytes: Vec<u8>,
}

impl File {
    fn read(input: Input, settings: &Settings) -> Result<Self> {
        let read = input.read()?;
        let bytes = if settings.fix.is_some() { read.clone() } else { Vec::new() };
        Ok(Self { input, source: Source::decode(read), bytes })
    }
}

/// A file as messages point into it. Places must be asked for in rising order to be found quickly.
struct Cursor<'a> {
    label: String,
    text: &'a str,
    locator: Locator<'a>,
}

impl<'a> Cursor<'a> {
    fn new(file: &'a File) -> Self {
        Self { label: file.input.label(), text: &file.source.text, locator: Locator::new(&file.source.text) }
    }

    fn line(&mut self, offset: usize) -> usize {
        self.locator.locate(offset).line
    }

    fn flaw(&mut self, span: Span, message: String) -> Flaw {
        let at = self.locator.locate(span.start);
        Flaw { shown: Pinpointed::at(&self.label, self.text, span, at, &message).to_string(), message }
    }
}

/// What makes a board or a whole test malformed.
#[derive(Clone)]
struct Flaw {
    message: String,
    shown: String,
}

pub(super) fn verify(input: &Input, verifier: &mut Verifier, settings: &Settings) -> Result<Report> {
    let file = File::read(input.clone(), settings)?;
    let document = Document::new(&file.source.text, input.dialect());
    if document.is_empty() {
        return Ok(Report::default());
    }
    let answers = input.answer_file().map(|path| File::read(Input::named(path), settings)).transpose()?;
    let own_claims = answers.is_none().then(|| document.claims());
    let (wrong_count, ignored) = (document.wrong_count(), document.ignored());
    let finds: Vec<Find> = document.into_finds().collect();

    let claims_file = answers.as_ref().unwrap_or(&file);
    let mut pass = Pass {
        settings,
        boards: Cursor::new(&file),
        flaws: Cursor::new(&file),
        claims: Cursor::new(claims_file),
        edits: Vec::new(),
        report: Report { has_board: true, ignored, ..Report::default() },
    };
    let is_test =
        answers.is_some() || input.path.as_ref().is_none_or(|path| path.extension().is_some_and(|end| end == "in"));
    let mut test_flaw = if settings.strict && is_test { pass.deviation(&file, &finds) } else { None };
    let claims = match own_claims {
        Some(claims) => claims,
        None if finds.is_empty() => Vec::new(),
        None => pass.listed_claims(&finds, verifier.problem()).unwrap_or_else(|flaw| {
            test_flaw = Some(flaw);
            vec![Claimed::Nothing; finds.len()]
        }),
    };
    pass.report.text.extend(test_flaw.iter().map(|flaw| format!("{}\n", flaw.shown)));

    let mut count_note =
        wrong_count.map(|count| Checked::WrongCount { said: count.said, found: Count::Boards(count.found as u64) });
    for (find, claimed) in finds.into_iter().zip(claims) {
        pass.find(find, &claimed, test_flaw.as_ref(), count_note.take(), verifier)?;
    }
    let Pass { edits, mut report, .. } = pass;
    if let Some(path) = claims_file.input.path.clone().filter(|_| !edits.is_empty()) {
        report.rewrite = Some((path, claims_file.source.splice(&claims_file.bytes, &edits)));
    }
    Ok(report)
}

struct Pass<'a> {
    settings: &'a Settings,
    boards: Cursor<'a>,
    flaws: Cursor<'a>,
    claims: Cursor<'a>,
    edits: Vec<Edit>,
    report: Report,
}

impl Pass<'_> {
    fn deviation(&mut self, file: &File, finds: &[Find]) -> Option<Flaw> {
        let (deviation, at) = check::deviation(&file.source, finds.first()?.board.as_ref().ok()?)?;
        Some(self.flaws.flaw(at..at, deviation.say(self.settings.lang)))
    }

    /// The claims of an answer file, which must have one for each board.
    fn listed_claims(&mut self, finds: &[Find], problem: Problem) -> Result<Vec<Claimed>, Flaw> {
        let lang = self.settings.lang;
        let claims = read::read_answers(self.claims.text)
            .map_err(|span| self.claims.flaw(span, Checked::NotAnAnswer.say(lang)))?;
        let forbids_letters = self.settings.strict && problem != Problem::Route;
        if forbids_letters && let Some((_, span)) = claims.iter().find_map(|claim| claim.letters.clone()) {
            return Err(self.claims.flaw(span, Checked::OnlyNumber { problem }.say(lang)));
        }
        if claims.len() != finds.len() {
            let boards = Count::Boards(finds.len() as u64);
            let message = Checked::AnswerCount { file: self.claims.label.clone(), answers: claims.len(), boards };
            return Err(self
                .claims
                .flaw(claims.get(finds.len()).map_or(0..0, |spare| spare.span.clone()), message.say(lang)));
        }
        Ok(claims.into_iter().map(Claimed::Answer).collect())
    }

    fn find(
        &mut self,
        find: Find,
        claimed: &Claimed,
        test_flaw: Option<&Flaw>,
        note: Option<Checked>,
        verifier: &mut Verifier,
    ) -> Result<()> {
        let lang = self.settings.lang;
        let mut entry = ClaimJson {
            claimed: if let Claimed::Answer(claim) = claimed { Some(claim.number) } else { None },
            message: test_flaw.map(|flaw| flaw.message.clone()),
            notes: note.iter().map(|note| note.say(lang)).collect(),
            ..ClaimJson::malformed(self.boards.label.clone(), self.boards.line(find.first_row))
        };
        match find.board {
            Ok(_) if test_flaw.is_some() => {}
            Ok(board) => {
                let place = format!("{}:{}", entry.path, entry.line);
                self.board(&board, claimed, &mut entry, verifier).context(place)?;
            }
            Err(malformed) => {
                let flaw = self.flaws.flaw(malformed.span, malformed.flaw.say(lang));
                self.report.text += &format!("{}\n", flaw.shown);
                entry.message = Some(flaw.message);
            }
        }
        for note in &entry.notes {
            self.say(&entry.path, entry.line, (style::STRONG, Checked::Note), note);
        }
        self.report.claims.push(entry);
        Ok(())
    }

    fn board(
        &mut self,
        board: &Board,
        claimed: &Claimed,
        entry: &mut ClaimJson,
        verifier: &mut Verifier,
    ) -> Result<()> {
        let (settings, size) = (self.settings, board.size());
        let lang = settings.lang;
        let _alone = (size.area() > LARGEST_SHARED_AREA)
            .then(|| settings.large_board.lock().unwrap_or_else(PoisonError::into_inner));
        let truth = verifier.truth(board)?;
        entry.answer = Some(truth.answer().number);
        if size.longer_side() > Size::JUDGE_SIDE {
            entry.notes.push(Checked::TooLarge { size }.say(lang));
        }

        let Claimed::Answer(claim) = claimed else {
            entry.status = ClaimStatus::Unclaimed;
            if let Claimed::Doubtful { doubt, number } = *claimed {
                entry.notes.push(findings::doubt(doubt, number).say(lang));
            }
            let answer = Checked::TheAnswerIs { answer: truth.answer().on_one_line() }.say(lang);
            self.say(&entry.path, entry.line, (style::NOTABLE, Checked::Unclaimed), &answer);
            return Ok(());
        };
        let Some(finding) = verifier.check(board, &truth, &claim.answer()) else {
            entry.status = ClaimStatus::Right;
            return Ok(());
        };
        let message = findings::wrong_claim(&claim.answer(), &truth, &finding, lang);
        self.say(&entry.path, entry.line, (style::BAD, Checked::Wrong), &message);
        (entry.status, entry.message) = (ClaimStatus::Wrong, Some(message));

        match (settings.fix, finding.fits) {
            (Some(Fix { spares_other_problems: true, .. }), Some(problem)) => {
                entry.notes.push(Checked::LeftAlone { problem }.say(lang))
            }
            (Some(fix), _) => {
                entry.fixed = true;
                self.fix(claim, check::correction(self.claims.text, claim, &truth, board), fix);
            }
            (None, _) => {}
        }
        Ok(())
    }

    fn fix(&mut self, claim: &Claim, edits: Vec<Edit>, fix: Fix) {
        let change =
            |edit: &Edit| format!("{:?} -> {:?}", self.claims.text[edit.span.clone()].trim(), edit.text.trim());
        let changes: Vec<String> = edits.iter().map(change).collect();
        let (path, line) = (self.claims.label.clone(), self.claims.line(claim.span.start));
        self.say(
            &path,
            line,
            (style::GOOD, if fix.is_dry { Checked::WouldFix } else { Checked::Fixed }),
            &changes.join(", "),
        );
        self.edits.extend(edits);
    }

    fn say(&mut self, path: &str, line: usize, level: (Style, Checked), message: &str) {
        self.report.text += &report_line(path, line, level, message, self.settings.lang);
    }
}

fn report_line(path: &str, line: usize, (style, level): (Style, Checked), message: &str, lang: Lang) -> String {
    format!("{path}:{line}: {}: {message}\n", style::paint(style, level.say(lang)))
}
