//! The words that authors put around boards and answers, in English and Korean.

use crate::read::row::narrow;

/// What a label says of the number after it. Later ones outrank earlier ones in one label, as in
/// "expected output" and "my answer".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Input,
    Output,
    Expected,
    /// What some program printed, which is not the author's claim.
    Actual,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Label(Label),
    /// "Example" and its like: a number after it counts examples.
    Sample,
    /// Joins two numbers, of which neither is then the claim.
    Or,
    /// "If" and its like: the number after it belongs to a rule, and not to this board.
    Condition,
    /// "Shortest" and its like: the number after it is the answer only if it is within the limit.
    Shortest,
    /// Opens a remark.
    Because,
    /// Adds nothing, as in "the answer is 3 moves".
    Filler,
    Other,
}

impl Word {
    fn new(word: &str) -> Self {
        let word = word.to_lowercase();
        let is = |list: &str| list.split(' ').any(|known| known == word);
        // Korean attaches particles and runs words together, so stems are looked for inside.
        let has = |list: &str| list.split(' ').any(|stem| word.contains(stem));
        // 정답은 is "the answer", but 정답률 is a rate and 정답자 a person.
        let names = |list: &str| {
            list.split(' ').filter_map(|stem| word.rsplit_once(stem)).any(|(_, end)| is_ending(end))
        };
        if is("or to vs 또는 혹은 아니면 이나") {
            Self::Or
        } else if is("if when unless otherwise else 경우 때 시")
            || ["면", "때는", "경우에는"].iter().any(|end| word.ends_with(end))
        {
            Self::Condition
        } else if is(
            "actual got wrong my mine your printed prints received incorrect unexpected 내 제 나의",
        ) || has("오답 실제 틀린 잘못 내답 내출력")
        {
            Self::Label(Label::Actual)
        } else if is(
            "ans answer answers expect expects correct want right should 답 답은 답이 답안",
        ) || names("expected 정답 기대 기댓 예상 올바른")
        {
            Self::Label(Label::Expected)
        } else if is("output outputs out result stdout") || names("출력 결과") {
            Self::Label(Label::Output)
        } else if is("input stdin board grid map 보드") || has("입력") {
            Self::Label(Label::Input)
        } else if is("example sample test case testcase") || has("예제 예시 테스트") {
            Self::Sample
        } else if is("shortest fewest minimum takes needs") || has("최소 최단") {
            Self::Shortest
        } else if is("because since as via using with by 왜냐하면") {
            Self::Because
        } else if is(
            "the is be so thus hence therefore here this for but and value move moves tilt tilts step steps copy \
                      assert final 따라서 그러므로 보드의 최종",
        ) || is_ending(&word)
        {
            Self::Filler
        } else {
            Self::Other
        }
    }
}

/// Whether `text` is only particles and other pieces that leave a label's meaning alone.
fn is_ending(mut text: &str) -> bool {
    const PIECES: &str = "answer output result value moves 입니다 이에요 예요 이다 이며 임 되는 된 은 는 이 가 을 를 \
                          값 답 번 회 만에 예제 예시 예 복사 보기 확인";
    while let Some(rest) = PIECES.split(' ').find_map(|piece| text.strip_prefix(piece)) {
        text = rest;
    }
    text.is_empty()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word(Word),
    Number(i64),
    /// Digits that are no whole number: `3.5`, `1/2`, `3-4`, `3?`, `3%`.
    NotWhole,
    Colon,
    Equals,
    /// `=>`, `->` or `==`.
    Arrow,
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

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    /// A word that is neither a label nor filler.
    pub fn is_other_word(&self) -> bool {
        matches!(
            self.kind,
            Kind::Word(Word::Other | Word::Condition | Word::Shortest | Word::Because)
        )
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::NotWhole)
    }

    pub fn is_separator(&self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Equals | Kind::Arrow)
    }
}

/// The words, numbers and separators of a line. Other punctuation, and tags, are dropped.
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
    let run = |from: usize, keeps: fn(char) -> bool| {
        text[from..].find(|c| !keeps(c)).map_or(text.len(), |end| from + end)
    };
    if let Some(arrow) =
        ["=>", "->", "==", "→", "⇒"].into_iter().find(|arrow| text.starts_with(arrow))
    {
        return Some((Some(Kind::Arrow), arrow.len()));
    }
    let sign = if matches!(first, '-' | '−' | '–' | '－') { first.len_utf8() } else { 0 };
    let digits = run(sign, |c| narrow(c).is_ascii_digit());
    if digits > sign {
        let mut after = text[digits..].chars();
        let goes_on = match after.next() {
            Some('.' | '/' | '-' | '~' | ',') => after.next().is_some_and(|c| c.is_ascii_digit()),
            next => matches!(next, Some('?' | '%')),
        };
        if goes_on {
            return Some((Some(Kind::NotWhole), run(digits + 1, |c| c.is_ascii_digit())));
        }
        let number = text[sign..digits].chars().map(narrow).collect::<String>().parse::<i64>();
        let kind = number
            .map_or(Kind::NotWhole, |number| Kind::Number(if sign > 0 { -number } else { number }));
        return Some((Some(kind), digits));
    }
    Some(match narrow(first) {
        ':' => (Some(Kind::Colon), first.len_utf8()),
        '=' => (Some(Kind::Equals), first.len_utf8()),
        '<' => (None, tag_length(text).unwrap_or(first.len_utf8())),
        _ if first.is_alphabetic() => {
            let end = run(0, char::is_alphabetic);
            (Some(Kind::Word(Word::new(&text[..end]))), end)
        }
        _ => (None, first.len_utf8()),
    })
}

/// Of the inline tags that Markdown authors wrap answers in.
fn tag_length(text: &str) -> Option<usize> {
    const TAGS: &str = "b details em i p samp span strong summary td tr tt";
    let end = text.bytes().take(12).position(|byte| byte == b'>')?;
    let name = text.strip_prefix('<').and(text.get(1..end))?.trim_start_matches('/');
    TAGS.split(' ').any(|tag| tag == name).then_some(end + 1)
}
