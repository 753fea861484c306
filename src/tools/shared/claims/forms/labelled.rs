//! A value after a label, below the board: `Answer: 4`, `정답은 4입니다`, or `Output` over a line
//! with the number.

use super::assertion::calls_solver;
use super::bare;
use crate::tools::shared::claims::claim::{Doubt, Mention};
use crate::tools::shared::claims::lines::Line;
use crate::tools::shared::claims::phrase::{self, Phrase, phrases};
use crate::tools::shared::claims::regions::{self, is_assignment};
use crate::tools::shared::claims::site::Site;
use crate::tools::shared::claims::tokens::{Kind, Token, is_circled, tokens};
use crate::tools::shared::claims::words::{Label, Word};

/// How many lines about something else may stand between a board and its label.
const REACH_IN_PROSE: usize = 8;
const REACH_IN_CODE: usize = 2;
/// And between a label and its value, such as a sentence that says what to print.
const REACH_OF_LABEL: usize = 2;

/// What has stood between the board and the current line.
#[derive(Debug, Default)]
struct Passed {
    asides: usize,
    has_code: bool,
    fences: usize,
    choices: usize,
    follows_blank: bool,
    /// The text may have turned to something else, by a heading or by words before a label.
    has_turned: bool,
    /// It has: by a numbered heading, or a question about something else than moves.
    is_elsewhere: bool,
    /// A label that waits for its value, and the asides before it.
    label: Option<(Label, usize)>,
}

pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let (mut mentions, mut passed) = (Vec::<Mention>::new(), Passed::default());
    let mut lines = site.lines_below().peekable();
    let mut is_first = true;
    while let Some(line) = lines.next() {
        let is_own_line = std::mem::take(&mut is_first);
        passed.fences += usize::from(line.is_fence());
        if line.is_empty() {
            passed.follows_blank |= line.is_blank() && !is_own_line;
            continue;
        }
        // After the fence that closed the board's block, the next one opens another.
        let opens_block = |next: &Line<'_>| next.is_fence() && passed.fences % 2 == 1;
        let leads_to_value =
            |next: &Line<'_>| opens_block(next) || phrase::bare(next, site.document).is_some();
        let phrases = phrases(&line, lines.peek().is_some_and(leads_to_value));
        let mut found = passed.values(site, &line, &phrases, lines.peek());
        if let Some(last) = found.last_mut() {
            bare::extend(last, &mut lines, site.document);
            passed.label = None;
        } else if phrases.iter().any(|phrase| opens_input(phrase, &line)) {
            break;
        } else if let Some(label) =
            phrases.last().filter(|phrase| phrase.is_open() && phrase.is_plain())
        {
            passed.label = Some((label.label, passed.asides));
            passed.has_turned |= !label.stands_alone();
        } else if !is_own_line && phrase::bare(&line, site.document).is_none() {
            passed.aside(&line);
        }
        let has_claim = mentions.iter().any(|mention| mention.doubt.is_none());
        if passed.is_out_of_reach() || (has_claim && found.is_empty() && passed.label.is_none()) {
            break;
        }
        let is_detached = std::mem::take(&mut passed.follows_blank);
        mentions.extend(found.into_iter().map(|mention| Mention { is_detached, ..mention }));
    }
    mentions
}

/// Whether what follows is some other input, with an output of its own.
fn opens_input(phrase: &Phrase<'_, '_>, line: &Line<'_>) -> bool {
    phrase.label == Label::Input && phrase.tail.len() < 2 && phrase.lead.len() < 3 && !line.has_code
}

impl Passed {
    fn values(
        &mut self,
        site: &Site<'_>,
        line: &Line<'_>,
        phrases: &[Phrase<'_, '_>],
        next: Option<&Line<'_>>,
    ) -> Vec<Mention> {
        let is_solver_call = calls_solver(line.text)
            || (self.asides == 0
                && !line.has_code
                && line.text.trim_start_matches([' ', '"', '\'', ']', '}']).starts_with(')')
                && calls_solver(site.opening()));
        if is_solver_call && line.kind == regions::Kind::Comment {
            // `print(solve(board))  # 5`
            let comment = Line { has_code: false, ..line.clone() };
            if let Some((mention, false)) = phrase::bare(&comment, site.document) {
                return vec![mention.fixable_if(false)];
            }
        }
        let waiting = self
            .label
            .filter(|&(label, _)| label > Label::Input)
            .zip(phrase::bare(line, site.document));
        let mentions = match waiting {
            Some(((label, asides), (value, has_remark)))
                if asides == self.asides || !has_remark =>
            {
                vec![
                    phrase::labelled(value, label)
                        .fixable_if(asides == self.asides || self.fences > 1),
                ]
            }
            _ => {
                let stated = phrases.iter().filter(|phrase| {
                    phrase.label > Label::Input && !self.may_be_statement(phrase, line, next)
                });
                stated.filter_map(|phrase| phrase.mention(site.document)).collect()
            }
        };
        // A comment beside `int answer = 0;` or `count(board)` is about that line.
        let is_about_code = line.has_code
            && line.kind == regions::Kind::Comment
            && !calls_solver(line.text)
            && self.asides > 0;
        let qualify = |mention: Mention| {
            let names_choice =
                (1..=self.choices as i64).contains(&mention.first().number) && self.choices > 1;
            mention
                .doubted_if(names_choice, Doubt::Choice)
                .doubted_if(is_about_code || self.is_elsewhere, Doubt::Unclear)
                .fixable_if(
                    site.is_for_people(line) && !self.has_turned && !self.has_code_apart(line),
                )
        };
        mentions.into_iter().map(qualify).collect()
    }

    /// With a program between them, a comment may be about something else than the board.
    fn has_code_apart(&self, line: &Line<'_>) -> bool {
        self.has_code && !calls_solver(line.text)
    }

    /// `ans = 4` is a claim only directly under its board.
    fn may_be_statement(
        &self,
        phrase: &Phrase<'_, '_>,
        line: &Line<'_>,
        next: Option<&Line<'_>>,
    ) -> bool {
        let looks_like_one = phrase.has(Kind::Equals)
            && phrase.words[0].text.is_ascii()
            && line.kind != regions::Kind::Comment;
        let has_more_code = next.is_some_and(|next| {
            next.has_code || (is_assignment(next.text) && phrases(next, false).is_empty())
        });
        let is_disused = line.kind == regions::Kind::Comment
            && phrase.has(Kind::Equals)
            && (line.words.ends_with(';') || self.asides > 0);
        is_disused
            || (looks_like_one
                && (self.asides > 0
                    || self.fences > 1
                    || has_more_code
                    || line.words.ends_with(';')))
    }

    fn aside(&mut self, line: &Line<'_>) {
        self.choices += choices(line);
        self.asides += usize::from(choices(line) == 0);
        self.has_code |= line.has_code;
        let words = || tokens(line.words).map(|token| token.kind);
        let asks_otherwise = line.words.trim_end_matches('*').ends_with('?')
            && words().any(|word| matches!(word, Kind::Word(Word::Elsewhere | Word::Condition)));
        self.is_elsewhere |=
            asks_otherwise || (line.is_heading() && line.tokens.iter().any(Token::is_numeric));
        self.has_turned |= line.is_heading();
        // A heading or another label ends a label's reach.
        let ends_label = line.is_heading()
            || line.tokens.last().is_some_and(|last| last.kind == Kind::Colon)
                && line.tokens.len() < 4;
        self.label =
            self.label.filter(|&(_, asides)| self.asides - asides <= REACH_OF_LABEL && !ends_label);
    }

    fn is_out_of_reach(&self) -> bool {
        self.asides + self.choices / 8 > if self.has_code { REACH_IN_CODE } else { REACH_IN_PROSE }
    }
}

/// How many choices a line offers: `1) 4`, `(2) -1`, `3. 5` or `① 4`.
fn choices(line: &Line<'_>) -> usize {
    let circled = line.words.chars().filter(|&c| is_circled(c)).count();
    let is_choice = |tokens: &&[Token<'_>]| matches!(tokens, [Token { kind: Kind::Number(1..=9), .. }, Token { text: ")" | ".", .. }, value] if value.is_numeric() || value.label().is_none() && tokens[1].text == ")");
    circled + line.tokens.windows(3).filter(is_choice).count()
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("md", "@**Answer:** `4`", "4!"),
            ("txt", "@예제 출력 1 복사\n4", "4!"),
            ("md", "@\n## Output 1\n\n```\n4\n```", "4!"),
            ("txt", "@=> 4", "4!"),
            ("txt", "@answer=-1", "-1!"),
            ("txt", "@Output 2: 4", "4!"),
            ("txt", "@Answer - 4", "4!"),
            ("txt", "@정답은 4입니다. 쉽습니다.", "4!"),
            ("txt", "@이 보드의 답은 4번입니다", "4!"),
            ("txt", "@예상출력값: 4", "4!"),
            ("txt", "@Answer: 4 because blue is in the way", "4!"),
            ("txt", "@Answer: 4 moves, starting to the right", "4"),
            ("txt", "@Answer: 2 (D, R)", "2DR!"),
            ("md", "@<details><summary>정답 보기</summary>\n\n4\n\n</details>", "4!"),
            ("txt", "@출력: 7 (오답) 정답: 4", "4!"),
            ("md", "@Answer: ~~7~~ 4", "4!"),
            ("txt", "@정답: 10\n출력: -1", "10!"),
            ("txt", "@@출력\n#1 5\n#2 1", "5! 1!"),
            ("txt", "@@Output\nCase #1: 5\nCase #2: 1", "5! 1!"),
            ("md", "@Output\n\nPrint -1 if 10 are not enough.\n```\n5\n```", "5"),
            ("txt", "@최소 이동 횟수: 11", "11"),
            ("txt", "@Answer: ‑1", "-1!"),
            ("txt", "@답: ㅡ1", "-1!"),
            ("tex", "\\begin{verbatim}\n@\\end{verbatim}\n\\textbf{Answer:} --1", "-1!"),
            ("md", "@Answer: <b>-</b>1", "-1"),
            ("html", "<pre>@</pre>Answer: <b>-</b>1", "-1"),
            ("py", "grid = $\nprint(can_leave(grid))  # expected: True", "1!"),
            ("yaml", "- board: |\n@  expected: 4", "4"),
            ("txt", "@정답: - 1", "?"),
            ("txt", "@Answer: 4 or 5", "?"),
            ("txt", "@got: 4", "?"),
            ("md", "@1) 1\n2) 4\n\n정답: 2번", "?"),
            ("txt", "@① 1  ② 4\n답: 2", "?"),
            ("txt", "@10번을 넘으면 답은 -1입니다.", "?"),
            ("txt", "@Over 10 moves, the answer is -1.", "?"),
            ("txt", "@If stuck, answer: -1", "?"),
            ("txt", "@15653번에서는 답이 11이다", "?"),
            ("txt", "@채점 결과: 100점", "?"),
            ("txt", "@Result: 12 ms", "?"),
            ("txt", "@정답률: 28%", "-"),
            ("txt", "@정답자: 12명", "-"),
            ("txt", "@출력: 4\n\n실패하면 답: -1", "4!"),
            ("md", "```\n@```\n```python\nans = 0\n```", "-"),
            ("md", "```\n@```\n```\nans = 0\n```", "-"),
            ("cpp", "/*\n@*/\nint answer = -1; // 정답", "-"),
            (
                "html",
                "<table><tr><th>Board<th>Points<th>Answer<tr><td><pre>@</pre><td>10<td></table>",
                "-",
            ),
            (
                "html",
                "<table><tr><th>Board<th>Points<th>Answer<tr><td><pre>@</pre><td>10<td>4</table>",
                "4!",
            ),
            ("html", "<pre>@</pre><footer><button>12</button></footer>", "-"),
            ("txt", "@내 코드 출력: 4", "?"),
            ("txt", "@Student answer: 4", "?"),
            ("txt", "@Time to answer: 30", "?"),
            ("txt", "@BFS answer: 4", "4"),
            ("md", "@My code gives this output:\n```\n4\n```", "-"),
            ("txt", "@출력 : 4\n원래 : 5", "5!"),
            ("txt", "@Output: 4\n\nThis is wrong; it should be 5.", "4"),
            ("txt", "@Answer: 4\n\nSo it takes 4 moves.", "4"),
            ("txt", "@Answer: 4\n\nRoute: L → D → R → D", "4LDRD!"),
            ("txt", "@How many states are there?\n\nAnswer: 13", "?"),
            ("txt", "@How many tilts does it take?\n\nAnswer: 4", "4!"),
            ("md", "@\n다른 입력\n```\n3\n```\n출력\n```\n6\n```", "-"),
            ("md", "@\n## 2178 미로 탐색\n\n예제 출력\n```\n15\n```", "?"),
            ("txt", "@Expected output (13460): 5", "5!"),
            ("txt", "@This should print 5.", "5!"),
            ("yaml", "- input: |\n@  output: |\n    5", "5"),
            ("py", "print(solution($))  # 5", "5"),
            ("js", "const b = $;\nconsole.log(solution(b)); // 5", "5"),
        ]);
    }
}
