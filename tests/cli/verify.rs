use serde_json::json;

use crate::*;

fn statuses(report: &Value) -> Vec<&str> {
    report["claims"]
        .as_array()
        .unwrap()
        .iter()
        .map(|claim| claim["status"].as_str().unwrap())
        .collect()
}

#[test]
fn every_form_gives_its_expected_claims() {
    let desk = Desk::new().with_copy("forms", "tests/data/forms");
    let expected: Value = serde_json::from_str(&desk.read("forms/expected.json")).unwrap();
    for (file, claims) in expected.as_object().unwrap() {
        let is_bad =
            ["wrong", "malformed"].iter().any(|status| claims.to_string().contains(status));
        let report = desk.run(&format!("verify --json forms/{file}")).json(is_bad.into());
        let pairs = |claims: &Value| -> Vec<_> {
            claims
                .as_array()
                .unwrap()
                .iter()
                .map(|claim| json!([claim["status"], claim["answer"]]))
                .collect()
        };
        assert_eq!(pairs(&report["claims"]), pairs(claims), "{file}");
    }
}

#[test]
fn a_wrong_claim_is_told_why() {
    for (options, board, claim, why) in [
        ("", ELEVEN_MOVES, "11", "needs 11 moves, so 13460 expects -1; 11 is the answer to 15653"),
        ("", UNSOLVABLE, "1", "no sequence of tilts wins"),
        ("--problem 15644", THREE_MOVES, "3\nLDL", "blue falls at step 2"),
        ("--problem 15644", THREE_MOVES, "5\nDURDL", "wins, but 2 moves longer than the shortest"),
        ("--problem 15644", THREE_MOVES, "3", "wants the letters too"),
    ] {
        let report =
            run(&format!("verify {options}"), format!("{board}\nAnswer: {claim}\n")).exits(1);
        has(&report, "<stdin>:2: wrong: ");
        has(&report, why);
    }
}

#[test]
fn any_shortest_solution_is_right() {
    for letters in ["DR", "RD"] {
        has(
            &run(
                "verify --problem 15644",
                format!("#######\n#R..#B#\n#.#.###\n#..O###\n#######\n2\n{letters}\n"),
            )
            .ok(),
            "1 right",
        );
    }
}

#[test]
fn test_folders_pair_inputs_with_answers() {
    let desk = Desk::new()
        .with("t/1.in", ONE_MOVE)
        .with("t/1.out", "1\n")
        .with("t/2.in", THREE_MOVES)
        .with("t/2.ans", "4")
        .with("t/2.out", "3")
        .with("t/3.in", ONE_MOVE)
        .with("t/4.in", ONE_MOVE)
        .with("t/4.out", "1\n1\n")
        .with("t/input.txt", format!("2\n{ONE_MOVE}{UNSOLVABLE}"))
        .with("t/output.txt", "1\r\n-1\r\n");
    assert_eq!(
        statuses(&desk.run("verify --json t").json(1)),
        ["right", "wrong", "unclaimed", "malformed", "right", "right"]
    );
}

#[test]
fn a_test_without_a_board_is_not_passed_over_among_tests_with_one() {
    let desk = Desk::new()
        .with("t/1.in", ONE_MOVE)
        .with("t/1.out", "1\n")
        .with("t/2.in", "")
        .with("t/2.out", "1\n");
    let desk = desk.with("t/3.out", "1\n").with("t/sums/1.in", "1 2\n").with("t/sums/1.out", "3\n");
    let ran = desk.run("verify --json t");
    has(&ran.stderr, "3.out has no test beside it");
    assert_eq!(statuses(&ran.json(1)), ["right", "malformed"]);
    desk.run("solve t").refuses("2.in");
}

#[test]
fn nothing_passes_by_accident() {
    let report = run("verify --json", format!("Answer: 3\n\n{THREE_MOVES}")).json(0);
    assert_eq!(statuses(&report), ["unclaimed"]);
    has(&report["claims"][0]["notes"].to_string(), "stands before the board");
    run("verify", "##########\n# Week 7 #\n##########\n").refuses("no board found");
    let exempt =
        format!("<!-- tiltgraph:ignore -->\n{ONE_MOVE}Answer: 9\n\n{THREE_MOVES}Answer: 3\n");
    has(
        &run("verify", exempt).ok(),
        "1 board: 1 right, 0 wrong, 0 unclaimed, 0 malformed, 1 more ignored",
    );
    has(&run("verify --require-answers", ONE_MOVE).exits(1), "1 unclaimed");
}

#[test]
fn strict_holds_inputs_to_the_judges_format() {
    let desk = Desk::new().with("1.in", ONE_MOVE.replace('\n', "\r\n")).with("1.out", "1\n");
    desk.run("verify 1.in").ok();
    has(&desk.run("verify --strict 1.in").exits(1), "LF alone");
    let desk = desk.with("1.in", ONE_MOVE).with("1.out", "1\nL\n");
    has(&desk.run("verify --strict 1.in").exits(1), "with no letters");
}

#[test]
fn fix_spares_a_claim_that_suits_another_problem_unless_one_is_named() {
    let document = format!("{ELEVEN_MOVES}Answer: 11\n");
    let desk = Desk::new().with("a.md", &document);
    has(&desk.run("verify --fix a.md").exits(1), "left alone");
    has(&desk.run("verify --fix --dry-run --problem 13460 a.md").exits(1), r#""11" -> "-1""#);
    assert_eq!(desk.read("a.md"), document);
    desk.run("verify --fix --problem 13460 a.md").ok();
    assert_eq!(desk.read("a.md"), format!("{ELEVEN_MOVES}Answer: -1\n"));
}

#[test]
fn fix_adds_and_removes_letters() {
    let desk =
        Desk::new().with("1.in", [THREE_MOVES, UNSOLVABLE].concat()).with("1.out", "-1\n1\nR\n");
    desk.run("verify --fix --problem 15644 1.in").ok();
    assert_eq!(desk.read("1.out"), "3\nRDL\n-1\n");
}

#[cfg(unix)]
#[test]
fn fix_keeps_permissions_and_symlinks() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new().with("real.md", format!("{ONE_MOVE}답: 7\n"));
    fs::set_permissions(desk.path("real.md"), fs::Permissions::from_mode(0o750)).unwrap();
    symlink("real.md", desk.path("link.md")).unwrap();
    desk.run("verify --fix link.md").ok();
    assert!(desk.path("link.md").is_symlink());
    assert_eq!(desk.read("real.md"), format!("{ONE_MOVE}답: 1\n"));
    assert_eq!(fs::metadata(desk.path("real.md")).unwrap().permissions().mode() & 0o777, 0o750);
}
