//! Every figure of `docs/performance.md`: `cargo bench`, or `cargo bench -- solve stats` for some.

mod desk;
mod race;

use std::fs;

use desk::{Desk, in_repository};
use race::{race, time};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

type Section = (&'static str, fn(&Desk));

const SECTIONS: [Section; 6] = [
    ("solve", solve),
    ("stats", stats),
    ("census", census),
    ("map", map),
    ("verify", verify),
    ("alone", alone),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names = SECTIONS.map(|(name, _)| name);
    assert!(wanted.iter().all(|word| names.contains(&word.as_str())), "choose among {names:?}");
    let desk = Desk::new();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            section(&desk);
        }
    }
}

fn solve(desk: &Desk) {
    desk.tiltgraph("generate --size 10x10 --count 100000 -o many.in").output();
    let ours = desk.tiltgraph("solve").reading("many.in");
    let plain = desk.compiled("plain_solve", "-O2").reading("many.in");
    assert!(ours.output() == plain.output());
    race("solve, 100,000 boards, against plain_solve.cpp", &ours, &plain, 21);
}

fn stats(desk: &Desk) {
    let board = in_repository("benches/large-100x100.in");
    let (ours, peer) = (desk.tiltgraph("stats").with(&board), desk.stateright().with(&board));
    let states = field(&ours.output(), "states");
    assert_eq!(states.to_string(), peer.output().trim());
    race(&format!("stats, {states} states, against stateright"), &ours, &peer, 7);
    println!("  {} bytes a state", ours.peak_memory() / states);

    desk.tiltgraph("generate --size 10x10 --walls 14 --count 100000 -o crowd.in").output();
    let medians = desk.tiltgraph("chart crowd.in --kind depths --by verdict");
    race(
        "chart of depths, 100,000 boards, against stats",
        &medians,
        &desk.tiltgraph("stats crowd.in"),
        7,
    );

    race(
        "stats as JSON, 100,000 boards, against CSV",
        &desk.tiltgraph("stats crowd.in"),
        &desk.tiltgraph("stats crowd.in --format csv"),
        5,
    );

    fs::write(desk.path("largest.in"), largest_board()).unwrap();
    let largest = desk.tiltgraph("stats largest.in --max-states 100000000");
    time(&format!("stats, 200x200, {} states", field(&largest.output(), "states")), &largest, 3);
}

fn census(desk: &Desk) {
    let ours = desk.tiltgraph("census 6x7 --json");
    let plain = desk.compiled("plain_census", "-O3 -march=native").with("6").with("7");
    assert!(plain.output().contains(&field(&ours.output(), "unsolvable").to_string()));
    race("census 6x7, against plain_census.cpp", &ours, &plain, 3);
}

fn map(desk: &Desk) {
    let record = in_repository("examples/boards/record.in");
    desk.tiltgraph("graph --style plain -o record.dot").with(&record).output();
    let ours = desk.tiltgraph("graph --view map --format json").with(&record);
    race(
        "the map of the record, against neato",
        &ours,
        &desk.job("neato", "-Tplain record.dot"),
        7,
    );
}

fn verify(desk: &Desk) {
    const ENGLISH: &str =
        "The search visits the **states** by depth, so its first win is a shortest one.";
    const KOREAN: &str =
        "너비 우선 탐색은 **상태**를 깊이 순서로 방문하므로 처음 만나는 성공이 최단 풀이입니다.";
    let boards = desk.tiltgraph("generate --size 10x10 --count 20000").output();
    fs::write(desk.path("listed.in"), &boards).unwrap();
    let answers = desk.tiltgraph("solve listed.in").output();
    let lines: Vec<&str> = boards.lines().collect();
    let tests: Vec<(&[&str], &str)> = lines.chunks(11).zip(answers.lines()).collect();
    let verifying = |name: &str, text: String| {
        fs::write(desk.path(name), text).unwrap();
        desk.tiltgraph("verify --require-answers").with(name)
    };

    let [short, usual, long] = [200, 2000, 20_000].map(|count| {
        let cases =
            tests[..count].iter().map(|(board, answer)| format!("({board:?}, {answer}),\n"));
        verifying(&format!("{count}.py"), format!("CASES = [\n{}]", String::from_iter(cases)))
    });
    race("verify, a list of 200 tests, against one of 2,000", &short, &usual, 11);
    race("verify, a list of 2,000 tests, against one of 20,000", &usual, &long, 11);

    for (language, sentence) in [("English", ENGLISH), ("Korean", KOREAN)] {
        let prose = format!("{sentence}\n{sentence}\n\n").repeat(100);
        let section = |(board, answer): &(&[&str], &str)| {
            format!("## A board\n\n```\n{}\n```\n\nAnswer: {answer}\n\n{prose}", board.join("\n"))
        };
        let handout: String = tests[..2000].iter().map(section).collect();
        let work = format!("verify, {} MB of {language} prose", handout.len() / 1_000_000);
        time(&work, &verifying("prose.md", handout), 5);
    }
}

fn alone(desk: &Desk) {
    fs::copy(in_repository("examples/boards/record.in"), desk.path("record.in")).unwrap();
    desk.tiltgraph("generate --size 32x32 --states 10000..12000 -o large.in").output();
    desk.tiltgraph("generate --size 80x80 --family gears -o gears.in").output();
    write_test_pairs(desk, 10_000);
    desk.compiled("plain_solve", "-O2");
    for arguments in [
        "solve record.in",
        "explain record.in",
        "trace gears.in --all -o gears.gif",
        "graph large.in --view map --format json",
        "verify pairs",
        "generate --size 10x10 --moves 11 --count 100",
        "generate --size 10x10 --moves 60",
        "judge ./plain_solve",
        "census 7x7",
    ] {
        time(arguments, &desk.tiltgraph(arguments), 7);
    }
}

/// 200x200, with a quarter of it walls, which is about what gives the most states.
fn largest_board() -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut symbol = |row, column| match (row, column) {
        (0 | 199, _) | (_, 0 | 199) => '#',
        (100, 99..=101) => ['R', '.', 'B'][column - 99],
        (1, 1) => 'O',
        _ if rng.random_ratio(1, 4) => '#',
        _ => '.',
    };
    (0..200)
        .map(|row| (0..200).map(|column| symbol(row, column)).collect::<String>() + "\n")
        .collect()
}

fn write_test_pairs(desk: &Desk, count: usize) {
    desk.tiltgraph(&format!("generate --size 10x10 --count {count} -o tests.in")).output();
    let answers = desk.tiltgraph("solve tests.in").output();
    let boards = fs::read_to_string(desk.path("tests.in")).unwrap();
    let lines: Vec<&str> = boards.lines().collect();
    fs::create_dir_all(desk.path("pairs")).unwrap();
    for (number, (board, answer)) in lines.chunks(11).zip(answers.lines()).enumerate() {
        fs::write(desk.path(&format!("pairs/{number}.in")), board.join("\n") + "\n").unwrap();
        fs::write(desk.path(&format!("pairs/{number}.out")), format!("{answer}\n")).unwrap();
    }
}

fn field(json: &str, name: &str) -> u64 {
    serde_json::from_str::<Value>(json).unwrap()[name].as_u64().unwrap()
}
