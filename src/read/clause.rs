//! The grammar of a line that may state an answer.

use super::row::is_blank;
use super::words::{Kind, Label, Token, Word, tokens};
use super::{Claim, Dialect, span_in};

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Line<'a> {
    /// No statement of an answer is longer, and a list of them is written a line each.
    const MOST_TOKENS: usize = 256;

    pub fn new(text: &'a str) -> Self {
        let text = text.trim_matches(is_blank);
        let is_fence = text.trim_start_matches(['>', ' ']).starts_with("```") && text.matches('`').count() == 3;
        let is_rule = text.len() > 2 && text.bytes().all(|byte| byte == b'=');
        let tokens = if is_fence || is_rule { Vec::new() } else { tokens(text).take(Self::MOST_TOKENS).collect() };
        Self { text, tokens }
    }

    fn before(&self, token: &Token<'_>) -> &'a str {
        &self.text[..span_in(self.text, token.text).start]
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with(['#', '/', '*', ';', '%']) || self.text.starts_with("--")
    }

    /// `2.`, `(2)`, `#2` and `## 2` number a section.
    pub fn is_numbering(&self) -> bool {
        let text = self.text.trim_start_matches(['/', '*', '>', ' ']).trim_end_matches('*');
        let after_hash = text.strip_prefix('#');
        after_hash.is_some_and(|rest| !rest.starts_with(' ')) || text.ends_with(['.', ')', ']', ':'])
    }
}

/// Words, then the numbers that they introduce, then words that introduce nothing.
pub(super) struct Clause<'t, 'a> {
    pub head: &'t [Token<'a>],
    pub numbers: &'t [Token<'a>],
    tail: &'t [Token<'a>],
}

impl<'t, 'a> Clause<'t, 'a> {
    pub fn take(rest: &mut &'t [Token<'a>], line: &Line<'_>, next_is_number: bool) -> Self {
        let all = *rest;
        let counts_examples = |at: usize| {
            let (head, after) = (&all[..at], &all[at + 1..]);
            if head.is_empty() || head.iter().any(Token::is_separator) || all[at].text.starts_with(['-', '−']) {
                return false;
            }
            let names_sample = head.iter().any(|token| token.kind == Kind::Word(Word::Sample));
            let is_heading = line.text.starts_with("##") || line.before(&all[at]).ends_with('#');
            let is_last = after.iter().all(|token| token.kind == Kind::Word(Word::Filler));
            after.first().is_some_and(Token::is_separator)
                || names_sample
                || (is_last && (is_heading || next_is_number))
        };
        let start = (0..all.len()).find(|&at| all[at].is_numeric() && !counts_examples(at)).unwrap_or(all.len());
        // `-1 (11 without the limit)` is one answer and a remark.
        let is_listed = |&at: &usize| all[at].is_numeric() && (at == start || !line.before(&all[at]).ends_with('('));
        let end = start + (start..all.len()).take_while(is_listed).count();
        let next = end + all[end..].iter().take_while(|token| token.label().is_none()).count();
        *rest = &all[next..];
        Self { head: &all[..start], numbers: &all[start..end], tail: &all[end..next] }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.head.iter().any(|token| token.kind == kind)
    }

    pub fn label(&self) -> Option<Label> {
        let arrow = self.head.last().filter(|token| token.kind == Kind::Arrow).map(|_| Label::Expected);
        let named = self.head.iter().filter_map(Token::label).max();
        if named > Some(Label::Input) { named } else { arrow.or(named) }
    }

    /// "BFS answer: 3" and "the answer is 3" are; "answer time: 3" and "half the answer is 3" are not.
    pub fn is_plainly_worded(&self) -> bool {
        let others = |tokens: &[Token<'_>]| tokens.iter().filter(|token| token.kind == Kind::Word(Word::Other)).count();
        if self.is_assertion() {
            return true;
        }
        let last_label = self.head.iter().rposition(|token| token.label().is_some()).unwrap_or(0);
        let (before, after) = self.head.split_at(last_label);
        others(after) == 0 && others(before) <= if self.has(Kind::Colon) || self.has(Kind::Equals) { 3 } else { 0 }
    }

    fn is_assertion(&self) -> bool {
        self.head.first().is_some_and(|token| token.text == "assert")
            && self.head.last().is_some_and(|token| token.text == "==")
    }

    /// After a separator a remark may follow, but no alternative; in a sentence, nothing may.
    pub fn ends_plainly(&self) -> bool {
        let mut remarks =
            self.tail.iter().skip(self.letters().len()).filter(|token| token.kind != Kind::Word(Word::Filler));
        let is_separated = self.head.iter().any(Token::is_separator);
        remarks.next().is_none_or(|first| is_separated && first.kind != Kind::Word(Word::Or))
    }

    /// Whether this may be a program's `int answer = 0;`, which `--fix` must never touch.
    pub fn may_be_statement(&self, line: &Line<'_>, dialect: Dialect) -> bool {
        let states_expectation = self
            .head
            .iter()
            .any(|token| token.text.to_ascii_lowercase().starts_with("expected") || token.text == "want");
        let looks_like_code = dialect == Dialect::Code || line.text.ends_with(';');
        looks_like_code && self.has(Kind::Equals) && line.text.is_ascii() && !line.is_comment() && !states_expectation
    }

    fn letters(&self) -> &'t [Token<'a>] {
        let is_tilts = |token: &&Token<'_>| token.is_word() && token.text.bytes().all(|byte| b"DLRU".contains(&byte));
        &self.tail[..self.tail.iter().take_while(is_tilts).count()]
    }

    pub fn claims(&self, text: &str) -> Vec<Claim> {
        let whole = |token: &Token<'_>| match token.kind {
            Kind::Number(number) => Some(Claim { number, span: span_in(text, token.text), letters: None }),
            _ => None,
        };
        let mut claims: Vec<Claim> = self.numbers.iter().filter_map(whole).collect();
        if let Some(last) = claims.last_mut() {
            last.spell(text, self.letters());
        }
        claims
    }
}
