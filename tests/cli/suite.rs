use serde_json::json;

use crate::*;

#[test]
fn the_suite_is_exact_and_misses_no_fault() {
    // Counted from the catalogue: an audit alone would pass over a fault that has no witness.
    let questions = [
        ("--problem 13460", 75),
        ("--problem 13459", 75),
        ("--problem 15644", 79),
        ("--problem 15653", 72),
        ("--limit 5", 75),
    ];
    for (options, faults) in slow_cases(questions) {
        let desk = Desk::new();
        desk.run(&format!("suite --out-dir t {options}")).ok();
        has(&desk.run(&format!("verify --strict t {options}")).ok(), "0 wrong, 0 unclaimed");
        let audit = desk.run(&format!("audit --json t {options}")).json(0);
        assert_eq!(audit["caught"].as_array().unwrap().len(), faults, "{options}");
    }
}

#[test]
fn without_its_boards_over_the_limit_the_suite_misses_the_faults_that_allow_more() {
    let desk = Desk::new();
    desk.run("suite --out-dir t").ok();
    let stats = json_lines(&desk.run("stats t").ok());
    let kept = stats.iter().filter(|stats| stats["verdict"] != "over_limit");
    let boards: String = kept.map(|stats| board_text(&stats["board"]) + "\n").collect();
    let missed = run("audit --json", boards).json(1)["missed"].to_string();
    for fault in ["limit_too_high", "goal_before_limit", "limit_ignored"] {
        has(&missed, fault);
    }
}

#[test]
fn the_suite_has_9_10_and_11_moves_in_every_orientation() {
    let desk = Desk::new();
    desk.run("suite --out-dir t").ok();
    let stats = json_lines(&desk.run("stats t").ok());
    for moves in [9, 10, 11] {
        assert!(stats.iter().filter(|stats| stats["shortest"] == moves).count() >= 8);
    }
    let ends_narrow = |stats: &Value| stats["states_by_depth"].as_array().unwrap()[9..] == [1, 1];
    assert!(stats.iter().filter(|stats| stats["shortest"] == 11).any(ends_narrow));
}

#[test]
fn the_suite_has_large_graphs_and_with_no_limit_the_record() {
    let stats = |problem| {
        let desk = Desk::new();
        desk.run(&format!("suite --out-dir t --problem {problem}")).ok();
        json_lines(&desk.run("stats t").ok())
    };
    let before_win = |stats: &Value| {
        let layers = stats["states_by_depth"].as_array().unwrap().iter();
        layers.take(stats["shortest"].as_u64().unwrap_or(0) as usize).flat_map(Value::as_u64).sum()
    };
    let at_limit = stats(13460).into_iter().filter(|stats| stats["shortest"] == 10);
    assert_eq!(at_limit.map(|stats| before_win(&stats)).max(), Some(617));
    let unlimited = stats(15653);
    assert_eq!(unlimited.iter().map(before_win).max(), Some(1091_u64));
    assert!(unlimited.iter().any(|stats| stats["shortest"] == 104));
}

#[test]
fn each_board_that_audit_suggests_catches_its_fault() {
    let audit = run("audit --json", ONE_MOVE).json(1);
    let boards: Vec<String> = audit["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|miss| board_text(&miss["board"]))
        .collect();
    has(&audit["missed"].to_string(), "limit_too_high");
    assert_eq!(
        run("audit --json", [ONE_MOVE, &boards.join("\n")].join("\n")).json(0)["missed"],
        json!([])
    );
}

#[test]
fn a_fault_that_cannot_change_the_answer_is_not_listed() {
    let listed = |problem| run(&format!("audit --json --problem {problem}"), ONE_MOVE).exits(1);
    assert!(
        !listed(15653).contains("limit_too_high") && !listed(13460).contains("letters_reversed")
    );
    has(&listed(15644), "letters_reversed");
}

#[test]
fn the_suite_does_not_write_over_other_files() {
    let desk = Desk::new().with("t/01-sample.in", "mine");
    desk.run("suite --out-dir t").refuses("01-sample.in exists");
    assert_eq!(files(&desk.path("t")).len(), 1);
}
