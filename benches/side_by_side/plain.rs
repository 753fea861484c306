//! The baseline: the textbook search, with a visited table and marbles rolled cell by cell.

use std::collections::VecDeque;

/// Cells are indices into `cells`, row by row.
pub struct Grid {
    cells: Vec<u8>,
    columns: usize,
}

impl Grid {
    /// Boards in the judge's exact form.
    pub fn parse_all(text: &str) -> Vec<Self> {
        let mut words = text.split_ascii_whitespace();
        std::iter::from_fn(|| {
            let (rows, columns) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            Some(Self { cells: words.by_ref().take(rows).flat_map(str::bytes).collect(), columns })
        })
        .collect()
    }

    fn roll(&self, mut cell: usize, step: isize) -> usize {
        while self.cells[cell] != b'O' && self.cells[cell.wrapping_add_signed(step)] != b'#' {
            cell = cell.wrapping_add_signed(step);
        }
        cell
    }

    /// The fewest tilts that win within `limit`, and the states seen. `stops` ends it at the win.
    pub fn search(&self, limit: u32, stops: bool) -> (Option<u32>, usize) {
        let find = |mark| self.cells.iter().position(|&cell| cell == mark).unwrap();
        let (area, width) = (self.cells.len(), self.columns as isize);
        let mut seen = vec![false; area * area];
        let mut queue = VecDeque::from([(find(b'R'), find(b'B'), 0)]);
        seen[queue[0].0 * area + queue[0].1] = true;
        let (mut shortest, mut states) = (None, 1);
        while let Some((red, blue, depth)) = queue.pop_front().filter(|&(.., depth)| depth < limit)
        {
            for step in [width, -1, 1, -width] {
                let (mut new_red, mut new_blue) = (self.roll(red, step), self.roll(blue, step));
                if self.cells[new_blue] == b'O' {
                    continue;
                }
                if self.cells[new_red] == b'O' {
                    shortest = shortest.or(Some(depth + 1));
                    if stops {
                        return (shortest, states);
                    }
                    continue;
                }
                if new_red == new_blue {
                    let behind =
                        if (red < blue) == (step > 0) { &mut new_red } else { &mut new_blue };
                    *behind = behind.wrapping_add_signed(-step);
                }
                if !std::mem::replace(&mut seen[new_red * area + new_blue], true) {
                    states += 1;
                    queue.push_back((new_red, new_blue, depth + 1));
                }
            }
        }
        (shortest, states)
    }
}

/// How many boards of a size are unsolvable, by solving every one.
pub fn unsolvable(rows: usize, columns: usize) -> usize {
    let interior: Vec<usize> =
        (1..rows - 1).flat_map(|row| row * columns + 1..(row + 1) * columns - 1).collect();
    let mut count = 0;
    for walls in 0..1_u64 << interior.len() {
        let floor: Vec<usize> = (0..interior.len())
            .filter(|bit| walls >> bit & 1 == 0)
            .map(|bit| interior[bit])
            .collect();
        let mut grid = Grid { cells: vec![b'#'; rows * columns], columns };
        for code in 0..floor.len().pow(3) {
            let [hole, red, blue] =
                [0, 1, 2].map(|digit| floor[code / floor.len().pow(digit) % floor.len()]);
            if hole != red && hole != blue && red != blue {
                floor.iter().for_each(|&cell| grid.cells[cell] = b'.');
                (grid.cells[hole], grid.cells[red], grid.cells[blue]) = (b'O', b'R', b'B');
                count += usize::from(grid.search(u32::MAX, true).0.is_none());
            }
        }
    }
    count
}
