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
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tiltgraph"));
    command.args(["generate", "--size", "5x5", "-o", "/dev/stdout"]).stdout(log);
    assert!(command.status().unwrap().success());
    assert_eq!(desk.read("log"), format!("earlier\n{}", run("generate --size 5x5", "").ok()));
}
