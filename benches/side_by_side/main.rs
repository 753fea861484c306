//! Times the command beside a plain baseline that must give the same result: `cargo bench`

mod plain;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use plain::Grid;

const RUNS: usize = 5;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let tiltgraph = |arguments: &str| run(folder.path(), arguments);
    let read = |name: &str| Grid::parse_all(&fs::read_to_string(folder.path().join(name)).unwrap());
    let field = |json: String, name: &str| {
        serde_json::from_str::<serde_json::Value>(&json).unwrap()[name].to_string()
    };

    tiltgraph("generate --size 10x10 --count 100000 -o many.in");
    let answer = |grid: &Grid| format!("{}\n", grid.search(10, true).0.map_or(-1, i64::from));
    compare(
        "solve, 100,000 boards",
        || tiltgraph("solve many.in"),
        || read("many.in").iter().map(answer).collect(),
    );

    tiltgraph("generate --size 100x100 --states 1000000.. -o large.in");
    let states = || read("large.in")[0].search(u32::MAX, false).1.to_string();
    compare(
        "stats, 100x100 (the baseline only counts)",
        || field(tiltgraph("stats large.in"), "states"),
        states,
    );

    let census = || field(tiltgraph("census 6x6 --json"), "unsolvable");
    compare("census 6x6", census, || plain::unsolvable(6, 6).to_string());
}

fn run(folder: &Path, arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_tiltgraph"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs alternate, so that a busy moment slows both.
fn compare(work: &str, ours: impl Fn() -> String, baseline: impl Fn() -> String) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..RUNS {
        let [ours, baseline] =
            [(0, &ours as &dyn Fn() -> String), (1, &baseline)].map(|(side, run)| {
                let start = Instant::now();
                let result = run();
                times[side].push(start.elapsed());
                result
            });
        assert!(ours == baseline, "{work}: the results differ");
    }
    let [ours, baseline] = times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    println!("{work}: {ours:.1?} against {baseline:.1?}, {:.1}x", baseline.div_duration_f64(ours));
}
