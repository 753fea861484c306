//! What the tests share.

mod heard;
mod witness;

pub(crate) use heard::{Heard, Sentences};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
pub(crate) use witness::{Witness, witnesses};

use crate::puzzle::{Board, Size};

/// Seeded, so that a failure shows on every run or on none.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(13460),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The size of a test that takes minutes when it is whole, unless the build is optimized.
pub(crate) fn sized<T>(quick: T, whole: T) -> T {
    if std::env::var_os("TILTGRAPH_EXHAUSTIVE").is_some() { whole } else { quick }
}

/// Boards with sides up to `longest`, about a quarter of their cells walls.
pub(crate) fn boards(longest: u16) -> impl Strategy<Value = Board> {
    let sizes = (3..=longest, 3..=longest).prop_map(|(rows, columns)| Size { rows, columns });
    sizes.prop_filter("no room", |size| size.interior_area() >= 3).prop_flat_map(|size| {
        let rest =
            prop::collection::vec(prop::sample::select(&b"...#"[..]), size.interior_area() - 3);
        rest.prop_map(|rest| [&rest[..], b"ORB"].concat()).prop_shuffle().prop_map(
            move |interior| {
                let mut interior = interior.into_iter();
                let symbol =
                    |cell| if size.is_interior(cell) { interior.next().unwrap() } else { b'#' };
                Board::from_symbols(size, &size.cells().map(symbol).collect::<Vec<_>>()).unwrap()
            },
        )
    })
}

/// A board from rows parted by `/`.
pub(crate) fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}
