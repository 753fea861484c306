use proptest::prelude::*;
use proptest::sample::select;

use super::{Claimed, Dialect, read_claims};
use crate::puzzle::Board;
use crate::read::Document;
use crate::source::Source;
use crate::testing::{boards, seeded};
use crate::workers::Alone;

/// One way to write a board and its answer. Its words stand around them, and `{}` is the number.
#[derive(Debug, Clone)]
struct Form {
    has_size_line: bool,
    is_spaced: bool,
    is_loosely_typed: bool,
    words: (&'static str, &'static str),
}

const WORDS: &[(&str, &str)] = &[
    ("예제 입력 1\n", "예제 출력 1\n{}"),
    ("Input:\n", "Output: {}"),
    ("Input\n```\n", "```\nOutput\n```\n{}\n```"),
    ("", "답: {}"),
    ("", "정답 = {}"),
    ("", "ans {}"),
    ("", "=> {}"),
    ("", "{}"),
    ("", "expected: {}\nactual: 99"),
];
const MARGINS: &[&str] = &["", "    ", "> ", "// ", " * ", "# "];

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Utf8,
    Bom,
    Utf16,
    Cp949,
}

#[derive(Debug, Clone)]
struct Handout {
    entries: Vec<(Board, Form, i64)>,
    margin: &'static str,
    line_end: &'static str,
    is_page: bool,
    encoding: Encoding,
}

impl Form {
    fn write(&self, board: &Board, claim: i64) -> String {
        let size = format!("{} {}\n", board.size().rows, board.size().columns);
        let row = |row: String| {
            let row =
                if self.is_loosely_typed { row.replace('O', "0").to_lowercase() } else { row };
            row.chars().map(String::from).collect::<Vec<_>>().join(if self.is_spaced {
                " "
            } else {
                ""
            }) + "\n"
        };
        let rows: String = board.rows().into_iter().map(row).collect();
        let (before, after) = (self.words.0, self.words.1.replace("{}", &claim.to_string()));
        [before, if self.has_size_line { &size } else { "" }, &rows, &after, "\n\n"].concat()
    }
}

impl Handout {
    fn bytes(&self) -> Vec<u8> {
        let body: String =
            self.entries.iter().map(|(board, form, claim)| form.write(board, *claim)).collect();
        let mut text: String =
            body.lines().map(|line| [self.margin, line, self.line_end].concat()).collect();
        if self.is_page {
            text = format!(
                "<!DOCTYPE html><html><body><pre>{}</pre></body></html>",
                text.replace('>', "&gt;")
            );
        }
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Bom => format!("\u{feff}{text}").into_bytes(),
            Encoding::Utf16 => {
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Cp949 => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        }
    }
}

fn handouts() -> impl Strategy<Value = Handout> {
    let form = (any::<[bool; 3]>(), select(WORDS)).prop_map(
        |([has_size_line, is_spaced, is_loosely_typed], words)| Form {
            has_size_line,
            is_spaced,
            is_loosely_typed,
            words,
        },
    );
    let entries = prop::collection::vec((boards(10), form, -1..12_i64), 1..4);
    let encodings = select(&[Encoding::Utf8, Encoding::Bom, Encoding::Utf16, Encoding::Cp949]);
    (entries, select(MARGINS), select(&["\n", "\r\n", "  \n"]), any::<bool>(), encodings).prop_map(
        |(mut entries, margin, line_end, is_page, encoding)| {
            // Before spaced cells, only a size line tells a comment's `#` from one more wall.
            for (_, form, _) in &mut entries {
                form.has_size_line |= form.is_spaced && margin == "# ";
            }
            Handout { entries, margin, line_end, is_page, encoding }
        },
    )
}

/// Bytes that are often nearly a board, since random ones never are.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    const SCRAPS: &[&str] = &[
        "#####\n", "#BOR#", "#", ".", " ", "\n", "\r", "3 5\n", "-1", "답: ", "<pre>", "<br>",
        "&#35;", "\\n", "\"", "\u{feff}", "＃",
    ];
    let scrap = prop_oneof![8 => select(SCRAPS).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 1..4)];
    prop::collection::vec(scrap, 0..40).prop_map(|scraps| scraps.concat())
}

fn claimed_numbers(document: &Document<'_>, dialect: Dialect) -> Vec<Option<i64>> {
    let number =
        |claimed| if let Claimed::Answer(claim) = claimed { Some(claim.number) } else { None };
    read_claims(document, dialect).into_iter().map(number).collect()
}

/// In `text`, `@` is a board on lines of its own, and `$` one as a list of strings.
#[track_caller]
fn check(dialect: Dialect, text: &str, claims: &[Option<i64>]) {
    let text =
        text.replace('@', "#####\n#BOR#\n#####\n").replace('$', "['#####', '#BOR#', '#####']");
    assert_eq!(
        claimed_numbers(&Document::new(&text, dialect == Dialect::Html, &Alone), dialect),
        claims,
        "{text}"
    );
}

#[test]
fn a_rule_or_a_statistic_is_no_claim() {
    for aside in [
        "10번을 넘으면 답은 -1입니다.",
        "15653번에서는 답이 11이다",
        "실패하면 답: -1",
        "Over 10 moves, the answer is -1.",
        "If stuck, answer: -1",
        "정답률: 28%",
        "정답자: 12명",
        "채점 결과: 100점",
        "Result: 12 ms",
        "정답: - 1",
        "The shortest solution takes 11 moves.",
    ] {
        check(Dialect::Prose, &format!("@{aside}"), &[None]);
        check(Dialect::Prose, &format!("@출력: 4\n\n{aside}"), &[Some(4)]);
    }
    check(
        Dialect::Html,
        "<article><pre>@</pre></article><footer><button>12</button></footer>",
        &[None],
    );
}

#[test]
fn a_claim_may_have_words_around_it() {
    for claim in [
        "정답은 4입니다. 오른쪽부터 기울입니다.",
        "이 보드의 답은 4번입니다",
        "예상출력값: 4",
        "Answer: 4 moves, starting to the right",
        "Answer: 4 because blue is in the way",
        "<details><summary>정답 보기</summary>\n\n4\n\n</details>",
        "출력: 7 (오답) 정답: 4",
    ] {
        check(Dialect::Prose, &format!("@{claim}"), &[Some(4)]);
    }
    check(Dialect::Prose, "@\n@\n출력\n#1 5\n#2 1", &[Some(5), Some(1)]);
    check(Dialect::Prose, "@\n@\nOutput\nCase #1: 5\nCase #2: 1", &[Some(5), Some(1)]);
}

#[test]
fn in_code_only_what_a_solver_should_return_is_a_claim() {
    check(Dialect::Code, "assert solve($) == 4", &[Some(4)]);
    check(Dialect::Code, "board = $\nassert solve(board) == 4", &[Some(4)]);
    check(Dialect::Code, "CASES = [($, 4),\n($, 5)]", &[Some(4), Some(5)]);
    check(Dialect::Code, "CASES = [(4, $),\n(5, $)]", &[None, None]);
    check(
        Dialect::Code,
        "[{want: 4, rows: $, id: 'a'},\n{want: 5, rows: $, id: 'b'}]",
        &[None, None],
    );
    check(Dialect::Code, "assert count_states($) == 12", &[None]);
    check(Dialect::Code, "board = $\nassert len(board) == 3", &[None]);
    check(Dialect::Code, "board = Board($, 3)", &[None]);
}

#[test]
fn the_ignore_marker_reaches_only_the_board_below_it() {
    check(
        Dialect::Prose,
        "<!-- tiltgraph:ignore -->\n## A mistake\n```text\n@```\n답: 9\n@답: 1",
        &[Some(1)],
    );
    check(Dialect::Prose, "<!-- tiltgraph:ignore -->\n#R..O#\n\n## Next\n@답: 9", &[Some(9)]);
    check(Dialect::Prose, "Write `tiltgraph:ignore-file` to exempt a file.\n@답: 9", &[Some(9)]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn boards_and_claims_come_back_from_any_mix_of_forms(handout in handouts()) {
        let source = Source::decode(handout.bytes());
        let document = Document::new(&source.text, false, &Alone);
        let claims = claimed_numbers(&document, Dialect::Prose);
        let read: Vec<_> = document.into_finds().map(|find| find.board.ok()).zip(claims).collect();
        let written: Vec<_> = handout.entries.into_iter().map(|(board, _, claim)| (Some(board), Some(claim))).collect();
        prop_assert_eq!(read, written, "{}", source.text);
    }

    #[test]
    fn any_bytes_give_only_places_that_are_in_the_text(bytes in prop_oneof![noise(), any::<Vec<u8>>()]) {
        let text = Source::decode(bytes).text;
        for dialect in [Dialect::Prose, Dialect::Html, Dialect::Code] {
            let document = Document::new(&text, dialect == Dialect::Html, &Alone);
            let claims = read_claims(&document, dialect);
            for (find, claimed) in document.into_finds().zip(claims) {
                prop_assert!(text.get(find.span).is_some() && text.is_char_boundary(find.first_row));
                prop_assert!(find.board.err().is_none_or(|malformed| text.get(malformed.span).is_some()));
                if let Claimed::Answer(claim) = claimed {
                    prop_assert!(text.get(claim.span).is_some());
                }
            }
        }
    }
}
