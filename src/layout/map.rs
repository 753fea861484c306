//! The map: every state placed by graph distance, and brought into a rectangle.

use super::{Excerpt, Point, Rect, stress};

/// How much more one axis may be stretched than the other, to fill a picture.
const MOST_STRETCH: f64 = 1.6;
const SPREADING_ROUNDS: usize = 400;

/// The place of each kept state, in units of one move. The map lies flat, its start on the left.
pub(crate) fn places(excerpt: &Excerpt<'_>) -> Vec<Point> {
    let mut neighbours = vec![Vec::new(); excerpt.kept.len()];
    for (from, &id) in excerpt.kept.iter().enumerate() {
        for to in excerpt.selection.graph.moves(id).filter_map(|(_, to)| excerpt.index(to)) {
            if !neighbours[from].contains(&(to as u32)) {
                neighbours[from].push(to as u32);
                neighbours[to].push(from as u32);
            }
        }
    }
    laid_flat(&stress::place(&neighbours))
}

/// Turns the points so that the axis along which they spread the most is horizontal.
fn laid_flat(points: &[Point]) -> Vec<Point> {
    let mean = points.iter().fold(Point::default(), |sum, &point| sum + point)
        * (1.0 / points.len() as f64);
    let moment = |of: fn(Point) -> f64| points.iter().map(|&point| of(point - mean)).sum::<f64>();
    // The moments give the axis's angle doubled, and halving an angle is bisecting it with 0.
    let doubled = Point::new(moment(|p| p.x * p.x - p.y * p.y), moment(|p| 2.0 * p.x * p.y)).unit();
    let axis = (doubled + Point::new(1, 1e-6)).unit();
    let turned = |point: Point| {
        let Point { x, y } = point - mean;
        Point::new(x * axis.x + y * axis.y, y * axis.x - x * axis.y)
    };
    let flip = if turned(points[0]).x > 0.0 { -1.0 } else { 1.0 };
    points.iter().map(|&point| turned(point) * flip).collect()
}

/// `places` scaled to fill `room`, and how many pixels a move then has at least.
pub(crate) fn scaled(places: &[Point], room: Rect, longest_move: f64) -> (Vec<Point>, f64) {
    let bounds = Rect::around(places);
    let across = (room.size.x / bounds.size.x.max(1e-6)).min(longest_move);
    let down = (room.size.y / bounds.size.y.max(1e-6)).min(longest_move);
    let (across, down) = (across.min(down * MOST_STRETCH), down.min(across * MOST_STRETCH));
    let placed = |&point: &Point| {
        let Point { x, y } = point - bounds.centre();
        room.centre() + Point::new(x * across, y * down)
    };
    (places.iter().map(placed).collect(), across.min(down))
}

/// Pushes boxes of this `size` apart until none overlaps another, with their centres within `room`.
pub(crate) fn spread(mut centres: Vec<Point>, size: Point, room: Rect) -> Option<Vec<Point>> {
    for _ in 0..SPREADING_ROUNDS {
        let mut is_clear = true;
        for (one, other) in
            (0..centres.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let apart = centres[one] - centres[other];
            let overlap = (size.x - apart.x.abs()).min(size.y - apart.y.abs());
            if overlap > 0.0 {
                // The nudge parts two boxes that lie on one spot, or along a wall.
                let push = (apart + Point::new(0.3, 0.7)).unit() * (0.5 * overlap + 0.5);
                centres[one] = room.nearest(centres[one] + push);
                centres[other] = room.nearest(centres[other] - push);
                is_clear = false;
            }
        }
        if is_clear {
            return Some(centres);
        }
    }
    None
}
