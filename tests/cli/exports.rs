use insta::assert_snapshot;

use crate::*;

#[test]
fn each_format_keeps_its_bytes() {
    let board = "######\n#R.#.#\n#...O#\n#B#..#\n######";
    for (name, line) in [
        ("dot", "graph"),
        ("node_link", "graph --format json"),
        ("graphml", "graph --format graphml"),
        ("stats", "stats"),
        ("explain_json", "explain --json"),
        ("drawing", "draw"),
        ("filmstrip", "replay --format svg"),
        ("replay", "replay"),
        ("trace", "trace"),
        ("trace_markdown", "trace --format markdown"),
        ("trace_csv", "trace --format csv --lang ko"),
    ] {
        assert_snapshot!(name, run(line, board).ok());
    }
}

#[test]
fn every_example_is_explained_within_a_screen_in_both_languages() {
    for lang in ["en", "ko"] {
        let mut all = String::new();
        for (name, board) in files(&in_repository("examples/boards")) {
            let text = run(&format!("explain --lang {lang}"), board).ok();
            assert!(text.lines().count() <= 36, "{text}");
            all += &format!("== {name}\n{text}");
        }
        assert_snapshot!(format!("explain_{lang}"), all);
    }
}

#[test]
fn a_large_board_says_what_its_explanation_and_pictures_leave_out() {
    let board = run("generate --size 60x60 --states 60000..", "").ok();
    let explained = run("explain --json", &*board).json(0);
    assert!(explained["what_if"].is_null());
    has(&explained["omitted"].to_string(), "what_if");
    for format in ["dot", "svg"] {
        has(&run(&format!("graph --format {format}"), &*board).ok(), "Too large to draw whole");
    }
}

#[test]
fn states_keep_their_places_as_the_depth_rises() {
    let places = |depth: u32| {
        let svg = run(&format!("graph --format svg --max-depth {depth}"), ELEVEN_MOVES).ok();
        let starts =
            svg.lines().filter(|line| line.starts_with("<svg") || line.starts_with("<g data-id"));
        starts.map(|line| line.split('>').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let (shallow, deep) = (places(2), places(7));
    assert!(1 < shallow.len() && shallow.len() < deep.len());
    assert_eq!(shallow, deep[..shallow.len()]);
}

#[test]
fn a_worksheet_gives_nothing_away() {
    for format in ["dot", "svg", "json", "graphml"] {
        let graph = |options| {
            run(&format!("graph --format {format} {options}"), ELEVEN_MOVES).ok().to_lowercase()
        };
        let (full, worksheet) = (graph(""), graph("--no-solution"));
        for word in ["solution", "dead", "win"] {
            has(&full, word);
            assert!(
                !worksheet.replace("graphdrawing.org", "").contains(word),
                "{format} has {word}"
            );
        }
    }
}

#[test]
fn replay_says_where_a_wrong_sequence_fails() {
    has(&run("replay --tilts LD", THREE_MOVES).ok(), "Blue falls at move 2");
    has(&run("replay --tilts R", UNSOLVABLE).ok(), "together with red");
    has(&run("replay --tilts RD", THREE_MOVES).ok(), "still on the board");
    run("replay --tilts RX", THREE_MOVES).refuses("'X'");
}

#[test]
fn the_extension_picks_the_format() {
    let desk = Desk::new().with("a.in", THREE_MOVES);
    for (command, file, magic) in [
        ("graph", "g.png", &b"\x89PNG"[..]),
        ("chart", "c.png", b"\x89PNG"),
        ("draw", "d.png", b"\x89PNG"),
        ("replay", "r.gif", b"GIF89a"),
        ("graph", "g.svg", b"<svg"),
    ] {
        desk.run(&format!("{command} a.in -o {file}")).ok();
        assert!(fs::read(desk.path(file)).unwrap().starts_with(magic), "{file}");
    }
    desk.run("graph a.in -o g.pdf").refuses("names no format");
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let desk = Desk::new().with("<b>&.in", ONE_MOVE).with("other.in", ONE_MOVE);
    desk.run("analyze <b>&.in other.in").ok();
    for file in
        ["index.html", "<b>&/index.html", "<b>&/graph.dot", "<b>&/graph.svg", "<b>&/depths.svg"]
    {
        let text = desk.read(&format!("output/{file}"));
        has(&text, "&lt;b&gt;&amp;");
        assert!(!text.contains("<b>&"), "{file}");
    }
}

#[test]
fn the_map_has_every_state_once_and_auto_takes_it_where_the_tree_would_lose_some() {
    let record = include_str!("../../examples/boards/record.in");
    for (board, options, states) in [(record, "", 332), (ELEVEN_MOVES, "--view map", 22)] {
        let svg = run(&format!("graph --format svg {options}"), board).ok();
        let ids = svg.split("data-id=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        let mut ids: Vec<u32> = ids.map(|id| id.parse().unwrap()).collect();
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(0..states));
        has(&svg, r#"width="1280" height="720""#);
    }
    has(&run("graph --view map", ELEVEN_MOVES).ok(), "s21 [pos=");
    has(&run("graph --view map --format graphml", ELEVEN_MOVES).ok(), r#"<data key="x">"#);
    let huge = run("generate --size 60x60 --states 60000..", "").ok();
    run("graph --view map --format json", huge).refuses("the limit of a map is 50,000");
}

#[test]
fn effort_is_counted_up_to_the_limit_and_saturates() {
    let effort = |options: &str| {
        run(&format!("explain --json {options}"), ELEVEN_MOVES).json(0)["effort"].clone()
    };
    let counts = |effort: Value| {
        ["every_sequence", "turning_sequences", "breadth_first"]
            .map(|search| effort[search].as_u64().unwrap())
    };
    assert_eq!(counts(effort("")), [244_268, 626, 76]);
    assert_eq!(effort("--limit none"), effort(""));
    assert_eq!(counts(effort("--limit 0")), [0; 3]);
    assert_eq!(counts(effort("--limit 4000000000")), [(1 << 53) - 1, (1 << 53) - 1, 88]);
    has(&run("chart --kind effort", ELEVEN_MOVES).ok(), "244,268");
}

#[test]
fn charts_compare_boards_and_read_a_stored_census() {
    let desk = Desk::new()
        .with_copy("census", "output/census")
        .with_copy("shards", "tests/data/format-1/shards");
    has(&desk.run("chart --kind answers census/8x8.json").ok(), "367,992,797,921,280 boards");
    desk.run("chart --kind answers shards/0.json").refuses("census merge");
    has(&run("chart --kind depths", [ONE_MOVE, ELEVEN_MOVES].concat()).ok(), "stdin-2 (22 states)");
    has(&run("chart --kind reasons", ELEVEN_MOVES).ok(), "blue is a brake");
}
