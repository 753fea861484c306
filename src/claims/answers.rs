//! A judge's output: answers and nothing else.

use super::Claim;
use crate::puzzle::Tilt;
use crate::read::row::is_blank;
use crate::read::span::{Span, span_in};

/// Numbers, each perhaps with its letters. The error is the first word that is neither.
pub(crate) fn read_answers(text: &str) -> Result<Vec<Claim>, Span> {
    let mut claims: Vec<Claim> = Vec::new();
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        let span = span_in(text, word);
        match (word.parse(), claims.last_mut(), Tilt::parse_all(word)) {
            (Ok(number), ..) => claims.push(Claim { number, span, letters: None }),
            (_, Some(Claim { letters: unspelled @ None, .. }), Ok(tilts)) => {
                *unspelled = Some((tilts, span))
            }
            _ => return Err(span),
        }
    }
    Ok(claims)
}
