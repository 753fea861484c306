//! Why a claim is wrong, in words.

use super::outcome::{CheckedBoard, CheckedClaim, Finding, Outcome, Ruling, Subject};
use super::truth::Truth;
use crate::puzzle::Problem;
use crate::text::{Count, Lang, Say, Spelled, messages};

messages! {
    enum Found {
        Claims { claimed: String, answer: String } =>
            "claims {claimed}, but the answer is {answer}", "적힌 답 {claimed}, 정답 {answer}";
        Takes { moves: Count, route: String } =>
            "the shortest solution takes {moves}: {route}",
            "최단 풀이는 {moves} 기울입니다: {route}";
        OverLimit { moves: Count, problem: Problem, expected: i64 } =>
            "needs {moves}, so {problem} expects {expected}",
            "{moves} 기울여야 하므로 {problem}번의 답은 {expected}입니다";
        NoneWithinLimit => "no solution is within the limit", "제한 안에는 풀이가 없습니다";
        Unsolvable => "no sequence of tilts wins", "어떻게 기울여도 성공할 수 없습니다";
        Fits { claimed: i64, problem: Problem } =>
            "{claimed} is the answer to {problem}", "적힌 답({claimed})은 {problem}번의 답입니다";
    }
}

impl CheckedBoard {
    /// Why it is wrong or malformed.
    pub fn message(&self, lang: Lang) -> Option<String> {
        match &self.outcome {
            Outcome::Malformed(defect, _) => Some(defect.say(lang)),
            _ => self.first_claim()?.message(lang),
        }
    }

    /// Remarks that fail nothing, such as why a number nearby was not taken for the answer.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let doubt = self.doubt.iter().filter(|_| self.claims.is_empty());
        self.notes.iter().chain(doubt).map(|note| note.say(lang)).collect()
    }
}

impl CheckedClaim {
    /// The claim, the truth, and why they differ.
    pub fn message(&self, lang: Lang) -> Option<String> {
        let (claimed, truth, finding) = match &self.subject {
            Subject::Answer(claim, ruling) => {
                let Ruling { truth, finding } = ruling.as_ref()?;
                (claim.answer(), truth, finding.as_ref()?)
            }
            Subject::Mark(mark) => return mark.message(lang),
        };
        let mut answer = truth.answer();
        if claimed.tilts.is_some() {
            answer.tilts.clone_from(&truth.solution);
        }
        let why = finding.mistake.about_letters(lang);
        let why = why.unwrap_or_else(|| about_number(truth, finding).say(lang));
        let fits = finding.fits.map(|problem| {
            format!("; {}", Found::Fits { claimed: claimed.number, problem }.say(lang))
        });
        let claims = Found::Claims { claimed: claimed.on_one_line(), answer: answer.on_one_line() };
        Some(format!("{}: {why}{}", claims.say(lang), fits.unwrap_or_default()))
    }
}

fn about_number(truth: &Truth, finding: &Finding) -> Found {
    match (&truth.solution, &finding.shortest) {
        (Some(tilts), _) => Found::Takes {
            moves: Count::Moves(tilts.len() as u32),
            route: Spelled::unfolded(tilts),
        },
        (None, &Ok(Some(moves))) => Found::OverLimit {
            moves: Count::Moves(moves),
            problem: truth.question.problem,
            expected: truth.answer().number,
        },
        (None, Ok(None)) => Found::Unsolvable,
        (None, Err(_)) => Found::NoneWithinLimit,
    }
}
