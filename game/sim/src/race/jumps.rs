//! Where a car leaves the ground and where it comes down, worked out for a point mass without driving.

use glam::Vec3;
use hairpin_content::Ramp;

use super::Race;
use crate::car::CarSpec;
use crate::math::{GRAVITY, bearing, plan, square};
use crate::road::Feature;
use crate::world::{Terrain, lip_of};

/// Seconds from one point of a path to the next, and the most that a flight lasts.
const STEP: f32 = 0.05;
const LONGEST_FLIGHT: f32 = 12.0;
/// The springs keep the wheels down on a crest unless the ground falls away by more than this, m.
const DROOP: f32 = 0.25;
/// A car that comes this far below a floor's edge hits that, and does not land on it, m.
const LEDGE: f32 = 0.5;
/// The speed at which a ramp is taken that the racing line does not lead to, m/s.
const OFF_LINE_SPEED: f32 = 25.0;
/// The line leads to a ramp if the cosine of the angle between them is more than this.
const ALIGNED: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// From the take-off to the landing.
    pub path: Vec<Vec3>,
    /// Between the verges' edges, or on an arena's floor.
    pub lands_on_road: bool,
}

impl Race {
    /// One for each crest and gap of the route, at the racing line's speed, and one for each of the track's `ramps`.
    pub fn flights(&self, model: u8, ramps: &[Ramp]) -> Vec<Flight> {
        let (road, line, spec) = (self.road(), self.racing_line(model), self.spec(model));
        let terrain = self.track.world().terrain();
        let on_line = |index: usize| road.sections()[index].point(line.offsets()[index]);
        let (mut flights, mut landed) = (Vec::new(), 0);
        for index in (0..road.topology().links()).filter(|_| self.track.route().is_some()) {
            let (section, speed, bend) =
                (&road.sections()[index], line.speeds()[index], line.line.bend(index));
            let is_lip = section.feature == Some(Feature::Ramp) && !road.has_strip(index);
            let is_light = -bend.upwards * square(speed) > weight(spec, speed) && !section.is_stunt();
            if is_lip || is_light && index >= landed {
                let way = (on_line(index) - on_line(road.index(index, -1))).normalize_or(section.forward);
                if let Some(flight) = fly(terrain, spec, on_line(index), way * speed) {
                    let metres = flight.path.last().map_or(0.0, |end| end.distance(on_line(index)));
                    landed = index + (metres / road.spacing()) as usize;
                    flights.push(flight);
                }
            }
        }
        flights.extend(ramps.iter().filter_map(|ramp| {
            let (lip, way) = lip_of(terrain, ramp);
            let place = road.locate(lip, road.nearest_section(plan(lip), 0, road.sections().len()));
            let is_on_line = self.track.route().is_some()
                && road.inside_barrier(&place) > 0.0
                && road.sections()[place.section].forward.dot(bearing(ramp.placement.heading)) > ALIGNED;
            let speed = if is_on_line { line.speeds()[place.section] } else { OFF_LINE_SPEED };
            fly(terrain, spec, lip, way * (square(speed) - 2.0 * GRAVITY * ramp.height).max(1.0).sqrt())
        }));
        flights
    }
}

/// What pulls and presses a car down, m/s².
fn weight(spec: &CarSpec, speed: f32) -> f32 {
    GRAVITY + (spec.downforce(0, speed) + spec.downforce(1, speed)) / spec.mass
}

/// None if the wheels would not leave the ground.
fn fly(terrain: &Terrain, spec: &CarSpec, from: Vec3, mut velocity: Vec3) -> Option<Flight> {
    let (mut path, mut highest, mut lands_on_road) = (vec![from], 0f32, false);
    for step in 0..(LONGEST_FLIGHT / STEP) as usize {
        let (way, speed) = velocity.normalize_and_length();
        let change = (Vec3::Y * weight(spec, speed) + way * spec.drag(speed) / spec.mass) * -STEP;
        let (before, point) = (path[step], path[step] + (velocity + change / 2.0) * STEP);
        velocity += change;
        let (top, land) = (terrain.top(plan(point)), terrain.ground(plan(point)).0.y);
        let floor = if top > before.y + LEDGE { land } else { top };
        path.push(point.with_y(point.y.max(floor.min(before.y + LEDGE))));
        highest = highest.max(point.y - floor);
        if point.y < floor {
            let is_roadway =
                terrain.sample(plan(point), 0.0).distance == 0.0 && (top != land || terrain.is_arena());
            lands_on_road = is_roadway && floor <= before.y + LEDGE;
            break;
        }
    }
    (highest > DROOP).then_some(Flight { path, lands_on_road })
}
