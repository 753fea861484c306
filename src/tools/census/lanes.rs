//! The kernel's steps on a row of lanes, in plain Rust. [`super::avx2`] spells them out in vectors.

use std::ops::Range;

use super::row::{Row, Word};
use super::shape::CELLS;

/// Red's line under one tilt, and the lanes that hold the outcome when blue shares it.
#[derive(Debug, Clone)]
pub(super) struct RedLine {
    pub stop: u8,
    /// The cells between red and the stop, among others that are not on the line.
    pub ahead: Range<u8>,
    pub if_blue_leads: u8,
    pub if_blue_follows: u8,
}

pub(super) trait Lanes<W: Word, const N: usize, const P: usize>: Copy {
    /// The same set in every lane.
    fn splat(self, set: u64) -> Row<W, N, P>;

    fn and(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P>;

    fn or(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P>;

    fn without(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P>;

    /// A row whose lane `i` is the lane `picks[i]` of `row`.
    fn pick(self, row: &Row<W, N, P>, picks: &[u8; N]) -> Row<W, N, P>;

    fn count_ones(self, row: &Row<W, N, P>) -> u64;

    /// For each cell of blue, the lane that holds the outcome: its own stop, unless that is red's.
    fn outcomes(self, stops: &[u8; CELLS], line: RedLine) -> [u8; N];
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl<W: Word, const N: usize, const P: usize> Lanes<W, N, P> for Portable {
    #[inline(always)]
    fn splat(self, set: u64) -> Row<W, N, P> {
        Row::from_sets(|_| set)
    }

    #[inline(always)]
    fn and(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P> {
        Row::from_words(|plane, lane| row.0[plane][lane] & other.0[plane][lane])
    }

    #[inline(always)]
    fn or(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P> {
        Row::from_words(|plane, lane| row.0[plane][lane] | other.0[plane][lane])
    }

    #[inline(always)]
    fn without(self, row: Row<W, N, P>, other: Row<W, N, P>) -> Row<W, N, P> {
        Row::from_words(|plane, lane| row.0[plane][lane] & !other.0[plane][lane])
    }

    #[inline(always)]
    fn pick(self, row: &Row<W, N, P>, picks: &[u8; N]) -> Row<W, N, P> {
        Row::from_words(|plane, lane| row.0[plane][usize::from(picks[lane]) % N])
    }

    #[inline(always)]
    fn count_ones(self, row: &Row<W, N, P>) -> u64 {
        row.0.as_flattened().iter().map(|&word| word.into().count_ones()).sum::<u32>().into()
    }

    #[inline(always)]
    fn outcomes(self, stops: &[u8; CELLS], line: RedLine) -> [u8; N] {
        let mut outcomes = [0; N];
        for ((outcome, &stop), blue) in outcomes.iter_mut().zip(stops).zip(0..) {
            let on_line =
                if line.ahead.contains(&blue) { line.if_blue_leads } else { line.if_blue_follows };
            *outcome = if stop == line.stop { on_line } else { stop };
        }
        outcomes
    }
}
