//! What cars and props do to each other in a tick.
//!
//! Every knock is worked out from where two bodies are as the tick begins. So a body's result depends only on those
//! that it meets, and not on what they meet in turn.

use std::collections::BTreeMap;

use glam::Vec3;
use hairpin_content::PropKind;

use super::handling::{Handling, hull};
use super::{Layout, Striker, index_of};
use crate::entity::{Prop, PropId};
use crate::math::{bearing, plan, ramp, square};
use crate::physics::{Contact, ContactKind, Hull, Motion};
use crate::time::TICK_SECONDS;

/// No prop reaches further from its centre of mass, m.
const LARGEST_PROP: f32 = 1.2;
/// Two that overlap part at this many m/s for each metre of it, and at most this fast.
const PARTING_RATE: f32 = 5.0;
const FASTEST_PARTING: f32 = 1.0;
/// A car throws a prop at closing speeds between these, in m/s, and below them only pushes it.
const THROWING_SPEED: [f32; 2] = [1.5, 5.0];
const FASTEST_LIFT: f32 = 7.0;
/// A prop gives way to another only for a knock of this many m/s.
const WAKING_KNOCK: f32 = 1.5;
const BOUNCE_BETWEEN_PROPS: f32 = 0.15;
const TUMBLE_BETWEEN_PROPS: f32 = 0.6;
/// A prop on top of a body, where the normal is more upright than this, is nudged by so many m/s a tick until it slides
/// off at this speed. So all come to rest on the ground, and none depends on what it lay on.
const ON_TOP: f32 = 0.7;
const NUDGE: f32 = 0.15;
const SLIDING_OFF: f32 = 2.0;
/// A prop of less than this many kg does not slow a car. A heavier one takes at most this share of the closing speed.
const LIGHT: f32 = 10.0;
const MOST_SLOWING: f32 = 0.04;
/// All of a tick's props together take at most this share of a car's speed.
const MOST_SLOWING_A_TICK: f32 = 0.1;

/// The change in a prop's motion.
#[derive(Clone, Copy, Default)]
pub(super) struct Knock {
    pub(super) velocity: Vec3,
    pub(super) spin: Vec3,
    pub(super) is_by_car: bool,
    /// The largest single change of velocity. The sum is held to it, since each part alone would end its contact.
    hardest: f32,
}

impl Knock {
    fn new(velocity: Vec3, spin: Vec3) -> Self {
        Self { velocity, spin, is_by_car: false, hardest: velocity.length() }
    }

    /// What a prop gets when this knock takes away one that it lies on.
    pub(super) fn passed_up(&self, to: PropId) -> Self {
        let velocity = self.velocity * 0.45 + own_way(to) * (0.6 + 0.08 * self.hardest);
        Self::new(velocity, Vec3::Y.cross(own_way(to)) * 2.0 - self.spin * 0.3)
    }

    fn add(&mut self, other: Self) {
        self.hardest = self.hardest.max(other.hardest);
        self.velocity = (self.velocity + other.velocity).clamp_length_max(self.hardest);
        self.spin += other.spin;
        self.is_by_car |= other.is_by_car;
    }
}

/// What props have done to one car.
#[derive(Clone, Copy)]
pub(crate) struct CarHit {
    /// The hardest.
    pub(crate) contact: Contact,
    /// To be added to its velocity. It is level, since a prop that lifted a car could roll it.
    pub(crate) slowing: Vec3,
}

#[derive(Default)]
pub(super) struct Knocks {
    pub(super) of_props: BTreeMap<PropId, Knock>,
    /// By the car's index.
    pub(super) of_cars: BTreeMap<usize, CarHit>,
    /// Each entity with another that it depended on, as indices with the cars first.
    pub(super) ties: Vec<(usize, usize)>,
}

/// A prop that a body will meet in this tick.
struct Met {
    id: PropId,
    kind: PropKind,
    motion: Motion,
    is_moving: bool,
    /// From the body towards the prop.
    normal: Vec3,
    /// The speed along the normal that must go for them to part, m/s.
    closing: f32,
}

pub(super) struct Field<'a> {
    layout: &'a Layout,
    loose: &'a [&'a mut Prop],
    cars: &'a [Striker<'a>],
    /// The positions and indices of the loose props that can be hit, sorted along x.
    along_x: Vec<(Vec3, usize)>,
    /// Whether another prop may become an entity.
    has_room: bool,
}

impl<'a> Field<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        loose: &'a [&'a mut Prop],
        cars: &'a [Striker<'a>],
        has_room: bool,
    ) -> Self {
        let solid = loose.iter().zip(0..).filter(|(prop, _)| prop.can_be_hit());
        let mut along_x = Vec::from_iter(solid.map(|(prop, index)| (prop.body.position(), index)));
        along_x.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        Self { layout, loose, cars, along_x, has_room }
    }

    pub(super) fn knocks(&self) -> Knocks {
        let mut knocks = Knocks::default();
        // The furthest that a loose prop travels towards anything.
        let fastest =
            self.loose.iter().filter(|prop| prop.is_moving()).map(|prop| prop.body.velocity().length());
        let travel = fastest.fold(0.0, f32::max) * TICK_SECONDS;
        for (index, car) in self.cars.iter().enumerate().filter(|(_, car)| !car.is_ghost) {
            for met in self.meetings(index, car.hull, &car.motion, travel, &mut knocks.ties) {
                knocks.by_car(index, car, &met);
            }
        }
        for (index, prop) in (self.cars.len()..).zip(self.loose).filter(|(_, prop)| prop.is_moving()) {
            let motion = prop.body.motion();
            for met in self.meetings(index, hull(prop.kind), &motion, travel, &mut knocks.ties) {
                knocks.by_prop(prop, &motion, &met);
            }
        }
        knocks
    }

    /// The props that the entity at `own` meets.
    fn meetings(
        &self,
        own: usize,
        own_hull: &Hull,
        motion: &Motion,
        others_travel: f32,
        ties: &mut Vec<(usize, usize)>,
    ) -> Vec<Met> {
        let (centre, mut found) = (motion.position, Vec::new());
        let reach = own_hull.radius() + LARGEST_PROP + motion.velocity.length() * TICK_SECONDS;
        let try_meeting = |id, kind, other: Motion, is_moving| {
            let (normal, overlap) = meeting([(own_hull, motion), (hull(kind), &other)])?;
            let parting = (overlap * PARTING_RATE).min(FASTEST_PARTING);
            let closing = (motion.velocity - other.velocity).dot(normal) + parting;
            Some(Met { id, kind, motion: other, is_moving, normal, closing })
        };

        let wide = reach + others_travel;
        let first = self.along_x.partition_point(|(other, _)| other.x < centre.x - wide);
        for &(position, index) in self.along_x[first..].iter().take_while(|it| it.0.x <= centre.x + wide) {
            let (prop, other) = (&self.loose[index], self.cars.len() + index);
            if other != own
                && position.distance_squared(centre) < square(wide)
                && let Some(met) = try_meeting(prop.id, prop.kind, prop.body.motion(), prop.is_moving())
            {
                ties.extend([(own, other), (other, own)]);
                found.push(met);
            }
        }
        for id in self.layout.near(centre, reach).filter(|_| self.has_room) {
            let standing = self.layout.get(id);
            if standing.position.distance_squared(centre) < square(reach)
                && let Some(met) = try_meeting(id, standing.kind, standing.motion(), false)
            {
                match index_of(self.loose, id) {
                    // Whoever lacks that entity takes the prop to be standing here.
                    Some(index) => ties.push((own, self.cars.len() + index)),
                    None => found.push(met),
                }
            }
        }
        found.retain(|met| met.closing > 0.0);
        found
    }
}

impl Knocks {
    fn by_car(&mut self, index: usize, car: &Striker<'_>, met: &Met) {
        let (handling, apart) = (Handling::of(met.kind), met.motion.position - car.motion.position);
        // One that a car comes down on is squeezed out sideways.
        let is_under = met.normal.y < -ON_TOP;
        let normal = if is_under { apart.with_y(0.0).normalize_or(Vec3::X) } else { met.normal };
        let thrown = met.closing * ramp(THROWING_SPEED[0], THROWING_SPEED[1], met.closing);
        let aside = (apart.clamp_length_max(3.0) + own_way(met.id) * 0.6).with_y(0.0);
        let aside = aside.reject_from_normalized(normal).clamp_length_max(1.0);
        let lift = (handling.lift * thrown).min(FASTEST_LIFT) - met.motion.velocity.y.max(0.0);
        let velocity = normal * met.closing * (1.0 + handling.bounce)
            + aside * handling.scatter * thrown
            + Vec3::Y * lift.max(0.0)
            + nudge(met.id, normal, met.motion.velocity - car.motion.velocity);
        let spin = (normal.cross(Vec3::Y) + normal.cross(aside) + own_way(met.id) * 0.5) * handling.tumble;
        let knock = Knock { is_by_car: true, ..Knock::new(velocity, spin * thrown) };
        self.of_props.entry(met.id).or_default().add(knock);

        let impulse = handling.mass * met.closing * (1.0 + handling.bounce);
        let point = met.motion.position - normal * hull(met.kind).reach(&met.motion, -normal);
        let contact = Contact {
            point,
            normal: -normal,
            impulse,
            sliding_speed: 0.0,
            kind: ContactKind::Prop(met.kind),
        };
        let hit = self.of_cars.entry(index).or_insert(CarHit { contact, slowing: Vec3::ZERO });
        if impulse > hit.contact.impulse {
            hit.contact = contact;
        }
        if handling.mass >= LIGHT {
            let slowing = -normal.with_y(0.0) * (impulse / car.mass).min(MOST_SLOWING * met.closing);
            let most = MOST_SLOWING_A_TICK * plan(car.motion.velocity).length();
            hit.slowing = (hit.slowing + slowing).clamp_length_max(most);
        }
    }

    /// One that is moving too gets its own share when its turn comes.
    fn by_prop(&mut self, prop: &Prop, motion: &Motion, met: &Met) {
        let [own_mass, others_mass] = [prop.kind, met.kind].map(|kind| Handling::of(kind).mass);
        let whole = met.closing * (1.0 + BOUNCE_BETWEEN_PROPS);
        let others_share = whole * own_mass / (own_mass + others_mass);
        let tumble = |velocity: Vec3| Vec3::Y.cross(velocity) * TUMBLE_BETWEEN_PROPS;
        let gives_way = met.is_moving || others_share >= WAKING_KNOCK;
        if gives_way && !met.is_moving {
            let velocity = met.normal * others_share;
            self.of_props.entry(met.id).or_default().add(Knock::new(velocity, tumble(velocity)));
        }
        let velocity = -met.normal * if gives_way { whole - others_share } else { whole }
            + nudge(prop.id, -met.normal, motion.velocity - met.motion.velocity);
        self.of_props.entry(prop.id).or_default().add(Knock::new(velocity, tumble(velocity)));
    }
}

/// A level direction that differs from each prop to the next, so that a row does not fly as one.
fn own_way(id: PropId) -> Vec3 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    bearing(f32::from(id.0 % 144) * GOLDEN_ANGLE)
}

/// For a prop that a body pushes along `normal`, and that moves at `velocity` over that body.
fn nudge(id: PropId, normal: Vec3, velocity: Vec3) -> Vec3 {
    let way = own_way(id);
    if normal.y > ON_TOP && velocity.dot(way) < SLIDING_OFF { way * NUDGE } else { Vec3::ZERO }
}

/// If two boxes touch within the tick: the normal from the first to the second, and by how much they overlap already.
/// It sweeps them along the axes of both, and takes that on which they meet last.
fn meeting([(a_hull, a), (b_hull, b)]: [(&Hull, &Motion); 2]) -> Option<(Vec3, f32)> {
    let (apart, travel) = (b.position - a.position, (a.velocity - b.velocity) * TICK_SECONDS);
    if apart.length() > a_hull.radius() + b_hull.radius() + travel.length() {
        return None;
    }
    // Above zero it is a share of the tick, and below it minus the overlap.
    let (mut latest, mut normal, mut parted) = (f32::MIN, Vec3::Y, 1.0_f32);
    for axis in [a.forward(), a.right(), a.up(), b.forward(), b.right(), b.up()] {
        let axis = if apart.dot(axis) < 0.0 { -axis } else { axis };
        let gap = apart.dot(axis) - a_hull.reach(a, axis) - b_hull.reach(b, -axis);
        let closed = travel.dot(axis);
        if gap > closed.max(0.0) {
            return None;
        }
        if closed < 0.0 {
            parted = parted.min(gap / closed);
        }
        let meets = if gap > 0.0 { gap / closed } else { gap };
        if meets > latest {
            (latest, normal) = (meets, axis);
        }
    }
    (latest <= parted).then_some((normal, (-latest).max(0.0)))
}
