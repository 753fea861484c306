use std::io;
use std::process::ExitStatus;

use rayon::prelude::*;

use super::faults::fault::Fault;
use super::faults::quirks::{Habits, RIGHT};
use super::faults::solver::Solver;
use super::running::process::{Exit, Run};
use super::running::program::Contestant;
use super::running::usage::Usage;
use super::{Judge, Ruling, Suite};
use crate::puzzle::{Board, Problem, Question, Tilt};
use crate::testing::{board, sized};

/// A known fault, entered as if it were a program.
struct Model(Fault, Habits, Question);

impl Contestant for Model {
    fn run(&self, board: &Board, _: &dyn Fn() -> bool) -> io::Result<Run> {
        let answer = self.0.answer(self.1, board, self.2);
        let status = if answer.is_some() { ExitStatus::default() } else { crash() };
        let stdout = answer.map(|answer| answer.to_string()).unwrap_or_default();
        let (stderr_tail, usage) = (String::new(), Usage::default());
        Ok(Run {
            exit: Exit::Ended(status),
            stdout: stdout.into(),
            stderr_tail,
            usage,
            read_input: true,
        })
    }
}

fn names(ruling: &Ruling) -> Vec<String> {
    ruling.faults().iter().map(|fault| fault.name()).collect()
}

fn crash() -> ExitStatus {
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;
    ExitStatus::from_raw(11)
}

#[test]
fn with_no_quirk_the_solver_is_right() {
    for case in Suite::new(Problem::Fewest.into()).generated(400, 7) {
        assert_eq!(
            Solver::new(&RIGHT, &Tilt::ALL, Habits::USUAL, &case.board).solve(10),
            case.truth.solution
        );
    }
}

#[test]
fn faults_print_what_real_solutions_were_seen_to_print() {
    for (name, rows, printed) in [
        ("limit_too_high", "######/##...#/##..O#/#B..##/#R#.##/######", Some(11)),
        ("goal_before_limit", "######/###O.#/#....#/##...#/#RB###/######", Some(11)),
        ("visited_separately", "######/#BR.##/#O#..#/#.#.##/######", Some(-1)),
        ("loss_ends_search", "###/#R#/#O#/#B#/###", Some(-1)),
        ("loss_skips_tilts", "###/#R#/#O#/#B#/###", Some(-1)),
        ("marbles_swap_up", "####/#.O#/#.B#/#.R#/####", Some(3)),
        ("hole_overwritten", "#######/#.RBO.#/#######", Some(3)),
        ("first_win_crashes", "###/#B#/#O#/#R#/###", None),
        ("red_first_wins", "#####/#ORB#/#####", Some(1)),
        ("red_through_blue_vertical", "####/#R##/#.O#/#B##/####", Some(-1)),
        ("limit_after_tilts", "######/#O####/#..BR#/#..#.#/#...##/#....#/######", Some(11)),
        ("red_trail_blocks", "#####/###B#/##O##/#...#/#R.##/#####", Some(-1)),
        ("blue_takes_reds_cell_left", "#####/###B#/##O##/#..##/#R###/#####", Some(2)),
        ("red_start_blocks", "#####/#R.##/#.B##/#..O#/#####", Some(5)),
        ("hole_erased", "######/###..#/###..#/###O.#/#R#B.#/#....#/#....#/######", Some(4)),
        ("hole_unseen", "####/#B##/#RO#/####", Some(-1)),
        ("blue_fall_forgotten", "######/#OB..#/####R#/######", Some(3)),
        ("blue_ignored", "#####/#OBR#/#####", Some(1)),
    ] {
        let fault = Fault::all().find(|fault| fault.name() == name).unwrap();
        let prints = |habits| {
            fault.answer(habits, &board(rows), Problem::Fewest.into()).map(|answer| answer.number)
        };
        assert!(Habits::orders().any(|habits| prints(habits) == printed), "{name}");
    }
}

#[test]
fn every_fault_is_caught_by_the_suite_and_diagnosed_as_itself() {
    for (turn, &problem) in sized(&[Problem::Fewest][..], Problem::ALL).iter().enumerate() {
        let suite = Suite::new(problem.into());
        let judge = Judge { tests: &suite.cases, suite: &suite, runs_all: false };
        let is_harmless = |name: &str| match name {
            "limit_of_ten_kept" | "depth_capped" => problem != Problem::Unlimited,
            _ if name.contains("limit") => problem == Problem::Unlimited,
            _ => name.starts_with("letters") && problem != Problem::Route,
        };
        let models: Vec<_> =
            Fault::all().zip(Habits::orders().collect::<Vec<_>>().into_iter().cycle()).collect();
        models.into_par_iter().enumerate().for_each(|(place, (fault, habits))| {
            let name = fault.name();
            assert_eq!(
                fault.is_caught_by(&suite.cases),
                !is_harmless(&name),
                "{name} under {problem}"
            );
            // Diagnosis is slow, so the other problems split the common faults between them.
            let is_due = problem == Problem::Fewest
                || place % Problem::ALL.len() == turn
                || ["limit", "depth_capped", "letters"].iter().any(|part| name.contains(part));
            let is_sampled = place.is_multiple_of(sized(80, 1));
            // A program that never wins prints the same on every board, and is told that first.
            if is_due && is_sampled && !is_harmless(&name) && name != "hole_unseen" {
                let ruling = judge.rule_on(&Model(fault, habits, problem.into()), || {}).unwrap();
                assert_eq!(names(&ruling), [name], "under {problem}");
            }
        });
    }
}

#[test]
fn leaving_the_start_unmarked_does_not_pass_for_another_fault() {
    let suite = Suite::new(Problem::Fewest.into());
    let fault = Fault::all().find(|fault| fault.name() == "visited_red_only").unwrap();
    let model = Model(fault, Habits { marks_start: false, ..Habits::USUAL }, suite.question);
    let ruling = Judge { tests: &suite.cases, suite: &suite, runs_all: false }
        .rule_on(&model, || {})
        .unwrap();
    assert_eq!(names(&ruling), ["visited_red_only"]);
}
