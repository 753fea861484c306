//! Verifying one file, with its answer file if it has one.

use super::file::{Cursor, File};
use super::outcome::{Defect, Entry, Left, Note, Outcome, Report};
use super::referee::{Referee, Settings};
use super::strict;
use crate::explore::{Search, TooManyStates};
use crate::puzzle::Problem;
use crate::read::Document;
use crate::read::find::{Evidence, Find};
use crate::tools::shared::claims::{self, Claimed};
use crate::tools::shared::cores::Cores;
use crate::tools::shared::source::{self, Edit, Source};
use crate::tools::shared::terminal::Quote;

#[derive(Debug, thiserror::Error)]
#[error("{path}:{line}")]
pub(crate) struct TooLarge {
    path: String,
    line: usize,
    source: TooManyStates,
}

impl Settings {
    /// Corrections stand only if the corrected file reads back with the same boards, right claims
    /// in their place, and every other claim as it was.
    pub fn verify(
        self,
        file: &File,
        answers: Option<&File>,
        search: &mut Search,
    ) -> Result<Report, TooLarge> {
        let (mut report, edits) = self.examine(file, answers, search)?;
        if edits.is_empty() {
            return Ok(report);
        }
        let claims_file = answers.unwrap_or(file);
        if let Some(why) = &claims_file.lock {
            report.leave(why);
            return Ok(report);
        }
        let bytes = claims_file.source.edited(&edits).encode();
        let corrected = File { source: Source::decode(&bytes), ..claims_file.clone() };
        let (again, _) = match answers {
            Some(_) => self.examine(file, Some(&corrected), search),
            None => self.examine(&corrected, None, search),
        }?;
        let holds = |(old, new): (&Entry, &Entry)| {
            let is_right = matches!(new.outcome, Outcome::Right(_));
            old.board == new.board
                && if old.fix.is_some() { is_right } else { old.claimed == new.claimed }
        };
        if report.boards.len() == again.boards.len()
            && report.boards.iter().zip(&again.boards).all(holds)
        {
            report.rewritten = Some(bytes);
        } else {
            report.leave(&Left::ReadsBackWrong);
        }
        Ok(report)
    }

    fn examine(
        self,
        file: &File,
        answers: Option<&File>,
        search: &mut Search,
    ) -> Result<(Report, Vec<Edit>), TooLarge> {
        let claims_file = answers.unwrap_or(file);
        let document = Document::new(&file.source.text, file.dialect.markup(), &Cores);
        let mut report = Report {
            path: file.path.clone(),
            claims_path: claims_file.path.clone(),
            ignored: document
                .finds
                .iter()
                .filter(|find| find.ignored && find.evidence() > Evidence::None)
                .count(),
            ..Report::default()
        };
        let mut count_note = source::wrong_count(&document).map(Note::WrongCount);
        let named = document
            .finds
            .first()
            .and_then(|first| file.named_problem(&document.text[..first.span.start]));
        let found = self.pair_with_claims(document, file, answers, &mut report);

        let mut referee = Referee {
            settings: self,
            named,
            search,
            claims: Cursor::new(claims_file),
            edits: Vec::new(),
        };
        let (mut rows, mut flaws) = (Cursor::new(file), Cursor::new(file));
        for (find, claimed) in found {
            let (line, mut notes) = (rows.line(find.first_row), Vec::from_iter(count_note.take()));
            let (outcome, fix) = match (&find.board, &report.test_defect) {
                (Err(bad), _) => (
                    Outcome::Malformed(
                        Defect::Board(bad.flaw),
                        Some(flaws.quote(bad.span.clone())),
                    ),
                    None,
                ),
                (Ok(_), Some((defect, _))) => (Outcome::Malformed(defect.clone(), None), None),
                (Ok(board), None) => referee
                    .rule(board, &claimed, &mut notes)
                    .map_err(|source| TooLarge { path: file.path.clone(), line, source })?,
            };
            let claimed =
                if let Claimed::Answer(claim) = claimed { Some(claim.answer()) } else { None };
            let (place, board) = (file.places.at(find.first_row), find.board.ok());
            report.boards.push(Entry { line, place, board, claimed, outcome, notes, fix });
        }
        referee.edits.sort_by_key(|edit| edit.span.start);
        Ok((report, referee.edits))
    }

    /// The finds that are boards of this puzzle. Sketches and a test's defect go to `report`.
    fn pair_with_claims(
        self,
        document: Document<'_>,
        file: &File,
        answers: Option<&File>,
        report: &mut Report,
    ) -> Vec<(Find, Claimed)> {
        let counts = |find: &Find| find.evidence() > Evidence::None || file.must_have_board;
        let mut found: Vec<(Find, Claimed)> = match answers {
            Some(_) => {
                document.into_finds().filter(counts).map(|find| (find, Claimed::Nothing)).collect()
            }
            None => {
                let claims = claims::read_claims(&document, &file.source.text, file.dialect);
                document.into_finds().zip(claims).filter(|(find, _)| counts(find)).collect()
            }
        };
        if let Some(answers) = answers.filter(|_| !found.is_empty()) {
            report.test_defect =
                self.take_listed_claims(answers, &mut found).err().map(|defect| *defect);
        } else if !file.must_have_board {
            let is_sketch = |(find, claimed): &mut (Find, Claimed)| {
                find.evidence() == Evidence::Sketch && !matches!(claimed, Claimed::Answer(_))
            };
            report.sketches = found.extract_if(.., is_sketch).count();
        }
        if self.is_strict && (file.is_test || answers.is_some()) && report.test_defect.is_none() {
            let first = found.first().and_then(|(find, _)| find.board.as_ref().ok());
            let deviation = first.and_then(|board| strict::deviation(&file.source, board));
            report.test_defect =
                deviation.map(|(how, at)| (Defect::Format(how), Cursor::new(file).quote(at..at)));
        }
        found
    }

    /// An answer file must have one claim for each board.
    fn take_listed_claims(
        self,
        answers: &File,
        found: &mut [(Find, Claimed)],
    ) -> Result<(), Box<(Defect, Quote)>> {
        let (problem, boards) = (self.question.problem, found.len());
        let defect = |defect, span| Box::new((defect, Cursor::new(answers).quote(span)));
        let claims = claims::read_answers(&answers.source.text)
            .map_err(|span| defect(Defect::NotAnAnswer, span))?;
        let forbids_letters = self.is_strict && problem != Problem::Route;
        if forbids_letters
            && let Some((_, span)) = claims.iter().find_map(|claim| claim.letters.clone())
        {
            return Err(defect(Defect::LettersUnder(problem), span));
        }
        if self.is_strict
            && let Some(word) = claims.iter().find(|claim| {
                !answers.source.text[claim.span.clone()].is_ascii() || claim.problem.is_some()
            })
        {
            return Err(defect(Defect::NotAnAnswer, word.span.clone()));
        }
        if claims.len() != boards {
            let spare = claims.get(boards).map_or(0..0, |spare| spare.span.clone());
            return Err(defect(
                Defect::AnswerCount { file: answers.path.clone(), answers: claims.len(), boards },
                spare,
            ));
        }
        found
            .iter_mut()
            .zip(claims)
            .for_each(|((_, claimed), claim)| *claimed = Claimed::Answer(claim));
        Ok(())
    }
}
