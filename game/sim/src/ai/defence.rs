//! Defending a place, fairly: one move to the inside before a corner, made before braking and only while the car behind
//! is not yet alongside. `traffic` still leaves room for one that gets there.

use super::rival::Rival;
use super::traffic::Context;

/// It defends against a car that is between these many metres behind, and closing by this many m/s.
const GAP: [f32; 2] = [3.0, 10.0];
const CLOSING: f32 = 0.5;
/// It moves when it will have to brake within the second of these seconds, but not within the first. The corner must need
/// this many m/s less than the car has.
const NOTICE: [f32; 2] = [1.0, 2.5];
const BRAKING: f32 = 6.0;
/// A car further than this behind in the race is being lapped or lapping, m.
const SAME_LAP: f32 = 60.0;

#[derive(Debug, Default)]
pub(super) struct Defence {
    /// The side that it has taken, and the metres into the race between which it keeps it.
    held: Option<(f32, [f32; 2])>,
}

impl Defence {
    /// The half of the road to keep to, if it is defending.
    pub(super) fn side(&mut self, context: &Context<'_>, rivals: &[Rival<'_>]) -> Option<f32> {
        let distance = context.own.car.laps.distance.metres(context.race.road());
        self.held = self.held.filter(|(_, [from, to])| (*from..*to).contains(&distance));
        self.held = self.held.or_else(|| {
            let (side, metres) = corner_to_defend(context, rivals)?;
            Some((side, [distance, distance + metres]))
        });
        self.held.map(|(side, _)| side)
    }
}

/// Its inside, and how far off it is.
fn corner_to_defend(context: &Context<'_>, rivals: &[Rival<'_>]) -> Option<(f32, f32)> {
    let (own, road) = (context.own, context.race.road());
    let attacker = rivals.iter().find(|rival| !rival.is_ahead)?;
    let behind = own.car.laps.distance.metres_past(attacker.view.car.laps.distance, road);
    let is_attacking = (GAP[0]..GAP[1]).contains(&attacker.gap)
        && attacker.closing > CLOSING
        && (0.0..SAME_LAP).contains(&behind)
        && !attacker.view.car.is_with(own.car);
    if !is_attacking || rivals.iter().any(Rival::is_alongside) {
        return None;
    }
    let (racing, here) = (&context.lines.racing, own.place.position());
    let ahead = |seconds: f32| here + own.speed * seconds / road.spacing();
    let limit = |position: f32| context.form * racing.limit_at(position, context.own.wetness);
    let mut apex = ahead(NOTICE[1]);
    if limit(apex) > own.speed
        || [0.0, 0.5, 1.0].iter().any(|share| limit(ahead(share * NOTICE[0])) < own.speed)
    {
        return None;
    }
    while limit(apex + 1.0) < limit(apex) {
        apex += 1.0;
    }
    let inside = racing.bend(apex as usize).sideways.signum();
    (limit(apex) < own.speed - BRAKING).then_some((inside, (apex - here) * road.spacing()))
}
