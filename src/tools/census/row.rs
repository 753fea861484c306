//! A row of the kernel's tables: a set of holes for each cell on which blue may stand.

use std::ops::{BitAnd, BitOr, Not};

/// Some of a set's bits.
pub(super) trait Word:
    Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + Into<u64>
{
    const BITS: usize = 8 * size_of::<Self>();

    fn truncating(bits: u64) -> Self;
}

macro_rules! word {
    ($($type:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn truncating(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

word!(u8, u16, u32, u64);

/// `N` lanes, each a set that is cut into `P` planes of one word. A lookup is quickest on whole sets
/// in scalar code, and on planes of bytes in vector code.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row<W, const N: usize, const P: usize>(pub [[W; N]; P]);

impl<W: Word, const N: usize, const P: usize> Row<W, N, P> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([[W::default(); N]; P])
    }

    #[inline(always)]
    pub fn from_words(word: impl Fn(usize, usize) -> W) -> Self {
        let mut row = Self::zero();
        for (plane, words) in row.0.iter_mut().enumerate() {
            for (lane, slot) in words.iter_mut().enumerate() {
                *slot = word(plane, lane);
            }
        }
        row
    }

    #[inline(always)]
    pub fn from_sets(set: impl Fn(usize) -> u64) -> Self {
        Self::from_words(|plane, lane| W::truncating(set(lane) >> (plane * W::BITS)))
    }

    #[inline(always)]
    pub fn empty(&mut self, lane: usize) {
        self.0.iter_mut().for_each(|plane| plane[lane] = W::default());
    }

    pub fn set(&self, lane: usize) -> u64 {
        (0..P).map(|plane| self.0[plane][lane].into() << (plane * W::BITS)).sum()
    }
}
