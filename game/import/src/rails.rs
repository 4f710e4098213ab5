//! Finds where a sprint needs guard rails.

use glam::Vec3Swizzles;
use hairpin_sim::{Section, Track};

/// The land falls away if it is lower than the verge by the second of these, at the first beyond it, m.
const DROPS: [(f32, f32); 2] = [(7.0, 2.5), (20.0, 6.0)];
/// The land is looked at beside one section in so many.
const STRIDE: usize = 4;
/// A rail reaches so many of those places before and after a drop.
const OVERHANG: usize = 3;

/// On the left and on the right.
pub(super) struct Rails(Vec<[bool; 2]>);

impl Rails {
    /// Where the land falls away or lies under water.
    pub(super) fn for_drops(track: &Track) -> Self {
        let (road, terrain) = (track.road(), track.world().terrain());
        let water = terrain.relief().water_level().unwrap_or(f32::MIN);
        let falls_away = |section: &Section, side: usize| {
            let foot = section.sides[side].barrier.foot;
            let outwards = (foot - section.centre).xz().normalize_or_zero();
            DROPS.iter().any(|&(beyond, drop)| {
                terrain.sample(foot.xz() + outwards * beyond, 0.0).height < water.max(foot.y - drop)
            })
        };
        let sections = road.sections()[road.start()..=road.finish()].iter().step_by(STRIDE);
        let drops = Vec::from_iter(sections.map(|section| [0, 1].map(|side| falls_away(section, side))));
        let near = |i: usize| &drops[i.saturating_sub(OVERHANG)..drops.len().min(i + OVERHANG + 1)];
        Self((0..drops.len()).map(|i| [0, 1].map(|side| near(i).iter().any(|drop| drop[side]))).collect())
    }

    /// Whether each side needs one anywhere between two shares of the way from the start to the finish.
    pub(super) fn between(&self, shares: [f64; 2]) -> [bool; 2] {
        let [from, to] =
            shares.map(|share| (share.clamp(0.0, 1.0) * (self.0.len() - 1) as f64).round() as usize);
        [0, 1].map(|side| self.0[from..=to].iter().any(|rails| rails[side]))
    }
}
