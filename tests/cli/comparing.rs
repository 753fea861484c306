//! `--versus` and `chart --by`.

use serde_json::json;

use super::*;

const TEN_MOVES: &str = include_str!("../../examples/boards/exactly-10.in");

fn desk() -> Desk {
    Desk::new()
        .with("ten.in", TEN_MOVES)
        .with("eleven.in", ELEVEN_MOVES)
        .with("none.in", UNSOLVABLE)
}

#[test]
fn one_wall_is_told_with_the_move_at_which_the_boards_part() {
    let told = desk().run("explain eleven.in --versus 5,4").ok().replace('\n', " ");
    has(&told, "The second board has a wall at (5, 4), where the first has floor.");
    has(&told, "That is over the limit of 10, so its answer is -1.");
    has(&told, "takes 9 moves, DRDLULDRU, so its answer is 9");
    has(
        &told,
        "at move 4, a tilt to the left. There red does not stop on (5, 5), but rolls past to (5, 2).",
    );

    let mut json = desk().run("explain eleven.in --versus (5,4) --json").json(0);
    let versus = json.as_object_mut().unwrap().remove("versus").unwrap();
    assert_eq!(json, desk().run("explain eleven.in --json").json(0));
    assert_eq!(versus["board"][5], "#...#.#");
    let fields = ["shortest", "solution", "changed", "parts_at"].map(|field| &versus[field]);
    assert_eq!(json!(fields), json!([9, "DRDLULDRU", [[5, 4]], 4]));
}

#[test]
fn every_wall_change_that_explain_knows_gives_its_answer() {
    let desk = desk();
    for change in desk.run("explain ten.in --json").json(0)["what_if"].as_array().unwrap() {
        let line =
            format!("explain ten.in --json --versus {},{}", change["cell"][0], change["cell"][1]);
        assert_eq!(desk.run(&line).json(0)["versus"]["shortest"], change["shortest"]);
    }
}

#[test]
fn boards_that_differ_in_more_than_walls_do_not_part() {
    let desk = desk().with("one.in", ONE_MOVE);
    let versus = |other| {
        desk.run(&format!("explain ten.in --json --versus {other}")).json(0)["versus"].clone()
    };
    assert_eq!(versus("eleven.in")["changed"].as_array().unwrap().len(), 12);
    assert!(versus("eleven.in")["parts_at"].is_null() && versus("one.in")["changed"].is_null());
    assert!(versus("ten.in")["parts_at"].is_null() && versus("ten.in")["changed"] == json!([]));
    has(&desk.run("explain none.in --versus one.in").ok(), "The first board cannot be solved");
}

#[test]
fn both_graphs_share_one_limit_and_the_picture_carries_neither_board() {
    for command in ["graph --format svg", "explain -o -"] {
        let svg = desk().run(&format!("{command} ten.in --versus 5,2")).ok();
        has(&svg, "10 moves against 11 moves");
        assert!(!svg.contains("data-tiltgraph-board"));
    }
    let svg = desk().run("graph ten.in --versus 5,2 --format svg").ok();
    assert_eq!(
        [">limit 10<", ">WIN<", ">depth<"].map(|words| svg.matches(words).count()),
        [1, 2, 1]
    );
    let starts = desk().run("explain ten.in --versus none.in -o -").ok();
    assert!(starts.contains("no solution") && !starts.contains("data-tiltgraph-board"));
}

#[test]
fn wins_too_narrow_for_their_word_get_a_key_and_missing_ids_a_note() {
    let svg = desk().run("graph ten.in --versus 5,2 --format svg --fit 500 --ids").ok();
    assert_eq!(svg.matches(">WIN<").count(), 1);
    has(&svg, "States are numbered where");
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let desk = desk().with("two.in", ONE_MOVE.repeat(2)).with("other.svg", TEN_MOVES);
    for (line, words) in [
        ("explain ten.in --versus 0,3", "rows run from 1 to 5"),
        ("explain ten.in --versus -1,70000", "is not inside the border"),
        ("explain eleven.in --versus 4,5", "(4, 5) holds a marble or the hole"),
        ("explain eleven.in --versus 1,3", "(1, 3) holds a marble or the hole"),
        ("explain ten.in --versus two.in", "one board, but this has 2"),
        ("explain ten.in --versus 5,x", "or ROW,COLUMN"),
        ("explain ten.in --versus 5,2 --max-states 25", "with a wall at (5, 2)"),
        ("explain ten.in --versus other.svg -o other.svg", "is an input"),
        ("chart . --by file --fit 400x200", "the smallest that holds it"),
        ("graph ten.in --versus 5,2", "only as SVG or PNG"),
        ("graph ten.in --versus 5,2 --no-solution -o a.svg", "cannot be used with"),
    ] {
        desk.run(line).refuses(words);
    }
}

#[test]
fn groups_are_counted_in_the_legend_and_are_shares_if_they_differ_in_size() {
    let desk = desk().with("pair.in", [ONE_MOVE, THREE_MOVES].concat());
    let equal = desk.run("chart ten.in eleven.in --by file").ok();
    assert!(equal.contains("ten (1 board)") && equal.contains("limit 10") && !equal.contains('%'));
    let unequal = desk.run("chart ten.in pair.in --by file").ok();
    assert!(unequal.contains("pair (2 boards)") && unequal.contains("100%"));
    for kind in ["answers", "depths"] {
        let chart = |by| desk.run(&format!("chart . --kind {kind} --by {by}")).ok();
        has(&chart("verdict"), "within the limit (2 boards)");
        has(&chart("size"), "3x5 (1 board)");
    }
}

#[test]
fn a_group_that_is_partly_over_the_limit_gives_that_share() {
    let desk = desk().with("four.in", [ELEVEN_MOVES, ONE_MOVE, THREE_MOVES, UNSOLVABLE].concat());
    has(&desk.run("chart four.in ten.in --by file").ok(), "four (4 boards, 25.0% over 10)");
}

#[test]
fn a_verdict_has_its_own_colour_whichever_others_occur() {
    let (purple, blue) = ("#9c4a80", "#0072b2");
    for kind in ["answers", "depths"] {
        let chart = desk().run(&format!("chart eleven.in --kind {kind} --by verdict")).ok();
        assert!(chart.contains(purple) && !chart.contains(blue), "{chart}");
    }
}

#[test]
fn counts_of_walls_are_pooled_but_too_many_files_or_sizes_are_refused() {
    let boards = run("generate --size 8x8 --walls 0..17 --count 300", "").ok();
    let chart = run("chart --by walls", boards).ok();
    assert!(chart.matches(">walls: ").count() == 6 && chart.contains("walls: 15–17"), "{chart}");
    let sized = |desk: Desk, side| {
        desk.with(&format!("{side}.in"), run(&format!("generate --size {side}x5"), "").ok())
    };
    let desk = (5..12).fold(Desk::new(), sized);
    desk.run("chart . --by file").refuses("7 series");
    desk.run("chart . --by size").refuses("7 series");
}

#[test]
fn depths_of_many_boards_are_medians_whatever_the_threads() {
    let boards = run("generate --size 8x8 --count 200", "").ok();
    let chart = run("chart --kind depths", &*boards).ok();
    has(&chart, "200 boards: a line is the median");
    assert_eq!(chart, run("chart --kind depths --threads 1", &*boards).ok());
}

#[test]
fn files_that_are_pooled_get_a_note() {
    let is_noted = |line| desk().run(line).stderr.contains("--by file");
    assert!(is_noted("chart ten.in eleven.in"));
    assert!(
        !is_noted("chart ten.in eleven.in --by size")
            && !is_noted("chart ten.in eleven.in --kind depths")
    );
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let desk = Desk::new().with("a/x.in", TEN_MOVES).with("b/x.in", ELEVEN_MOVES);
    for line in ["graph a/x.in --versus b/x.in --format svg", "chart a/x.in b/x.in --by file"] {
        let svg = desk.run(line).ok();
        assert!(svg.contains("a/x.in") && svg.contains("b/x.in"), "{line}");
    }
}
