//! A set of states, as one bit for each pair of resting cells: at most 192 MB, on 200x200.

use crate::puzzle::Pair;

#[derive(Debug)]
pub(super) struct PairSet {
    words: Vec<u64>,
    rests: usize,
}

impl PairSet {
    pub fn new(rests: usize) -> Self {
        Self { words: vec![0; (rests * rests).div_ceil(64)], rests }
    }

    #[inline(always)]
    pub fn contains(&self, pair: Pair) -> bool {
        let (word, bit) = self.place(pair);
        self.words[word] & bit != 0
    }

    /// Adds a pair, and says whether it was absent.
    #[inline(always)]
    pub fn insert(&mut self, pair: Pair) -> bool {
        let (word, bit) = self.place(pair);
        let was_absent = self.words[word] & bit == 0;
        self.words[word] |= bit;
        was_absent
    }

    /// Removes a pair, and says whether it was present.
    #[inline(always)]
    pub fn remove(&mut self, pair: Pair) -> bool {
        let (word, bit) = self.place(pair);
        let was_present = self.words[word] & bit != 0;
        self.words[word] &= !bit;
        was_present
    }

    #[inline(always)]
    fn place(&self, Pair { red, blue }: Pair) -> (usize, u64) {
        let index = usize::from(red) * self.rests + usize::from(blue);
        (index / 64, 1 << (index % 64))
    }
}
