//! Follows a car over open ground, where it may leave the road and join it anywhere, and holds it to the gates.

use serde::{Deserialize, Serialize};

use crate::math::plan;
use crate::physics::Motion;
use crate::road::{Place, Road, TrackDistance};
use crate::route::Route;
use crate::time::{Tick, ticks};
use crate::world::Whereabouts;

/// A car that is this far beyond the verge may be nearer another stretch, m. It is looked for every so many ticks, and
/// must be this many metres nearer.
const FAR_FROM_ROAD: f32 = 6.0;
const SEARCH_TICKS: u32 = 8;
const NEARER: f32 = 4.0;
/// A gate is passed within this many metres of its line, and from this far below the road to this far above.
const GATE_DEPTH: f32 = 6.0;
const GATE_HEIGHT: [f32; 2] = [-6.0, 25.0];
/// It is missed this many metres beyond its line. A car that is further than `WIDE` to one side may still be making for
/// it, and gets that much more.
const MISSED_BY: f32 = 2.0;
const WIDE: f32 = 60.0;
/// A car that joins the road this many metres behind where it was has come out on another stretch.
const LEAP_BACK: f32 = 150.0;
/// The aid that resets a stuck car does so this long after a missed gate.
const RESCUE_TIME: u16 = ticks(2.5);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Gates {
    /// The [number](Route) of the last that it passed.
    pub(crate) last: i32,
    /// Ticks since it missed the next. It is 0 again once the car is back before that gate.
    missed: u16,
}

impl Gates {
    /// For a car that stands so many sections before the start line.
    pub(super) fn new(route: Option<&Route>, behind: usize) -> Self {
        Self { last: route.map_or(0, |route| route.gate_behind(behind)), missed: 0 }
    }

    pub(crate) fn has_missed(&self) -> bool {
        self.missed > 0
    }

    pub(crate) fn needs_rescue(&self) -> bool {
        self.missed >= RESCUE_TIME
    }

    pub(crate) fn after_reset(&mut self) {
        self.missed = 0;
    }

    /// The next gate's index in the route, and how far into the race it is.
    pub(crate) fn next(&self, route: &Route) -> Option<(usize, TrackDistance)> {
        route.gate(self.last.saturating_add(1))
    }

    /// Where a car is by the road. Far from it, that is by the nearest part of the way to the next gate.
    pub(super) fn place(
        &self,
        route: Option<&Route>,
        road: &Road,
        tick: Tick,
        motion: &Motion,
        found: &Whereabouts,
    ) -> Place {
        if found.is_on_road
            || !tick.0.is_multiple_of(SEARCH_TICKS)
            || road.inside_barrier(&found.place) > -FAR_FROM_ROAD
            || self.has_missed()
        {
            return found.place;
        }
        let ends = route.and_then(|route| route.gate(self.last).zip(self.next(route)));
        let (first, count) = match ends {
            Some(((_, last), (_, next))) => {
                (last.section(road), (next.metres_past(last, road) / road.spacing()) as usize)
            }
            None if route.is_some() => return found.place,
            None => (0, road.sections().len()),
        };
        let nearest = road.nearest_section(plan(motion.position), first, count);
        let distance = |section: usize| plan(road.sections()[section].centre - motion.position).length();
        if distance(nearest) + NEARER < distance(found.place.section) {
            road.locate(motion.position, nearest)
        } else {
            found.place
        }
    }

    /// How far into the race a car is that was at `from` and is now at `place`. It gets no further than a gate that it
    /// has not passed.
    pub(super) fn advance(
        &mut self,
        route: &Route,
        road: &Road,
        from: TrackDistance,
        place: &Place,
        height: f32,
    ) -> TrackDistance {
        let to = from.moved_to(road, place);
        let Some((index, gate)) = self.next(route) else { return to };
        let [left, right] = route.gates()[index].edges;
        let beyond = to.metres_past(gate, road);
        let is_through = (0.0..GATE_DEPTH).contains(&beyond)
            && (left..=right).contains(&place.offset)
            && (GATE_HEIGHT[0]..GATE_HEIGHT[1]).contains(&(height - place.ground.y));
        if is_through && !self.has_missed() {
            self.last += 1;
            return to;
        }
        let is_behind_last = route.gate(self.last).is_some_and(|(_, last)| to < last);
        let has_leapt_back = is_behind_last && from.metres_past(to, road) > LEAP_BACK;
        let allowed = if self.has_missed() { 0.0 } else { MISSED_BY + (place.offset.abs() - WIDE).max(0.0) };
        self.missed = if has_leapt_back || beyond >= allowed { self.missed.saturating_add(1) } else { 0 };
        if has_leapt_back { from } else { to.min(gate.just_before()) }
    }

    pub(super) fn is_valid(&self) -> bool {
        /// Within it no sum overflows.
        const MOST: i32 = 1 << 24;
        (-MOST..MOST).contains(&self.last)
    }
}
