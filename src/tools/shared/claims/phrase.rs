//! What one line of prose states: a value after a label, a label alone, or a value alone.

use super::claim::{Claim, Doubt, Mention, Rank};
use super::lines::Line;
use super::tokens::{Kind, Token, is_circled, spell};
use super::words::{Label, Word};
use crate::puzzle::{Problem, Tilt};
use crate::read::span::offset_in;

/// How many other words may stand before a label that has a colon, as in "BFS answer: 3".
const MOST_LEADING_WORDS: usize = 3;

/// A label with the words around it: "the expected output is", `예제 출력 1`, `=>`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Phrase<'t, 'a> {
    pub label: Label,
    /// The sentence before it.
    pub lead: &'t [Token<'a>],
    pub words: &'t [Token<'a>],
    /// The rest of the line.
    pub tail: &'t [Token<'a>],
}

/// Each label of a line, from left to right.
pub(super) fn phrases<'t, 'a>(line: &'t Line<'a>, value_follows: bool) -> Vec<Phrase<'t, 'a>> {
    let (tokens, mut phrases) = (&line.tokens[..], Vec::new());
    let (mut sentence, mut at) = (0, 0);
    while let Some(token) = tokens.get(at) {
        if token.label().is_none() && token.kind != Kind::Arrow {
            at += 1;
            sentence = if token.kind == Kind::Stop { at } else { sentence };
            continue;
        }
        let (lead, rest) = (&tokens[sentence..at], &tokens[at..]);
        let has_sample = lead.iter().any(|token| token.kind == Kind::Word(Word::Sample));
        let (words, tail) =
            rest.split_at(length(rest, has_sample || line.is_heading() || value_follows));
        let named = words.iter().filter_map(Token::label).max();
        let has_arrow = words.iter().any(|token| token.kind == Kind::Arrow);
        let label =
            named.filter(|&label| label > Label::Input || !has_arrow).unwrap_or(Label::Expected);
        phrases.push(Phrase { label, lead, words, tail });
        at += words.len();
        // What a label has claimed is no part of the next one's sentence.
        if tail.first().is_some_and(Token::is_numeric)
            && label > Label::Input
            && !phrases[phrases.len() - 1].is_rule()
        {
            at += 1;
            sentence = at;
        }
    }
    phrases
}

/// Of the phrase that `tokens` open with. A number in it counts examples, as in "Output 2: 5".
fn length(tokens: &[Token<'_>], may_end_in_count: bool) -> usize {
    let (mut has_separator, mut has_sample) = (false, false);
    let belongs = |&(at, token): &(usize, &Token<'_>)| {
        let rest = &tokens[at + 1..];
        has_separator |= token.is_separator();
        has_sample |= token.kind == Kind::Word(Word::Sample);
        match token.kind {
            Kind::Word(Word::Label(_) | Word::Sample | Word::Filler) => !has_separator,
            Kind::Number(_)
                if Problem::ALL.iter().any(|problem| problem.number() == token.text) =>
            {
                !has_separator
            }
            Kind::Number(1..) if !has_separator => {
                let is_last = rest
                    .iter()
                    .all(|token| matches!(token.kind, Kind::Word(Word::Filler) | Kind::Close));
                let is_field = rest
                    .first()
                    .is_some_and(|next| matches!(next.kind, Kind::Colon | Kind::Equals));
                is_field || (is_last && (may_end_in_count || has_sample))
            }
            Kind::Open => true,
            Kind::Close => rest.first().is_none_or(|next| next.label().is_none()),
            _ => token.is_separator(),
        }
    };
    tokens.iter().enumerate().take_while(belongs).count().max(1)
}

impl Phrase<'_, '_> {
    pub fn has(&self, kind: Kind) -> bool {
        self.words.iter().any(|token| token.kind == kind)
    }

    /// "If it is stuck, the answer is -1" is about every board.
    fn is_rule(&self) -> bool {
        self.lead.iter().any(|token| token.kind == Kind::Word(Word::Condition))
    }

    /// Whether no word before it could make it about something else.
    pub fn stands_alone(&self) -> bool {
        self.is_in_title() || self.lead.iter().all(|token| token.kind != Kind::Word(Word::Other))
    }

    /// Whether its value must be on a later line. YAML says so with `|`.
    pub fn is_open(&self) -> bool {
        self.tail.iter().all(|token| matches!(token.kind, Kind::Pause | Kind::Dash))
    }

    /// "BFS answer: 3" and "the answer is 3" are; "over 10 moves, the answer is -1" is not.
    pub fn is_plain(&self) -> bool {
        let is_other = |token: &&Token<'_>| {
            matches!(token.kind, Kind::Word(Word::Other | Word::Because | Word::Or))
        };
        let is_field = self.has(Kind::Colon) || self.has(Kind::Equals);
        // The 이 of "이 보드의 답은" is filler, so a sentence about this board has no other word.
        let most = if is_field { MOST_LEADING_WORDS } else { 0 };
        let continues_arrows =
            self.words[0].kind == Kind::Arrow && self.lead.iter().any(Token::is_numeric);
        let is_elsewhere = |token: &Token<'_>| {
            token.kind == Kind::Word(Word::Elsewhere) || token.label() == Some(Label::Actual)
        };
        // A title may speak of anything, and "my code fails; answer: 3" turns to the truth.
        let own_clause = self
            .lead
            .rsplit(|token| matches!(token.kind, Kind::Open | Kind::Pause | Kind::Close))
            .next();
        let is_elsewhere = own_clause.is_some_and(|clause| clause.iter().any(is_elsewhere));
        self.lead.iter().filter(is_other).count() <= most
            && !is_elsewhere
            && !self.is_rule()
            && !continues_arrows
    }

    /// Whether it stands in brackets after a title, as in "Second case (answer: 3)".
    pub fn is_in_title(&self) -> bool {
        matches!(self.lead, [_, .., Token { kind: Kind::Open, .. }])
    }

    /// The values that follow the label on its line.
    pub fn mention(&self, document: &str) -> Option<Mention> {
        let (mut mention, remark) = values(self.tail, document)?;
        // The label of `4 (wrong)` is about the number before it.
        let afterword = match remark {
            [Token { kind: Kind::Open, .. }, word, Token { kind: Kind::Close, .. }, ..] => {
                word.label()
            }
            _ => None,
        };
        let is_field = self.words.iter().any(Token::is_separator);
        // In `Answer - 1` the dash may be a minus, and in `Answer-3` it can hardly be one.
        let has_loose_sign =
            self.words[self.words.len() - 1].kind == Kind::Dash && mention.first().number == 1;
        let is_hyphened = mention.first().number < -1 && !is_field;
        let is_sure =
            self.is_plain() && ends_plainly(remark, is_field) && !has_loose_sign && !is_hyphened;
        mention = labelled(mention, afterword.map_or(self.label, |label| label.max(self.label)));
        let is_passing = self.label == Label::Shortest && !is_field;
        Some(
            mention
                .doubted_if(!is_sure || is_passing, Doubt::Unclear)
                .fixable_if(self.stands_alone()),
        )
    }
}

/// `mention` with the rank that `label` gives it.
pub(super) fn labelled(mut mention: Mention, label: Label) -> Mention {
    mention.rank = match label {
        Label::Shortest => Rank::Shortest,
        Label::Expected => Rank::Expected,
        Label::Output | Label::Actual | Label::Input => Rank::Output,
    };
    if label == Label::Shortest {
        mention
            .claims
            .iter_mut()
            .for_each(|claim| claim.problem = claim.problem.or(Some(Problem::Unlimited)));
    }
    mention
        .doubted_if(label == Label::Actual, Doubt::OnlyActual)
        .fixable_if(label != Label::Shortest)
}

/// The values that `tokens` open with, and the remark after them.
fn values<'t, 'a>(tokens: &'t [Token<'a>], document: &str) -> Option<(Mention, &'t [Token<'a>])> {
    let mut mention = Mention::new(Rank::Bare, tokens.first()?.claim(document)?);
    let mut rest = &tokens[1..];
    // A list has nothing else on its line, or `-1, 11 without the limit` would be one.
    if rest.iter().all(|token| token.claim(document).is_some() || token.kind == Kind::Pause) {
        mention.claims.extend(rest.iter().filter_map(|token| token.claim(document)));
        return Some((mention, &[]));
    }
    rest = &rest[rest.iter().take_while(|token| token.kind == Kind::Word(Word::Filler)).count()..];
    rest = spell(&mut mention.claims[0], rest, document);
    let own_remark = rest.iter().take_while(|token| token.label().is_none());
    let goes_stale = |token: &Token<'_>| {
        token.is_numeric()
            || token.is_tilts()
            || token.kind == Kind::Word(Word::Direction)
            || token.text.contains(['←', '↑', '↓', '→'])
    };
    let is_fixable = !own_remark.into_iter().any(goes_stale);
    Some((mention.fixable_if(is_fixable), rest))
}

/// A remark may follow if it is set apart, but no alternative, and no unit as in "result: 12 ms".
fn ends_plainly(remark: &[Token<'_>], is_field: bool) -> bool {
    let mut rest =
        remark.iter().filter(|token| !matches!(token.kind, Kind::Close | Kind::Word(Word::Filler)));
    let Some(first) = rest.next() else { return true };
    let offers_another = first.kind == Kind::Word(Word::Or)
        || rest.next().is_some_and(|next| next.kind == Kind::Word(Word::Or));
    let is_set_apart = match first.kind {
        Kind::Stop | Kind::Open | Kind::Word(Word::Label(_)) => true,
        Kind::Pause | Kind::Dash | Kind::Colon | Kind::Arrow | Kind::Word(Word::Because) => {
            is_field
        }
        _ => false,
    };
    is_set_apart && !offers_another
}

/// The values of a line that opens with them, and whether a remark follows.
pub(super) fn bare(line: &Line<'_>, document: &str) -> Option<(Mention, bool)> {
    let is_case_number = |token: &Token<'_>| {
        token.is_numeric() && document[..offset_in(document, token.text)].ends_with('#')
    };
    let (tokens, is_numbered) = match &line.tokens[..] {
        // Some judges number their answers: `#2 5`, or `Case #2: 5`.
        [case, value] if is_case_number(case) => (std::slice::from_ref(value), true),
        [
            Token { kind: Kind::Word(Word::Sample), .. },
            _,
            Token { kind: Kind::Colon, .. },
            value,
        ] => (std::slice::from_ref(value), true),
        all => (all, false),
    };
    let is_heading =
        line.is_heading() || line.words.starts_with('#') && !line.words.starts_with("# ");
    let lists_choices = line.words.contains(is_circled);
    let is_value = !line.has_code && !lists_choices && (is_numbered || !is_heading);
    let (mention, remark) = values(tokens, document).filter(|_| is_value)?;
    match remark {
        // `2.`, `2)` and `2:` number a section or a choice.
        [Token { text: "." | ")" | "]", .. }, ..] if mention.first().letters.is_none() => None,
        [Token { kind: Kind::Colon, .. }] => None,
        [] | [Token { kind: Kind::Close, .. }] => {
            Some((mention, tokens.len() > 1 && tokens[1].kind == Kind::Word(Word::Filler)))
        }
        [Token { kind: Kind::Open, .. }, word, ..] if word.label() == Some(Label::Actual) => {
            Some((mention.doubted_if(true, Doubt::OnlyActual), true))
        }
        _ => ends_plainly(remark, true).then_some((mention, true)),
    }
}

/// Gives `claim` the route on a line of nothing else, but perhaps a label.
pub(super) fn spell_line(claim: &mut Claim, line: &Line<'_>, document: &str) -> bool {
    let label_end = line
        .tokens
        .iter()
        .take(3)
        .position(|token| token.kind == Kind::Colon)
        .map_or(0, |at| at + 1);
    let words: Vec<&str> = line.tokens[label_end..]
        .iter()
        .filter(|token| token.text.contains(char::is_alphanumeric))
        .map(|token| token.text)
        .collect();
    let (Some(first), Some(last), Ok(tilts), None) =
        (words.first(), words.last(), Tilt::parse_all(&words.concat()), &claim.letters)
    else {
        return false;
    };
    claim.letters =
        Some((tilts, offset_in(document, first)..offset_in(document, last) + last.len()));
    true
}
