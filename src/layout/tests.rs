use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;

use super::tidy::{self, ROW};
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

/// A tree in its tidy layout. The branch from the root to `tip` is kept straight.
#[derive(Debug)]
struct Tree {
    parents: Vec<usize>,
    tip: usize,
    rows: Vec<i32>,
}

impl Tree {
    fn new(parents: Vec<usize>, tip: usize) -> Self {
        let bare = Self { parents, tip, rows: Vec::new() };
        Self { rows: tidy::rows(&bare.parents, |node| bare.is_straight(node)), ..bare }
    }

    /// The node, its parent, and so on up to the root.
    fn lineage(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.parents[node]))
    }

    fn is_straight(&self, node: usize) -> bool {
        self.lineage(self.tip).contains(&node)
    }

    fn pairs_at_one_depth(&self) -> impl Iterator<Item = [usize; 2]> {
        let depth = |node| self.lineage(node).count();
        (1..self.rows.len())
            .array_combinations()
            .filter(move |&[one, other]| depth(one) == depth(other))
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    any::<(Vec<Index>, Index)>().prop_map(|(picks, tip)| {
        let parents = (1..).zip(picks).map(|(node, pick)| pick.index(node));
        let parents: Vec<usize> = std::iter::once(0).chain(parents).collect();
        let tip = tip.index(parents.len());
        Tree::new(parents, tip)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nodes_at_one_depth_are_a_row_apart_and_their_edges_do_not_cross(tree in trees()) {
        for [one, other] in tree.pairs_at_one_depth() {
            let apart = tree.rows[one] - tree.rows[other];
            let parents_apart = tree.rows[tree.parents[one]] - tree.rows[tree.parents[other]];
            prop_assert!(apart.abs() >= ROW && apart * parents_apart >= 0);
        }
    }

    #[test]
    fn the_solution_is_straight_and_other_parents_are_centred(tree in trees()) {
        for (node, &row) in tree.rows.iter().enumerate() {
            let children = (1..tree.rows.len()).filter(|&child| tree.parents[child] == node);
            let span = children.map(|child| tree.rows[child]).minmax().into_option();
            if tree.is_straight(node) {
                prop_assert_eq!(row, 0);
            } else if let Some((top, bottom)) = span {
                prop_assert!((top + bottom - 2 * row).abs() <= 1);
            }
        }
    }

    #[test]
    fn a_branch_has_the_shape_that_it_would_have_alone(tree in trees(), root: Index) {
        let root = root.index(tree.rows.len());
        let is_member = |&node: &usize| tree.lineage(node).contains(&root);
        let members: Vec<usize> = (0..tree.rows.len()).filter(is_member).collect();
        let place = |node: usize| members.binary_search(&node).unwrap_or(0);
        let parents = members.iter().map(|&node| place(tree.parents[node])).collect();
        let alone = Tree::new(parents, place(tree.tip));
        let within = members.iter().map(|&node| tree.rows[node] - tree.rows[root]);
        prop_assert_eq!(alone.rows, within.collect_vec());
    }
}
