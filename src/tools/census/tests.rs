use super::kernel::Kernel;
use super::regions::{Grid, Region};
use super::{Census, Instructions, Shard, Tally};
use crate::analysis::Histogram;
use crate::explore::{Bounds, Search};
use crate::puzzle::{Board, Cell, Layout, Size, State};
use crate::testing::sized;

fn count(size: Size) -> Tally {
    let census = Census::new(size, Instructions::Fastest).unwrap();
    census.complete::<()>(census.begin(Shard::WHOLE), |_| Ok(())).unwrap().tally
}

#[test]
fn the_worst_cases_that_generate_knows_are_those_of_the_census() {
    let sizes = (3..=12).flat_map(|rows| (3..=12).map(move |columns| Size { rows, columns }));
    for size in sizes.filter(|size| (3..=sized(12, 20)).contains(&size.interior_area())) {
        let counted = count(size).histogram(size).max_moves();
        assert_eq!(crate::generate::known::most_moves(size), Some(counted), "{size}");
    }
}

fn every_board(size: Size) -> Vec<Board> {
    let cells: Vec<Cell> = size.interior().collect();
    let mut boards = Vec::new();
    for walls in 0..1_u32 << cells.len() {
        let floor: Vec<Cell> = (0..)
            .zip(&cells)
            .filter(|(bit, _)| walls >> bit & 1 == 0)
            .map(|(_, &cell)| cell)
            .collect();
        for &hole in &floor {
            let layout = Layout::new(size, hole, |cell| !floor.contains(&cell));
            let starts =
                floor.iter().flat_map(|&red| floor.iter().map(move |&blue| State { red, blue }));
            boards.extend(starts.filter_map(|start| Board::on(layout.clone(), start)));
        }
    }
    boards
}

#[test]
fn the_census_agrees_with_solving_every_board() {
    let mut search = Search::default();
    for size in ["3x3", "3x4", "3x8", "7x3", "4x4", "4x6", "6x4", "5x5", "7x4"]
        .map(|size| size.parse().unwrap())
    {
        let solve = |board: Board| {
            (search.shortest(&board, Bounds::states(usize::MAX)).unwrap(), board.rows())
        };
        let solved: Vec<_> = every_board(size).into_iter().map(solve).collect();
        let hardest = solved.iter().min_by_key(|(moves, rows)| (std::cmp::Reverse(*moves), rows));

        let tally = count(size);
        assert_eq!(
            tally.histogram(size),
            solved.iter().map(|&(moves, _)| moves).collect::<Histogram>(),
            "{size}"
        );
        assert_eq!(
            tally.hardest(size).map(|board| board.rows()),
            hardest.map(|(_, rows)| rows.clone()),
            "{size}"
        );
    }
}

/// Larger regions take paths of their own, which no size small enough for brute force reaches.
#[test]
fn a_large_region_agrees_with_solving_each_of_its_boards() {
    let size: Size = "8x8".parse().unwrap();
    let cells: Vec<Cell> = size.interior().collect();
    let walls = [8, 21, 30, 1, 16, 27, 0, 5, 35, 14, 33, 18];
    for walls in [3, 4, 5, 11, 12].map(|count| &walls[..count]) {
        let floor: Vec<Cell> =
            (0..cells.len()).filter(|cell| !walls.contains(cell)).map(|cell| cells[cell]).collect();
        let (mut search, mut expected) = (Search::default(), Histogram::default());
        for &hole in &floor {
            let layout = Layout::new(size, hole, |cell| !floor.contains(&cell));
            let starts =
                floor.iter().flat_map(|&red| floor.iter().map(move |&blue| State { red, blue }));
            for board in starts.filter_map(|start| Board::on(layout.clone(), start)) {
                expected.add(search.shortest(&board, Bounds::states(usize::MAX)).unwrap(), 1);
            }
        }
        let floor = walls.iter().fold((1 << cells.len()) - 1, |floor, wall| floor & !(1 << wall));
        for mut kernel in [Instructions::Fastest, Instructions::Portable].map(Kernel::new) {
            let mut tally = Tally::default();
            kernel.count(&Grid::new(size), Region { floor, free: 0, copies: 1 }, &mut tally);
            assert_eq!(tally.solvable.by_moves(), expected.by_moves());
        }
    }
}
