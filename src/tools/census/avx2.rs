//! The kernel's steps in AVX2, 32 bytes at a time.
//!
//! Every step is spelled out, because whether the compiler vectorizes a loop changes with its
//! version and with link-time optimization. All is inlined, since only what lies inside
//! [`Avx2::run`] is compiled for these instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_adds_epu8, _mm256_and_si256, _mm256_andnot_si256, _mm256_blendv_epi8,
    _mm256_cmpeq_epi8, _mm256_cmpgt_epi8, _mm256_or_si256, _mm256_set1_epi8, _mm256_shuffle_epi8,
    _mm256_xor_si256,
};
use std::mem::transmute;

use super::lanes::{Lanes, RedLine};
use super::row::Row;
use super::shape::CELLS;

const WIDTH: usize = 32;

/// Proof that this processor has AVX2.
#[derive(Debug, Clone, Copy)]
pub(super) struct Avx2(());

/// A vector of 32 bytes. Only an [`Avx2`] can make one, so it proves the feature too.
#[derive(Debug, Clone, Copy)]
struct Vector(__m256i);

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

    #[inline(always)]
    fn load(self, bytes: [u8; WIDTH]) -> Vector {
        // SAFETY: both are 32 bytes of plain integers.
        Vector(unsafe { transmute::<[u8; WIDTH], __m256i>(bytes) })
    }

    /// Loads `half` into both halves of a vector.
    #[inline(always)]
    fn twice(self, half: [u8; 16]) -> Vector {
        // SAFETY: as in `load`.
        Vector(unsafe { transmute::<[[u8; 16]; 2], __m256i>([half; 2]) })
    }

    #[inline(always)]
    fn repeat(self, byte: u8) -> Vector {
        // SAFETY: `self` proves the feature.
        Vector(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    /// Looks `picks` up in `table`, 16 bytes at a time, since a shuffle reaches no more.
    #[inline(always)]
    fn look_up(self, table: &[u8], picks: Vector) -> Vector {
        let mut found = self.repeat(0);
        for (index, &part) in table.as_chunks().0.iter().enumerate() {
            // A pick outside this part gets its top bit set, which the shuffle turns into zero.
            let within = picks.xor(self.repeat(16 * index as u8)).saturating_add(self.repeat(0x70));
            found = found.or(self.twice(part).shuffle(within));
        }
        found
    }
}

macro_rules! instructions {
    ($($(#[$doc:meta])* $name:ident($($other:ident),*) = $intrinsic:ident;)*) => {
        impl Vector {$(
            $(#[$doc])*
            #[inline(always)]
            fn $name(self, $($other: Self),*) -> Self {
                // SAFETY: a `Vector` proves the feature.
                Self(unsafe { $intrinsic(self.0, $($other.0),*) })
            }
        )*}
    };
}

instructions! {
    and(other) = _mm256_and_si256;
    or(other) = _mm256_or_si256;
    xor(other) = _mm256_xor_si256;
    removed_from(other) = _mm256_andnot_si256;
    saturating_add(other) = _mm256_adds_epu8;
    equals(other) = _mm256_cmpeq_epi8;
    /// Compares bytes as signed, so it is right only for those below 128.
    exceeds(other) = _mm256_cmpgt_epi8;
    /// Looks each half of `picks` up in that half of this.
    shuffle(picks) = _mm256_shuffle_epi8;
    replaced_by(other, wherever) = _mm256_blendv_epi8;
}

impl Vector {
    #[inline(always)]
    fn bytes(self) -> [u8; WIDTH] {
        // SAFETY: both are 32 bytes of plain integers.
        unsafe { transmute::<__m256i, [u8; WIDTH]>(self.0) }
    }
}

/// A row as vectors. One of 16 lanes has two planes in its vector, and a longer one has one.
impl<const N: usize, const P: usize> Row<u8, N, P> {
    #[inline(always)]
    fn from_vectors(vector: impl Fn(usize) -> Vector) -> Self {
        const { assert!(N.is_multiple_of(WIDTH) || (N == 16 && P == 2)) };
        let mut row = Self::zero();
        for (index, bytes) in row.0.as_flattened_mut().as_chunks_mut().0.iter_mut().enumerate() {
            *bytes = vector(index).bytes();
        }
        row
    }

    #[inline(always)]
    fn vector(&self, avx2: Avx2, index: usize) -> Vector {
        avx2.load(self.0.as_flattened().as_chunks().0[index])
    }
}

impl<const N: usize, const P: usize> Lanes<u8, N, P> for Avx2 {
    #[inline(always)]
    fn splat(self, set: u64) -> Row<u8, N, P> {
        let planes = set.to_le_bytes();
        let upper_half = self.load(const { counting_from(0) }).exceeds(self.repeat(15));
        Row::from_vectors(
            #[inline(always)]
            |index| match N {
                16 => self.repeat(planes[0]).replaced_by(self.repeat(planes[1]), upper_half),
                _ => self.repeat(planes[index * WIDTH / N]),
            },
        )
    }

    #[inline(always)]
    fn and(self, row: Row<u8, N, P>, other: Row<u8, N, P>) -> Row<u8, N, P> {
        Row::from_vectors(
            #[inline(always)]
            |index| row.vector(self, index).and(other.vector(self, index)),
        )
    }

    #[inline(always)]
    fn or(self, row: Row<u8, N, P>, other: Row<u8, N, P>) -> Row<u8, N, P> {
        Row::from_vectors(
            #[inline(always)]
            |index| row.vector(self, index).or(other.vector(self, index)),
        )
    }

    #[inline(always)]
    fn without(self, row: Row<u8, N, P>, other: Row<u8, N, P>) -> Row<u8, N, P> {
        Row::from_vectors(
            #[inline(always)]
            |index| other.vector(self, index).removed_from(row.vector(self, index)),
        )
    }

    #[inline(always)]
    fn pick(self, row: &Row<u8, N, P>, picks: &[u8; N]) -> Row<u8, N, P> {
        Row::from_vectors(
            #[inline(always)]
            |index| match N {
                16 => row.vector(self, 0).shuffle(self.twice(picks.as_chunks().0[0])),
                _ => {
                    let plane = index * WIDTH / N;
                    let part = index * WIDTH % N / WIDTH;
                    self.look_up(&row.0[plane], self.load(picks.as_chunks().0[part]))
                }
            },
        )
    }

    #[inline(always)]
    fn count_ones(self, row: &Row<u8, N, P>) -> u64 {
        let mut ones = 0;
        for &word in row.0.as_flattened().as_chunks().0 {
            ones += u64::from(u64::from_ne_bytes(word).count_ones());
        }
        ones
    }

    #[inline(always)]
    fn outcomes(self, stops: &[u8; CELLS], line: RedLine) -> [u8; N] {
        let mut outcomes = [0; N];
        let cells = const { [counting_from(0), counting_from(WIDTH as u8)] };
        for (index, part) in outcomes.chunks_mut(WIDTH).enumerate() {
            let blues = self.load(cells[index]);
            let stops = self.load(stops.as_chunks().0[index]);
            let too_early = self.repeat(line.ahead.start).exceeds(blues);
            let leads = too_early.removed_from(self.repeat(line.ahead.end).exceeds(blues));
            let on_line = self
                .repeat(line.if_blue_follows)
                .replaced_by(self.repeat(line.if_blue_leads), leads);
            let lanes = stops.replaced_by(on_line, stops.equals(self.repeat(line.stop)));
            part.copy_from_slice(&lanes.bytes()[..N.min(WIDTH)]);
        }
        outcomes
    }
}

const fn counting_from(first: u8) -> [u8; WIDTH] {
    let mut numbers = [0; WIDTH];
    let mut index = 0;
    while index < WIDTH {
        numbers[index] = first + index as u8;
        index += 1;
    }
    numbers
}
