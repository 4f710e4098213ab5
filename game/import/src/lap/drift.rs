//! How far a receiver's drift may have changed a lap's length.
//!
//! Drift along the road adds to the length or takes from it, and cannot be seen. But a receiver drifts as much across
//! the road as along it, and that can be seen on every stretch. Drift is taken to be a random walk, so the variance
//! of the length is the sum of the variances of its steps.

use glam::DVec2;

use super::clean::roughness;
use crate::line::{Fix, median};

/// Measures drift by how several laps move apart sideways. That gives dozens of measurements from a few laps, whose
/// lengths give only one each, and may agree by chance.
pub(super) struct Divergence {
    /// For each lap, how far it has moved across the average on this stretch, m.
    across: Vec<f64>,
    /// The squares of those moves on the stretches so far.
    squares: Vec<f64>,
    nodes: usize,
    /// The degrees of freedom in `squares`: at each node, one less than its laps.
    freedom: usize,
    /// The sum over the nodes of one over their laps, since averaging divides a variance by that.
    shares: f64,
}

impl Divergence {
    pub(super) fn new(laps: usize) -> Self {
        Self { across: vec![0.0; laps], squares: Vec::new(), nodes: 0, freedom: 0, shares: 0.0 }
    }

    /// `steps` has each lap's index and its step to the next node, and `mean` is the mean of those steps.
    pub(super) fn add_node(&mut self, steps: impl ExactSizeIterator<Item = (usize, DVec2)>, mean: DVec2) {
        /// About 150 m, which is long enough for drift to outweigh scatter.
        const STRETCH_NODES: usize = 30;
        let (laps, aside) = (steps.len(), mean.normalize_or_zero().perp());
        steps.filter(|_| laps > 1).for_each(|(lap, step)| self.across[lap] += step.dot(aside));
        self.freedom += laps.saturating_sub(1);
        self.shares += 1.0 / laps.max(1) as f64;
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRETCH_NODES) {
            self.end_stretch();
        }
    }

    fn end_stretch(&mut self) {
        let moves = self.across.iter_mut().map(std::mem::take).filter(|across| *across != 0.0);
        self.squares.extend(moves.map(|across| across * across));
    }

    /// The standard error of the average's length, m.
    pub(super) fn length_error(mut self) -> f64 {
        /// Three deviations, as a multiple of the median square. A larger move is a wild fix or the pit lane.
        const LARGEST: f64 = 9.0 / 0.455;
        /// On generated logs the true error is so many times what the sideways moves give.
        const CALIBRATION: f64 = 1.5;
        self.end_stretch();
        let most = LARGEST * median(self.squares.iter().copied()).unwrap_or(0.0);
        let sum: f64 = self.squares.iter().map(|square| square.min(most)).sum();
        CALIBRATION * (sum / self.freedom.max(1) as f64 * self.shares).sqrt()
    }
}

/// The standard error of the length of a lap that is driven once, m. All its roughness is taken for drift, since
/// one lap cannot tell that from scatter. `spacing` is that of its fixes, m.
pub(super) fn single_lap_error(fixes: &[Fix], spacing: f64) -> f64 {
    /// Close fixes are averaged up to this spacing, m, which takes out scatter and leaves drift.
    const SCALE: f64 = 25.0;
    /// A random walk's step over its roughness: the root of 70 / 20.
    const STEP: f64 = 1.87;
    let mean = |group: &[Fix]| Fix {
        at: group.iter().map(|fix| fix.at).sum::<DVec2>() / group.len() as f64,
        ..group[0]
    };
    let means = Vec::from_iter(fixes.chunks_exact(((SCALE / spacing) as usize).max(1)).map(mean));
    STEP * roughness(&means) * (means.len() as f64).sqrt()
}
