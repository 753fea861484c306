use proptest::prelude::*;
use proptest::sample::select;

use super::{File, Settings};
use crate::explore::Search;
use crate::puzzle::{Board, Problem};
use crate::testing::{boards, seeded};
use crate::tools::shared::source::{Dialect, Places, Source};

fn fixed(extension: &str, text: &str, problem: Problem) -> String {
    let settings = Settings {
        question: problem.into(),
        is_problem_given: true,
        max_states: usize::MAX,
        is_strict: false,
        fixes: true,
    };
    let file = File {
        path: String::new(),
        source: Source::decode(text.as_bytes()),
        dialect: Dialect::named(extension),
        places: Places::default(),
        is_test: false,
        must_have_board: false,
        lock: None,
    };
    let report = settings.verify(&file, None, &mut Search::default()).unwrap();
    report.rewritten.map_or(text.into(), |bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_correction_keeps_the_words_around_it_true_or_is_not_made() {
    let (fewest, route) = (Problem::Fewest, Problem::Route);
    for (extension, problem, before, after) in [
        ("md", fewest, "@Answer: 2 (D, R)", "@Answer: 1 (L)"),
        ("md", fewest, "@Answer: 3 moves", "@Answer: 1 moves"),
        ("md", fewest, "@Answer: 2 (down, then right)", "="),
        ("md", fewest, "@Answer: ‑1", "@Answer: 1"),
        ("md", fewest, "@Answer: <b>-</b>1", "="),
        ("html", fewest, "<pre>@</pre>Answer: <b>-</b>1", "="),
        (
            "tex",
            fewest,
            "\\begin{verbatim}\n@\\end{verbatim}\nAnswer: --1",
            "\\begin{verbatim}\n@\\end{verbatim}\nAnswer: 1",
        ),
        ("md", route, "@Answer: 3 moves", "="),
        ("md", route, "@Answer: **3**", "@Answer: **1 L**"),
        (
            "md",
            route,
            "|Board|Route|Answer|\n|-|-|-|\n|#####<br>#BOR#<br>#####|DR|2|",
            "|Board|Route|Answer|\n|-|-|-|\n|#####<br>#BOR#<br>#####|L|1|",
        ),
        ("md", route, "@3\r\n", "@1\r\nL\r\n"),
        ("json", route, "{\"board\": \"#####\\n#BOR#\\n#####\", \"expected\": 1}", "="),
        ("py", route, "assert solve('''@''') == 1", "="),
        ("py", Problem::Whether, "assert solve('''@''') is False", "assert solve('''@''') is True"),
        ("md", fewest, "@4\n\x0cNext page", "="),
    ] {
        let drawn = |text: &str| text.replace('@', "#####\n#BOR#\n#####\n");
        let after = if after == "=" { before } else { after };
        assert_eq!(fixed(extension, &drawn(before), problem), drawn(after));
    }
}

/// For each kind of file: passages in which `@` is a board, `$` one as a list of strings and `?`
/// its claim, and passages with no claim, whose numbers must stay.
const KINDS: &[(&str, &[&str], &[&str])] = &[
    (
        "md",
        &[
            "## Exercise\n\n```\n@```\n\n**Answer:** ?\n",
            "예제 입력 1\n@예제 출력 1\n?\n",
            "Try this one.\n@?\n",
            "```python\nassert solve($) == ?\n```\n",
            "Which is it\n@\n1) 1\n2) 4\n\n정답: 2번\n",
            "Start here:\n```\n@```\n```python\nans = 0\n```\n",
            "Last on its page\n@\n12\n\x0c",
            "| Board | Points |\n|---|---|\n| none | 10 |\n",
        ],
        &[
            "Allow 20 minutes.\n",
            "If 10 moves are not enough, the answer is -1.\n",
            "```cpp\nint answer = -1; // 정답\n```\n",
            "정답률: 28%\n",
        ],
    ),
    (
        "py",
        &[
            "assert solve($) == ?\n",
            "def test_it():\n    rows = $\n    assert fewest_tilts(rows) == ?\n",
            "'''\n@answer: ?\n'''\n",
            "dfs($, 0)\n",
            "print(solve($, 10))\n",
            "CASES = [($, 99)]\n",
            "assert count_states($) == 12\n",
        ],
        &[
            "answer = -1  # 정답\n",
            "LIMIT = 10\n",
            "def bfs(board):\n    ans = 0\n    return -1\n",
            "print('Answer: 0')\n",
        ],
    ),
];

type Passage = (&'static str, &'static str, Board, i64);

fn documents() -> impl Strategy<Value = (&'static str, Vec<Passage>)> {
    select(KINDS).prop_flat_map(|(extension, passages, fillers)| {
        let passage = (select(passages), select(fillers), boards(8), -1..14_i64);
        (Just(extension), prop::collection::vec(passage, 1..5))
    })
}

fn write(passages: &[Passage], claim: impl Fn(&Board, i64) -> String) -> String {
    let passage = |(text, filler, board, number): &Passage| {
        let text = text.replace('?', &claim(board, *number)).replace('@', &format!("{board}\n"));
        format!("{}\n{filler}\n", text.replace('$', &format!("{:?}", board.rows())))
    };
    passages.iter().map(passage).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_reader_panics(choice in any::<u8>(), (_, passages) in documents(), cut in any::<prop::sample::Index>(), noise in any::<Vec<u8>>()) {
        let mut bytes = write(&passages, |_, number| number.to_string()).into_bytes();
        let at = cut.index(bytes.len());
        bytes.splice(at..at, noise.into_iter().take(4));
        super::fuzz::read_anything(&[&[choice], &bytes[..]].concat());
    }

    /// The fixed file is, byte for byte, the one that its author would have written with right
    /// answers.
    #[test]
    fn a_fix_changes_the_claims_and_nothing_else((extension, passages) in documents()) {
        let written = write(&passages, |_, number| number.to_string());
        let answer = |board: &Board, _| Problem::Fewest.answer(board.solve().unwrap().as_deref());
        prop_assert_eq!(fixed(extension, &written, Problem::Fewest), write(&passages, answer));
    }
}
