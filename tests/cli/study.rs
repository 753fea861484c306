//! The table and the charts with which the limit is studied.

use crate::*;

#[test]
fn the_table_has_a_row_for_each_board_with_what_explain_says_of_it() {
    let boards = run("generate --size 8x8 --walls 5..14 --count 40", "").ok() + ELEVEN_MOVES;
    let desk = Desk::new().with("boards.in", boards);
    let table = desk.run("stats boards.in --format csv").ok();
    assert_eq!(table, desk.run("stats boards.in --format csv --threads 1").ok());

    let mut rows = table.lines().map(|row| row.split(',').collect::<Vec<_>>());
    let headings = rows.next().unwrap();
    let figures = json_lines(&desk.run("stats boards.in").ok());
    assert_eq!(rows.clone().count(), 41);
    for (row, figures) in rows.zip(figures) {
        let cell = |name| row[headings.iter().position(|heading| *heading == name).unwrap()];
        let as_cell = |value: &Value| value.to_string().replace("null", "").replace('"', "");
        let board = board_text(&figures["board"]);
        assert_eq!(cell("board"), board.trim_end().replace('\n', "/"));
        for name in ["verdict", "answer", "shortest", "solution", "states", "dead_states"] {
            assert_eq!(cell(name), as_cell(&figures[name]), "{name} of\n{board}");
        }
        assert_eq!(cell("shortest_count"), as_cell(&figures["shortest_count"]));
        let depths = format!("[{}]", cell("states_by_depth").replace(' ', ","));
        assert_eq!(depths, as_cell(&figures["states_by_depth"]));
        let explained = run("explain --json", board.as_str()).json(0);
        for name in ["free_stop", "red_alone", "blue_harmless", "reason", "cause"] {
            assert_eq!(cell(name), as_cell(&explained[name]), "{name} of\n{board}");
        }
        let legs = explained["legs"].as_array().unwrap();
        let reds_own: u64 = legs.iter().map(|leg| leg["red"].as_u64().unwrap()).sum();
        let extra = explained["shortest"].as_u64().map(|moves| moves - reds_own);
        assert_eq!(cell("extra_moves").parse().ok(), extra, "{board}");
    }
}

#[test]
fn a_spreadsheet_takes_the_names_in_the_table_for_korean_text() {
    let desk = Desk::new().with("=구슬.in", ONE_MOVE);
    desk.run("stats =구슬.in -o table.csv").ok();
    let table = desk.read("table.csv");
    assert!(table.starts_with("\u{feff}name,rows,columns,walls,"), "{table}");
    has(&table, "\n'=구슬");
}

#[test]
fn a_sample_at_a_wall_count_says_so_and_finds_the_limit_more_often() {
    let sample = |walls| {
        run(&format!("census 10x10 --sample 3000 --json {walls}"), "").json(0)["sample"].take()
    };
    let (as_written, half_wall) = (sample("--walls 16"), sample(""));
    assert_eq!(as_written["walls"], serde_json::json!([16, 16]));
    let over = |sample: &Value, end: &str| sample["verdicts"]["over_limit"][end].as_f64().unwrap();
    assert!(over(&as_written, "low") > over(&half_wall, "high"));
}

#[test]
fn the_phase_diagram_has_a_line_for_each_size() {
    let boards = |size| run(&format!("generate --size {size} --walls 2..14 --count 400"), "").ok();
    let chart = run("chart --kind walls --format svg", boards("7x7") + &boards("9x12")).ok();
    has(&chart, "7x7");
    has(&chart, "9x12");
}

#[test]
fn reasons_can_be_shown_as_shares() {
    let boards = run("generate --size 8x8 --walls 9 --count 500", "").ok();
    let chart = |options| run(&format!("chart --kind reasons --format svg {options}"), &*boards);
    has(&chart("--shares").ok(), ">100%<");
    assert!(!chart("").ok().contains(">100%<"));
}

#[test]
fn two_boards_of_one_name_get_two_names() {
    let desk = Desk::new().with("class/kim/a.in", ONE_MOVE).with("class/lee/a.in", THREE_MOVES);
    let table = desk.run("stats class --format csv").ok();
    let names: Vec<_> = table.lines().filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["name", "a", "a~2"]);
}

#[test]
fn a_census_that_stands_for_one_board_is_said_to() {
    let desk = Desk::new().with("5x5.json", run("census 5x5 --json", "").ok());
    has(&desk.run("chart 5x5.json --kind walls").stderr, "only the hardest board");
    assert_eq!(desk.run("chart 5x5.json --kind answers").stderr, "");
}

#[test]
fn no_boards_give_no_share() {
    let sample = run("census 4x4 --sample 50 --json", "").json(0);
    assert_eq!(sample["sample"]["over_limit_reasons"]["brake"]["high"], 1.0);
    assert!(!run("chart --kind reasons --shares", UNSOLVABLE).ok().contains("0.001%"));
}
