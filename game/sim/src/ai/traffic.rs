//! Racing other cars: leaving room, choosing a side to pass on, and not running into the one ahead.

use super::defence::Defence;
use super::rival::Rival;
use super::view::View;
use crate::entity::{CarId, CarState};
use crate::line::usable_road;
use crate::math::bound;
use crate::race::{Lines, Race};

/// The room left beside a stopped car, and beside a moving one, m.
const OBSTACLE_CLEARANCE: f32 = 1.3;
const CAR_CLEARANCE: f32 = 0.7;
/// A pass begins this many seconds before catching a car, or an obstacle.
const PASS_TIME: f32 = 1.8;
const SWERVE_TIME: f32 = 4.0;
/// A pass also begins when staying behind would allow less than this many m/s above the present speed.
const HELD_UP: f32 = 2.0;
/// A pass is kept up while the other car is within this many metres.
const PASS_RANGE: f32 = 12.0;
/// A pass begins only where the driver's half of the road allows this many m/s more than the other car is doing, and is
/// given up where it allows this many less.
const PASS_MARGIN: f32 = 1.0;
/// A car this close behind another, nose to nose, is queuing, m.
const QUEUE_GAP: f32 = 14.0;
/// The inside of the corner this many seconds ahead is the side to pass on.
const CORNER_TIME: f32 = 2.5;
/// A driver who is pulling out from behind an obstacle creeps at this many m/s, down to this gap in m.
const CREEP: f32 = 2.0;
const CREEP_GAP: f32 = 0.5;

/// What a driver knows, besides the other cars.
pub(super) struct Context<'a> {
    pub(super) race: &'a Race,
    pub(super) own: &'a View<'a>,
    pub(super) lines: &'a Lines,
    /// Multiplies the lines' speeds.
    pub(super) form: f32,
    /// Seconds that it leaves to the car ahead.
    pub(super) headway: f32,
    pub(super) defends: bool,
}

/// The limits that other cars put on a driver.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrafficLimits {
    /// The leftmost and rightmost offsets from the centre line that are free.
    free: [f32; 2],
    /// The half of the road to race in: -1 left, 1 right, 0 for all of it.
    pub(super) side: f32,
    pub(super) speed: f32,
    /// An offset to stay at in place of any line.
    pub(super) held: Option<f32>,
}

impl TrafficLimits {
    const OPEN: Self = Self { free: [-1e3, 1e3], side: 0.0, speed: f32::MAX, held: None };

    /// The free offset nearest to `wanted`. Squeezed from both sides, that is the middle.
    pub(super) fn nearest(&self, wanted: f32) -> f32 {
        let [left, right] = self.free;
        if left > right { (left + right) / 2.0 } else { bound(self.held.unwrap_or(wanted), left, right) }
    }

    /// Stays to one `side` of `rival`. The first such car decides which half of the road to race in.
    fn keep(&mut self, side: f32, rival: &Rival<'_>) {
        if self.side == 0.0 {
            self.side = side;
        }
        let clearance = if rival.is_obstacle() { OBSTACLE_CLEARANCE } else { CAR_CLEARANCE };
        let edge = rival.heading_for + side * (rival.touching + clearance);
        if side > 0.0 {
            self.free[0] = self.free[0].max(edge);
        } else {
            self.free[1] = self.free[1].min(edge);
        }
    }
}

/// A pass under way. It is remembered so that the driver does not dither between the sides.
#[derive(Clone, Copy, Debug)]
struct Pass {
    car: CarId,
    side: f32,
}

#[derive(Debug, Default)]
pub(super) struct Traffic {
    pass: Option<Pass>,
    defence: Defence,
}

impl Traffic {
    pub(super) fn limits(&mut self, context: &Context<'_>, cars: &[&CarState]) -> TrafficLimits {
        let own = context.own;
        let mut rivals: Vec<Rival<'_>> =
            cars.iter().filter_map(|car| Rival::near(context.race, own, car)).collect();
        rivals.sort_by(|a, b| a.gap.total_cmp(&b.gap));

        let mut limits = TrafficLimits::OPEN;
        for rival in &rivals {
            limits.speed = limits.speed.min(speed_near(context, rival));
            if rival.is_alongside() {
                limits.keep(rival.across.signum(), rival);
            }
        }

        let mut ahead = rivals.iter().filter(|rival| rival.is_ahead && !rival.is_alongside());
        let (first, second) = (ahead.next(), ahead.next());
        let to_pass = first.filter(|rival| self.is_worth_passing(context, rival, second));
        self.pass = to_pass.and_then(|rival| {
            let side = self.choose_side(context, rival, &limits)?;
            if rival.is_obstacle() || rival.gap < PASS_RANGE / 2.0 {
                limits.keep(side, rival);
            } else if limits.side == 0.0 {
                // Where a moving car is across the road says little from this far back.
                limits.side = side;
            }
            if rival.is_obstacle() && rival.gap > CREEP_GAP {
                limits.speed = limits.speed.max(CREEP);
            }
            Some(Pass { car: rival.view.car.id(), side })
        });
        if context.defends && limits.side == 0.0 {
            limits.side = self.defence.side(context, &rivals).unwrap_or_default();
        }
        limits
    }

    /// `beyond` is the car ahead of `rival`.
    fn is_worth_passing(&self, context: &Context<'_>, rival: &Rival<'_>, beyond: Option<&Rival<'_>>) -> bool {
        if rival.is_obstacle() {
            return rival.gap < PASS_RANGE + rival.closing * SWERVE_TIME;
        }
        let under_way = self.side_on(rival).is_some() && rival.gap < PASS_RANGE;
        let catching = rival.gap < rival.closing * PASS_TIME;
        let held_up = rival.following_speed(context.own, context.headway) < context.own.speed + HELD_UP;
        // In a queue there is nowhere to pass to, and trying only slows everyone.
        let queuing = beyond.is_some_and(|next| {
            next.gap - rival.gap < QUEUE_GAP && next.view.speed < rival.view.speed + HELD_UP
        });
        under_way || ((catching || held_up) && !queuing)
    }

    fn side_on(&self, rival: &Rival<'_>) -> Option<f32> {
        self.pass.filter(|pass| pass.car == rival.view.car.id()).map(|pass| pass.side)
    }

    /// The side already chosen while it stays open; or else the nearer one, or the inside of the next corner.
    fn choose_side(&self, context: &Context<'_>, rival: &Rival<'_>, limits: &TrafficLimits) -> Option<f32> {
        /// Metres of sideways movement that the inside of a corner, and a choice already made, are worth.
        const INSIDE_WORTH: f32 = 1.5;
        const COMMITMENT_WORTH: f32 = 4.0;
        let own = context.own;
        let [left, right] = usable_road(rival.view.section);
        let open = left.max(limits.free[0])..=right.min(limits.free[1]);
        let corner =
            own.place.section + (own.speed.max(0.0) * CORNER_TIME / context.race.road().spacing()) as usize;
        let cost = |side: f32| {
            let offset = rival.heading_for + side * (rival.touching + CAR_CLEARANCE / 2.0);
            let chosen = self.side_on(rival) == Some(side);
            let pace =
                context.form * context.lines.on_side(side).limit_at(rival.view.place.position(), own.wetness);
            let fast_enough = pace > rival.view.speed + if chosen { -PASS_MARGIN } else { PASS_MARGIN };
            // Changing line in the middle of a corner, at the limit, would only run wide.
            let can_move_over = chosen
                || rival.is_obstacle()
                || context.form * context.lines.on_side(side).limit_at(own.place.position(), own.wetness)
                    > own.speed;
            let moving = ((offset - own.place.offset) * side).max(0.0);
            let inside =
                if context.lines.racing.bend(corner).sideways * side > 0.0 { INSIDE_WORTH } else { 0.0 };
            (fast_enough && can_move_over && open.contains(&offset))
                .then_some((side, moving - inside - if chosen { COMMITMENT_WORTH } else { 0.0 }))
        };
        [-1.0, 1.0].into_iter().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
    }
}

/// The speed that one other car allows.
fn speed_near(context: &Context<'_>, rival: &Rival<'_>) -> f32 {
    /// The limit of a car ahead fades by this many m/s for each metre by which the driver's course clears it.
    const FADE: f32 = 25.0;
    /// A driver who is losing a corner side by side drops back by this many m/s, to tuck in behind.
    const YIELD: f32 = 1.0;
    let own = context.own;
    if !rival.is_ahead || rival.gap < -own.extent.y {
        return f32::MAX;
    }
    let cornering = || {
        context.form * context.lines.on_side(rival.across).limit_at(own.place.position(), own.wetness)
            < own.speed + HELD_UP
    };
    if rival.is_alongside() && rival.closing < 0.0 && cornering() {
        return (rival.view.speed - YIELD).max(CREEP);
    }
    rival.following_speed(own, context.headway) + FADE * rival.clearance(own).max(0.0)
}
