//! What cars do to each other without touching: the slipstream, and keeping a ghost a ghost.

use glam::Vec3;

use crate::math::ramp;
use crate::vehicle::Motion;

/// No car affects another from further away than this, m.
const REACH: f32 = 60.0;
/// A slipstream is full this far behind a car, and gone this far behind, m.
const WAKE_LENGTH: [f32; 2] = [8.0, 45.0];
/// The same to either side of its path.
const WAKE_WIDTH: [f32; 2] = [1.0, 2.8];
/// The same for the leading car's speed, m/s.
const WAKE_SPEED: [f32; 2] = [30.0, 12.0];
/// A ghost turns solid only when no car will come within this many metres in this many seconds.
const CLEAR_DISTANCE: f32 = 5.5;
const CLEAR_TIME: f32 = 1.5;

/// Every two positions within reach of each other, found by a sweep along x.
pub(super) fn pairs(positions: &[Vec3], pairs: &mut Vec<(usize, usize)>) {
    let mut order: Vec<usize> = (0..positions.len()).collect();
    order.sort_by(|&a, &b| positions[a].x.total_cmp(&positions[b].x));
    pairs.clear();
    for (rank, &a) in order.iter().enumerate() {
        let later = order[rank + 1..].iter().take_while(|&&b| positions[b].x - positions[a].x < REACH);
        pairs.extend(
            later.filter(|&&b| positions[a].distance_squared(positions[b]) < REACH * REACH).map(|&b| (a, b)),
        );
    }
}

/// How deep `follower` is in the wake of `leader`, 0 to 1.
pub(super) fn slipstream(follower: &Motion, leader: &Motion) -> f32 {
    let apart = leader.position - follower.position;
    if apart.dot(leader.velocity) <= 0.0 || follower.velocity.dot(leader.velocity) <= 0.0 {
        return 0.0;
    }
    let speed = leader.velocity.length();
    let behind = apart.dot(leader.velocity) / speed;
    let aside = (apart - leader.velocity * (behind / speed)).length();
    let strength = |[full, gone]: [f32; 2], value: f32| ramp(gone, full, value);
    strength(WAKE_LENGTH, behind) * strength(WAKE_WIDTH, aside) * strength(WAKE_SPEED, speed)
}

/// Whether two cars overlap, or soon would on their present courses.
pub(super) fn in_the_way(a: &Motion, b: &Motion) -> bool {
    let (apart, parting) = (b.position - a.position, b.velocity - a.velocity);
    let nearest_in = (-apart.dot(parting) / parting.length_squared().max(0.01)).clamp(0.0, CLEAR_TIME);
    (apart + parting * nearest_in).length() < CLEAR_DISTANCE
}
