//! Which mention is which board's answer. Where that takes a guess, none is.

use super::claim::{Claim, Claimed, Doubt, Mention, Rank};
use super::code::Code;
use super::forms::FORMS;
use super::forms::above::{self, Above};
use super::regions::Regions;
use super::site::Site;
use crate::puzzle::{Outcome, Tilt};
use crate::read::Document;
use crate::read::find::Find;
use crate::tools::shared::source::Dialect;

/// The claimed answer of each find that [`Document::into_finds`] yields, with spans in `source`.
pub(crate) fn read_claims(document: &Document<'_>, source: &str, dialect: Dialect) -> Vec<Claimed> {
    if document.finds.is_empty() {
        return Vec::new();
    }
    let mut boards = look_around(&document.text, dialect, &document.finds);
    give_to_boards_below(&mut boards);
    let claims = settle(&boards).into_iter().zip(&document.finds).filter(|(_, find)| !find.ignored);
    let placed = |(claimed, _)| match claimed {
        Claimed::Answer(claim) => Claimed::Answer(in_source(claim, document, source)),
        other => other,
    };
    claims.map(placed).collect()
}

/// What the forms found around one board.
#[derive(Debug, Default)]
struct Around {
    mentions: Vec<Mention>,
    above: Option<Above>,
    /// Only blank lines and fences part it from the board before it.
    follows_board: bool,
    /// It stands beside the board before it.
    is_abreast: bool,
    /// It is the board before it, one tilt on.
    is_next_step: bool,
}

fn look_around(text: &str, dialect: Dialect, finds: &[Find]) -> Vec<Around> {
    let regions = Regions::new(text, dialect);
    let code = Code::new(text, &regions);
    let around = |(index, find): (usize, &Find)| {
        let (before, after) = (finds.get(index.wrapping_sub(1)), finds.get(index + 1));
        let start = before.map_or(0, |before| before.span.end.min(find.span.start));
        let end = after.map_or(text.len(), |after| after.span.start.max(find.span.end));
        let size = find.board.as_ref().ok().map(|board| board.size());
        let site = Site {
            document: text,
            dialect,
            regions: &regions,
            code: &code,
            board: find.span.clone(),
            size,
            bounds: start..end,
        };
        Around {
            mentions: mentions(&site),
            above: above::read(&site),
            follows_board: before.is_some()
                && !text[start..find.span.start].contains(char::is_alphanumeric),
            is_abreast: before.is_some_and(|before| before.span == find.span),
            is_next_step: before.is_some_and(|before| is_one_tilt_on(before, find)),
        }
    };
    finds.iter().enumerate().map(around).collect()
}

fn is_one_tilt_on(before: &Find, after: &Find) -> bool {
    let (Ok(before), Ok(after)) = (&before.board, &after.board) else { return false };
    let leads_there =
        |tilt| before.tilt(before.start(), tilt) == Some(Outcome::Move(after.start()));
    before.layout() == after.layout() && Tilt::ALL.into_iter().any(leads_there)
}

/// Those of the first form that is sure of one, or else every doubtful one. A number that one form
/// doubts is not left for a later one to take.
fn mentions(site: &Site<'_>) -> Vec<Mention> {
    let mut doubtful: Vec<Mention> = Vec::new();
    for form in FORMS {
        let mut found = form(site);
        found.retain(|mention| {
            doubtful.iter().all(|other| other.first().span != mention.first().span)
        });
        if found.iter().any(|mention| mention.doubt.is_none()) {
            return found;
        }
        doubtful.extend(found);
    }
    doubtful
}

impl Around {
    fn sure(&self) -> impl Iterator<Item = &Mention> {
        self.mentions.iter().filter(|mention| mention.doubt.is_none())
    }

    /// The mention of this board that also stands above `next`.
    fn shared_with(&self, next: &Self) -> Option<usize> {
        let above = next.above.as_ref()?.mention.first();
        let has_it =
            |mention: &Mention| mention.claims.iter().any(|claim| claim.span == above.span);
        self.mentions.iter().position(|mention| mention.doubt.is_none() && has_it(mention))
    }
}

/// Some authors number their boards, or put each answer above its board. That shows as a value
/// before the first of a row of boards, and none after the last.
fn give_to_boards_below(boards: &mut [Around]) {
    // From the last board back, since a board that has no value below it takes the one above.
    for index in (0..boards.len()).rev() {
        let Some(Above { mention, is_title }) = boards[index].above.clone() else { continue };
        let shared =
            index.checked_sub(1).and_then(|before| boards[before].shared_with(&boards[index]));
        let has_own = boards[index].sure().next().is_some();
        let is_count = index == 0
            && mention.rank == Rank::Bare
            && mention.first().number == boards.len() as i64
            && boards.len() > 1;
        if (has_own && !is_title) || is_count {
            continue;
        }
        let mut is_clear = is_title || (mention.rank > Rank::Bare && !mention.is_detached);
        if let Some(shared) = shared {
            let leans_forward =
                boards[index - 1].mentions[shared].is_detached && !mention.is_detached;
            if is_title || has_value_to_spare(&boards[..index], mention.rank) {
                boards[index - 1].mentions.remove(shared);
            } else if leans_forward {
                boards[index - 1].mentions[shared].doubt = Some(Doubt::StandsBetween);
                is_clear = false;
            } else {
                continue;
            }
        }
        boards[index].mentions.push(mention.doubted_if(!is_clear, Doubt::StandsBefore));
    }
}

/// Whether the last of `boards` can do without the value below it: it has another, or the row of
/// boards that share their values opens with one above.
fn has_value_to_spare(boards: &[Around], rank: Rank) -> bool {
    const LONGEST_ROW: usize = 2000;
    for index in (0..boards.len()).rev().take(LONGEST_ROW) {
        if boards[index].sure().filter(|mention| mention.rank == rank).count() > 1 {
            return true;
        }
        if index == 0 || boards[index - 1].shared_with(&boards[index]).is_none() {
            return boards[index].above.as_ref().is_some_and(|above| above.mention.rank == rank);
        }
    }
    false
}

fn settle(boards: &[Around]) -> Vec<Claimed> {
    let mut claims = Vec::with_capacity(boards.len());
    // How many boards, up to this one, follow each other with nothing between them.
    let mut run = 0;
    for board in boards {
        run = if board.follows_board { run + 1 } else { 1 };
        match strongest(board, run) {
            // After a walk through the steps, the answer is likely the first board's.
            Ok(list)
                if list.len() == 1
                    && board.is_next_step
                    && claims.last() == Some(&Claimed::Nothing) =>
            {
                claims.push(Claimed::Doubtful { doubt: Doubt::Unclear, number: list[0].number });
            }
            Ok(list) => {
                claims.truncate(claims.len() + 1 - list.len());
                claims.extend(list.into_iter().map(Claimed::Answer));
            }
            Err(claimed) => claims.push(claimed),
        }
    }
    claims
}

/// The board's claim, or those of the `run` of boards that it ends.
fn strongest(board: &Around, run: usize) -> Result<Vec<Claim>, Claimed> {
    let Some(best) = board.sure().map(|mention| mention.rank).max() else {
        let first =
            board.mentions.first().and_then(|mention| Some(mention.in_doubt(mention.doubt?)));
        return Err(first.unwrap_or(Claimed::Nothing));
    };
    let rivals: Vec<&Mention> = board.sure().filter(|mention| mention.rank == best).collect();
    let claims: Vec<Claim> = rivals.iter().flat_map(|mention| mention.claims.clone()).collect();
    let agree = rivals
        .iter()
        .all(|rival| rival.claims.len() == 1 && rival.first().number == claims[0].number);
    match claims.len() {
        count if count == run => Ok(claims),
        // Were one of two to be corrected, they would disagree.
        count if agree && !board.is_abreast => Ok(vec![claims[0].clone().fixable_if(count == 1)]),
        _ => Err(rivals[0].in_doubt(Doubt::Several)),
    }
}

/// A claim with markup inside it, or in a diff, cannot be replaced as one piece.
fn in_source(mut claim: Claim, document: &Document<'_>, source: &str) -> Claim {
    let next_diff = document.diffs.partition_point(|diff| diff.end <= claim.span.start);
    let mut is_as_written =
        !document.diffs.get(next_diff).is_some_and(|diff| diff.contains(&claim.span.start));
    for span in [&mut claim.span].into_iter().chain(claim.letters.as_mut().map(|(_, span)| span)) {
        let read = &document.text[span.clone()];
        *span = document.in_source(span.clone());
        is_as_written &= source[span.clone()] == *read;
    }
    claim.fixable_if(is_as_written)
}
