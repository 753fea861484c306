//! Finding room for a callout among whatever is drawn already.

use super::{Point, Rect};

/// How many tiles an area is cut into, roughly.
const TILES: f64 = 14_000.0;
/// A leader that crosses a drawn tile costs as much as this many tiles of its own length.
const CROSSING_COST: f64 = 2.5;

#[derive(Debug, Clone)]
pub(crate) struct FreeSpace {
    area: Rect,
    tile: f64,
    columns: usize,
    rows: usize,
    is_taken: Vec<bool>,
}

impl FreeSpace {
    pub fn new(area: Rect) -> Self {
        let tile = (area.size.x * area.size.y / TILES).sqrt().max(3.0);
        let [columns, rows] =
            [area.size.x, area.size.y].map(|side| ((side / tile) as usize).max(1));
        Self { area, tile, columns, rows, is_taken: vec![false; columns * rows] }
    }

    pub fn take(&mut self, rect: Rect) {
        let ((left, top), (right, bottom)) = (self.tile_at(rect.corner), self.tile_at(rect.end()));
        for row in top..=bottom {
            self.is_taken[row * self.columns..][left..=right].fill(true);
        }
    }

    pub fn take_line(&mut self, from: Point, to: Point) {
        for index in self.tiles_along(from, to) {
            self.is_taken[index] = true;
        }
    }

    /// Takes a free place of this `size` that a short, clear line joins to `anchor`.
    pub fn claim_near(&mut self, anchor: Point, size: Point) -> Option<Rect> {
        let [width, height] = [size.x, size.y].map(|side| (side / self.tile).ceil() as usize);
        let taken_before = self.running_totals();
        let total = |column, row| taken_before[row * (self.columns + 1) + column];
        let is_free = |&(left, top): &(usize, usize)| {
            total(left + width, top + height) + total(left, top)
                == total(left + width, top) + total(left, top + height)
        };
        let (last_left, last_top) =
            (self.columns.checked_sub(width)?, self.rows.checked_sub(height)?);
        let corners = (0..=last_top).flat_map(|top| (0..=last_left).map(move |left| (left, top)));
        let place = |(left, top)| Rect {
            corner: (self.area.corner + Point::new(left as f64, top as f64) * self.tile).rounded(),
            size,
        };

        let mut best: Option<(f64, Rect)> = None;
        for rect in corners.filter(is_free).map(place) {
            let length = (rect.centre() - anchor).length() / self.tile;
            if best.is_none_or(|(least, _)| length < least) {
                let crossed = self
                    .tiles_along(anchor, rect.nearest(anchor))
                    .into_iter()
                    .filter(|&index| self.is_taken[index]);
                let cost = length + CROSSING_COST * crossed.count() as f64;
                best = best.filter(|&(least, _)| least <= cost).or(Some((cost, rect)));
            }
        }
        let (_, rect) = best?;
        self.take(rect.grown(4.0));
        self.take_line(anchor, rect.nearest(anchor));
        Some(rect)
    }

    /// For each corner of a tile, how many taken tiles lie above it and to its left.
    fn running_totals(&self) -> Vec<u32> {
        let stride = self.columns + 1;
        let mut totals = vec![0; stride * (self.rows + 1)];
        for (row, tiles) in self.is_taken.chunks(self.columns).enumerate() {
            let mut in_row = 0;
            for (column, &is_taken) in tiles.iter().enumerate() {
                in_row += u32::from(is_taken);
                totals[(row + 1) * stride + column + 1] =
                    totals[row * stride + column + 1] + in_row;
            }
        }
        totals
    }

    fn tile_at(&self, point: Point) -> (usize, usize) {
        let Point { x, y } = (point - self.area.corner) * (1.0 / self.tile);
        ((x as usize).min(self.columns - 1), (y as usize).min(self.rows - 1))
    }

    fn tiles_along(&self, from: Point, to: Point) -> Vec<usize> {
        let steps = ((to - from).length() / self.tile).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from + (to - from) * (f64::from(step) / steps));
        points
            .map(|point| self.tile_at(point))
            .map(|(column, row)| row * self.columns + column)
            .collect()
    }
}
