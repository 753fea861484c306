use crate::*;

#[test]
fn the_committed_output_is_fresh_and_small() {
    let desk = Desk::new().with_copy("boards", "examples/boards");
    desk.run("analyze boards").ok();
    let (fresh, mut committed) = (files(&desk.path("output")), files(&in_repository("output")));
    assert!(committed.values().map(Vec::len).sum::<usize>() < 3_000_000);
    committed.retain(|name, _| !name.starts_with("census/"));
    assert!(fresh == committed, "run `cargo run --release -- analyze examples/boards`");
    assert!(fresh["record/index.html"].len() < 1_000_000);
}

#[test]
fn clashing_names_do_not_overwrite_each_other() {
    let desk = Desk::new()
        .with("in/a/x.in", ONE_MOVE)
        .with("in/b/X.in", THREE_MOVES)
        .with("in/index.html.in", UNSOLVABLE)
        .with("in/two.in", [ONE_MOVE, ELEVEN_MOVES].concat());
    desk.run("analyze in").ok();
    let shortest =
        |name| json_lines(&desk.read(&format!("output/{name}/stats.json")))[0]["shortest"].as_u64();
    let names = ["x", "X~2", "index.html~2", "two-1", "two-2"];
    assert_eq!(names.map(shortest), [Some(1), Some(3), None, Some(1), Some(11)]);
}

#[test]
fn above_a_thousand_boards_only_the_summary_is_written() {
    let desk = Desk::new().with("many.in", ONE_MOVE.repeat(1001));
    desk.run("analyze many.in").ok();
    assert_eq!(
        Vec::from_iter(files(&desk.path("output")).into_keys()),
        ["answers.svg", "index.html", "summary.json"]
    );
}

#[test]
fn somebody_elses_page_is_not_written_over() {
    let desk =
        Desk::new().with("two.in", ONE_MOVE.repeat(2)).with("site/index.html", "<h1>My blog</h1>");
    desk.run("analyze two.in --out-dir site").refuses("is not tiltgraph's");
    assert_eq!(desk.read("site/index.html"), "<h1>My blog</h1>");
}
