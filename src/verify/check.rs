//! Verifying one file, with its answer file if it has one.

use std::sync::{Mutex, PoisonError};

use super::outcome::{Defect, Entry, Finding, Fix, Note, Outcome, Report};
use super::{fix, strict};
use crate::claims::{self, Claim, Claimed, Dialect, LONGEST_SIDE, Truth};
use crate::cores::{Cores, LARGEST_SHARED_AREA};
use crate::explore::{Bounds, Search, TooManyStates};
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Problem, Question};
use crate::read::find::Find;
use crate::read::span::Span;
use crate::read::{Document, Locator};
use crate::source::{self, Edit, Source};
use crate::terminal::Quote;

/// Held while a large board is searched, so that memory does not grow with the threads.
static LARGE_BOARD: Mutex<()> = Mutex::new(());

#[derive(Debug, Clone, Copy)]
pub(crate) struct Settings {
    pub question: Question,
    pub max_states: usize,
    pub is_strict: bool,
    pub fixing: Fixing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fixing {
    Nothing,
    /// What is wrong for all four problems.
    Cautiously,
    Everything,
}

#[derive(Debug)]
pub(crate) struct File {
    pub path: String,
    pub source: Source,
    pub dialect: Dialect,
    /// Even with no answer file, it is meant to be fed to a program.
    pub is_test: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{path}:{line}")]
pub(crate) struct TooLarge {
    path: String,
    line: usize,
    source: TooManyStates,
}

/// A file as messages point into it. Places must be asked for in rising order to be found quickly.
struct Cursor<'a> {
    file: &'a File,
    locator: Locator<'a>,
}

impl<'a> Cursor<'a> {
    fn new(file: &'a File) -> Self {
        Self { file, locator: Locator::new(&file.source.text) }
    }

    fn line(&mut self, offset: usize) -> usize {
        self.locator.locate(offset).line
    }

    fn quote(&mut self, span: Span) -> Quote {
        Quote::at(&self.file.path, &self.file.source.text, self.locator.locate(span.start), span)
    }
}

impl Settings {
    pub fn verify(
        self,
        file: &File,
        answers: Option<&File>,
        search: &mut Search,
    ) -> Result<Report, TooLarge> {
        let document = Document::new(&file.source.text, file.dialect == Dialect::Html, &Cores);
        let ignored = document.finds.iter().filter(|find| find.ignored).count();
        let mut count_note = source::wrong_count(&document).map(Note::WrongCount);
        let own_claims = (answers.is_none() && !document.finds.is_empty())
            .then(|| claims::read_claims(&document, file.dialect));
        let finds: Vec<Find> = document.into_finds().collect();

        let claims_file = answers.unwrap_or(file);
        let mut pass =
            Pass { settings: self, search, claims: Cursor::new(claims_file), edits: Vec::new() };
        let (claims, answer_defect) =
            match own_claims.map_or_else(|| pass.listed_claims(finds.len()), Ok) {
                Ok(claims) => (claims, None),
                Err(defect) => (vec![Claimed::Nothing; finds.len()], Some(*defect)),
            };
        let is_strict = self.is_strict && (file.is_test || answers.is_some());
        let test_defect = answer_defect.or_else(|| deviation(file, &finds).filter(|_| is_strict));

        let (mut rows, mut flaws, mut boards) = (Cursor::new(file), Cursor::new(file), Vec::new());
        for (find, claimed) in finds.into_iter().zip(claims) {
            let (line, mut notes) = (rows.line(find.first_row), Vec::from_iter(count_note.take()));
            let (outcome, fix) = match (find.board, &test_defect) {
                (Err(bad), _) => {
                    (Outcome::Malformed(Defect::Board(bad.flaw), Some(flaws.quote(bad.span))), None)
                }
                (Ok(_), Some((defect, _))) => (Outcome::Malformed(defect.clone(), None), None),
                (Ok(board), None) => pass
                    .board(&board, &claimed, &mut notes)
                    .map_err(|source| TooLarge { path: file.path.clone(), line, source })?,
            };
            let claimed =
                if let Claimed::Answer(claim) = claimed { Some(claim.answer()) } else { None };
            boards.push(Entry { line, claimed, outcome, notes, fix });
        }
        let (path, claims_path) = (file.path.clone(), claims_file.path.clone());
        Ok(Report { path, claims_path, ignored, test_defect, boards, edits: pass.edits })
    }
}

fn deviation(file: &File, finds: &[Find]) -> Option<(Defect, Quote)> {
    let (deviation, at) = strict::deviation(&file.source, finds.first()?.board.as_ref().ok()?)?;
    Some((Defect::Format(deviation), Cursor::new(file).quote(at..at)))
}

struct Pass<'a> {
    settings: Settings,
    search: &'a mut Search,
    claims: Cursor<'a>,
    edits: Vec<Edit>,
}

impl Pass<'_> {
    /// The claims of an answer file, which must have one for each board.
    fn listed_claims(&mut self, boards: usize) -> Result<Vec<Claimed>, Box<(Defect, Quote)>> {
        if boards == 0 {
            return Ok(Vec::new());
        }
        let (file, problem) = (self.claims.file, self.settings.question.problem);
        let mut defect = |defect, span| Box::new((defect, self.claims.quote(span)));
        let claims = claims::read_answers(&file.source.text)
            .map_err(|span| defect(Defect::NotAnAnswer, span))?;
        let forbids_letters = self.settings.is_strict && problem != Problem::Route;
        if forbids_letters
            && let Some((_, span)) = claims.iter().find_map(|claim| claim.letters.clone())
        {
            return Err(defect(Defect::LettersUnder(problem), span));
        }
        if claims.len() != boards {
            let spare = claims.get(boards).map_or(0..0, |spare| spare.span.clone());
            return Err(defect(
                Defect::AnswerCount { file: file.path.clone(), answers: claims.len(), boards },
                spare,
            ));
        }
        Ok(claims.into_iter().map(Claimed::Answer).collect())
    }

    fn board(
        &mut self,
        board: &Board,
        claimed: &Claimed,
        notes: &mut Vec<Note>,
    ) -> Result<(Outcome, Option<Fix>), TooManyStates> {
        let (Settings { question, max_states, fixing, .. }, size) = (self.settings, board.size());
        let _alone = (size.area() > LARGEST_SHARED_AREA)
            .then(|| LARGE_BOARD.lock().unwrap_or_else(PoisonError::into_inner));
        let truth = Truth::new(board, question, max_states, self.search)?;
        if size.longer_side() > LONGEST_SIDE {
            notes.push(Note::TooLarge(size));
        }
        if let Claimed::Doubtful { doubt, number } = *claimed {
            notes.push(Note::Doubt(doubt, number));
        }
        let Claimed::Answer(claim) = claimed else { return Ok((Outcome::Unclaimed(truth), None)) };
        let Some(finding) = self.finding(board, &truth, &claim.answer()) else {
            return Ok((Outcome::Right(truth), None));
        };
        let fix = match (fixing, finding.fits) {
            (Fixing::Nothing, _) => None,
            (Fixing::Cautiously, Some(problem)) => {
                notes.push(Note::LeftAlone(problem));
                None
            }
            _ => Some(self.fix(claim, &truth, board)),
        };
        Ok((Outcome::Wrong(truth, finding), fix))
    }

    /// `None` if the claim is right.
    fn finding(&mut self, board: &Board, truth: &Truth, claimed: &Answer) -> Option<Finding> {
        let mistake = truth.mistake(board, claimed)?;
        let shortest = self.search.shortest(board, Bounds::states(self.settings.max_states));
        let is_right_for = |&problem: &Problem| {
            let moves = shortest.clone().ok().filter(|_| problem != truth.question.problem);
            let has_same_form = claimed.tilts.is_none() && problem != Problem::Route;
            has_same_form
                && moves
                    .is_some_and(|moves| Question::from(problem).number(moves) == claimed.number)
        };
        Some(Finding { mistake, fits: Problem::ALL.iter().copied().find(is_right_for), shortest })
    }

    fn fix(&mut self, claim: &Claim, truth: &Truth, board: &Board) -> Fix {
        let text = &self.claims.file.source.text;
        let edits = fix::correction(text, claim, truth, board);
        let change = |edit: &Edit| (text[edit.span.clone()].trim().into(), edit.text.trim().into());
        let changes = edits.iter().map(change).collect();
        self.edits.extend(edits);
        Fix { line: self.claims.line(claim.span.start), changes }
    }
}
