//! Defending a place, fairly: one move to the inside before a corner, made before braking and only while the car behind
//! is not yet alongside. `traffic` still leaves room for one that gets there.

use super::rival::Rival;
use super::traffic::Context;

/// It defends against a car that is between these many metres behind, and closing by this many m/s.
const GAP: [f32; 2] = [3.0, 10.0];
const CLOSING: f32 = 0.5;
/// The corner is looked for so many seconds ahead. It must need this many m/s less than the car has.
const LOOK_AHEAD: [f32; 4] = [2.0, 2.5, 3.0, 3.5];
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
    let ahead = |seconds: f32| own.place.position() + own.speed * seconds / road.spacing();
    let limit = |seconds: &f32| context.form * context.lines.racing.limit_at(ahead(*seconds));
    let seconds = LOOK_AHEAD.into_iter().min_by(|a, b| limit(a).total_cmp(&limit(b)))?;
    let bend = context.lines.racing.bend(ahead(seconds) as usize).sideways;
    let has_time_to_move = [0.0, 0.5, 1.0]
        .iter()
        .all(|&it| context.form * context.lines.on_side(bend).limit_at(ahead(it)) > own.speed);
    (limit(&seconds) < own.speed - BRAKING && has_time_to_move)
        .then_some((bend.signum(), own.speed * seconds))
}
