//! Every item of the library as first released, used as a program of that time would use it.
//! Add to this file, and never change what is in it: it must go on compiling and passing.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tiltgraph::petgraph::graph::{DiGraph, NodeIndex};
use tiltgraph::{
    Board, Cell, DEFAULT_MAX_STATES, Export, Lang, Node, Outcome, ParseError, State, StateGraph,
    Tilt, TooManyStates, View,
};

const TEXT: &str = "4 5\n#####\n#B#.#\n#R.O#\n#####";

fn shareable<T: Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Copy + Eq + Hash>() {}
fn ordered<T: Ord>() {}
fn printable<T: Display>() {}
fn error<T: Error + 'static>() {}
fn option<T: Copy + Eq + Default>() {}
fn key<T: Eq + Hash>() {}
fn copied<T: Copy>() {}

const _: &[fn()] = &[
    shareable::<(Board, Cell, State, Tilt, Outcome, Node, StateGraph, Export<'static>)>,
    shareable::<(Lang, View, ParseError, TooManyStates)>,
    value::<(Cell, State, Tilt, Outcome, Node)>,
    ordered::<(Cell, State, Tilt)>,
    option::<(Lang, View)>,
    key::<Board>,
    copied::<Export<'static>>,
    printable::<Board>,
    printable::<Cell>,
    printable::<Tilt>,
    error::<ParseError>,
    error::<TooManyStates>,
];

#[test]
fn boards_parse_print_tilt_and_solve() {
    let board: Board = TEXT.parse().unwrap();
    assert_eq!(board.to_string(), TEXT);
    assert_eq!(board.rows(), ["#####", "#B#.#", "#R.O#", "#####"]);
    let State { red: Cell { row, column }, blue } = board.start();
    assert_eq!((row, column, blue.to_string().as_str()), (2, 1, "(1, 1)"));

    const LETTER: char = Tilt::Down.letter();
    let all: [Tilt; 4] = Tilt::ALL;
    assert_eq!((LETTER, all.map(|tilt| tilt as u8)), ('D', [0, 1, 2, 3]));
    for tilt in all {
        let wins = match tilt {
            Tilt::Right => true,
            Tilt::Down | Tilt::Left | Tilt::Up => false,
        };
        match board.tilt(board.start(), tilt).unwrap() {
            Outcome::Win => assert!(wins),
            Outcome::Move(State { .. }) | Outcome::Still | Outcome::Loss => assert!(!wins),
        }
    }
    let solution: Result<Option<Vec<Tilt>>, TooManyStates> = board.solve();
    assert_eq!(solution, Ok(Some(vec![Tilt::Right])));
    let error: ParseError = "#####\n#BOR.\n#####".parse::<Board>().unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 5: "));
}

#[test]
fn a_state_graph_gives_its_figures_and_a_petgraph_graph() {
    let board: Board = include_str!("../examples/boards/blue-as-a-brake.in").parse().unwrap();
    assert_eq!(DEFAULT_MAX_STATES, 5_000_000_usize);
    assert!(StateGraph::explore(&board, 2).is_err());
    let states = StateGraph::explore(&board, DEFAULT_MAX_STATES).unwrap();
    assert_eq!(states.board(), &board);
    let graph: &DiGraph<Node, Tilt> = states.graph();
    let ends: [NodeIndex; 3] = [states.start(), states.win(), states.loss()];
    let names = ends.map(|node| match graph[node] {
        Node::State(_) => "state",
        Node::Win => "win",
        Node::Loss => "loss",
    });
    assert_eq!(names, ["state", "win", "loss"]);
    assert_eq!((graph.node_count(), graph.edge_count()), (14, 30));
    assert_eq!(states.depth(states.win()), Some(4_u32));
    assert_eq!(states.tilts_to_win(states.start()), Some(4_u32));
    assert_eq!(states.solution(), board.solve().unwrap());
    assert_eq!(states.states_by_depth(), [1_usize, 3, 3, 3, 2]);
    assert_eq!((states.dead_states(), states.shortest_count()), (0_usize, 1_u64));
}

#[test]
fn an_export_writes_every_format() {
    let states = StateGraph::explore(&TEXT.parse().unwrap(), 100).unwrap();
    assert_eq!((Lang::default(), View::default()), (Lang::En, View::Auto));
    for view in [View::Auto, View::Full, View::Tree, View::Shortest] {
        let export = Export::new(&states).name("week 7").limit(Some(3)).lang(Lang::Ko).view(view);
        for text in [export.dot(), export.svg(), export.depth_chart()] {
            assert!(text.contains("week 7"));
        }
        let [mut stats, mut json, mut graphml] = [Vec::new(), Vec::new(), Vec::new()];
        export.write_stats(&mut stats).unwrap();
        export.write_json(&mut json).unwrap();
        export.write_graphml(&mut graphml).unwrap();
        assert!(stats.starts_with(br#"{"format":1,"board":"#));
        assert!(json.starts_with(br#"{"format":1,"directed":true"#));
        assert!(graphml.starts_with(b"<?xml"));
    }
}
