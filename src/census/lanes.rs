//! The kernel's inner steps on a row of lanes: once portably, and once in AVX2.
//!
//! The compiler vectorizes the rest of the kernel by itself, but not the lookup.

use super::row::{Row, Word};

pub(super) trait Lanes<W: Word>: Copy {
    /// Lane `i` is the row's lane `picks[i]`.
    fn pick<const N: usize, const P: usize>(
        self,
        row: &Row<W, N, P>,
        picks: &[u8; N],
    ) -> Row<W, N, P>;

    fn count_ones(self, words: &[W]) -> u64;
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl<W: Word> Lanes<W> for Portable {
    #[inline(always)]
    fn pick<const N: usize, const P: usize>(
        self,
        row: &Row<W, N, P>,
        picks: &[u8; N],
    ) -> Row<W, N, P> {
        Row::from_words(|plane, lane| row.0[plane][usize::from(picks[lane]) % N])
    }

    #[inline(always)]
    fn count_ones(self, words: &[W]) -> u64 {
        words.iter().map(|&word| word.into().count_ones()).sum::<u32>().into()
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_adds_epu8, _mm256_or_si256, _mm256_set1_epi8, _mm256_shuffle_epi8,
        _mm256_xor_si256,
    };
    use std::mem::transmute;

    use super::{Lanes, Row};

    type Vector = [u8; 32];

    /// Proof that this processor has AVX2.
    #[derive(Debug, Clone, Copy)]
    pub(in crate::census) struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2");
            has_all.then_some(Self(()))
        }

        /// Runs `work`, and all that is inlined into it, compiled for AVX2.
        #[inline(always)]
        pub fn run(self, work: impl FnOnce()) {
            #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
            fn widened(work: impl FnOnce()) {
                work();
            }
            // SAFETY: `self` exists only where these features were detected.
            unsafe { widened(work) }
        }

        /// Looks each half of `picks` up in that half of `tables`.
        #[inline(always)]
        fn shuffle(self, tables: Vector, picks: [u8; 16]) -> Vector {
            // SAFETY: `self` proves the feature, and each transmute is between plain integers of
            // one size.
            unsafe {
                let (tables, picks) = (
                    transmute::<Vector, __m256i>(tables),
                    transmute::<[_; 2], __m256i>([picks; 2]),
                );
                transmute::<__m256i, Vector>(_mm256_shuffle_epi8(tables, picks))
            }
        }

        /// A shuffle reaches only 16 bytes, so a longer table takes one for each 16.
        #[inline(always)]
        fn look_up(self, table: &[u8], picks: Vector) -> Vector {
            // SAFETY: as in `shuffle`.
            unsafe {
                let (picks, mut found) = (transmute::<Vector, __m256i>(picks), _mm256_set1_epi8(0));
                for (index, &part) in table.as_chunks::<16>().0.iter().enumerate() {
                    // A pick outside this part gets its top bit set, which the shuffle turns into
                    // zero.
                    let within = _mm256_xor_si256(picks, _mm256_set1_epi8(16 * index as i8));
                    let within = _mm256_adds_epu8(within, _mm256_set1_epi8(0x70));
                    found = _mm256_or_si256(
                        found,
                        _mm256_shuffle_epi8(transmute::<[_; 2], __m256i>([part; 2]), within),
                    );
                }
                transmute::<__m256i, Vector>(found)
            }
        }
    }

    impl Lanes<u8> for Avx2 {
        #[inline(always)]
        fn pick<const N: usize, const P: usize>(
            self,
            row: &Row<u8, N, P>,
            picks: &[u8; N],
        ) -> Row<u8, N, P> {
            const { assert!(N.is_multiple_of(32) || (N == 16 && P == 2)) };
            let mut picked = Row::zero();
            for (index, vector) in
                picked.0.as_flattened_mut().as_chunks_mut().0.iter_mut().enumerate()
            {
                *vector = match N {
                    16 => {
                        self.shuffle(row.0.as_flattened().as_chunks().0[0], picks.as_chunks().0[0])
                    }
                    _ => self
                        .look_up(&row.0[index * 32 / N], picks.as_chunks().0[index * 32 % N / 32]),
                };
            }
            picked
        }

        #[inline(always)]
        fn count_ones(self, bytes: &[u8]) -> u64 {
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&word| u64::from(u64::from_ne_bytes(word).count_ones()))
                .sum()
        }
    }
}
