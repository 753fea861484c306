//! Which number is which board's answer. Where that takes a guess, none is.

use super::claim::{Claim, Claimed, Doubt};
use super::gap::{Gap, Mention, Nearness};
use super::words::Label;
use super::{Dialect, Truth, read_answers};
use crate::explore::{Search, TooManyStates};
use crate::puzzle::Question;
use crate::read::Document;
use crate::read::find::Find;

impl Claimed {
    fn doubt(doubt: Doubt, mention: &Mention) -> Self {
        Self::Doubtful { doubt, number: mention.claims[0].number }
    }
}

/// The claimed answer of each find that [`Document::into_finds`] yields.
pub(crate) fn read_claims(document: &Document<'_>, dialect: Dialect) -> Vec<Claimed> {
    let claims = read(&document.text, dialect, &document.finds).into_iter().zip(&document.finds);
    let kept = claims.filter(|(_, find)| !find.ignored);
    kept.map(|(claimed, _)| claimed.with_spans(|span| document.in_source(span))).collect()
}

/// How many answers are wrong, in the answer file if there is one and else in the document.
pub(crate) fn count_wrong(
    document: Document<'_>,
    dialect: Dialect,
    answer_file: Option<&str>,
    question: Question,
    max_states: usize,
) -> Result<usize, TooManyStates> {
    let claims = match answer_file {
        Some(text) => read_answers(text).into_iter().flatten().map(Claimed::Answer).collect(),
        None => read_claims(&document, dialect),
    };
    let finds: Vec<Find> = document.into_finds().collect();
    let (mut wrong, mut search) = (0, Search::default());
    for (find, claimed) in finds.iter().zip(&claims).filter(|_| finds.len() == claims.len()) {
        if let (Ok(board), Claimed::Answer(claim)) = (&find.board, claimed) {
            let truth = Truth::new(board, question, max_states, &mut search)?;
            wrong += usize::from(truth.mistake(board, &claim.answer()).is_some());
        }
    }
    Ok(wrong)
}

/// One for each find.
fn read(text: &str, dialect: Dialect, finds: &[Find]) -> Vec<Claimed> {
    let starts = std::iter::once(0).chain(finds.iter().map(|find| find.span.end));
    let ends = finds.iter().map(|find| find.span.start).chain([text.len()]);
    // Board `k` stands between gaps `k` and `k + 1`.
    let mut before = "";
    let read = |(start, end)| {
        Gap::read(text, start..end, std::mem::replace(&mut before, &text[start..end]), dialect)
    };
    let gaps: Vec<Gap> = starts.zip(ends).map(read).collect();

    let mut claims = Vec::with_capacity(finds.len());
    // How many boards, up to this one, follow each other with nothing between them.
    let mut run = 0;
    for (board, after) in gaps[1..].iter().enumerate() {
        run = if gaps[board].mentions.is_empty() && gaps[board].asides == 0 { run + 1 } else { 1 };
        match strongest(after) {
            Err(claimed) => claims.push(claimed),
            Ok(list) if list.claims.len() == run || list.claims.len() == 1 => {
                claims.truncate(board + 1 - list.claims.len());
                claims.extend(list.claims.iter().cloned().map(Claimed::Answer));
            }
            Ok(list) => claims.push(Claimed::doubt(Doubt::Several, list)),
        }
    }
    doubt_numbers_before_boards(&gaps, &mut claims);
    claims
}

/// An expected value outranks an output, which outranks a bare number.
fn strongest(gap: &Gap) -> Result<&Mention, Claimed> {
    let candidates = || {
        gap.mentions
            .iter()
            .filter(|mention| mention.is_sure && mention.label != Some(Label::Actual))
    };
    let Some(best) = candidates().map(|mention| mention.label).max() else {
        let doubt = |mention: &Mention| {
            if mention.label == Some(Label::Actual) { Doubt::OnlyActual } else { Doubt::Unclear }
        };
        return Err(gap
            .mentions
            .first()
            .map_or(Claimed::Nothing, |mention| Claimed::doubt(doubt(mention), mention)));
    };
    let mut rivals = candidates().filter(|mention| mention.label == best);
    let first = rivals.next().ok_or(Claimed::Nothing)?;
    // A second bare number that is set apart numbers the next board.
    let disagrees = |rival: &Mention| {
        rival.claims[0].number != first.claims[0].number && !(best.is_none() && rival.is_detached)
    };
    if rivals.any(disagrees) { Err(Claimed::doubt(Doubt::Several, first)) } else { Ok(first) }
}

/// Some authors number their boards, or put each answer above its board. That shows as a number
/// before the first of a row of boards and none after the last; every number between is then in
/// doubt.
fn doubt_numbers_before_boards(gaps: &[Gap], claims: &mut [Claimed]) {
    let leading =
        |board: usize| gaps[board].mentions.last().filter(|_| gaps[board].to_next < Nearness::Far);
    let is_claim_of = |claimed: &Claimed, mention: &Mention| matches!(claimed, Claimed::Answer(claim) if *claim == mention.claims[0]);
    let mut board = 0;
    while board < claims.len() {
        let first = board;
        board += 1;
        let Some(lead) = leading(first).filter(|lead| lead.label != Some(Label::Actual)) else {
            continue;
        };
        let was_taken = first > 0 && is_claim_of(&claims[first - 1], lead);
        let leans_forward = lead.is_detached && gaps[first].to_next == Nearness::Touching;
        let is_spare = first == 0
            || !matches!(claims[first - 1], Claimed::Answer(_))
            || (lead.label.is_none() && !was_taken && lead.claims.len() == 1);
        if !leans_forward && !is_spare {
            continue;
        }
        let passes_on = |board: usize| {
            leading(board).is_some_and(|next| {
                next.label == lead.label && is_claim_of(&claims[board - 1], next)
            })
        };
        while board < claims.len() && passes_on(board) {
            board += 1;
        }
        if matches!(claims[board - 1], Claimed::Answer(_)) {
            continue;
        }
        for between in &mut claims[first - usize::from(was_taken)..board - 1] {
            if let Claimed::Answer(Claim { number, .. }) = *between {
                *between = Claimed::Doubtful { doubt: Doubt::StandsBetween, number };
            }
        }
        let counts_boards = first == 0
            && claims.len() > 1
            && lead.label.is_none()
            && lead.claims[0].number == claims.len() as i64;
        if let Some(before) = leading(board - 1)
            .filter(|_| claims[board - 1] == Claimed::Nothing && !(counts_boards && board == 1))
        {
            claims[board - 1] = Claimed::doubt(Doubt::StandsBefore, before);
        }
    }
}
