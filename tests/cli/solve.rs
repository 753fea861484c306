use crate::*;

#[test]
fn each_problem_gets_its_own_form_of_answer() {
    let boards = [THREE_MOVES, ELEVEN_MOVES, UNSOLVABLE].concat();
    for (options, answers) in [
        ("", "3 -1 -1"),
        ("--problem 13459", "1 0 0"),
        ("--problem 15644", "3 RDL -1 -1"),
        ("--problem 15653", "3 11 -1"),
        ("--limit 11", "3 11 -1"),
        ("--limit 0", "-1 -1 -1"),
        ("--problem 15644 --limit none", "3 RDL 11 DRDRULDRULU -1"),
    ] {
        assert_eq!(
            run(&format!("solve {options}"), &*boards).ok(),
            answers.replace(' ', "\n") + "\n",
            "{options}"
        );
    }
}

#[test]
fn stats_and_explain_give_the_known_figures() {
    for known in json_lines(include_str!("../data/expected.jsonl")) {
        let board = board_text(&known["board"]);
        let documents = [run("stats", &*board).json(0), run("explain --json", &*board).json(0)];
        for (field, value) in
            known.as_object().unwrap().iter().filter(|(field, _)| *field != "origin")
        {
            assert_eq!(
                documents.iter().find_map(|document| document.get(field)),
                Some(value),
                "{field} of\n{board}"
            );
        }
    }
}

#[test]
fn threads_do_not_change_the_answers_or_their_order() {
    let boards = run("generate --size 7x7 --count 5000", "").ok();
    let answers = run("solve --threads 1", &*boards).ok();
    assert_eq!(answers.lines().count(), 5000);
    assert_eq!(run("solve --threads 3", boards).ok(), answers);
}

#[test]
fn the_state_limit_is_named_and_solve_stops_at_the_first_win() {
    run("stats --max-states 7", THREE_MOVES).refuses("more than 7 states; --max-states");
    assert_eq!(run("stats --max-states 8", THREE_MOVES).json(0)["states"], 8);
    assert_eq!(run("solve --max-states 1", ONE_MOVE).ok(), "1\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    use std::process::Stdio;
    let desk = Desk::new().with("a.in", ONE_MOVE);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(tiltgraph());
    let output = command
        .arg("solve")
        .arg(desk.path("a.in"))
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_command_has_examples_and_completes() {
    let script = run("completions bash", "").ok();
    let help = run("--help", "").ok();
    let (listed, _) = help.split_once("Options:").unwrap();
    let commands: Vec<&str> =
        listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"graph") && commands.contains(&"completions"), "{commands:?}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        has(&run(&format!("{command} --help"), "").ok(), &format!("  tiltgraph {command} "));
        has(&script, &format!("tiltgraph,{command})"));
    }
}

/// Past 256 KiB, a file in the exact form is answered as it is scanned; `cli/bulk.rs` tests that
/// it is.
#[test]
fn a_large_file_gets_the_same_answers_and_errors_as_a_small_one() {
    let boards = [ONE_MOVE, THREE_MOVES, ELEVEN_MOVES, UNSOLVABLE].concat();
    let answers = run("solve --problem 15644", boards.as_str()).ok();
    for copies in [(256 << 10) / boards.len(), (256 << 10) / boards.len() + 1, 5000] {
        let many = boards.repeat(copies);
        assert!(run("solve --problem 15644", many.as_str()).ok() == answers.repeat(copies));
        assert!(
            run("solve --problem 15644", format!("{many}the end\n")).ok() == answers.repeat(copies)
        );
        run("solve", format!("{many}3 5\n#####\n#BOB#\n#####\n")).refuses("red marble");
        run("solve --max-states 9", many).refuses("board 3: the board has more than 9 states");
    }
}

#[test]
fn the_help_leads_with_the_three_main_uses() {
    let help = run("--help", "").ok();
    let headings: Vec<&str> = help.lines().filter(|line| line.ends_with(':')).take(3).collect();
    assert_eq!(headings, ["Diagrams of states:", "Histograms of depth:", "Verifying answers:"]);
    has(&help, "Verifying answers:\n  verify  ");
}
