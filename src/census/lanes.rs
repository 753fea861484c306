//! The kernel's inner step on a row of lanes: once portably, and once in AVX-512.
//!
//! The compiler vectorizes the rest of the kernel by itself, but not this lookup, which one
//! two-register permute does for sixteen lanes.

use std::ops::{BitAnd, BitOr, Not};

/// A set of a region's cells, a bit each, by their number within the region.
pub(super) trait Word:
    Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + Into<u64>
{
    fn truncating(bits: u64) -> Self;
    fn ones(self) -> u32;
}

macro_rules! word {
    ($($type:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn truncating(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn ones(self) -> u32 {
                self.count_ones()
            }
        }
    )*};
}

word!(u32, u64);

/// A word for each cell on which blue may stand. Aligned, so that no load straddles cache lines.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<W, const N: usize>(pub [W; N]);

impl<W: Word, const N: usize> Row<W, N> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([W::default(); N])
    }

    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> W) -> Self {
        let mut row = Self::zero();
        for (index, word) in row.0.iter_mut().enumerate() {
            *word = lane(index);
        }
        row
    }
}

/// Counts of holes, kept apart until they are summed.
pub(super) type Counts = [u64; 8];

pub(super) trait Lanes<W: Word, const N: usize>: Copy {
    /// Lane `i` is `row[picks[i]]`.
    fn pick(self, row: &Row<W, N>, picks: &Row<W, N>) -> Row<W, N>;

    /// Adds the row's set bits to `counts`, and tells whether it has any.
    fn count(self, row: &Row<W, N>, counts: &mut Counts) -> bool;
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl<W: Word, const N: usize> Lanes<W, N> for Portable {
    #[inline(always)]
    fn pick(self, row: &Row<W, N>, picks: &Row<W, N>) -> Row<W, N> {
        Row::from_fn(|lane| row.0[picks.0[lane].into() as usize % N])
    }

    #[inline(always)]
    fn count(self, row: &Row<W, N>, counts: &mut Counts) -> bool {
        let ones: u32 = row.0.iter().map(|word| word.ones()).sum();
        counts[0] += u64::from(ones);
        ones > 0
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx512::Avx512;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512 {
    use std::arch::x86_64::{
        __m512i, _mm512_or_si512, _mm512_permutex2var_epi32, _mm512_permutexvar_epi32, _mm512_test_epi32_mask,
    };
    use std::mem::transmute;

    use super::{Counts, Lanes, Row};

    /// Proof that this processor has AVX-512.
    #[derive(Debug, Clone, Copy)]
    pub(in crate::census) struct Avx512(());

    impl Avx512 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl");
            (has_all && is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1")).then_some(Self(()))
        }

        /// Runs `work`, and all that is inlined into it, compiled for AVX-512.
        #[inline(always)]
        pub fn run(self, work: impl FnOnce()) {
            #[target_feature(enable = "avx512f,avx512bw,avx512vl,popcnt,bmi1")]
            fn widened(work: impl FnOnce()) {
                work();
            }
            // SAFETY: `self` exists only where these features were detected.
            unsafe { widened(work) }
        }

        #[inline(always)]
        fn count_vector(self, vector: __m512i, counts: &mut Counts) {
            // SAFETY: both types are 64 bytes of plain integers.
            let words = unsafe { transmute::<__m512i, Counts>(vector) };
            counts.iter_mut().zip(words).for_each(|(count, word)| *count += u64::from(word.count_ones()));
        }
    }

    impl Lanes<u32, 16> for Avx512 {
        #[inline(always)]
        fn pick(self, row: &Row<u32, 16>, picks: &Row<u32, 16>) -> Row<u32, 16> {
            // SAFETY: `self` proves the feature, and each transmute is between plain integers of one size.
            unsafe {
                let [row, picks] = transmute::<[[u32; 16]; 2], [__m512i; 2]>([row.0, picks.0]);
                Row(transmute::<__m512i, [u32; 16]>(_mm512_permutexvar_epi32(picks, row)))
            }
        }

        #[inline(always)]
        fn count(self, row: &Row<u32, 16>, counts: &mut Counts) -> bool {
            // SAFETY: as in `pick`.
            unsafe {
                let row = transmute::<[u32; 16], __m512i>(row.0);
                self.count_vector(row, counts);
                _mm512_test_epi32_mask(row, row) != 0
            }
        }
    }

    impl Lanes<u32, 32> for Avx512 {
        #[inline(always)]
        fn pick(self, row: &Row<u32, 32>, picks: &Row<u32, 32>) -> Row<u32, 32> {
            // SAFETY: `self` proves the feature, and each transmute is between plain integers of one size.
            unsafe {
                let [low, high, picks_low, picks_high] = transmute::<[[u32; 32]; 2], [__m512i; 4]>([row.0, picks.0]);
                let picked =
                    [_mm512_permutex2var_epi32(low, picks_low, high), _mm512_permutex2var_epi32(low, picks_high, high)];
                Row(transmute::<[__m512i; 2], [u32; 32]>(picked))
            }
        }

        #[inline(always)]
        fn count(self, row: &Row<u32, 32>, counts: &mut Counts) -> bool {
            // SAFETY: as in `pick`.
            unsafe {
                let [low, high] = transmute::<[u32; 32], [__m512i; 2]>(row.0);
                self.count_vector(low, counts);
                self.count_vector(high, counts);
                let either = _mm512_or_si512(low, high);
                _mm512_test_epi32_mask(either, either) != 0
            }
        }
    }
}
