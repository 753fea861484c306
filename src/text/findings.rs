//! What `verify` and `judge` found, in words.

use super::checked::Inexact;
use super::{Checked, Count, Lang, Played, Say, Spelled};
use crate::check::{Deviation, Finding, Mistake, Truth};
use crate::puzzle::Answer;
use crate::read::Doubt;

/// The claim, the truth, and why they differ.
pub(crate) fn wrong_claim(claimed: &Answer, truth: &Truth, finding: &Finding, lang: Lang) -> String {
    let answer = truth.answer();
    let why = about_letters(&finding.mistake).unwrap_or_else(|| match (&truth.solution, &finding.shortest) {
        (Some(tilts), _) => {
            Checked::Takes { moves: Count::Moves(tilts.len() as u32), route: Spelled::new(tilts).say(lang) }
        }
        (None, &Ok(Some(moves))) => {
            Checked::OverLimit { moves: Count::Moves(moves), problem: truth.question.problem, expected: answer.number }
        }
        (None, Ok(None)) => Checked::Unsolvable,
        (None, Err(_)) => Checked::NoneWithinLimit,
    });
    let fits =
        finding.fits.map(|problem| format!("; {}", Checked::Fits { claimed: claimed.number, problem }.say(lang)));
    let claims = Checked::Claims { claimed: claimed.on_one_line(), answer: answer.on_one_line() };
    format!("{}: {}{}", claims.say(lang), why.say(lang), fits.unwrap_or_default())
}

pub(crate) fn about_letters(mistake: &Mistake) -> Option<Checked> {
    Some(match *mistake {
        Mistake::Number => return None,
        Mistake::NoLetters => Checked::NoLetters,
        Mistake::SpareLetters => Checked::SpareLetters,
        Mistake::Fails(ref play) => Checked::Fails { played: Played::from(play) },
        Mistake::Longer { by } => Checked::Longer { by: Count::Moves(by) },
        Mistake::Miscounted { letters } => Checked::Miscounted { letters: Count::Moves(letters) },
    })
}

pub(crate) fn doubt(doubt: Doubt, number: i64) -> Checked {
    match doubt {
        Doubt::StandsBefore => Checked::StandsBefore { number },
        Doubt::StandsBetween => Checked::StandsBetween { number },
        Doubt::OnlyActual => Checked::OnlyActual { number },
        Doubt::Several => Checked::Several { number },
        Doubt::Unclear => Checked::Unclear { number },
    }
}

impl Say for Deviation {
    fn say(&self, lang: Lang) -> String {
        let how = match *self {
            Self::TooLarge(size) => return Checked::TooLarge { size }.say(lang),
            Self::Encoding => Inexact::Encoding,
            Self::NoSizeLine => Inexact::NoSizeLine,
            Self::CarriageReturn => Inexact::CarriageReturn,
            Self::NoFinalNewline => Inexact::NoFinalNewline,
            Self::AfterBoard => Inexact::AfterBoard,
            Self::Character => Inexact::Character,
        };
        Checked::Inexact { how }.say(lang)
    }
}
