//! Finds the entities that are near each other, and what cars do to each other without touching: the slipstream, and
//! keeping a ghost from turning solid.

use glam::Vec3;

use crate::math::ramp;
use crate::physics::Motion;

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

/// Every two positions within reach of each other. The world is cut into strips of that width along x, and
/// each is swept along z together with the next.
pub(super) fn pairs(positions: &[Vec3], pairs: &mut Vec<(usize, usize)>) {
    // A little wider, so that rounding never puts two that are in reach two strips apart.
    let strip = |position: &Vec3| (position.x / (REACH + 1.0)).floor() as i32;
    let mut order: Vec<_> = positions.iter().zip(0..).map(|(at, index)| (strip(at), at.z, index)).collect();
    order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    pairs.clear();
    for (rank, &(strip, z, a)) in order.iter().enumerate() {
        let beside = order.partition_point(|other| (other.0, other.1) < (strip + 1, z - REACH));
        for (first, strip) in [(rank + 1, strip), (beside, strip + 1)] {
            let near = order[first..].iter().take_while(|other| other.0 == strip && other.1 <= z + REACH);
            let in_reach = |b: &usize| positions[a].distance_squared(positions[*b]) < REACH * REACH;
            pairs.extend(near.map(|other| other.2).filter(in_reach).map(|b| (a, b)));
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sweep_finds_each_pair_in_reach_once() {
        let mut random = fastrand::Rng::with_seed(1);
        let place = |_| Vec3::new(random.f32() - 0.5, 0.05 * random.f32(), random.f32() - 0.5) * 500.0;
        let (positions, mut found): (Vec<_>, _) = ((0..200).map(place).collect(), Vec::new());
        pairs(&positions, &mut found);
        let mut found: Vec<_> = found.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
        found.sort_unstable();
        let all = (0..200).flat_map(|a| (a + 1..200).map(move |b| (a, b)));
        let near: Vec<_> = all.filter(|&(a, b)| positions[a].distance(positions[b]) < REACH).collect();
        assert!(found == near && near.len() > 200);
    }
}
