//! A family of boards whose answers grow with the fourth power of the side. `docs/findings.md` has
//! the proof.
//!
//! Each marble has a closed corridor that only turns right, so that `RDLU` takes it one coil on. The
//! marbles move in lockstep, and can win only by leaving their loops in the same move.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::confirm::confirm;
use crate::puzzle::{Board, Cell, Layout, Size, State};

/// The columns at the left: the shaft that both exits open on, the way up that closes a loop, and
/// the start of every strip.
const SHAFT: u16 = 2;
const CLOSING: u16 = 4;
const STRIP_START: u16 = 6;
const HOLE: Cell = Cell { row: 2, column: 3 };
const FIRST_ROW: u16 = 3;
/// The rows that a strip takes, and the columns that a short coil does.
const STRIP: u16 = 7;
const COIL: u16 = 3;
/// The rows and columns that hold no strip and no short coil.
const SPARE: Size = Size { rows: 4, columns: 13 };
/// How many coils under its most a loop may have. Coprime numbers lie far closer than this.
const MOST_DROPPED: u16 = 12;

/// The smallest sizes that hold such a board, either way round.
#[allow(dead_code, reason = "only the command uses it")]
pub(crate) const SMALLEST: [Size; 2] =
    [Size { rows: 18, columns: 16 }, Size { rows: 25, columns: 13 }];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Gears {
    /// The size of the board before it is turned.
    size: Size,
    is_turned: bool,
    /// Blue's loop, which lies above red's.
    blue: Loop,
    red: Loop,
}

#[derive(Debug, Clone, Copy)]
struct Loop {
    top: u16,
    strips: u16,
    coils: u16,
}

#[allow(dead_code, reason = "only the command makes gear boards")]
impl Gears {
    /// The gears with the longest answer that fit in `size`.
    pub fn longest(size: Size) -> Option<Self> {
        let turned = Size { rows: size.columns, columns: size.rows };
        Self::all(turned, true).chain(Self::all(size, false)).max_by_key(|gears| gears.moves())
    }

    fn all(size: Size, is_turned: bool) -> impl Iterator<Item = Self> {
        let strips = size.rows.saturating_sub(SPARE.rows) / STRIP;
        let short_coils = size.columns.checked_sub(SPARE.columns).map(|columns| columns / COIL);
        let loops = move |top, strips: u16| {
            // Every strip ends in one long coil, and holds as many short ones as are wanted.
            let most = short_coils.map_or(0, |short_coils| strips * (short_coils + 1));
            (strips.max(most.saturating_sub(MOST_DROPPED))..=most).map(move |coils| Loop {
                top,
                strips,
                coils,
            })
        };
        let splits = (1..strips)
            .flat_map(move |upper| (1..=strips - upper).map(move |lower| (upper, lower)));
        let pairs = splits.flat_map(move |(upper, lower)| {
            loops(FIRST_ROW, upper).cartesian_product(loops(FIRST_ROW + STRIP * upper, lower))
        });
        let mesh = |(blue, red): &(Loop, Loop)| {
            blue.coils != red.coils && are_coprime(blue.coils, red.coils)
        };
        pairs.filter(mesh).map(move |(blue, red)| Self { size, is_turned, blue, red })
    }

    /// The numbers of coils in the two loops, the smaller first.
    fn coils(self) -> (u32, u32) {
        let (blue, red) = (u32::from(self.blue.coils), u32::from(self.red.coils));
        (blue.min(red), blue.max(red))
    }

    pub fn moves(self) -> u32 {
        let (fewer, more) = self.coils();
        4 * fewer * (more - 1) + 2
    }

    pub fn board(self) -> Board {
        let board = self.unconfirmed();
        confirm(&board, Some(self.moves()));
        board
    }

    fn unconfirmed(self) -> Board {
        let [blue, red] = [self.blue, self.red].map(|corridor| corridor.corners(self.size.columns));
        let bottom = self.red.top + STRIP * self.red.strips - 1;
        let cell = |row, column| Cell { row, column };
        // A marble that comes down the shaft alone is caught in the pocket at either end.
        let shaft = [(1, SHAFT, bottom, SHAFT), (1, 1, 1, 5), (bottom, 1, bottom, 3)];
        let shaft = shaft
            .map(|(row, column, to_row, to_column)| (cell(row, column), cell(to_row, to_column)));
        let exits = [blue[0], red[0]].map(|gate| (gate, cell(gate.row, SHAFT)));
        let coils = [&blue, &red]
            .into_iter()
            .flat_map(|corners| corners.iter().copied().circular_tuple_windows());
        let floor: FxHashSet<Cell> =
            shaft.into_iter().chain(exits).chain(coils).flat_map(line).collect();

        // From any earlier start, both marbles could back out of their loops together.
        let past_gates = 4 * self.coils().0 as usize + 1;
        let start = State { red: red[past_gates % red.len()], blue: blue[past_gates % blue.len()] };
        let layout = Layout::new(self.size, HOLE, |cell| !floor.contains(&cell));
        let board = Board::on(layout, start).expect("corners are floor");
        if self.is_turned { board.rotated() } else { board }
    }
}

impl Loop {
    /// The cells where the loop's marble rests, from the gate on: four corners a coil.
    fn corners(self, columns: u16) -> Vec<Cell> {
        let cell = |row, column| Cell { row, column };
        // The first strip is entered from the gate, so it needs no way back beneath it.
        let top_of = |strip: u16| self.top + (STRIP * strip).saturating_sub(2);
        let mut corners = vec![cell(self.top, CLOSING)];
        for strip in 0..self.strips {
            let top = top_of(strip);
            // Runs to the right overlap, so they take turns on two rows.
            let row_of = |coil: u16| top + 2 * (coil % 2);
            let short_coils = (self.coils + strip) / self.strips - 1;
            for coil in 0..short_coils {
                let next = STRIP_START + COIL * (coil + 1);
                corners.extend([
                    cell(row_of(coil), next + 1),
                    cell(top + 3, next + 1),
                    cell(top + 3, next),
                    cell(row_of(coil + 1), next),
                ]);
            }
            // The long coil goes down past the next strip, back beneath it, and up to its start.
            // The ways down overlap too, and take turns on two columns.
            let down = columns - 4 + 2 * (strip % 2);
            let (back, next) = match strip + 1 {
                next if next < self.strips => (top_of(next) + 5, cell(top_of(next), STRIP_START)),
                _ => (self.top + STRIP * self.strips - 2, corners[0]),
            };
            corners.extend([
                cell(row_of(short_coils), down),
                cell(back, down),
                cell(back, next.column),
                next,
            ]);
        }
        corners.pop();
        corners
    }
}

fn line((from, to): (Cell, Cell)) -> impl Iterator<Item = Cell> {
    let span = |one: u16, other: u16| one.min(other)..=one.max(other);
    span(from.row, to.row)
        .cartesian_product(span(from.column, to.column))
        .map(|(row, column)| Cell { row, column })
}

fn are_coprime(one: u16, other: u16) -> bool {
    if other == 0 { one == 1 } else { are_coprime(other, one % other) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formula_is_what_the_solver_finds_at_every_size_that_holds_a_board() {
        let sides = (3..=34).chain([39, 46, 53]);
        for (rows, columns) in sides.clone().cartesian_product(sides) {
            let size = Size { rows, columns };
            let holds = |least: &Size| {
                (rows >= least.rows && columns >= least.columns)
                    || (rows >= least.columns && columns >= least.rows)
            };
            assert_eq!(Gears::longest(size).is_some(), SMALLEST.iter().any(holds), "{size}");
            let Some(gears) = Gears::longest(size) else { continue };
            let board = gears.unconfirmed();
            let moves = board.solve().unwrap().map(|tilts| tilts.len() as u32);
            assert_eq!((board.size(), moves), (size, Some(gears.moves())), "\n{board}");
        }
    }

    #[test]
    fn the_largest_board_needs_three_million_moves() {
        let gears = Gears::longest(Size { rows: 200, columns: 200 }).unwrap();
        assert_eq!((gears.coils(), gears.moves()), ((881, 882), 3_104_646));
        assert_eq!(gears.unconfirmed().solve().unwrap().unwrap().len(), 3_104_646);
    }
}
