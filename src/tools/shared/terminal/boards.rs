//! Boards in coloured characters.

use anstyle::Style;
use itertools::{EitherOrBoth, Itertools};
use unicode_width::UnicodeWidthStr;

use super::style::{BAD, BLUE, FAINT, GOOD, NOTABLE, STRONG, WIDTH, paint};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Layout, Limit, Outcome, Playthrough, State};
use crate::text::{Caption, Lang, Say};

/// The rows of a board in colour, with `*` on the `marked` floor, which must be sorted.
fn rows(layout: &Layout, state: State, marked: &[Cell], gap: &str) -> Vec<String> {
    let symbol = |cell: Cell| match cell {
        _ if cell == state.blue => paint(BLUE, 'B'),
        _ if cell == state.red => paint(BAD, 'R'),
        _ if cell == layout.hole() => paint(GOOD, 'O'),
        _ if layout.is_wall(cell) => "#".into(),
        _ if marked.binary_search(&cell).is_ok() => paint(NOTABLE, '*'),
        _ => paint(FAINT, '.'),
    };
    let symbols: Vec<String> = layout.size().cells().map(symbol).collect();
    symbols.chunks(layout.size().columns.into()).map(|row| row.join(gap)).collect()
}

/// A board with the last digit of each row's and column's number.
pub(crate) fn ruled_board(board: &Board, marked: &[Cell]) -> String {
    let ruler: Vec<String> =
        (0..board.size().columns).map(|column| (column % 10).to_string()).collect();
    let rows = rows(board.layout(), board.start(), marked, " ").into_iter().enumerate();
    let lines =
        rows.map(|(number, row)| format!("{} {row}\n", paint(FAINT, format_args!("{number:>3}"))));
    format!("    {}\n", paint(FAINT, ruler.join(" "))) + &lines.collect::<String>()
}

/// Two blocks of lines side by side, or one under the other if that would be too wide.
pub(crate) fn abreast(left: &str, right: &str) -> String {
    let width = |line: &str| anstream::adapter::strip_str(line).to_string().width();
    let widest = |block: &str| block.lines().map(width).max().unwrap_or(0);
    let indent = widest(left) + 2;
    if indent + widest(right) > WIDTH {
        return [left, right].iter().dedup().join("\n");
    }
    let line = |pair: EitherOrBoth<&str>| {
        let (left, right) = pair.or_default();
        format!("{left}{}{right}", " ".repeat(indent - width(left))).trim_end().to_owned() + "\n"
    };
    left.lines().zip_longest(right.lines()).map(line).collect()
}

/// A label, its colour, and where the marbles stand.
type Frame = (String, Style, State);

fn after(roll: &Roll, number: &str, is_in_time: bool) -> Frame {
    let style = match roll.outcome {
        Outcome::Win if is_in_time => GOOD,
        Outcome::Win => NOTABLE,
        Outcome::Loss => BAD,
        Outcome::Move(_) => STRONG,
        Outcome::Still => FAINT,
    };
    (format!("{number}{} {}", roll.tilt.arrow(), roll.tilt), style, roll.to)
}

/// The board after each step.
pub(crate) fn steps(
    board: &Board,
    play: &Playthrough,
    limit: Limit,
    lang: Lang,
) -> impl Iterator<Item = String> {
    let frames = (1..)
        .zip(&play.rolls)
        .map(|(step, roll)| after(roll, &format!("{step}. "), step <= limit.most()));
    let start = (Caption::Start.say(lang), FAINT, board.start());
    side_by_side(board, [start].into_iter().chain(frames).collect())
}

/// The board before one step, and after it.
pub(crate) fn one_step(
    board: &Board,
    step: usize,
    roll: &Roll,
    limit: Limit,
    lang: Lang,
) -> impl Iterator<Item = String> {
    let before = (lang.pick("before", "이동 전").into(), FAINT, roll.from);
    side_by_side(
        board,
        vec![before, after(roll, &format!("{step}. "), step as u32 <= limit.most())],
    )
}

/// The board, and what each of some tilts makes of it.
pub(crate) fn outcomes(
    board: &Board,
    label: String,
    rolls: &[Roll],
) -> impl Iterator<Item = String> {
    let frames = rolls.iter().map(|roll| after(roll, "", true));
    side_by_side(board, [(label, FAINT, board.start())].into_iter().chain(frames).collect())
}

/// Sets the frames side by side, and yields the text of one row of boards at a time.
fn side_by_side(board: &Board, frames: Vec<Frame>) -> impl Iterator<Item = String> {
    let columns = usize::from(board.size().columns);
    let pitch = frames.iter().map(|(label, ..)| label.width()).fold(columns, usize::max) + 3;

    let in_band = ((WIDTH + 3) / pitch).max(1);
    (0..frames.len()).step_by(in_band).map(move |first| {
        let band = &frames[first..frames.len().min(first + in_band)];
        let labels: String = band
            .iter()
            .map(|(label, style, _)| paint(*style, label) + &" ".repeat(pitch - label.width()))
            .collect();
        let mut out = format!("{}\n", labels.trim_end());
        let boards: Vec<_> =
            band.iter().map(|&(_, _, state)| rows(board.layout(), state, &[], "")).collect();
        for row in 0..usize::from(board.size().rows) {
            let parts: Vec<&str> = boards.iter().map(|rows| rows[row].as_str()).collect();
            out += &(parts.join(&" ".repeat(pitch - columns)) + "\n");
        }
        out + "\n"
    })
}
