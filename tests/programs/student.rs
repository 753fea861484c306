//! A student's solution, which goes wrong in the way that its first argument names. It shares no
//! code with tiltgraph's catalogue of faults.

use std::collections::{HashSet, VecDeque};
use std::io::Write;
use std::process::Command;
use std::time::Duration;

type Place = (usize, usize);

const WAYS: [(char, isize, isize); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];
/// 배열 범위를 벗어났습니다, in CP949.
const OUT_OF_RANGE: &[u8] =
    b"\xb9\xe8\xbf\xad \xb9\xfc\xc0\xa7\xb8\xa6 \xb9\xfe\xbe\xee\xb3\xb5\xbd\xc0\xb4\xcf\xb4\xd9";

/// Where a lone marble stops, and how far it rolls.
fn roll(grid: &[&[u8]], (mut row, mut column): Place, down: isize, right: isize) -> (Place, u32) {
    let mut distance = 0;
    while grid[row][column] != b'O'
        && grid[row.wrapping_add_signed(down)][column.wrapping_add_signed(right)] != b'#'
    {
        (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        distance += 1;
    }
    ((row, column), distance)
}

fn solve(grid: &[&[u8]], habit: &str) -> Option<String> {
    let find = |mark| {
        (0..)
            .zip(grid)
            .find_map(|(row, cells)| Some((row, cells.iter().position(|&cell| cell == mark)?)))
    };
    let start = (find(b'R')?, find(b'B')?);
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, String::new())]);
    while let Some(((red, blue), route)) = queue.pop_front() {
        if route.len() >= if habit.ends_with("eleventh") { 11 } else { 10 } {
            break;
        }
        for (letter, down, right) in WAYS {
            let ((mut red, red_rolled), (mut blue, blue_rolled)) =
                (roll(grid, red, down, right), roll(grid, blue, down, right));
            match (grid[red.0][red.1], grid[blue.0][blue.1]) {
                (_, b'O') if habit == "break" => break,
                (_, b'O') => continue,
                (b'O', _) => return Some(format!("{route}{letter}")),
                _ => {}
            }
            if red == blue {
                let red_is_behind =
                    (red_rolled > blue_rolled) != (habit == "swap-up" && letter == 'U');
                let behind = if red_is_behind { &mut red } else { &mut blue };
                *behind =
                    (behind.0.wrapping_add_signed(-down), behind.1.wrapping_add_signed(-right));
            }
            let is_known = habit == "two-grids"
                && seen.iter().any(|old| old.0 == red)
                && seen.iter().any(|old| old.1 == blue);
            if !is_known && seen.insert((red, blue)) {
                queue.push_back(((red, blue), format!("{route}{letter}")));
            }
        }
    }
    None
}

/// Starts a child that outlives this program, and notes its id in a file, which the child holds.
fn leave_child(command: &mut Command) -> std::io::Result<()> {
    let mut children = std::fs::File::options().create(true).append(true).open("children")?;
    let id = command.arg("hang").stderr(children.try_clone()?).spawn()?.id();
    children.write_all(format!("{id}\n").as_bytes())
}

fn main() -> std::io::Result<()> {
    let habit = std::env::args().nth(1).unwrap_or_default();
    if habit.starts_with("litter") {
        let itself = std::env::current_exe()?;
        leave_child(&mut Command::new(&itself))?;
        #[cfg(unix)]
        leave_child(std::os::unix::process::CommandExt::process_group(
            &mut Command::new(itself),
            0,
        ))?;
    }
    match habit.as_str() {
        "hang" | "litter-and-hang" => std::thread::sleep(Duration::from_secs(600)),
        "nap" => std::thread::sleep(Duration::from_millis(2200)),
        "spin" => loop {
            std::hint::spin_loop();
        },
        "flood" => loop {
            std::io::stdout().write_all(&[b'1'; 4096])?;
        },
        "deaf" => return writeln!(std::io::stdout(), "-1"),
        "chatty" => eprint!("{}", "thinking\n".repeat(300_000)),
        "hoard" => {
            let hoard = std::hint::black_box(vec![1_u8; 64 << 20]);
            std::thread::sleep(Duration::from_millis(300));
            drop(hoard);
        }
        "hoard-in-child" | "spin-in-child" => {
            let child = habit.trim_end_matches("-in-child");
            return Command::new(std::env::current_exe()?).arg(child).status().map(drop);
        }
        "every-third" => {
            let mut runs = std::fs::File::options().create(true).append(true).open("runs")?;
            runs.write_all(b".")?;
            if runs.metadata()?.len().is_multiple_of(3) {
                return writeln!(std::io::stdout(), "0");
            }
        }
        "slow-once" if std::fs::File::create_new("was-slow").is_ok() => {
            std::thread::sleep(Duration::from_secs(600));
        }
        "cp949" => {
            std::io::stderr().write_all(OUT_OF_RANGE)?;
            std::process::exit(1);
        }
        _ => {}
    }

    let input = std::io::read_to_string(std::io::stdin())?;
    let grid: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let route = solve(&grid, &habit);
    let moves = route.as_ref().map_or(-1, |route| route.len() as i32);
    let one_if = |is_so: fn(&str) -> bool| if input.lines().any(is_so) { 1 } else { -1 };
    match habit.as_str() {
        "same-row" => println!("{}", one_if(|row| row.contains('R') && row.contains('O'))),
        "next-to-hole" => println!("{}", one_if(|row| row.contains("RO") || row.contains("OR"))),
        "crash" if moves == 1 => panic!("no move before the first"),
        "odd" if grid.len() > 5 && moves > 0 => println!("{}", moves + 20),
        "windows" => print!("{moves} \r\n\r\n"),
        "labelled" => println!("answer: {moves}"),
        "debug-eleventh" => println!("{} rows\n{moves}", grid.len()),
        "unfinished" => println!("{input}None"),
        "large-crash" if grid.len() > 3 => panic!("out of range"),
        "stub" => println!("None"),
        "letters" => println!("{moves}\n{}", route.unwrap_or_default()),
        "backwards" => {
            println!("{moves}\n{}", route.unwrap_or_default().chars().rev().collect::<String>())
        }
        _ => println!("{moves}"),
    }
    Ok(())
}
