//! Sorts bodies into groups that may touch during a tick.

use super::Mover;
use crate::time::TICK_SECONDS;

/// Bodies this much further apart than they can close in a tick still share an island, since a collision can throw one
/// at another within the tick, m.
const MARGIN: f32 = 0.3;

/// For each mover, the lowest index in its cluster. `pairs` are those near enough to need a look.
pub(super) fn clusters(movers: &[Mover<'_>], pairs: &[(usize, usize)]) -> Vec<usize> {
    let mut leaders: Vec<usize> = (0..movers.len()).collect();
    for &(a, b) in pairs {
        if movers[a].solid && movers[b].solid && may_touch(&movers[a], &movers[b]) {
            let (a, b) = (leader(&leaders, a), leader(&leaders, b));
            leaders[a.max(b)] = a.min(b);
        }
    }
    (0..movers.len()).map(|i| leader(&leaders, i)).collect()
}

fn leader(leaders: &[usize], mut i: usize) -> usize {
    while leaders[i] != i {
        i = leaders[i];
    }
    i
}

/// Whether the swept boxes overlap along each body's length and width.
fn may_touch(a: &Mover<'_>, b: &Mover<'_>) -> bool {
    let apart = b.body.offset_from(&a.body);
    let closing = (a.motion.velocity - b.motion.velocity) * TICK_SECONDS;
    if apart.length() > a.hull.radius() + b.hull.radius() + closing.length() + MARGIN {
        return false;
    }
    [a.motion.right(), a.motion.forward(), b.motion.right(), b.motion.forward()].into_iter().all(|axis| {
        let axis = if apart.dot(axis) < 0.0 { -axis } else { axis };
        let gap = apart.dot(axis) - a.hull.reach(&a.motion, axis) - b.hull.reach(&b.motion, -axis);
        gap < closing.dot(axis).max(0.0) + MARGIN
    })
}
