//! The generator's random numbers. They are its own, so that no update of a crate changes what a seed gives.

/// SplitMix64 (Steele, Lea and Flood, 2014).
pub(super) struct Dice(u64);

/// The least and the most.
pub(super) type Span = [f64; 2];

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(super) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub(super) fn within(&mut self, [least, most]: Span) -> f64 {
        least + (most - least) * ((self.bits() >> 11) as f64 / (1_u64 << 53) as f64)
    }

    /// From `-size` to `size`.
    pub(super) fn about(&mut self, size: f64) -> f64 {
        self.within([-size, size])
    }

    pub(super) fn count(&mut self, [least, most]: [usize; 2]) -> usize {
        least + (self.bits() % (most - least + 1) as u64) as usize
    }

    pub(super) fn chance(&mut self, share: f64) -> bool {
        self.within([0.0, 1.0]) < share
    }

    /// 1 or -1.
    pub(super) fn sign(&mut self) -> f64 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// `choices` must not be empty.
    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count([0, choices.len() - 1])]
    }

    /// The index of one of `weights`, in proportion to it. None if none is above zero.
    pub(super) fn weighted(&mut self, weights: impl IntoIterator<Item = f64>) -> Option<usize> {
        let weights = Vec::from_iter(weights.into_iter().map(|weight| weight.max(0.0)));
        let mut left = self.within([0.0, weights.iter().sum()]);
        weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })
    }
}
