//! Diagrams that show their states: DOT, themes, and trees that fill their sheet.

use crate::*;

/// Red cannot line up, in 16 states and 12 depths.
const WINDING: &str = "##########\n#....#.###\n#..#R##..#\n#..##....#\n#.####...#\n#....##B##\n\
    #.##O..#.#\n##.......#\n##.....###\n##########\n";
const BOTH_FALL: &str = "#########\n#O...RB##\n#########\n";

fn board_with_states(states: &str) -> String {
    run(&format!("generate --size 10x10 --moves 6..12 --states {states}"), "").ok()
}

fn lines_with<'a>(text: &'a str, part: &str) -> Vec<&'a str> {
    text.lines().filter(|line| line.contains(part)).collect()
}

fn moves(dot: &str) -> Vec<&str> {
    lines_with(dot, "class=\"move")
}

/// The scale of the first mini board, of which a cell has ten units.
fn cell_side(svg: &str) -> f64 {
    let board = svg.split_once("data-id").unwrap().1;
    let scale = board.split_once("scale(").unwrap().1.split_once(')').unwrap().0;
    10.0 * scale.parse::<f64>().unwrap()
}

#[test]
fn dot_has_boards_and_tilts_up_to_60_states_and_tooltips_beyond() {
    let few = run("graph", board_with_states("55..60")).ok();
    assert!(lines_with(&few, "class=\"state").iter().all(|state| state.contains("<TABLE")));
    assert!(moves(&few).len() >= 55 && moves(&few).iter().all(|line| line.contains("label=<")));

    let many = run("graph", board_with_states("61..70")).ok();
    let states = lines_with(&many, "class=\"state");
    assert!(states.len() > 60);
    assert!(
        states.iter().all(|state| state.contains("tooltip=\"R (") && !state.contains("<TABLE"))
    );
    assert!(moves(&many).iter().all(|line| line.contains("tooltip=")));
}

#[test]
fn a_fit_turns_dot_or_shrinks_its_states_to_dots() {
    let dot = |options: &str| run(&format!("graph {options}"), WINDING).ok();
    assert!(!dot("").contains("size=\""));
    has(&dot("--fit blog"), "rankdir=TB");
    assert!(!dot("--fit blog").contains("shape=circle"));
    has(&dot("--fit blog --direction right"), "shape=circle");
}

#[test]
fn rich_dot_has_the_classes_of_plain_in_every_view() {
    let classes = |dot: String, view| {
        let named = lines_with(&dot, "class=").into_iter().map(|line| {
            (
                line.split(" [").next().unwrap().trim().to_owned(),
                line.rsplit("class=").next().unwrap().to_owned(),
            )
        });
        let mut named = Vec::from_iter(named.filter(|(name, _)| !name.contains("win")));
        named.sort();
        assert!(named.len() > 20, "{view}");
        named
    };
    for view in ["tree", "shortest", "layers", "map"] {
        let dot = |style| run(&format!("graph --view {view} --style {style}"), ELEVEN_MOVES).ok();
        assert_eq!(classes(dot("rich"), view), classes(dot("plain"), view));
    }
}

#[test]
fn ranked_dot_shows_losing_tilts_unless_it_is_a_worksheet() {
    let ranked = run("graph --style ranked", BOTH_FALL).ok();
    has(&ranked, r#"s0 -> loss0 [label=L, class="move tilt-L onward"];"#);
    has(&ranked, "{ rank=same; loss0; }");
    assert!(!run("graph --style ranked --no-solution", BOTH_FALL).ok().contains("loss"));
}

#[test]
fn a_theme_file_colours_every_picture_as_editors_save_it() {
    let theme = "{\r\n  \"base\": \"dark\", \"paper\": \"#123\", \"font\": \"맑은 고딕\"\r\n}\r\n";
    let wide = Vec::from_iter(format!("\u{feff}{theme}").encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [theme.into(), format!("\u{feff}{theme}").into_bytes(), wide] {
        let desk = Desk::new().with("a.in", THREE_MOVES).with("my.json", saved);
        for line in [
            "graph",
            "graph --view map",
            "graph --format mermaid",
            "graph --format svg",
            "draw",
            "chart",
            "replay --format svg",
            "trace --format svg",
            "explain -o -",
            "worksheet",
        ] {
            let drawn = desk.run(&format!("{line} a.in --theme my.json")).ok();
            assert!(drawn.contains("#112233") && !drawn.contains("#14181f"), "{line}");
        }
        has(&desk.run("graph a.in --theme my.json").ok(), "fontname=\"맑은 고딕\"");
    }
}

#[test]
fn a_bad_theme_is_named_and_a_good_one_is_never_written_over() {
    let desk = Desk::new()
        .with("a.in", THREE_MOVES)
        .with("bad.json", r#"{"red": 1}"#)
        .with("my.json", "{}");
    desk.run("draw a.in --theme bad.json").refuses("bad.json: \"red\" is 1");
    desk.run("draw a.in --theme bad.json --lang ko").refuses("색이어야");
    desk.run("draw a.in --theme drak").refuses("light, dark, print");
    desk.run("draw a.in --theme gone.json").refuses("gone.json");
    for line in ["graph a.in", "explain a.in", "census 4x4"] {
        desk.run(&format!("{line} --theme my.json -o my.json")).refuses("my.json");
    }
    assert_eq!(desk.read("my.json"), "{}");
}

#[test]
fn a_small_graph_fills_a_slide_and_a_wrapped_one_pairs_its_stubs() {
    let slide = |board| run("graph --fit slide --format svg", board).ok();
    assert!(cell_side(&slide(BOTH_FALL)) >= 60.0);
    let wrapped = slide(WINDING);
    assert!(cell_side(&wrapped) >= 9.0);
    assert!(wrapped.matches(">a</text>").count() >= 2);
    has(&wrapped, "goes on from the same letter");
}

#[test]
fn unsolvable_layers_are_dead_keep_the_limit_and_call_out_what_decides() {
    let layers =
        |options| run(&format!("graph --view layers --format svg {options}"), WINDING).ok();
    let svg = layers("");
    assert_eq!(lines_with(&svg, r##"<circle cx="0" cy="0" r="9" fill="#b8bec7""##).len(), 16);
    has(&svg, ">limit 10<");
    has(&svg, "red can roll over");
    assert!(!layers("--no-solution").contains("red can roll over"));
}

#[test]
fn a_drawing_of_every_move_says_which_tilts_are_none_and_the_data_omits_nothing() {
    for format in ["svg", "dot", "mermaid"] {
        let drawn = run(&format!("graph --view full --format {format}"), THREE_MOVES).ok();
        has(&drawn, "move nothing");
    }
    assert_eq!(
        run("graph --format json", THREE_MOVES).json(0)["graph"]["omitted"],
        serde_json::json!([])
    );
}

#[test]
fn json_is_asked_for_in_either_way() {
    for command in ["explain", "stats"] {
        let [flag, format] = ["--json", "--format json"]
            .map(|way| run(&format!("{command} {way}"), THREE_MOVES).ok());
        assert!(flag == format && flag.starts_with('{'));
    }
    let desk = Desk::new().with("a.in", THREE_MOVES);
    desk.run("explain a.in -o why.json").ok();
    assert_eq!(desk.read("why.json"), desk.run("explain a.in --json").ok());
}

#[test]
fn the_slides_of_a_series_take_one_form_on_any_board() {
    let desk =
        Desk::new().with("a.in", run("generate --size 6x7 --states 5..14 --count 25", "").ok());
    for board in 1..=25 {
        let [early, question, answer] =
            ["--no-solution --max-depth 1", "--no-solution", "--reveal"].map(|options| {
                desk.run(&format!("graph a.in --board {board} --fit slide --format svg {options}"))
                    .ok()
            });
        let places = |svg| lines_with(svg, "data-id");
        assert!(
            places(&question) == places(&answer) && places(&answer).starts_with(&places(&early)),
            "{board}"
        );
    }
}
