//! A judge's output: answers and nothing else.

use super::row::is_blank;
use super::{Claim, Span, span_in};
use crate::puzzle::parse_letters;

/// Numbers, each perhaps with its letters. The error is the first word that is neither.
pub(crate) fn read_answers(text: &str) -> Result<Vec<Claim>, Span> {
    let mut claims: Vec<Claim> = Vec::new();
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        let span = span_in(text, word);
        match (word.parse(), claims.last_mut(), parse_letters(word)) {
            (Ok(number), ..) => claims.push(Claim { number, span, letters: None }),
            (_, Some(Claim { letters: unspelled @ None, .. }), Ok(tilts)) => *unspelled = Some((tilts, span)),
            _ => return Err(span),
        }
    }
    Ok(claims)
}
