use std::process::Command;
use std::sync::LazyLock;

use serde_json::json;

use crate::*;

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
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
});

fn judge(desk: &Desk, options: &str, habit: &str) -> Ran {
    Ran::new(desk.command(&format!("judge {options} --")).arg(&*STUDENT).arg(habit))
}

fn rejected(options: &str, habit: &str) -> Value {
    judge(&Desk::new(), &format!("--json {options}"), habit).json(1)
}

#[test]
fn a_right_program_is_accepted_however_it_spaces_its_answer() {
    for (options, habit) in
        [("", "right"), ("", "windows"), ("--count 4", "chatty"), ("--problem 15644", "letters")]
    {
        let ruling = judge(&Desk::new(), &format!("--json {options}"), habit).json(0);
        assert_eq!(ruling["verdict"], "accepted");
        assert_eq!((&ruling["counterexample"], &ruling["diagnosis"]), (&Value::Null, &json!([])));
    }
}

#[test]
fn a_known_fault_is_named_with_a_true_counterexample() {
    for (options, habit, fault) in [
        ("", "eleventh", "limit_too_high"),
        ("", "break", "loss_skips_tilts"),
        ("", "swap-up", "marbles_swap_up"),
        ("", "two-grids", "visited_separately"),
        ("", "crash", "first_win_crashes"),
        ("--problem 15653", "right", "limit_of_ten_kept"),
        ("--problem 15644", "backwards", "letters_reversed"),
    ] {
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
    assert_eq!(rejected("--threads 1", "odd"), ruling);
}

#[test]
fn a_solution_to_another_of_the_problems_is_told_so() {
    has(&judge(&Desk::new(), "--problem 13459", "right").exits(1), "--problem 13460");
    has(&judge(&Desk::new(), "", "letters").exits(1), "--problem 15644");
}

#[test]
fn each_kind_of_misbehaviour_gets_its_verdict() {
    for (options, habit, verdict) in [
        ("--time-limit 0.2", "hang", "time_limit"),
        ("", "crash", "runtime_error"),
        ("", "flood", "wrong_answer"),
        ("", "deaf", "wrong_answer"),
        ("", "labelled", "wrong_answer"),
    ] {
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
    judge(&desk, "--save kept", "eleventh").exits(1);
    has(&desk.run("verify --strict kept").ok(), "2 right");
}

#[test]
fn several_programs_are_graded_on_the_teachers_tests() {
    let desk = Desk::new()
        .with("t/=easy.in", ONE_MOVE)
        .with("t/=easy.out", "2\n")
        .with("t/hard.in", ELEVEN_MOVES);
    fs::hard_link(&*STUDENT, desk.path("s"))
        .or_else(|_| fs::copy(&*STUDENT, desk.path("s")).map(drop))
        .unwrap();
    let programs =
        ["--program", "./s right", "--program", "./s eleventh", "--program", "./s crash"];
    let ran = Ran::new(desk.command("judge --tests t -o marks.csv").args(programs));
    has(&ran.stderr, "own answers are wrong");
    has(&ran.exits(1), "passed  2/2        1/2           1/2");
    let marks = "test,./s right,./s eleventh,./s crash\n'=easy,accepted,accepted,runtime_error\nhard,accepted,wrong_answer,accepted\n";
    assert_eq!(desk.read("marks.csv"), marks);
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    run("judge -- ./absent", "").refuses("cannot run `./absent`");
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
    fn ctrl_c_leaves_nothing_running() {
        let desk = Desk::new().with("children", "");
        let mut command = Command::new(env!("CARGO_BIN_EXE_tiltgraph"));
        command
            .args(["judge", "--"])
            .arg(&*STUDENT)
            .arg("litter-and-hang")
            .current_dir(desk.path(""));
        let mut judge = command.spawn().unwrap();
        while desk.read("children").lines().count() < 2 && judge.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_all_gone(&desk);
    }
}
