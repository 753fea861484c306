//! The search and its limit in pictures: layers, frames, the inside of a tilt, DOT and Mermaid.

use crate::*;

const RECORD: &str = include_str!("../../examples/boards/record.in");
const BUMP: &str = "#######\n#O#.RB#\n#######\n";

fn frames(desk: &Desk, line: &str) -> Vec<String> {
    desk.run(&format!("{line} --frames out --format svg")).ok();
    let frames = files(&desk.path("out"));
    assert!(frames.keys().zip(1..).all(|(name, number)| *name == format!("{number:03}.svg")));
    fs::remove_dir_all(desk.path("out")).unwrap();
    frames.into_values().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

fn states(svg: &str) -> Vec<&str> {
    svg.lines().filter(|line| line.contains("data-id")).collect()
}

#[test]
fn every_view_of_real_boards_fits_a_slide_and_a_post_with_each_state_once() {
    let boards = run("generate --size 10x10 --moves 11 --count 3", "").ok();
    let desk = Desk::new().with("a.in", boards + RECORD);
    for board in 1..=4 {
        let count = json_lines(&desk.run("stats a.in").ok())[board - 1]["states"].clone();
        for view in ["layers", "tree", "full"] {
            for fit in ["slide", "blog"] {
                let line =
                    format!("graph a.in --board {board} --view {view} --fit {fit} --format svg");
                let svg = desk.run(&line).ok();
                assert_eq!(count, states(&svg).len(), "{line}");
                has(&svg, ">limit 10<");
            }
        }
    }
}

#[test]
fn auto_takes_layers_for_a_board_too_large_for_mini_boards_and_the_map_for_a_deep_one() {
    let board = run("generate --size 10x10 --moves 11 --seed 7", "").ok();
    let svg = run("graph --fit slide --format svg", board.clone()).ok();
    assert_eq!(svg, run("graph --fit slide --format svg --view layers", board).ok());
    has(&svg, "no win in 10 moves or fewer");
    has(&run("graph --fit slide --format svg", RECORD).ok(), "map of states");
}

#[test]
fn a_shallow_part_of_a_large_tree_has_mini_boards() {
    let svg = run("graph --view tree --max-depth 3 --fit slide --format svg", RECORD).ok();
    assert!(svg.matches("#layout").count() == states(&svg).len() && !svg.contains("Too large"));
}

#[test]
fn the_data_of_layers_has_every_state_and_only_the_moves_one_deeper() {
    let [full, layers] = ["full", "layers"]
        .map(|view| run(&format!("graph --format json --view {view}"), ELEVEN_MOVES).json(0));
    let depth =
        |id: &Value| full["nodes"][id.as_u64().unwrap() as usize]["depth"].as_u64().unwrap();
    let onward = full["edges"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|edge| depth(&edge["target"]) > depth(&edge["source"]));
    assert_eq!(layers["nodes"], full["nodes"]);
    assert!(onward.eq(layers["edges"].as_array().unwrap()));
}

#[test]
fn frames_hold_still_and_end_where_the_table_does() {
    for (board, options, ending) in [
        (THREE_MOVES, "", "Move 3 wins"),
        (ELEVEN_MOVES, "", "ends at the limit of 10"),
        (ELEVEN_MOVES, "--all", "The first win came at move 11"),
        (UNSOLVABLE, "", "the board is unsolvable"),
    ] {
        let desk = Desk::new().with("a.in", board);
        let rows = desk.run(&format!("trace a.in {options} --format csv")).ok().lines().count();
        let frames = frames(&desk, &format!("trace a.in {options} --by state"));
        assert_eq!(frames.len(), rows, "the opening frame stands for the heading");
        let (last, earlier) = frames.split_last().unwrap();
        has(last, ending);
        for frame in earlier {
            assert!(states(last).starts_with(&states(frame)) && !frame.contains(ending));
            assert_eq!(frame.lines().next(), last.lines().next());
        }
    }
}

#[test]
fn a_search_that_ends_at_the_limit_says_whether_the_limit_is_the_cause() {
    let last_frame = |board, options| run(&format!("trace --format svg {options}"), board).ok();
    let just_missed = last_frame(ELEVEN_MOVES, "");
    has(&just_missed, "it would go on and win at move 11");
    has(&just_missed, "data-route=\"11\"");
    let far_off = last_frame(RECORD, "");
    has(&far_off, "it would go on and win at move 104");
    assert!(!far_off.contains("data-route"));
    has(&last_frame(UNSOLVABLE, "--limit 0"), "it would still find no win");
    assert!(!last_frame(RECORD, "--max-states 100").contains("With no limit"));
}

#[test]
fn a_frame_accounts_for_every_tilt_that_the_table_has() {
    let desk = Desk::new().with("a.in", ELEVEN_MOVES);
    let table = desk.run("trace a.in").ok();
    let rows = table.lines().filter(|line| line.starts_with('#'));
    let frames = frames(&desk, "trace a.in --by state");
    assert_eq!(rows.clone().count(), frames.len() - 1);
    for (row, frame) in rows.zip(&frames[1..]) {
        let seen = row.split("already seen #").skip(1).map(|rest| rest.split(' ').next().unwrap());
        let (seen, still) = (Vec::from_iter(seen), row.matches("still").count());
        has(frame, &format!("{} already seen, {still} with no change", seen.len()));
        assert_eq!(frame.contains(&format!("again: #{}<", seen.join(", #"))), !seen.is_empty());
    }
}

#[test]
fn frames_by_layer_list_no_states_and_keep_their_rings_apart() {
    let number = |line: &str, name: &str| -> f64 {
        line.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let mut neighbours = 0;
    for frame in frames(&Desk::new().with("a.in", RECORD), "trace a.in --all --fit 1280x500") {
        assert!(!frame.contains("found again:"));
        let is_ring =
            |line: &&str| line.contains("<rect") && line.contains(r##""none" stroke="#b84a00""##);
        let rings = frame.lines().filter(is_ring);
        let rings =
            rings.map(|ring| ["x", "y", "height", "stroke-width"].map(|name| number(ring, name)));
        let rings = Vec::from_iter(rings);
        for (place, [x, y, height, line]) in rings.iter().enumerate() {
            for other in rings[..place].iter().filter(|other| other[0] == *x) {
                assert!((other[1] - y).abs() >= 1.15 * (height + line));
                neighbours += 1;
            }
        }
    }
    assert!(neighbours > 20);
}

#[test]
fn a_long_search_has_200_frames_and_still_ends() {
    let frames = frames(&Desk::new().with("a.in", RECORD), "trace a.in --all --by state");
    assert_eq!(frames.len(), 200);
    has(&frames[199], "The last 134 states in one step");
    has(&frames[199], "The queue is empty");
}

#[test]
fn replays_have_a_frame_for_each_move_or_phase_and_name_what_is_left_over() {
    let desk = Desk::new().with("a.in", THREE_MOVES).with("bump.in", BUMP);
    assert_eq!(frames(&desk, "replay a.in").len(), 4);
    assert_eq!(frames(&desk, "replay bump.in --tilts L --inside 1").len(), 4);
    desk.run("trace a.in --frames out --format csv").refuses("png or svg");
    desk.run("trace a.in --fit 500x500 -o a.gif").ok();
    assert!(fs::read(desk.path("a.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn the_inside_of_a_tilt_says_who_steps_back_or_follows() {
    has(&run("replay --tilts L --inside 1", BUMP).ok(), "so blue steps back");
    has(&run("replay --tilts L --inside 1", "######\n#O.RB#\n######").ok(), "blue follows red");
    has(&run("replay --inside 11", ELEVEN_MOVES).ok(), "past the limit");
    run("replay --inside 4", THREE_MOVES).refuses("takes 1 to 3");
    run("replay --inside 0", THREE_MOVES).refuses("takes 1 to 3");
    run("replay --inside 1", UNSOLVABLE).refuses("--tilts");
}

#[test]
fn an_option_with_no_effect_gets_a_note() {
    for (line, option) in [
        ("chart --ids", "--ids"),
        ("graph --format json --theme dark", "--theme"),
        ("graph --format svg --colour to-win", "--colour"),
        ("graph --style plain --fit slide", "--fit"),
        ("trace --by state", "--by"),
        ("replay --title T", "--title"),
        ("explain --theme dark", "--theme"),
    ] {
        has(&run(line, THREE_MOVES).stderr, &format!("{option} has no effect"));
    }
    assert_eq!(run("graph --format svg --colour to-win", RECORD).stderr, "");
}

#[test]
fn the_size_that_analyze_suggests_holds_every_board_and_nothing_is_written_before() {
    let boards = [30, 50].map(|side| run(&format!("generate --size {side}x5"), "").ok());
    let desk = Desk::new().with("a.in", boards.concat());
    let refused = desk.run("analyze a.in --fit 200x200");
    let size = refused.stderr.trim().rsplit(' ').next().unwrap().to_owned();
    refused.refuses("the smallest that holds it");
    assert!(!desk.path("output").exists());
    desk.run(&format!("analyze a.in --fit {size}")).ok();
}

#[test]
fn ranked_dot_is_plain_dot_with_ranks_and_the_win() {
    let [plain, ranked] =
        ["plain", "ranked"].map(|style| run(&format!("graph --style {style}"), ELEVEN_MOVES).ok());
    assert!(plain.lines().filter(|line| !line.contains("back")).all(|line| ranked.contains(line)));
    assert_eq!(ranked.matches("rank=same").count(), 13);
    has(&ranked, r#"class="win depth-11 over-limit""#);
    assert!(!run("graph --style ranked --no-solution", ELEVEN_MOVES).ok().contains("win"));
}

#[test]
fn a_dark_map_in_dot_has_its_background_and_its_ids() {
    let dot = run("graph --view map --theme dark --ids", THREE_MOVES).ok();
    has(&dot, r##"bgcolor="#14181f""##);
    has(&dot, "label=7");
}

#[test]
fn frames_replace_only_their_own_and_leave_none_that_is_stale() {
    for format in ["png", "svg"] {
        let (mine, second) = (format!("out/009.{format}"), format!("out/002.{format}"));
        let desk = Desk::new().with("a.in", THREE_MOVES).with(&mine, "mine");
        let replay = |options: &str| {
            desk.run(&format!("replay a.in --frames out --fit 300x300 --format {format} {options}"))
        };
        desk.run(&format!("draw a.in --fit 300x300 -o out/020.{format}")).ok();
        replay("").ok();
        assert_eq!(files(&desk.path("out")).len(), 6);
        has(&replay("--tilts L").stderr, &format!("004.{format}"));
        let before = files(&desk.path("out"));
        assert_eq!((before.len(), desk.read(&mine).as_str()), (4, "mine"));

        let writable = fs::metadata(desk.path(&second)).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(desk.path(&second), read_only).unwrap();
        replay("--theme dark").refuses("read-only");
        assert!(files(&desk.path("out")) == before);

        fs::set_permissions(desk.path(&second), writable).unwrap();
        fs::write(desk.path(&second), "mine").unwrap();
        replay("").refuses("is not tiltgraph's");
        assert_eq!(desk.read(&second), "mine");
    }
}

#[test]
fn the_board_after_the_winning_tilt_is_no_state() {
    let last = run("trace --format svg", ONE_MOVE).ok();
    has(&last, ">← from #0<");
}

#[test]
fn a_chart_says_where_it_stops_counting_or_pools_depths() {
    let chart = run("chart --kind effort --limit 60", ELEVEN_MOVES).ok();
    has(&chart, "no visited set: over 9 quadrillion");
    assert!(!chart.contains("9,007,199"));
    let gears = run("generate --size 40x40 --family gears", "").ok();
    has(&run("chart", gears).ok(), "Each bar is the tallest of 2 depths.");
}

#[test]
fn a_blank_trace_has_its_first_row_and_the_numbers_of_the_others() {
    let table = |options| run(&format!("trace --format csv {options}"), THREE_MOVES).ok();
    let (whole, blank) = (table(""), table("--blank"));
    assert_eq!(blank.lines().count(), whole.lines().count());
    assert!(blank.lines().take(2).eq(whole.lines().take(2)));
    for (number, row) in (1..).zip(blank.lines().skip(2)) {
        assert_eq!(row, format!("#{number},,,,,,,,"));
    }
    run("trace --blank --format svg", THREE_MOVES).refuses("makes a table");
}
