//! A long text scanned on all cores. It is cut before bare size lines, where a scan starts afresh.

use rayon::prelude::*;

use super::scan::{is_only_numbers, scan_span};
use super::{Find, Span, lines, offset_in, words};

pub(super) const LENGTH: usize = 256 << 10;

/// `None` unless there are several pieces and all boards are sound: whether a size line with no
/// rows is a fault depends on all the text before it.
pub(super) fn scan(text: &str, length: usize) -> Option<Vec<Find>> {
    let pieces = cut(text, length);
    if pieces.len() < 2 {
        return None;
    }
    let finds: Vec<Find> = pieces.into_par_iter().flat_map_iter(|piece| scan_span(text, piece)).collect();
    finds.iter().all(|find| find.board.is_ok()).then_some(finds)
}

fn cut(text: &str, length: usize) -> Vec<Span> {
    let piece_from = |start: usize| {
        let mut whole_lines = lines(&text[text.ceil_char_boundary(start + length)..]).skip(1);
        let size_line = whole_lines.find(|line| is_only_numbers(line) && words::size_line(line.trim_ascii()).is_some());
        start..size_line.map_or(text.len(), |line| offset_in(text, line))
    };
    std::iter::successors(Some(piece_from(0)), |last| (last.end < text.len()).then(|| piece_from(last.end))).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::{scan, scan_span};
    use crate::testing::seeded;

    const BOARD: &str = "3 5\n#####\n#BOR#\n#####\n";

    #[test]
    fn a_file_of_boards_is_scanned_in_pieces_unless_it_was_cut_off() {
        assert_eq!(scan(&BOARD.repeat(9), 30).map(|finds| finds.len()), Some(9));
        assert!(scan(&[BOARD, BOARD, "3 5\n", BOARD].concat(), 30).is_none());
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn pieces_find_what_one_pass_finds(
            scraps in prop::collection::vec(
                prop_oneof![
                    3 => Just(BOARD),
                    1 => select(&["3 5\n", "1 2 3\n", "#####\n", "#####\r\n#ROB#\r\n#####\r\n", "\n", "답: 1\n", "# "]),
                ],
                0..8,
            ),
            length in 0..40_usize,
        ) {
            let text = scraps.concat();
            if let Some(finds) = scan(&text, length) {
                prop_assert_eq!(format!("{finds:?}"), format!("{:?}", scan_span(&text, 0..text.len())));
            }
        }
    }
}
