use std::sync::LazyLock;

use serde_json::json;

use crate::*;

/// Under Wine there is no compiler, so it is built beforehand.
static STUDENT: LazyLock<PathBuf> =
    LazyLock::new(|| std::env::var_os("STUDENT_PROGRAM").map_or_else(build_student, PathBuf::from));

fn build_student() -> PathBuf {
    // Built aside and then moved, since each test may be a process of its own.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("student{}", std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .arg("--edition=2024")
        .arg(in_repository("tests/programs/student.rs"))
        .arg("--out-dir")
        .arg(folder.path());
    assert!(rustc.status().unwrap().success());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    fs::rename(folder.path().join(name), &program).unwrap();
    program
}

fn judge(desk: &Desk, options: &str, habit: &str) -> Ran {
    Ran::new(desk.command(&format!("judge {options} --")).arg(&*STUDENT).arg(habit))
}

fn with_student(desk: Desk, name: &str) -> Desk {
    fs::hard_link(&*STUDENT, desk.path(name))
        .or_else(|_| fs::copy(&*STUDENT, desk.path(name)).map(drop))
        .unwrap();
    desk
}

fn rejected(options: &str, habit: &str) -> Value {
    judge(&Desk::new(), &format!("--json {options}"), habit).json(1)
}

#[test]
fn a_right_program_is_accepted_however_it_spaces_its_answer() {
    let right =
        [("", "windows"), ("", "right"), ("--count 4", "chatty"), ("--problem 15644", "letters")];
    for (options, habit) in slow_cases(right) {
        let ruling = judge(&Desk::new(), &format!("--json {options}"), habit).json(0);
        assert_eq!(ruling["verdict"], "accepted");
        assert_eq!((&ruling["counterexample"], &ruling["diagnosis"]), (&Value::Null, &json!([])));
    }
}

#[test]
fn a_known_fault_is_named_with_a_true_counterexample() {
    let faulty = [
        ("", "break", "loss_skips_tilts"),
        ("", "eleventh", "limit_too_high"),
        ("", "swap-up", "marbles_swap_up"),
        ("", "two-grids", "visited_separately"),
        ("", "crash", "first_win_crashes"),
        ("--problem 15653", "right", "limit_of_ten_kept"),
        ("--problem 15644", "backwards", "letters_reversed"),
    ];
    for (options, habit, fault) in slow_cases(faulty) {
        let ruling = rejected(options, habit);
        assert_eq!(ruling["diagnosis"], json!([fault]));
        let found = &ruling["counterexample"];
        assert_eq!(
            found["expected"],
            run(&format!("solve {options}"), board_text(&found["board"])).ok().trim()
        );
        assert_ne!(found["expected"], found["got"]);
    }
}

#[test]
fn an_unknown_fault_is_shrunk_and_not_guessed_at() {
    let ruling = rejected("", "odd");
    assert_eq!((&ruling["verdict"], &ruling["diagnosis"]), (&json!("wrong_answer"), &json!([])));
    assert_eq!(ruling["counterexample"]["board"].as_array().unwrap().len(), 6);
    assert_eq!(ruling["observations"], json!(["off_by_constant"]));
    assert_eq!(rejected("--threads 1", "odd")["counterexample"], ruling["counterexample"]);
}

#[test]
fn a_flaky_program_is_not_said_to_fail_on_a_board_that_it_can_pass() {
    let report = judge(&Desk::new(), "--threads 1", "every-third").exits(1);
    has(&report, "It answers differently on the same board. In 13 runs: ");
    assert!(!report.contains("fails on this board") && !report.contains("Likely fault"));
}

#[test]
fn the_plain_questions_come_before_the_catalogue() {
    for habit in slow_cases(["deaf", "stub"]) {
        let ruling = rejected("", habit);
        assert_eq!(ruling["observations"], json!(["same_output"]));
        assert_eq!(ruling["diagnosis"], json!([]));
    }
    has(&judge(&Desk::new(), "", "deaf").exits(1), "`freopen`");
    assert!(!judge(&Desk::new(), "", "stub").exits(1).contains("`freopen`"));
}

#[test]
fn debug_lines_do_not_hide_a_second_fault() {
    let ruling = rejected("", "debug-eleventh");
    assert_eq!(ruling["observations"], json!(["extra_text"]));
    assert_eq!(ruling["diagnosis"], json!(["limit_too_high"]));
    has(&judge(&Desk::new(), "", "unfinished").exits(1), "is not its only fault: no");
}

#[test]
fn a_crash_is_not_blamed_on_a_tilt() {
    assert_eq!(rejected("", "large-crash")["observations"], json!(["crashes"]));
}

#[test]
fn one_slow_run_among_right_answers_is_run_again() {
    has(&judge(&Desk::new(), "--count 20 --time-limit 1", "slow-once").ok(), "accepted");
}

#[test]
fn the_time_limit_counts_cpu_time_and_the_clock_stops_a_sleeper() {
    let desk = Desk::new();
    let napper = judge(&desk, "--json --count 1 --time-limit 2", "nap").json(0);
    assert!(napper["seconds"].as_f64().unwrap() < 2.0, "{napper}");
    has(&judge(&desk, "--count 1 --time-limit 0.2", "hang").exits(1), "stopped after 0.6 s");
    for habit in slow_cases(["spin-in-child", "spin"]) {
        has(&judge(&desk, "--count 1 --time-limit 0.2", habit).exits(1), "CPU time");
        let spinner = rejected("--count 1 --time-limit 0.2", habit);
        assert_eq!(spinner["verdict"], "time_limit");
        assert!(spinner["seconds"].as_f64().unwrap() > 0.0, "{spinner}");
    }
}

#[test]
fn tests_that_were_not_run_are_not_taken_for_failed() {
    let desk = Desk::new();
    judge(&desk, "--count 8 --time-limit 0.05 --summary s.csv", "hang").exits(1);
    has(&desk.read("s.csv"), "the other tests were not run (5)");
}

#[test]
fn a_program_that_rolls_no_marble_is_not_sent_to_look_at_a_direction() {
    for habit in slow_cases(["same-row", "next-to-hole"]) {
        assert_eq!(rejected("", habit)["observations"], json!(["wrong_tilt"]), "{habit}");
    }
}

#[test]
fn a_folder_of_tests_is_read_whole() {
    let with_easy = || Desk::new().with("t/1.in", ONE_MOVE).with("t/.gitignore", "secret/\n");
    for secret in slow_cases(["t/secret/2.in", "t/.hidden/2.in"]) {
        let desk = with_easy().with(secret, ELEVEN_MOVES).with("t/._1.in", b"\0\x05\x16\x07\0");
        has(&judge(&desk, "--tests t", "right").ok(), "all tests passed (2)");
        has(&desk.run("audit t").exits(1), "2 boards");
    }
    for (name, content, cause) in [
        ("t/secret/2.in", &b""[..], "no board found"),
        ("t/2.in", b"\x7fELF\0\0\0\0", "no board found"),
        ("t/more.zip", b"PK\x03\x04\0\0\0", "archive"),
        ("t/more.docx", b"PK\x03\x04\0\0\0", "damaged"),
    ] {
        let desk = with_easy().with(name, content);
        judge(&desk, "--tests t", "right").refuses(cause);
        desk.run("audit t").refuses(cause);
    }
}

#[test]
fn our_tables_and_reports_are_no_tests() {
    let desk = Desk::new().with("t/1.in", ELEVEN_MOVES).with("t/2.in", ONE_MOVE);
    desk.run("stats t -o t/boards.csv").ok();
    judge(&desk, "--tests t --summary t/marks.csv --feedback t/back", "deaf").exits(1);
    assert_eq!(files(&desk.path("t")).len(), 5);
    has(&judge(&desk, "--tests t", "right").ok(), "all tests passed (2)");
    assert_eq!(desk.run("solve t").ok(), "-1\n1\n");
    assert_eq!(desk.run("solve t/boards.csv").ok(), "-1\n1\n");
}

#[test]
fn every_source_has_a_row_or_is_named_in_the_summary() {
    let desk = Desk::new()
        .with("c/s1.py", "import sys  # thanks to s2\nimport board")
        .with("c/s2.py", "")
        .with("c/board.py", "")
        .with("c/s3.c", "#if 0\n#include \"s4.c\"\n#endif")
        .with("c/s4.c", "int main() {}")
        .with("c/.venv/a.py", "")
        .with("c/.venv/b.py", "");
    let desk = (10..30).fold(desk, |desk, number| desk.with(&format!("c/s{number}.kt"), ""));
    let ran = Ran::new(desk.command("judge c --summary m.csv").env("PATH", desk.path("")));
    let summary = ran.exits(2);
    for name in ["s1.py", "s2.py", "board.py", ".venv, ", "s10.kt", "s29.kt"] {
        has(&summary, name);
    }
    let marks = desk.read("m.csv");
    assert_eq!(marks.lines().count(), 5);
    has(&marks, "board.py.");
}

#[test]
fn feedback_replaces_only_its_own_reports_and_leaves_none_that_is_stale() {
    let desk = ["a/kim.zip", "a/lee.zip", "b/park.zip"]
        .iter()
        .fold(Desk::new(), |desk, name| desk.with(name, "PK"))
        .with("back/notes.txt", "mine");
    let reports = || Vec::from_iter(files(&desk.path("back")).into_keys());
    for class in ["b", "a"] {
        Ran::new(desk.command("judge . --feedback ../back").current_dir(desk.path(class))).exits(1);
    }
    fs::copy(desk.path("back/lee.zip.txt"), desk.path("back/kept.txt")).unwrap();
    fs::remove_file(desk.path("a/lee.zip")).unwrap();
    has(&desk.run("judge a --feedback back").stderr, "lee.zip.txt");
    assert_eq!(reports(), ["kept.txt", "kim.zip.txt", "notes.txt", "park.zip.txt"]);

    let report = desk.read("back/kim.zip.txt");
    let edits = [format!("{report}See me.\n"), format!("See me.\n{report}"), "mine".into()];
    for edited in slow_cases(edits) {
        fs::write(desk.path("back/kim.zip.txt"), &edited).unwrap();
        desk.run("judge a --feedback back").refuses("is not tiltgraph's");
        assert_eq!(desk.read("back/kim.zip.txt"), edited);
    }
}

#[test]
fn a_program_that_is_accepted_at_last_loses_its_report() {
    let desk = with_student(Desk::new(), "s").with("1.in", ONE_MOVE).with("11.in", ELEVEN_MOVES);
    let judge_on = |test: &str| desk.run(&format!("judge --tests {test} --feedback b -- ./s deaf"));
    judge_on("1.in").exits(1);
    assert_eq!(files(&desk.path("b")).len(), 1);
    judge_on("11.in").ok();
    assert_eq!(files(&desk.path("b")).len(), 0);
}

#[test]
fn an_archive_or_a_dead_link_gets_a_row_and_does_not_stop_the_class() {
    let desk = with_student(Desk::new(), "s").with("class/kim.zip", "PK");
    #[cfg(unix)]
    std::os::unix::fs::symlink("gone.c", desk.path("class/lee.c")).unwrap();
    let ran = Ran::new(desk.command("judge class --json --count 3 --program").arg("./s right"));
    let rulings = json_lines(&ran.exits(1));
    let (last, handed_in) = rulings.split_last().unwrap();
    assert_eq!(handed_in.len(), if cfg!(unix) { 2 } else { 1 });
    assert!(handed_in.iter().all(|ruling| ruling["verdict"] == "not_judged"));
    assert_eq!(last["verdict"], "accepted");
}

#[test]
fn a_class_gets_sentences_boards_and_a_report_for_each_who_is_rejected() {
    let desk = with_student(Desk::new(), "s");
    let mut command = desk.command("judge --count 60 --lang ko --summary s.csv --feedback back");
    let table = Ran::new(command.args(["--program=./s right", "--program=./s eleventh"])).exits(1);
    has(&table, "정답: -1");

    let summary = desk.read("s.csv");
    has(&summary, ",message,board,expected,got\n");
    has(&summary, "11번");
    let mut cells = summary.trim_end().rsplit(',');
    assert_eq!((cells.next(), cells.next()), (Some("11"), Some("-1")));
    assert_eq!(plain_shortest(&cells.next().unwrap().replace('/', "\n")), Some(11));

    let reports = files(&desk.path("back"));
    assert_eq!(reports.keys().collect::<Vec<_>>(), ["s eleventh.txt"]);
    has(&desk.read("back/s eleventh.txt"), "limit_too_high");
}

#[test]
fn memory_is_measured_and_a_runaway_is_stopped() {
    let ruling = judge(&Desk::new(), "--json --count 2", "hoard").json(0);
    assert!((60 << 20..100 << 20).contains(&ruling["memory"].as_u64().unwrap()), "{ruling}");
    for habit in slow_cases(["hoard-in-child", "hoard"]) {
        assert_eq!(rejected("--memory-limit 40", habit)["verdict"], "memory_limit");
    }
    run("judge --memory-limit 4TB -- x", "").refuses("MiB");
}

#[test]
fn error_text_in_cp949_is_read() {
    has(rejected("", "cp949")["stderr"].as_str().unwrap(), "배열 범위를 벗어났습니다");
}

#[test]
fn an_executable_needs_no_double_dash() {
    let name = format!("mine{}", std::env::consts::EXE_SUFFIX);
    let desk = with_student(Desk::new(), &name).with("notes.txt", "");
    has(&desk.run(&format!("judge --count 3 ./{name}")).ok(), "accepted");
    has(&desk.run(&format!("judge --count 3 {name}")).ok(), "accepted");
    desk.run(&format!("judge ./{name} eleventh")).refuses(&format!("judge -- ./{name} eleventh"));
    desk.run("judge notes.txt").refuses("no source");
    desk.run("judge absent.cpp").refuses("cannot read absent.cpp");
}

#[test]
fn a_missing_compiler_is_named_and_blames_nobody() {
    let desk = Desk::new().with("class/kim.cpp", "int main() {}").with("class/lee.kt", "");
    let ran = Ran::new(desk.command("judge class --summary marks.csv").env("PATH", desk.path("")));
    has(&ran.stderr, "install `g++`");
    has(&ran.stderr, "lee.kt");
    has(&ran.exits(2), "not judged");
    has(&desk.read("marks.csv"), "kim.cpp,not_judged,,200,,,,,`g++` is missing");
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_cp949_are_read_and_hidden_sources_are_named() {
    let desk = Desk::new().with("반/.lee.c", "");
    let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(
        b"\xb0\xad\xb0\xa8\xc2\xf9.c",
    );
    fs::write(desk.path("반").join(name), "").unwrap();
    let ran = Ran::new(desk.command("judge 반 --count 3").env("PATH", desk.path("")));
    has(&ran.stdout, "반/강감찬.c");
    has(&ran.stderr, "반/.lee.c");
    has(&ran.stderr, "to catch every known fault");
}

#[test]
fn a_table_is_not_written_over_a_source_or_the_other_table() {
    let desk = Desk::new().with("kim.py", "print(1)");
    desk.run("judge kim.py --summary kim.py").refuses("is an input");
    desk.run("judge kim.py --summary a.csv -o ./a.csv").refuses("a file each");
}

#[test]
fn a_solution_to_another_of_the_problems_is_told_so() {
    has(&judge(&Desk::new(), "--problem 13459", "right").exits(1), "--problem 13460");
    has(&judge(&Desk::new(), "", "letters").exits(1), "--problem 15644");
}

#[test]
fn each_kind_of_misbehaviour_gets_its_verdict() {
    let misbehaving = [
        ("", "flood", "wrong_answer"),
        ("--time-limit 0.2", "hang", "time_limit"),
        ("", "crash", "runtime_error"),
        ("", "deaf", "wrong_answer"),
        ("", "labelled", "wrong_answer"),
    ];
    for (options, habit, verdict) in slow_cases(misbehaving) {
        assert_eq!(rejected(options, habit)["verdict"], verdict, "{habit}");
    }
}

#[test]
fn the_report_shows_standard_error_the_solution_and_the_fix() {
    let desk = Desk::new();
    let report = judge(&desk, "--save kept", "crash").exits(1);
    for words in
        ["runtime error", "no move before the first", "The shortest solution takes 1 move", "Fix: "]
    {
        has(&report, words);
    }
    judge(&desk, "--save kept", "odd").exits(1);
    has(&desk.run("verify --strict kept").ok(), "2 right");
}

#[test]
fn several_programs_are_graded_on_the_teachers_tests() {
    let desk = Desk::new()
        .with("t/=easy.in", ONE_MOVE)
        .with("t/=easy.out", "2\n")
        .with("t/hard.in", ELEVEN_MOVES);
    let desk = with_student(desk, "s");
    let programs =
        ["--program", "./s right", "--program", "./s eleventh", "--program", "./s large-crash"];
    let ran =
        Ran::new(desk.command("judge --tests t -o marks.csv --summary class.csv").args(programs));
    has(&ran.stderr, "own answers are wrong");
    has(&ran.exits(1), "./s eleventh     wrong answer   1/2 ");
    let summary = desk.read("class.csv");
    let row: Vec<&str> = summary.lines().nth(2).unwrap().split(',').collect();
    assert_eq!(row[..4], ["./s eleventh", "wrong_answer", "1", "2"]);
    assert_eq!(row[6], "limit_too_high");
    let marks = "test,./s right,./s eleventh,./s large-crash\n'=easy,accepted,accepted,accepted\nhard,accepted,wrong_answer,runtime_error\n";
    assert_eq!(desk.read("marks.csv"), marks);
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    run("judge -- ./absent", "").refuses("cannot run `./absent`");
}

#[cfg(windows)]
#[test]
fn children_are_stopped_with_their_program() {
    use std::os::windows::fs::OpenOptionsExt;

    for (options, habit, status) in [("", "litter", 0), ("--time-limit 1", "litter-and-hang", 1)] {
        let desk = Desk::new();
        judge(&desk, &format!("--count 3 {options}"), habit).exits(status);
        // Each child holds this file open while it lives, and is given a moment to die.
        let is_free = || fs::File::options().read(true).share_mode(0).open(desk.path("children"));
        let wait = |_: &_| std::thread::sleep(std::time::Duration::from_millis(100));
        assert!((0..100).any(|_| is_free().inspect_err(wait).is_ok()), "{habit}");
        assert!(!desk.read("children").is_empty());
    }
}

#[cfg(target_os = "linux")]
mod leftovers {
    use super::*;

    #[track_caller]
    fn assert_all_gone(desk: &Desk) {
        let children = desk.read("children");
        assert!(!children.is_empty());
        assert_eq!(children.lines().find(|id| Path::new("/proc").join(id).exists()), None);
    }

    #[test]
    fn children_are_killed_even_if_they_leave_the_group() {
        let desk = Desk::new();
        judge(&desk, "--count 30", "litter").ok();
        assert_all_gone(&desk);
    }

    #[test]
    fn a_hangup_that_was_ignored_stays_ignored() {
        let desk = Desk::new().with("children", "");
        let mut command = Command::new("nohup");
        command.arg(tiltgraph()).args(["judge", "--time-limit", "0.3", "--"]);
        command.arg(&*STUDENT).arg("litter-and-hang").current_dir(desk.path(""));
        assert_eq!(signalled(&desk, &mut command, "HUP"), Some(1));
    }

    /// Its exit status, if it gets the signal once it has started a program.
    fn signalled(desk: &Desk, command: &mut Command, signal: &str) -> Option<i32> {
        let mut judge = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        while desk.read("children").lines().count() < 2 && judge.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", judge.id())])
            .status()
            .unwrap();
        judge.wait().unwrap().code()
    }

    #[test]
    fn an_interrupt_leaves_nothing_running_and_keeps_the_finished_rows() {
        let desk = with_student(Desk::new(), "s").with("children", "");
        let mut command = Command::new(tiltgraph());
        command
            .args(["judge", "--count=3", "--summary=marks.csv", "--program=./s right", "--"])
            .arg(&*STUDENT)
            .arg("litter-and-hang")
            .current_dir(desk.path(""));
        assert_eq!(signalled(&desk, &mut command, "TERM"), Some(130));
        assert_all_gone(&desk);
        has(&desk.read("marks.csv"), "./s right,accepted,3,3,");
    }
}
