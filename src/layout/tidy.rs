//! A tidy layout of a tree that grows from left to right, with one branch kept straight.

/// The least and greatest row at each depth of a subtree, relative to its root. Rows are in
/// halves, so that a parent can stand between two children.
type Outline = Vec<(i32, i32)>;

pub(super) const ROW: i32 = 2;

/// A row for each node; the root's is 0. Parents come before their children, and `parents[0]` is
/// not read. A node that `is_straight` shares its parent's row. Time is nodes times depth.
pub(super) fn rows(parents: &[usize], is_straight: impl Fn(usize) -> bool) -> Vec<i32> {
    let mut children = vec![Vec::new(); parents.len()];
    for (child, &parent) in parents.iter().enumerate().skip(1) {
        children[parent].push(child);
    }

    // Each row is relative to the parent's until the last pass.
    let mut rows = vec![0; parents.len()];
    let mut outlines = vec![Outline::new(); parents.len()];
    for (node, children) in children.iter_mut().enumerate().rev() {
        children.sort_by_key(|&child| !is_straight(child));
        let has_spine = children.first().is_some_and(|&child| is_straight(child));
        let mut family = Outline::new();
        for &child in children.iter() {
            let outline = std::mem::take(&mut outlines[child]);
            let (above, below) = clearances(&family, &outline);
            rows[child] = if has_spine && -above <= below { above } else { below };
            merge(&mut family, &outline, rows[child]);
        }
        let middle = if has_spine { 0 } else { children.last().map_or(0, |&last| rows[last] / 2) };
        children.iter().for_each(|&child| rows[child] -= middle);
        outlines[node] = std::iter::once((0, 0))
            .chain(family.iter().map(|&(top, bottom)| (top - middle, bottom - middle)))
            .collect();
    }
    for node in 1..parents.len() {
        rows[node] += rows[parents[node]];
    }
    rows
}

/// The nearest rows at which `newcomer` clears `family`, above it and below it.
fn clearances(family: &Outline, newcomer: &Outline) -> (i32, i32) {
    family.iter().zip(newcomer).fold((0, 0), |(above, below), (old, new)| {
        (above.min(old.0 - new.1 - ROW), below.max(old.1 - new.0 + ROW))
    })
}

fn merge(family: &mut Outline, newcomer: &Outline, row: i32) {
    for (depth, &(top, bottom)) in newcomer.iter().enumerate() {
        match family.get_mut(depth) {
            Some(old) => *old = (old.0.min(top + row), old.1.max(bottom + row)),
            None => family.push((top + row, bottom + row)),
        }
    }
}
