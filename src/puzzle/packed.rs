//! The rules for boards of up to 10x10, whose inside fits in eight words of eight bytes.
//!
//! This is the table of [`super::rules`], filled a whole row at a time: a small board has so few
//! states that filling it cell by cell takes longer than the search.

use std::hint::select_unpredictable;

use super::{Board, Cell, Tilt};

const SIDE: usize = 8;
/// A one in each byte.
const ONES: u64 = u64::from_le_bytes([1; SIDE]);
/// Each byte holds its own column.
const COLUMNS: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);

/// For each tilt, how one step against it changes a [`Spot`].
static STEP_BACK: [i8; 4] = [-8, 1, -1, 8];

/// A cell inside the border: eight times its row there, plus its column.
pub(crate) type Spot = u8;

#[derive(Debug)]
pub(crate) struct Packed {
    /// Where a lone marble ends, by tilt, row and column: against a wall, or in the hole.
    stops: [[[Spot; SIDE]; SIDE]; 4],
    pub hole: Spot,
    pub red: Spot,
    pub blue: Spot,
}

impl Packed {
    pub const SPOTS: usize = SIDE * SIDE;

    /// Packs a board; `None` if it is larger than 10x10.
    #[inline]
    pub fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        let start = board.start();
        let hole = spot(board.hole());
        if usize::from(size.longer_side()) > SIDE + 2 {
            return None;
        }
        let walls = wall_rows(board);
        let is_hole = |row: usize| u64::from(row == usize::from(hole) / SIDE) << (hole % 8 * 8);
        let first_spot = |row: usize| ONES * (SIDE * row) as u64;

        let mut stops = [[0; SIDE]; 4];
        let [down, left, right, up] = &mut stops;
        // A marble stays where `halts` has a one, and elsewhere ends as it would from `onward`.
        let along_column = |row: usize, ahead: Option<&u64>, onward: u64| {
            let halts = (ahead.unwrap_or(&ONES) | is_hole(row)) * 0xff;
            (first_spot(row) + COLUMNS) & halts | onward & !halts
        };
        let (mut above, mut below) = (0, 0);
        for (row, from_bottom) in (0..SIDE).zip((0..SIDE).rev()) {
            let walls_above = row.checked_sub(1).map(|above| &walls[above]);
            above = along_column(row, walls_above, above);
            below = along_column(from_bottom, walls.get(from_bottom + 1), below);
            (up[row], down[from_bottom]) = (above, below);

            left[row] = LEFTWARD[as_bits(walls[row] << 8 | is_hole(row))] + first_spot(row);
            right[row] = RIGHTWARD[as_bits(walls[row] >> 8 | is_hole(row))] + first_spot(row);
        }
        let stops = stops.map(|rows| rows.map(u64::to_le_bytes));
        Some(Self { stops, hole, red: spot(start.red), blue: spot(start.blue) })
    }

    /// Where red and blue end. A marble that falls ends on the hole, and both may.
    #[inline(always)]
    pub fn tilt(&self, red: Spot, blue: Spot, tilt: Tilt) -> (Spot, Spot) {
        let stops = self.stops[tilt as usize].as_flattened();
        let stop = |spot: Spot| stops[usize::from(spot) % Self::SPOTS];
        let (red_stop, blue_stop) = (stop(red), stop(blue));
        if red_stop != blue_stop || red_stop == self.hole {
            return (red_stop, blue_stop);
        }
        // Both marbles are bound for one spot, so the follower stops a step short.
        let back = STEP_BACK[tilt as usize];
        let short = red_stop.wrapping_add_signed(back);
        let red_leads = (red > blue) == (back < 0);
        select_unpredictable(red_leads, (red_stop, short), (short, blue_stop))
    }
}

fn spot(cell: Cell) -> Spot {
    ((cell.row - 1) * SIDE as u16 + cell.column - 1) as Spot
}

/// A byte for each cell inside the border, 1 for a wall. A smaller board is padded with walls.
#[inline(always)]
fn wall_rows(board: &Board) -> [u64; SIDE] {
    let walls = board.layout().walls();
    let width = usize::from(board.size().columns);
    let mut rows = [ONES; SIDE];
    for (word, row) in rows.iter_mut().zip(walls.chunks_exact(width).skip(1)) {
        let mut cells = [true; SIDE];
        match row[1..].first_chunk() {
            Some(&whole) => cells = whole,
            None => cells[..width - 1].copy_from_slice(&row[1..]),
        }
        *word = u64::from_le_bytes(cells.map(u8::from));
    }
    rows
}

/// Eight bytes of 0 or 1 as eight bits. The product gathers them in its top byte.
fn as_bits(bytes: u64) -> usize {
    (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

/// For each bit set of columns where a marble halts, the column where it ends from each start.
static LEFTWARD: [u64; 256] = row_stops(-1);
static RIGHTWARD: [u64; 256] = row_stops(1);

const fn row_stops(step: isize) -> [u64; 256] {
    let mut table = [0; 256];
    let mut entry = 0;
    while entry < 256 * SIDE {
        let halts = entry / SIDE;
        let from = entry % SIDE;
        let mut column = from;
        while halts >> column & 1 == 0 && column.wrapping_add_signed(step) < SIDE {
            column = column.wrapping_add_signed(step);
        }
        table[halts] |= (column as u64) << (8 * from);
        entry += 1;
    }
    table
}
