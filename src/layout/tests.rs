use proptest::prelude::*;

use super::{FreeSpace, Point, Rect, map, stress};
use crate::testing::seeded;

/// The worst ratio, either way, of a drawn distance to the true one, over a path of `nodes`.
fn distortion(nodes: u32) -> f64 {
    let neighbours: Vec<Vec<u32>> = (0..nodes)
        .map(|node| (0..nodes).filter(|other| other.abs_diff(node) == 1).collect())
        .collect();
    let places = stress::place(&neighbours);
    let ratio = |node: usize| (places[node] - places[0]).length() / node as f64;
    (10..nodes as usize).map(ratio).map(|ratio| ratio.max(1.0 / ratio)).fold(1.0, f64::max)
}

#[test]
fn a_path_is_laid_out_straight_by_all_pairs_and_through_pivots() {
    assert!(distortion(40) < 1.05);
    assert!(distortion(1100) < 1.15);
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn boxes_and_callouts_overlap_nothing(points in prop::collection::vec((0..400, 0..300), 1..20)) {
        let (room, size) = (Rect::new((0, 0), (400, 300)), Point::new(30, 20));
        let centres = map::spread(points.into_iter().map(Point::from).collect(), size, room).unwrap();
        let mut boxes: Vec<Rect> = centres.iter().map(|&centre| Rect::centred(centre, size)).collect();
        let mut space = FreeSpace::new(room);
        boxes.iter().for_each(|&rect| space.take(rect));
        boxes.extend(centres.iter().filter_map(|&centre| space.claim_near(centre, size * 2.0)));
        for (index, one) in boxes.iter().enumerate() {
            prop_assert!(boxes[..index].iter().all(|other| !one.overlaps(*other)));
        }
    }
}
