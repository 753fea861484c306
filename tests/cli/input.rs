use crate::*;

#[test]
fn a_bad_board_is_named_by_file_line_column_and_cause() {
    for (board, place, cause) in [
        ("#####\n#BOR#\n#..#\n#####", "3:5", "this row has 4 cells, but the board is 5 wide"),
        ("#####\n#BOR.\n#####", "2:5", "the border is open"),
        ("######\n#BORR#\n######", "2:5", "a second red marble"),
        ("#####\n#B.R#\n#####", "1:1", "no hole"),
        ("######\n#BOxR#\n######", "2:4", "'x' is not a cell"),
        ("5 3\n#####\n#BOR#\n#####", "1:1", "the size line says 5x3"),
        ("3\n3 5\n#####\n#BOR#\n#####", "1:1", "count of boards"),
    ] {
        let ran =
            Desk::new().with("good.in", ONE_MOVE).with("bad.in", board).run("solve good.in bad.in");
        has(&ran.stderr, &format!("bad.in:{place}"));
        has(&ran.stderr, "^");
        ran.refuses(cause);
    }
}

#[test]
fn sides_run_to_200() {
    let wide = |columns: usize| {
        format!("{0}\n#BOR{1}#\n{0}\n", "#".repeat(columns), ".".repeat(columns - 5))
    };
    assert_eq!(run("solve", wide(200)).ok(), "1\n");
    run("solve", wide(201)).refuses("3 to 200");
}

#[test]
fn a_file_over_the_size_limit_is_refused() {
    let desk = Desk::new();
    fs::File::create(desk.path("huge.in")).unwrap().set_len((256 << 20) + 1).unwrap();
    desk.run("solve huge.in").refuses("256 MiB");
}

#[test]
fn no_board_and_no_file_are_errors() {
    run("solve", "hello\n").refuses("no board found in <stdin>");
    run("solve absent.in", "").refuses("cannot read absent.in");
}

#[test]
fn one_of_several_boards_must_be_chosen() {
    let boards = [ONE_MOVE, THREE_MOVES].concat();
    run("explain", &*boards).refuses("--board K");
    run("explain --board 3", &*boards).refuses("there is no board 3");
    assert_eq!(run("explain --json --board 2", boards).json(0)["shortest"], 3);
}

#[test]
fn a_folder_walk_passes_over_binaries_ignored_files_and_our_own_output() {
    let desk = Desk::new()
        .with("b/1.in", ONE_MOVE)
        .with("b/a.out", [b"\x7fELF\0\0\0\n", THREE_MOVES.as_bytes()].concat())
        .with("b/.gitignore", "draft.in\n")
        .with("b/draft.in", THREE_MOVES);
    desk.run("analyze b --out-dir b/output").ok();
    assert_eq!(desk.run("solve b").ok(), "1\n");
}

#[test]
fn the_board_files_that_a_walk_passes_over_are_counted_in_one_line() {
    let desk = Desk::new()
        .with("b/1.in", ONE_MOVE)
        .with("b/.gitignore", "secret/\n*.log\n")
        .with("b/build.log", "no board");
    assert_eq!(desk.run("solve b").stderr, "");
    let desk = desk.with("b/secret/2.in", ONE_MOVE).with("b/secret/3.in", ONE_MOVE);
    let desk = desk.with("b/secret/3.out", "1").with("b/.4.in", ONE_MOVE).with("b/5.pdf", "");
    for command in ["solve", "stats", "chart", "analyze"] {
        let ran = desk.run(&format!("{command} b"));
        assert_eq!(ran.stderr.lines().count(), 1);
        has(&ran.stderr, "may hold boards (4)");
        ran.ok();
    }
}

#[test]
fn utf16_with_no_mark_is_reported_and_a_stray_nul_hides_no_board() {
    let text = format!("구슬을 굴려 봅시다.\n{THREE_MOVES}");
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = Vec::from_iter(text.encode_utf16().flat_map(bytes_of));
        let desk = Desk::new().with("b/1.txt", format!("{ONE_MOVE}\0")).with("b/2.txt", unmarked);
        desk.run("solve b/2.txt").refuses("byte order mark");
        desk.run("audit b").refuses("byte order mark");
        has(&desk.run("verify b").ok(), "byte order mark");
        let ran = desk.run("solve b");
        has(&ran.stderr, "byte order mark");
        assert_eq!(ran.ok(), "1\n");
    }
}

/// What PowerShell's `>` makes of a text.
fn redirected(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn single_bytes_after_utf16_are_reported() {
    let start = redirected(&format!("《구슬》 上\n{THREE_MOVES}"));
    assert_eq!(Desk::new().with("a.txt", &start).run("solve a.txt").ok(), "3\n");
    for tail in [ONE_MOVE, "Answer: 7\n", "Answer: 11\n", "7\r\n", "11\r\n", "7", "# # #\r\n# R "] {
        let desk = Desk::new().with("a.txt", [&start, tail.as_bytes()].concat());
        desk.run("solve a.txt").refuses("only in part");
    }
}

#[test]
fn a_walk_knows_our_output_as_a_shell_or_a_spreadsheet_saves_it() {
    let desk = Desk::new().with("1.in", THREE_MOVES);
    let (json, table) = (desk.run("stats 1.in").ok(), desk.run("stats 1.in --format csv").ok());
    let desk = desk
        .with("redirected.json", redirected(&json))
        .with("redirected.csv", redirected(&table))
        .with("marked.json", format!("\u{feff}{json}"))
        .with("semicolons.csv", table.replace(',', ";"));
    assert_eq!(desk.run("solve .").ok(), "3\n");
}

#[test]
fn a_board_that_is_exempted_is_counted_too() {
    let ran = run("solve", format!("{ONE_MOVE}\ntiltgraph:ignore\n{THREE_MOVES}"));
    has(&ran.stderr, "`tiltgraph:ignore` (1)");
    assert_eq!(ran.ok(), "1\n");
}

#[test]
fn a_search_that_finds_no_board_leaves_the_old_file() {
    let desk = Desk::new().with("quiz.txt", ONE_MOVE);
    desk.run("generate --size 5x5 --states 900.. --seconds 0.1 -o quiz.txt").exits(1);
    assert_eq!(desk.read("quiz.txt"), ONE_MOVE);
}

#[test]
fn an_input_is_never_written_over() {
    let desk = Desk::new().with("a.txt", ONE_MOVE);
    desk.run("graph a.txt --format dot -o ./a.txt").refuses("is an input");
    assert_eq!(desk.read("a.txt"), ONE_MOVE);
}

#[test]
fn long_work_checks_its_output_path_first() {
    let desk = Desk::new().with("taken.svg/a", "");
    desk.run("census 8x8 -o taken.svg").refuses("cannot write taken.svg");
    desk.run("generate --size 10x10 --hardest --seconds 900 -o taken.svg").refuses("cannot write");
    desk.run("census 8x8 --checkpoint taken.svg/a").refuses("taken.svg");
}

#[cfg(unix)]
#[test]
fn output_goes_through_dev_stdout_and_does_not_replace_what_it_leads_to() {
    let desk = Desk::new().with("log", "earlier\n");
    let log = fs::File::options().append(true).open(desk.path("log")).unwrap();
    let mut command = Command::new(tiltgraph());
    command.args(["generate", "--size", "5x5", "-o", "/dev/stdout"]).stdout(log);
    assert!(command.status().unwrap().success());
    assert_eq!(desk.read("log"), format!("earlier\n{}", run("generate --size 5x5", "").ok()));
}

#[cfg(unix)]
#[test]
fn links_that_lead_nowhere_are_counted_in_one_note() {
    let desk = Desk::new().with("c/1.in", ONE_MOVE).with("c/sub/2.in", ONE_MOVE);
    for link in ["c/a", "c/b", "c/sub/c"] {
        std::os::unix::fs::symlink("gone", desk.path(link)).unwrap();
    }
    assert_eq!(
        desk.run("verify --json c").json(0)["passed_over"],
        serde_json::json!([
            {"path": "c/a", "reason": "it is a link that leads nowhere (such links in all: 3)"}
        ])
    );
    assert_eq!(desk.run("solve c").ok(), "1\n1\n");
}

#[test]
fn a_board_file_that_names_tiltgraph_is_not_taken_for_its_output() {
    for (name, opening) in [
        ("a.in", "# Generated by tiltgraph\n"),
        ("a.in", "// Generated by tiltgraph\n"),
        ("a.txt", "Generated by tiltgraph (--problem 13460)\n"),
        ("a.txt", "Week seven\n<!-- Generated by tiltgraph -->\n"),
        ("a.md", "<!-- Generated by tiltgraph -->\n"),
    ] {
        let desk = Desk::new().with(name, [opening, THREE_MOVES].concat()).with("b.in", ONE_MOVE);
        for output in ["c.svg", "c.dot", "c.json", "c.graphml"] {
            desk.run(&format!("graph b.in -o {output}")).ok();
        }
        desk.run("worksheet b.in -o c.html").ok();
        assert_eq!(desk.run("solve .").ok(), "3\n1\n", "{opening}");
    }
}
