//! The grammar of a line that may state an answer.

use super::code::names_solving;
use super::words::{Kind, Label, Token, Word, tokens};
use super::{Claim, Dialect};
use crate::read::row::is_blank;
use crate::read::span::span_in;

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// It opened with a case's number, which `tokens` leaves out.
    is_case: bool,
}

impl<'a> Line<'a> {
    /// No statement of an answer is longer, and a list of them is written a line each.
    const MOST_TOKENS: usize = 256;

    pub fn new(text: &'a str) -> Self {
        let text = text.trim_matches(is_blank);
        let is_fence = text.trim_start_matches(['>', ' ']).starts_with("```")
            && text.matches('`').count() == 3;
        let is_rule = text.len() > 2 && text.bytes().all(|byte| byte == b'=');
        let tokens = if is_fence || is_rule {
            Vec::new()
        } else {
            tokens(text).take(Self::MOST_TOKENS).collect()
        };
        let mut line = Self { text, tokens, is_case: false };
        line.is_case = line.tokens.drain(..line.case_number_length()).len() > 0;
        line
    }

    /// Of the `#2` in `#2 5` and the `Case #2:` in `Case #2: 5`, as some judges number answers.
    fn case_number_length(&self) -> usize {
        match &self.tokens[..] {
            [case, Token { kind: Kind::Number(_), .. }] if self.is_case_number(case) => 1,
            [word, case, Token { kind: Kind::Colon, .. }, Token { kind: Kind::Number(_), .. }]
                if word.kind == Kind::Word(Word::Sample) && self.is_case_number(case) =>
            {
                3
            }
            _ => 0,
        }
    }

    fn is_case_number(&self, token: &Token<'_>) -> bool {
        token.is_numeric() && self.before(token).ends_with('#')
    }

    fn before(&self, token: &Token<'_>) -> &'a str {
        &self.text[..span_in(self.text, token.text).start]
    }

    fn after(&self, token: &Token<'_>) -> &'a str {
        &self.text[span_in(self.text, token.text).end..]
    }

    /// The label of `4 (wrong)` is about the number before it.
    fn is_afterword(&self, token: &Token<'_>) -> bool {
        self.before(token).ends_with('(') && self.after(token).starts_with(')')
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with(['#', '/', '*', ';', '%']) || self.text.starts_with("--")
    }

    /// `2.`, `(2)`, `#2` and `## 2` number a section.
    pub fn is_numbering(&self) -> bool {
        let text = self.text.trim_start_matches(['/', '*', '>', ' ']).trim_end_matches('*');
        let after_hash = text.strip_prefix('#');
        after_hash.is_some_and(|rest| !rest.starts_with(' ') && !self.is_case)
            || text.ends_with(['.', ')', ']', ':'])
    }
}

/// Words, then the numbers that they introduce, then words that introduce nothing.
pub(super) struct Clause<'t, 'a> {
    line: &'t Line<'a>,
    /// The rest of the sentence before it, which earlier clauses took.
    lead: &'t [Token<'a>],
    pub head: &'t [Token<'a>],
    pub numbers: &'t [Token<'a>],
    tail: &'t [Token<'a>],
}

impl<'t, 'a> Clause<'t, 'a> {
    pub fn take(rest: &mut &'t [Token<'a>], line: &'t Line<'a>, next_is_number: bool) -> Self {
        let all = *rest;
        let taken = &line.tokens[..line.tokens.len() - all.len()];
        let sentence_start = taken
            .iter()
            .rposition(|token| line.after(token).starts_with(". "))
            .map_or(0, |at| at + 1);
        let counts_examples = |at: usize| {
            let (head, after) = (&all[..at], &all[at + 1..]);
            if head.is_empty()
                || head.iter().any(Token::is_separator)
                || all[at].text.starts_with(['-', '−'])
            {
                return false;
            }
            let names_sample = head.iter().any(|token| token.kind == Kind::Word(Word::Sample));
            let is_heading = line.text.starts_with("##") || line.before(&all[at]).ends_with('#');
            let is_last = after.iter().all(|token| token.kind == Kind::Word(Word::Filler));
            after.first().is_some_and(Token::is_separator)
                || names_sample
                || (is_last && (is_heading || next_is_number))
        };
        let start = (0..all.len())
            .find(|&at| all[at].is_numeric() && !counts_examples(at))
            .unwrap_or(all.len());
        // `-1 (11 without the limit)` is one answer and a remark.
        let is_listed = |&at: &usize| {
            all[at].is_numeric() && (at == start || !line.before(&all[at]).ends_with('('))
        };
        let end = start + (start..all.len()).take_while(is_listed).count();
        let next = end
            + all[end..]
                .iter()
                .take_while(|token| token.label().is_none() || line.is_afterword(token))
                .count();
        *rest = &all[next..];
        Self {
            line,
            lead: &taken[sentence_start..],
            head: &all[..start],
            numbers: &all[start..end],
            tail: &all[end..next],
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.head.iter().any(|token| token.kind == kind)
    }

    pub fn label(&self) -> Option<Label> {
        let arrow =
            self.head.last().filter(|token| token.kind == Kind::Arrow).map(|_| Label::Expected);
        let afterword =
            self.tail.first().and_then(Token::label).filter(|&label| label != Label::Input);
        let named = self.head.iter().filter_map(Token::label).chain(afterword).max();
        if named > Some(Label::Input) { named } else { arrow.or(named) }
    }

    /// "BFS answer: 3" and "the answer is 3" are; "answer time: 3" and "over 10 moves, the answer
    /// is -1" are not.
    pub fn is_plainly_worded(&self) -> bool {
        let others =
            |tokens: &[Token<'_>]| tokens.iter().filter(|token| token.is_other_word()).count();
        if self.is_assertion() {
            return self
                .head
                .iter()
                .any(|token| names_solving(token.text) || token.label() > Some(Label::Input));
        }
        let last_label = self.head.iter().rposition(|token| token.label().is_some()).unwrap_or(0);
        let (before, after) = self.head.split_at(last_label);
        let is_rule =
            self.lead.iter().chain(before).any(|token| token.kind == Kind::Word(Word::Condition));
        let is_field = self.has(Kind::Colon) || self.has(Kind::Equals);
        let is_introduced =
            if is_field { others(before) <= 3 } else { others(self.lead) + others(before) == 0 };
        is_introduced && !is_rule && others(after) == 0 && !self.has_loose_sign()
    }

    fn is_assertion(&self) -> bool {
        self.head.first().is_some_and(|token| token.text == "assert")
            && self.head.last().is_some_and(|token| token.text == "==")
    }

    /// The dash of `answer: - 1` may be a minus or a bullet.
    fn has_loose_sign(&self) -> bool {
        let [Token { kind: Kind::Number(1), .. }, ..] = self.numbers else { return false };
        self.head.iter().any(Token::is_separator)
            && self.line.before(&self.numbers[0]).trim_end().ends_with('-')
    }

    /// A remark may follow if it is set apart, but no alternative, and no unit as in "result: 12
    /// ms".
    pub fn ends_plainly(&self) -> bool {
        let is_idle =
            |token: &&Token<'_>| matches!(token.kind, Kind::Word(Word::Filler | Word::Label(_)));
        let Some(remark) =
            self.tail.iter().skip(self.letters().len()).find(|token| !is_idle(token))
        else {
            return true;
        };
        let before = self.line.before(remark);
        let is_set_apart = remark.kind == Kind::Word(Word::Because)
            || !remark.is_word()
            || !before
                .trim_end_matches(|c| is_blank(c) || c == '*' || c == '`')
                .ends_with(char::is_alphanumeric);
        let is_new_sentence = before.ends_with(". ") && !self.head.is_empty();
        let is_separated = self.head.iter().any(Token::is_separator);
        remark.kind != Kind::Word(Word::Or) && (is_new_sentence || is_separated && is_set_apart)
    }

    /// Whether this may be a program's `int answer = 0;`, which `--fix` must never touch.
    pub fn may_be_statement(&self, dialect: Dialect) -> bool {
        let line = self.line;
        let states_expectation = self.head.iter().any(|token| {
            token.text.to_ascii_lowercase().starts_with("expected") || token.text == "want"
        });
        let looks_like_code = dialect == Dialect::Code || line.text.ends_with(';');
        looks_like_code
            && self.has(Kind::Equals)
            && line.text.is_ascii()
            && !line.is_comment()
            && !states_expectation
    }

    fn letters(&self) -> &'t [Token<'a>] {
        let is_tilts = |token: &&Token<'_>| {
            token.is_word() && token.text.bytes().all(|byte| b"DLRU".contains(&byte))
        };
        &self.tail[..self.tail.iter().take_while(is_tilts).count()]
    }

    pub fn claims(&self, text: &str) -> Vec<Claim> {
        let whole = |token: &Token<'_>| match token.kind {
            Kind::Number(number) => {
                Some(Claim { number, span: span_in(text, token.text), letters: None })
            }
            _ => None,
        };
        let mut claims: Vec<Claim> = self.numbers.iter().filter_map(whole).collect();
        if let Some(last) = claims.last_mut() {
            last.spell(text, self.letters());
        }
        claims
    }
}
