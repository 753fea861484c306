//! The change that turns a wrong claim into the true answer.

use itertools::Itertools;

use super::claims::{Claim, Setting};
use super::truth::Truth;
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Problem, Tilt, letters};
use crate::read::line_around;
use crate::read::span::Span;
use crate::text::messages;

/// What may follow a count of moves: for one, and for several.
const UNITS: [(&str, &str); 5] =
    [(" move", " moves"), (" tilt", " tilts"), (" step", " steps"), ("번", "번"), ("회", "회")];
/// How many bytes of a long line are shown on each side of a change.
const CONTEXT: usize = 70;

/// What `--fix` makes of a wrong claim.
#[derive(Debug, Clone)]
pub(crate) enum Fix {
    Offered(Correction),
    Accepted(Correction),
    Spared(Spared),
}

messages! {
    /// Why a wrong claim is left as it is.
    enum Spared {
        Rival { problem: Problem } =>
            "left alone, since it may be an answer to {problem}; add --problem to this command to change it",
            "{problem}번의 답일 수 있어 고치지 않았습니다. 고치려면 이 명령에 --problem을 더하세요";
        Declined => "left alone, as you chose", "선택에 따라 고치지 않았습니다";
        Bound =>
            "left alone, since a new number would not fit what is written around it; correct it by \
             hand",
            "수만 바꾸면 앞뒤 내용과 맞지 않아 고치지 않았습니다. 직접 고쳐 주세요";
        Picture =>
            "left alone, since --fix draws no picture; draw it again",
            "--fix는 그림을 다시 그리지 않습니다. 직접 다시 그려 주세요";
        Conflict =>
            "left alone, since the marks disagree", "표시끼리 서로 달라 고치지 않았습니다";
        Document =>
            "left alone, since slides and handouts are never rewritten",
            "슬라이드와 문서 파일은 고치지 않습니다";
        NotText =>
            "left alone, since the file is not plain text throughout",
            "일반 텍스트가 아닌 부분이 있는 파일이어서 고치지 않았습니다";
        Encoding =>
            "left alone, since the file's encoding lacks a character of the new text; save it as UTF-8",
            "새 내용에 이 파일의 인코딩으로 쓸 수 없는 문자가 있어 고치지 않았습니다. UTF-8로 저장하세요";
        ReadOnly =>
            "left alone, since the file is read-only", "읽기 전용 파일이어서 고치지 않았습니다";
        ReadsBackWrong =>
            "left alone, since the corrected file would not read back the same",
            "고친 파일이 똑같이 읽히지 않아 그대로 두었습니다";
        NotWritten { error: String } => "not fixed: {error}", "고치지 못했습니다: {error}";
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Correction {
    pub edits: Vec<Edit>,
    /// The lines that change, as they are and as they will be.
    pub before: String,
    pub after: String,
    /// Another problem that the claim may answer, under which this would be no correction.
    pub rival: Option<Problem>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Correction {
    /// There is none if a new number would leave the words around it untrue.
    pub(super) fn new(text: &str, claim: &Claim, truth: &Truth, board: &Board) -> Option<Self> {
        Self::of_edits(text, edits(text, claim, truth, board)?)
    }

    pub(super) fn of_edits(text: &str, mut edits: Vec<Edit>) -> Option<Self> {
        edits.sort_by_key(|edit| edit.span.start);
        let (first, last) = (edits.first()?.span.start, edits.last()?.span.end);
        let (lead, tail) = line_around(text, first..last, CONTEXT);
        // A marked block is whole lines, and the next is no part of it.
        let tail = if edits[0].text.ends_with('\n') { "" } else { tail };
        let shown = first - lead.len()..last + tail.len();
        let after = edited(text, shown.clone(), &edits)?;
        Some(Self { before: text[shown].into(), after, edits, rival: None })
    }
}

/// This `part` of `text` with the `edits` made, which must come in order and not overlap.
pub(super) fn edited(text: &str, part: Span, edits: &[Edit]) -> Option<String> {
    let mut edited = String::with_capacity(part.len());
    let mut done = part.start;
    for edit in edits {
        edited.extend([text.get(done..edit.span.start)?, &edit.text]);
        done = edit.span.end;
    }
    Some(edited + text.get(done..part.end)?)
}

fn edits(text: &str, claim: &Claim, truth: &Truth, board: &Board) -> Option<Vec<Edit>> {
    let answer = truth.answer();
    let counts_moves = answer.number > 0 && truth.question.problem != Problem::Whether;
    let fits = match claim.setting {
        Setting::Field => true,
        Setting::Sentence => counts_moves,
        Setting::Code => answer.tilts.is_none() || claim.letters.is_some(),
        Setting::Bound => false,
    };
    if !fits {
        return None;
    }
    let unit = unit(text, claim.span.end);
    let end = unit.as_ref().map_or(claim.span.end, |(span, _)| span.end);
    let mut edits = Vec::new();
    if claim.number != answer.number {
        let number = spelled(answer.number, &text[claim.span.clone()]);
        edits.push(Edit { span: claim.span.clone(), text: number });
        if let Some((span, (one, several))) = unit.clone() {
            let new = match answer.number {
                _ if !counts_moves => "",
                1 => one,
                _ => several,
            };
            edits.extend((new != &text[span.clone()]).then(|| Edit { span, text: new.into() }));
        }
    }
    match (&claim.letters, &truth.solution) {
        (None, _) => {
            if let Some(tilts) = &answer.tilts {
                let gap = gap_for_route(text, claim)?;
                edits.push(Edit { span: end..end, text: gap + &letters(tilts) });
            }
        }
        (Some((given, span)), Some(shortest)) => {
            let with_given = Answer { number: answer.number, tilts: Some(given.clone()) };
            if truth.mistake_in_claim(board, &with_given).is_some() {
                let route = in_style_of(&text[span.clone()], shortest)?;
                edits.push(Edit { span: span.clone(), text: route });
            }
        }
        (Some((_, span)), None) => edits.push(removal(text, end, span)?),
    }
    Some(edits)
}

/// The word for moves that starts at `start`, with its two forms.
fn unit(text: &str, start: usize) -> Option<(Span, (&'static str, &'static str))> {
    let rest = text[start..].trim_start_matches(['*', '_', '`', '$', '}']);
    let start = text.len() - rest.len();
    UNITS.into_iter().find_map(|(one, several)| {
        let written = [several, one].into_iter().find(|unit| rest.starts_with(unit))?;
        Some((start..start + written.len(), (one, several)))
    })
}

/// Writes a number in the form of the `old` one.
pub(super) fn spelled(number: i64, old: &str) -> String {
    let words = [["false", "true"], ["False", "True"], ["FALSE", "TRUE"]];
    match words.into_iter().find(|pair| pair.contains(&old)) {
        Some([no, _]) if number == 0 => no.into(),
        Some([_, yes]) => yes.into(),
        None => number.to_string(),
    }
}

/// Spells a route with what the `old` one has between its letters, as in `D, R`.
pub(super) fn in_style_of(old: &str, tilts: &[Tilt]) -> Option<String> {
    // A route in words or arrows has no such style.
    if old.chars().any(|c| c.is_alphabetic() && Tilt::try_from(c).is_err())
        || !old.starts_with(char::is_alphabetic)
    {
        return None;
    }
    let gaps = old.split_terminator(char::is_alphabetic).skip(1);
    let gap = gaps.dedup().at_most_one().ok()?;
    Some(tilts.iter().join(gap.unwrap_or_default()))
}

/// A route goes with its line, or with the space before it, if nothing else stands there.
fn removal(text: &str, number_end: usize, route: &Span) -> Option<Edit> {
    let stands_alone =
        text.get(number_end..route.start)?.chars().all(is_margin) && ends_line(&text[route.end..]);
    stands_alone.then(|| Edit { span: number_end..route.end, text: String::new() })
}

fn is_margin(c: char) -> bool {
    c.is_ascii_whitespace() || "#/*>".contains(c)
}

/// Closing marks of emphasis may follow, or a tag.
fn ends_line(rest: &str) -> bool {
    rest.trim_start_matches([' ', '\t', '*', '`', '_', '}', '/'])
        .chars()
        .next()
        .is_none_or(|c| "\r\n<|".contains(c))
}

/// A new line with the same margin, for a number that has its line to itself; else a space.
fn gap_for_route(text: &str, claim: &Claim) -> Option<String> {
    let (before, after) = (&text[..claim.span.start], &text[claim.span.end..]);
    let previous = before.trim_end_matches(|c| is_margin(c) && c != '\n' && c != '\r');
    let starts_line = previous.is_empty() || previous.ends_with('\n');
    if !starts_line || !(after.is_empty() || after.starts_with(['\r', '\n'])) {
        return ends_line(after).then(|| " ".into());
    }
    let is_crlf = after.starts_with("\r\n") || previous.ends_with("\r\n");
    Some([if is_crlf { "\r\n" } else { "\n" }, &before[previous.len()..]].concat())
}
