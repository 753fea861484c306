//! The problem's statement for a contest package: LaTeX for Kattis, and HTML for DOMjudge.

use itertools::Itertools;
use maud::{DOCTYPE, html};

use super::Case;
use crate::draw::svg::SIGNATURE;
use crate::puzzle::{Problem, Question};
use crate::text::{Lang, Say, messages};

const USE_FONT: &str = include_str!("test_set/hangul.tex");

// Backticks mark literal input and output, which is set in a code font.
messages! {
    enum Statement {
        Title => "Marble Escape", "구슬 탈출";
        Story =>
            "A flat toy holds a red marble and a blue marble on a grid of walls and floor, with \
             one hole. You cannot touch the marbles, but you can tilt the toy down, left, right or \
             up. In a tilt, both marbles roll that way at once until a wall or the other marble \
             stops them. A marble that reaches the hole falls out and no longer blocks the \
             other.\n\nYou win when the red marble falls. You lose when the blue marble falls, \
             even if the red one falls in the same tilt.",
            "벽과 바닥으로 이루어진 격자판에 빨간 구슬과 파란 구슬이 하나씩 있고, 구멍이 하나 뚫려 \
             있다. 구슬에는 손댈 수 없고 판을 아래, 왼쪽, 오른쪽, 위로 기울일 수만 있다. 한 번 \
             기울이면 두 구슬이 함께 그쪽으로 굴러가다가 벽이나 다른 구슬에 닿으면 멈춘다. 구멍에 \
             이른 구슬은 빠져나가 더는 다른 구슬을 막지 않는다.\n\n빨간 구슬이 빠지면 성공이다. \
             파란 구슬이 빠지면 실패이며, 같은 이동에서 빨간 구슬이 함께 빠져도 실패이다.";
        AtMost { limit: u32 } =>
            "The number of tilts may not exceed {limit}.",
            "판은 최대 {limit}번 기울일 수 있다.";
        NoLimit => "You may tilt as often as you like.", "기울이는 횟수에는 제한이 없다.";
        InputHeading => "Input", "입력";
        Input =>
            "The first line has the numbers of rows and columns, N and M (3 ≤ N, M ≤ 10). Each of \
             the next N lines has M characters: `#` for a wall, `.` for floor, `O` for the hole, \
             `R` for the red marble and `B` for the blue one. The border is all wall, and each of \
             the three letters occurs exactly once.",
            "첫 줄에 행의 수 N과 열의 수 M이 주어진다(3 ≤ N, M ≤ 10). 이어지는 N개의 줄에는 문자가 \
             M개씩 있다. `#`은 벽, `.`은 바닥, `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬이다. \
             테두리는 모두 벽이고, 세 글자는 정확히 한 번씩 나온다.";
        OutputHeading => "Output", "출력";
        Fewest =>
            "Print the fewest tilts that win, or `-1` if you cannot win.",
            "성공하는 데 필요한 최소 횟수를 출력한다. 성공할 수 없으면 `-1`을 출력한다.";
        Whether =>
            "Print `1` if you can win, and `0` if you cannot.",
            "성공할 수 있으면 `1`을, 없으면 `0`을 출력한다.";
        Sample { number: usize } => "Sample {number}", "예제 {number}";
        Route =>
            "If you can win, print those tilts on a second line, as one word of the letters \
             `D`, `L`, `R` and `U`. Any shortest solution is accepted.",
            "성공할 수 있으면 둘째 줄에 기울인 방향을 `D`, `L`, `R`, \
             `U`로 띄어쓰기 없이 출력한다. 최단 풀이가 여럿이면 어느 것이든 좋다.";
    }
}

/// The story, the input and the output: each a heading and its paragraphs.
fn sections(question: Question, lang: Lang) -> [(String, Vec<String>); 3] {
    let limit = question.limit.0.map_or(Statement::NoLimit, |limit| Statement::AtMost { limit });
    let story = format!("{} {}", Statement::Story.say(lang), limit.say(lang));
    let output = match question.problem {
        Problem::Whether => vec![Statement::Whether],
        Problem::Route => vec![Statement::Fewest, Statement::Route],
        Problem::Fewest | Problem::Unlimited => vec![Statement::Fewest],
    };
    [
        (Statement::Title.say(lang), story.split("\n\n").map(String::from).collect()),
        (Statement::InputHeading.say(lang), vec![Statement::Input.say(lang)]),
        (Statement::OutputHeading.say(lang), output.iter().map(|part| part.say(lang)).collect()),
    ]
}

/// Splits a paragraph at backticks, and says of each piece whether it is code.
fn pieces(paragraph: &str) -> impl Iterator<Item = (&str, bool)> {
    paragraph.split('`').zip([false, true].into_iter().cycle())
}

pub(super) fn latex(question: Question, lang: Lang) -> String {
    let piece = |(text, is_typed): (&str, bool)| match is_typed {
        true => format!("\\texttt{{{}}}", text.replace('#', "\\#")),
        false => text.replace('≤', "$\\le$"),
    };
    let mut parts = Vec::from_iter((lang == Lang::Ko).then(|| USE_FONT.trim_end().to_owned()));
    let commands = ["problemname", "section*", "section*"];
    for (command, (heading, paragraphs)) in commands.into_iter().zip(sections(question, lang)) {
        parts.push(format!("\\{command}{{{heading}}}"));
        parts.extend(paragraphs.iter().map(|paragraph| pieces(paragraph).map(piece).join("")));
    }
    parts.join("\n\n") + "\n"
}

pub(super) fn web_page(question: Question, samples: &[&Case], lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="generator" content=(SIGNATURE);
                title { (Statement::Title.say(lang)) }
            }
            body style="max-width: 44em; margin: 2em auto; font: 1em/1.6 sans-serif" {
                @for (index, (heading, paragraphs)) in sections(question, lang).iter().enumerate() {
                    @if index == 0 { h1 { (heading) } } @else { h2 { (heading) } }
                    @for paragraph in paragraphs {
                        p {
                            @for (text, is_typed) in pieces(paragraph) {
                                @if is_typed { code { (text) } } @else { (text) }
                            }
                        }
                    }
                }
                @for (number, sample) in (1..).zip(samples) {
                    h2 { (Statement::Sample { number }.say(lang)) }
                    (Statement::InputHeading.say(lang))
                    pre { (sample.board) }
                    (Statement::OutputHeading.say(lang))
                    pre { (sample.truth.answer()) }
                }
            }
        }
    };
    page.into_string() + "\n"
}
