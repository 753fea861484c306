use std::collections::HashSet;

use crate::*;

fn generated(options: &str) -> Vec<Value> {
    json_lines(&run("stats", run(&format!("generate {options}"), "").ok()).ok())
}

#[test]
fn boards_are_distinct_and_need_exactly_the_moves_asked_for() {
    for (rows, columns, moves) in [(10, 10, 11), (5, 9, 1), (10, 10, 30), (25, 30, 12)] {
        let boards = generated(&format!("--size {rows}x{columns} --moves {moves} --count 8"));
        let texts: HashSet<String> =
            boards.iter().map(|stats| board_text(&stats["board"])).collect();
        assert_eq!(texts.len(), 8);
        for text in texts {
            assert_eq!((text.len(), plain_shortest(&text)), (rows * (columns + 1), Some(moves)));
        }
    }
}

#[test]
fn each_cause_can_be_asked_for() {
    for cause in ["walled_off", "blue_always_falls", "blocked_by_blue", "cannot_line_up"] {
        let board = run(&format!("generate --size 7x7 --cause {cause}"), "").ok();
        assert_eq!(plain_shortest(&board), None);
        assert_eq!(run("explain --json", board).json(0)["cause"], cause);
    }
}

#[test]
fn the_number_of_states_can_be_bounded() {
    let states: HashSet<_> = generated("--size 6x6 --states 6..7 --count 30")
        .iter()
        .map(|stats| stats["states"].as_u64())
        .collect();
    assert_eq!(states, [Some(6), Some(7)].into());
}

#[test]
fn the_seed_decides_and_the_threads_do_not() {
    let boards =
        |options| run(&format!("generate --size 8x8 --moves 12 --count 9 {options}"), "").ok();
    assert_eq!(boards("--threads 1"), boards("--threads 3"));
    assert_ne!(boards(""), boards("--seed 1"));
}

#[test]
fn an_impossible_request_ends_with_a_reason_and_no_board() {
    let ran = run("generate --size 4x4 --moves 11", "");
    has(&ran.stderr, "no 4x4 board needs 11 moves");
    assert_eq!(ran.exits(1), "");
    // There are only six.
    assert_eq!(
        run("generate --size 3x5 --count 7 --seconds 1", "").exits(1).lines().count(),
        6 * 4
    );
}

#[test]
fn the_search_for_the_hardest_finds_a_small_sizes_worst_case() {
    // The first round always runs, and on 4x5 it is enough.
    let (options, moves) = sized(("4x5 --seconds 0.01", 3), ("5x7", 15));
    let hardest = run(&format!("generate --hardest --size {options}"), "").ok();
    assert_eq!(plain_shortest(&hardest), Some(moves));
}

#[test]
fn the_record_board_needs_over_a_hundred_moves() {
    assert!(plain_shortest(include_str!("../../examples/boards/record.in")) > Some(100));
}

fn interior_walls(board: &Value) -> usize {
    let rows = board.as_array().unwrap();
    let border = 2 * (rows.len() + rows[0].as_str().unwrap().len()) - 4;
    board_text(board).matches('#').count() - border
}

#[test]
fn boards_have_the_walls_asked_for() {
    for (walls, counts) in [("0", vec![0]), ("12", vec![12]), ("3..5", vec![3, 4, 5])] {
        let boards = generated(&format!("--size 7x9 --walls {walls} --count 60"));
        let found: HashSet<_> = boards.iter().map(|one| interior_walls(&one["board"])).collect();
        assert_eq!(found, counts.into_iter().collect());
    }
    let shut_off = generated("--size 7x7 --walls 6 --cause walled_off").remove(0);
    assert_eq!((interior_walls(&shut_off["board"]), &shut_off["shortest"]), (6, &Value::Null));
    run("generate --size 5x5 --walls 7", "").refuses("6");
    run("generate --size 7x7 --walls 4 --moves 5", "").refuses("--moves");
}

#[test]
fn a_gear_board_needs_the_moves_that_its_coils_promise() {
    let board = run("generate --size 32x28 --family gears", "").ok();
    assert_eq!(plain_shortest(&board), Some(4 * 11 * (12 - 1) + 2));
    run("generate --size 10x10 --family gears", "").refuses("18x16");
}

#[test]
fn the_search_for_the_hardest_points_to_gears_where_they_are_longer() {
    has(&run("generate --size 40x40 --hardest --seconds 0.2", "").stderr, "--family gears");
    let small = format!("generate --size 5x5 --hardest {}", sized("--seconds 0.01", ""));
    assert!(!run(&small, "").stderr.contains("gears"));
}
