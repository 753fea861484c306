//! A line of prose as words, numbers and the punctuation that matters.

use super::Claim;
use super::words::{Label, Word};
use crate::puzzle::Tilt;
use crate::read::row::narrow;
use crate::read::span::span_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word(Word),
    Number(i64),
    Truth(bool),
    /// Digits that are no whole number: `3.5`, `1/2`, `3-4`, `3%`.
    NotWhole,
    Colon,
    Equals,
    /// `=>`, `->` or `==`.
    Arrow,
    /// One that is no minus.
    Dash,
    Open,
    Close,
    /// The end of a sentence.
    Stop,
    /// Other punctuation that parts a sentence.
    Pause,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn label(&self) -> Option<Label> {
        match self.kind {
            Kind::Word(Word::Label(label)) => Some(label),
            _ => None,
        }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Truth(_) | Kind::NotWhole)
    }

    pub fn is_separator(&self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Equals | Kind::Arrow | Kind::Dash)
    }

    /// In capitals, or `dull` would be a route.
    pub fn is_tilts(&self) -> bool {
        self.text.bytes().all(|byte| b"DLRU".contains(&byte))
    }

    /// `document` is the text that the token was cut from.
    pub fn claim(&self, document: &str) -> Option<Claim> {
        let span = span_in(document, self.text);
        match self.kind {
            // With markup between its sign and its digits, it cannot be replaced as one piece.
            Kind::Number(number) => {
                let is_plain = self.text.chars().all(|c| is_dash(c) || c.is_numeric());
                Some(Claim::new(number, span).fixable_if(is_plain))
            }
            Kind::Truth(holds) => Some(Claim::whether(holds, span)),
            _ => None,
        }
    }
}

/// Gives `claim` the route that `tokens` open with, and returns the tokens after it.
pub(super) fn spell<'t, 'a>(
    claim: &mut Claim,
    tokens: &'t [Token<'a>],
    document: &str,
) -> &'t [Token<'a>] {
    let is_punctuation =
        |token: &Token<'_>| matches!(token.kind, Kind::Open | Kind::Pause) || token.is_separator();
    let route = tokens.iter().take_while(|token| token.is_tilts() || is_punctuation(token)).count();
    let Some(last) = tokens[..route].iter().rposition(Token::is_tilts) else { return tokens };
    let words: Vec<&str> =
        tokens[..=last].iter().filter(|token| token.is_tilts()).map(|token| token.text).collect();
    let span = span_in(document, words[0]).start..span_in(document, tokens[last].text).end;
    claim.letters = Tilt::parse_all(&words.concat()).ok().map(|tilts| (tilts, span));
    &tokens[last + 1..]
}

/// Hyphens, dashes and minus signs of every width, and Hangul's stroke, which looks like one.
pub(super) fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'
            ..='\u{2015}'
                | '\u{2212}'
                | '\u{2043}'
                | '\u{2d7}'
                | '\u{fe58}'
                | '\u{fe63}'
                | '\u{ff0d}'
                | '\u{207b}'
                | '\u{2500}'
                | '\u{2796}'
                | 'ㅡ'
                | 'ー'
    )
}

/// As the number of a choice is.
pub(super) fn is_circled(c: char) -> bool {
    matches!(c, '①'..='⒇' | '➀'..='➉')
}

/// Emphasis, quotes, comment marks and tags are dropped.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            let (kind, length) = next_token(rest)?;
            let (text, after) = rest.split_at(length);
            rest = after;
            if let Some(kind) = kind {
                return Some(Token { kind, text });
            }
        }
    })
}

fn next_token(text: &str) -> Option<(Option<Kind>, usize)> {
    let first = text.chars().next()?;
    if let Some(arrow) =
        ["=>", "->", "-->", "==", "→", "⇒", "➡"].into_iter().find(|arrow| text.starts_with(arrow))
    {
        return Some((Some(Kind::Arrow), arrow.len()));
    }
    if let Some((kind, length)) = number(text) {
        return Some((Some(kind), length));
    }
    let kind = match narrow(first) {
        ':' => Kind::Colon,
        '=' => Kind::Equals,
        '(' | '[' => Kind::Open,
        ')' | ']' => Kind::Close,
        '.' | '!' | '?' | '。' => Kind::Stop,
        ',' | ';' | '/' | '|' | '←' | '↑' | '↓' => Kind::Pause,
        '~' if text.starts_with("~~") => return Some((None, struck_length(text))),
        '<' => return Some((None, tag_length(text).unwrap_or(first.len_utf8()))),
        _ if is_dash(first) => Kind::Dash,
        _ if first.is_alphabetic() => return Some(word(text)),
        _ => return Some((None, first.len_utf8())),
    };
    Some((Some(kind), first.len_utf8()))
}

fn word(text: &str) -> (Option<Kind>, usize) {
    // In `RDL입니다` and `True임`, the script changes where the word ends.
    let is_latin = text.starts_with(|c: char| c.is_ascii());
    let ends = |c: char| !c.is_alphabetic() || c.is_ascii() != is_latin || is_dash(c);
    let word = &text[..text.find(ends).unwrap_or(text.len())];
    let kind = match word {
        "true" | "True" | "TRUE" => Kind::Truth(true),
        "false" | "False" | "FALSE" => Kind::Truth(false),
        _ => Kind::Word(Word::new(word)),
    };
    (Some(kind), word.len())
}

/// A run of dashes is one minus, as LaTeX's `--1` is.
fn number(text: &str) -> Option<(Kind, usize)> {
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let mut unsigned = text.trim_start_matches(is_dash);
    let is_negative = unsigned.len() < text.len();
    if is_negative {
        unsigned = unsigned.trim_start_matches(['*', '_', '`', '$', '}', '\u{200b}', '\u{2060}']);
        unsigned = &unsigned[tag_length(unsigned).unwrap_or(0)..];
    }
    let after = unsigned.trim_start_matches(is_digit);
    let digits = &unsigned[..unsigned.len() - after.len()];
    if digits.is_empty() {
        return None;
    }
    let more = after
        .strip_prefix(|c| is_dash(c) || ".,/~+*^".contains(c))
        .filter(|more| more.starts_with(is_digit));
    if let Some(end) =
        more.map(|more| more.trim_start_matches(is_digit)).or(after.strip_prefix('%'))
    {
        return Some((Kind::NotWhole, text.len() - end.len()));
    }
    let value = digits.chars().map(narrow).collect::<String>().parse::<i64>();
    let kind = value
        .map_or(Kind::NotWhole, |value| Kind::Number(if is_negative { -value } else { value }));
    Some((kind, text.len() - after.len()))
}

/// Of Markdown's `~~struck~~`, which its author took back.
fn struck_length(text: &str) -> usize {
    text[2..].find("~~").map_or(2, |end| end + 4)
}

/// Of a tag that Markdown authors wrap answers in, or of the opening of a comment.
fn tag_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    if inside.starts_with("!--") {
        return Some(4);
    }
    let is_tag = inside.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic());
    inside.bytes().take(120).position(|byte| byte == b'>').filter(|_| is_tag).map(|end| end + 2)
}
