use crate::*;

fn example(name: &str) -> String {
    fs::read_to_string(in_repository(&format!("examples/boards/{name}.in"))).unwrap()
}

/// The opening tag of the picture, and of each state.
fn places(svg: &str) -> Vec<&str> {
    let is_place = |tag: &&str| tag.contains("<svg") || tag.contains("data-id");
    svg.split('>').filter(is_place).map(str::trim).collect()
}

#[test]
fn every_picture_has_the_size_title_and_background_asked_for() {
    let commands = [
        "graph --format svg",
        "graph --view map --format svg",
        "graph --view layers --format svg",
        "trace --format svg",
        "replay --inside 1 --format svg",
        "chart",
        "draw",
        "draw --overlay red-stops",
        "replay --format svg",
        "explain -o -",
    ];
    for command in commands {
        let svg = run(
            &format!("{command} --fit 900x500 --theme dark --title Week7"),
            example("exactly-11"),
        )
        .ok();
        has(&svg, r#"width="900" height="500" viewBox"#);
        has(&svg, "Week7</text>");
        has(&svg, r##"width="900" height="500" fill="#14181f""##);
        let clear =
            run(&format!("{command} --fit 900x500 --transparent"), example("exactly-11")).ok();
        assert!(!clear.contains(r#"width="900" height="500" fill"#), "{command}");
    }
}

#[test]
fn a_png_has_twice_the_pixels_and_a_gif_the_same() {
    let desk = Desk::new().with("a.in", example("first-steps"));
    desk.run("draw a.in --fit 300x200 -o a.png").ok();
    assert_eq!(
        fs::read(desk.path("a.png")).unwrap()[16..24],
        [600u32, 400].map(u32::to_be_bytes).concat()
    );
    desk.run("replay a.in --fit 320x240 -o a.gif").ok();
    assert_eq!(
        fs::read(desk.path("a.gif")).unwrap()[6..10],
        [320u16, 240].map(u16::to_le_bytes).concat()
    );
}

#[test]
fn a_size_that_holds_no_board_is_refused_with_one_that_does() {
    let board = run("generate --size 60x60", "").ok();
    let refused = run("draw --fit 200x200", board.clone());
    let size = refused.stderr.trim().rsplit(' ').next().unwrap().to_owned();
    refused.refuses("the smallest that holds it");
    has(&run(&format!("draw --fit {size}"), board.clone()).ok(), "<svg");
    run("draw --fit 199", board).refuses("200 and 8,000");
}

#[test]
fn a_reveal_keeps_the_size_and_places_of_its_worksheet_at_any_depth() {
    for fit in ["", " --fit slide", " --fit blog", " --view layers"] {
        let draw = |options: &str| {
            run(&format!("graph --format svg{fit} {options}"), example("exactly-11")).ok()
        };
        let (question, answer, early) =
            (draw("--no-solution"), draw("--reveal"), draw("--reveal --max-depth 3"));
        assert_eq!(places(&question).len(), 23);
        assert_eq!(places(&question), places(&answer));
        assert!(places(&question).starts_with(&places(&early)));
        assert!(answer.contains("shortest solution") && !question.contains("shortest solution"));
    }
}

#[test]
fn one_long_board_is_set_apart_in_the_chart_of_reasons() {
    let boards = ["first-steps", "exactly-11", "record"].map(example).join("\n");
    let chart = run("chart --kind reasons", boards).ok();
    assert!(chart.contains(">104+<") && !chart.contains(">50<"));
}

#[test]
fn plain_dot_has_every_move_and_no_look() {
    let dot = run("graph --style plain", example("blue-as-a-brake")).ok();
    assert_eq!((dot.matches(r#"class="state"#).count(), dot.matches(" -> ").count()), (12, 28));
    assert!(!dot.contains("color") && !dot.contains("font"));
}

#[test]
fn a_trace_explores_only_what_it_prints_and_says_when_the_limit_ends_it() {
    let early = run("trace --max-states 20 --limit 2", example("record"));
    has(&early.stderr, "ends at the limit of 2");
    early.ok();
    assert_eq!(run("trace", example("first-steps")).stderr, "");
}

#[test]
fn errors_and_their_prefixes_follow_the_language() {
    run("draw --lang ko --board 2", example("record")).refuses("오류: 2번 보드는 없습니다");
    run("solve --lang ko", "#####\n#RBO.\n#####\n").refuses("오류");
    run("stats --lang ko --max-states 3", example("record")).refuses("상태가 3개를 넘습니다");
}

#[test]
fn a_quiz_takes_two_commands_and_its_sheets_give_nothing_away() {
    let boards = run("generate --size 7x7 --moves 4..6 --reason brake --count 9", "").ok();
    let desk = Desk::new().with("quiz.txt", boards);
    desk.run("worksheet quiz.txt --per-page 4 --title <b> -o quiz.html --key key.html").ok();
    let (sheets, key) = (desk.read("quiz.html"), desk.read("key.html"));
    assert_eq!(sheets.matches("<h1>&lt;b&gt;</h1>").count(), 3);
    let mut lengths = std::collections::BTreeSet::new();
    for number in 1..=9 {
        let why = desk.run(&format!("explain quiz.txt --json --board {number}")).json(0);
        let solution = why["solution"].as_str().unwrap();
        assert_eq!(why["reason"], "brake");
        has(&key, &format!("{number}. Answer {}<", solution.len()));
        assert!(key.contains(solution) && !sheets.contains(solution));
        lengths.insert(solution.len());
    }
    assert!(lengths.len() > 1 && lengths.iter().all(|moves| (4..=6).contains(moves)));
    desk.run("worksheet quiz.txt -o quiz.html --key quiz.html").refuses("a file each");
    desk.run("worksheet quiz.txt --key quiz.txt").refuses("is an input");
}

#[test]
fn a_win_is_green_within_the_limit_and_never_past_it() {
    const GREEN: &str = "#00805e";
    for command in [
        "graph --format svg",
        "graph --format svg --reveal",
        "graph --format svg --view map",
        "graph --format svg --max-depth 10",
        "graph --format svg --view layers",
        "graph --format svg --view layers --reveal",
        "graph --format mermaid",
        "graph --view layers",
        "trace --all --format svg",
        "replay --inside 11 --format svg",
        "graph",
        "graph --reveal",
        "graph --view map",
        "replay --format svg",
        "explain -o -",
        "chart",
    ] {
        let draw = |limit| run(&format!("{command} --limit {limit}"), ELEVEN_MOVES).ok();
        assert!(draw(11).contains(GREEN) && !draw(10).contains(GREEN), "{command}");
    }
    let revealed = run("graph --format svg --reveal", ELEVEN_MOVES).ok();
    for words in [">WIN<", ">limit 10<", ">11<"] {
        has(&revealed, words);
    }
}

#[test]
fn compared_depths_mark_the_win_of_each_board() {
    let desk = Desk::new().with("a.in", example("exactly-10")).with("b.in", ELEVEN_MOVES);
    let chart = desk.run("chart a.in b.in --kind depths").ok();
    let label = |words| chart.lines().find(|line| line.contains(words)).unwrap();
    has(label("a wins at move 10"), "#00805e");
    has(label("b wins at move 11"), "#9c4a80");
}
