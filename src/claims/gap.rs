//! The numbers in the text between two boards, each with what its label says.

use super::clause::{Clause, Line};
use super::words::{Kind, Label, Token, Word};
use super::{Claim, Dialect, code};
use crate::puzzle::Tilt;
use crate::read::row::{is_blank, split_at_written_breaks};
use crate::read::span::{Span, lines};

/// How many lines about something else may stand between a board and its labelled answer.
const REACH_IN_PROSE: usize = 8;
const REACH_IN_CODE: usize = 2;

/// One number, or a list of them.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    /// `None` for a bare number.
    pub label: Option<Label>,
    pub claims: Vec<Claim>,
    /// Its wording and place leave no other reading than an answer.
    pub is_sure: bool,
    /// A blank line parts it from what came before.
    pub is_detached: bool,
}

/// How near the last mention is to the next board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) enum Nearness {
    Touching,
    /// Only blank lines or an input label are between them.
    Near,
    #[default]
    Far,
}

#[derive(Debug, Default)]
pub(super) struct Gap {
    pub mentions: Vec<Mention>,
    pub to_next: Nearness,
    /// Lines about something else.
    pub asides: usize,
}

impl Gap {
    /// `before` is the text that led up to the board which this gap follows.
    pub fn read(text: &str, span: Span, before: &str, dialect: Dialect) -> Self {
        let gap = &text[span.clone()];
        let end = code::next_item(gap).map_or(span.end, |at| span.start + at);
        let mut reader = Reader { text, dialect, before, end, ..Reader::default() };
        let mut parts = lines(gap).flat_map(split_at_written_breaks).map(Line::new).peekable();
        // The first and last parts share their lines with the boards.
        let mut is_first = true;
        while let Some(line) = parts.next() {
            let mut has_blank = false;
            while let Some(empty) = parts.next_if(|line| line.tokens.is_empty()) {
                has_blank |= parts.peek().is_some()
                    && empty.text.chars().all(|c| is_blank(c) || "#/*>".contains(c));
            }
            let next_is_number = parts.peek().is_some_and(|next| {
                matches!(next.tokens[..], [Token { kind: Kind::Number(_), .. }])
            });
            reader.line(&line, is_first, next_is_number);
            is_first = false;
            reader.after_blank = has_blank;
            if has_blank {
                reader.gap.to_next = reader.gap.to_next.max(Nearness::Near);
            }
        }
        reader.gap
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    dialect: Dialect,
    before: &'a str,
    /// Numbers from this offset on are not about the board.
    end: usize,
    gap: Gap,
    /// A label on an earlier line that still waits for its number.
    pending: Option<Label>,
    /// The last line ended in a number, which letters or more numbers may follow.
    after_number: bool,
    after_blank: bool,
    /// What follows belongs to the next board, or to none.
    is_over: bool,
}

impl Reader<'_> {
    fn line(&mut self, line: &Line<'_>, is_first: bool, next_is_number: bool) {
        let after_number = std::mem::take(&mut self.after_number);
        if line.tokens.is_empty() {
            return;
        }
        if after_number && self.letters(line) {
            self.after_number = true;
            return;
        }
        let mut rest = line.tokens.as_slice();
        let mut is_understood = false;
        while !rest.is_empty() {
            let clause = Clause::take(&mut rest, line, next_is_number);
            is_understood |= self.clause(&clause, line, is_first, after_number);
        }
        if !is_understood && !is_first {
            self.gap.asides += 1;
            self.is_over |= self.gap.mentions.iter().any(|mention| mention.is_sure);
        }
        // Only the latest of the mentions that cannot be claims matters, so memory stays bounded.
        if let [.., Mention { is_sure: false, .. }, Mention { is_sure: false, .. }, _] =
            self.gap.mentions[..]
        {
            self.gap.mentions.remove(self.gap.mentions.len() - 2);
        }
    }

    /// A line of tilts, perhaps after a label, which belongs to the number above it.
    fn letters(&mut self, line: &Line<'_>) -> bool {
        let label_end =
            line.tokens.iter().take(3).position(Token::is_separator).map_or(0, |at| at + 1);
        let (words, text) = (&line.tokens[label_end..], self.text);
        let last = self.gap.mentions.last_mut().and_then(|mention| mention.claims.last_mut());
        let all_tilts =
            !words.is_empty() && words.iter().all(|word| Tilt::parse_all(word.text).is_ok());
        last.filter(|_| all_tilts).map(|claim| claim.spell(text, words)).is_some()
    }

    /// Whether the clause is about boards and answers.
    fn clause(
        &mut self,
        clause: &Clause<'_, '_>,
        line: &Line<'_>,
        is_first: bool,
        after_number: bool,
    ) -> bool {
        let pending = self.pending.take();
        let label = clause.label();
        if label == Some(Label::Input) {
            self.is_over = true;
            self.gap.to_next = self.gap.to_next.max(Nearness::Near);
            return true;
        }
        if clause.numbers.is_empty() {
            self.pending = label.filter(|_| clause.is_plainly_worded());
            self.gap.to_next = Nearness::Far;
            return self.pending.is_some();
        }

        let is_bare = clause.head.is_empty();
        let claims = clause.claims(self.text);
        let is_whole = claims.len() == clause.numbers.len();
        if claims.is_empty() || (is_bare && !is_first && line.is_numbering() && pending.is_none()) {
            self.gap.to_next = Nearness::Far;
            return false;
        }
        let is_plain = is_whole && clause.is_plainly_worded() && clause.ends_plainly();
        let continues = is_bare && is_plain && after_number && !self.after_blank;
        self.after_number = is_plain;
        self.gap.to_next = if is_plain { Nearness::Touching } else { Nearness::Far };
        if let Some(list) = self.gap.mentions.last_mut().filter(|_| continues) {
            list.claims.extend(claims);
            return true;
        }

        let label = label.or(pending.filter(|_| is_bare));
        let has_named_label = clause.head.iter().any(|token| token.label().is_some());
        let reach = match label {
            _ if claims[0].span.start >= self.end => None,
            _ if is_first && !has_named_label && code::calls_something_else(self.before) => None,
            None if is_bare => Some(0),
            None => None,
            Some(_) if clause.may_be_statement(self.dialect) => None,
            Some(_) if clause.has(Kind::Equals) && !line.is_comment() && line.text.is_ascii() => {
                Some(0)
            }
            Some(_) if self.dialect == Dialect::Code || clause.has(Kind::Arrow) => {
                Some(REACH_IN_CODE)
            }
            Some(_) => Some(REACH_IN_PROSE),
        };
        let is_sure =
            is_plain && !self.is_over && reach.is_some_and(|reach| self.gap.asides <= reach);
        // Numbers in unrelated prose are not worth a note.
        if label.is_some() || is_bare || clause.has(Kind::Word(Word::Shortest)) {
            self.gap.mentions.push(Mention {
                label,
                claims,
                is_sure,
                is_detached: self.after_blank && pending.is_none(),
            });
        } else {
            (self.after_number, self.gap.to_next) = (false, Nearness::Far);
        }
        is_sure
    }
}
