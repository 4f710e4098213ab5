//! One car for one tick: from its controls and the ground under it to a force and a torque on its
//! chassis. It knows nothing of races, and `physics` does the moving.

mod arcade;
mod axle;
mod controls;
mod gearbox;
mod impairment;
mod steering;
mod stunts;
mod suspension;
mod telemetry;
mod tyre;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub(crate) use arcade::{
    Boost, DRIFT_LAG, Handling, NIMBLE_GRIP, NIMBLE_SPEED, nimble_curvature, slide_angle,
};
pub(crate) use controls::Controls;
pub use impairment::Impairment;
pub(crate) use steering::{Banking, full_curvature, path_lag, pursuit_curvature};
pub(crate) use stunts::{BOOST_GAIN, STUNT_LOAD};
pub use telemetry::WheelTelemetry;

use hairpin_content::Surface;

use self::gearbox::Gearbox;
use self::suspension::Footing;
use self::tyre::Tyre;
use crate::car::{CarSpec, Traction};
use crate::input::{Aids, Buttons, Input};
use crate::math::{GRAVITY, bound, lerp};
use crate::physics::Motion;
use crate::time::TICK_SECONDS;

/// Steps in one rad/s of a wheel's spin, and the fastest spin in rad/s.
const SPIN_STEPS: f32 = 256.0;
const FASTEST_SPIN: f32 = 800.0;
/// With no throttle, a car slower than this is held where it is, m/s.
const PARKING_SPEED: f32 = 0.4;
/// The share of a parked car's speed that its tyres take out each tick.
const PARKING_RATE: f32 = 0.4;
/// The gearbox goes by the wheels' speed up to this multiple of the car's. Any more is wheelspin.
const GRIPPING_SLIP: f32 = 1.12;
/// The front wheels' angles differ by this share of what pure Ackermann steering would give.
const ACKERMANN: f32 = 0.7;
/// In a full slipstream a car loses this share of its drag.
const SLIPSTREAM_DRAG: f32 = 0.35;
/// In flight a car levels itself with this stiffness (1/s²) and damping (1/s), so that it lands on its wheels.
const AIR_LEVELLING: f32 = 5.0;
const AIR_DAMPING: f32 = 3.0;

/// Something for wheels to stand on.
pub(crate) trait Ground {
    /// The ground nearest to `point`, for a wheel whose suspension points `up`.
    fn patch(&self, point: Vec3, up: Vec3) -> GroundPatch;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GroundPatch {
    pub(crate) point: Vec3,
    pub(crate) normal: Vec3,
    pub(crate) surface: Surface,
    /// Rolling resistance beyond the surface's own, as a share of the load for each m/s.
    pub(crate) drag: f32,
    /// It is a boost pad.
    pub(crate) boosts: bool,
    /// It is part of a loop or a wall ride.
    pub(crate) is_steep: bool,
    /// It is the white line at a road's edge.
    pub(crate) is_painted: bool,
    /// No weather wets it.
    pub(crate) stays_dry: bool,
}

impl GroundPatch {
    pub(crate) fn plain(point: Vec3, normal: Vec3, surface: Surface) -> Self {
        Self {
            point,
            normal,
            surface,
            drag: 0.0,
            boosts: false,
            is_steep: false,
            is_painted: false,
            stays_dry: false,
        }
    }

    pub(crate) fn traction(&self, wetness: f32) -> Traction {
        match self {
            Self { stays_dry: true, .. } => self.surface.into(),
            Self { is_painted: true, .. } => Traction::painted(self.surface, wetness),
            _ => Traction::new(self.surface, wetness),
        }
    }
}

/// The state of everything in a car but its chassis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Vehicle {
    pub(crate) controls: Controls,
    pub(crate) gearbox: Gearbox,
    wheel_spins: [i32; 4],
    /// Ticks of a pad's boost that are left.
    pub(crate) boost: u8,
    /// What its own boost's tank lacks, and whether that is burning.
    spent: u16,
    pub(crate) is_burning: bool,
}

/// What the race does to a car besides its driver.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Influences {
    pub(crate) aids: Aids,
    /// Held on the grid: the engine revs freely.
    pub(crate) held: bool,
    /// 0 in clean air, 1 right behind another car.
    pub(crate) slipstream: f32,
    /// Of the ground, from 0 to 1.
    pub(crate) wetness: f32,
    pub(crate) banking: Banking,
    /// High enough off open ground for its controls to turn it.
    pub(crate) can_trim: bool,
    /// The least and the most that the steering control may be.
    pub(crate) steering_range: Option<[f32; 2]>,
    pub(crate) handling: Handling,
    pub(crate) boost: Option<Boost>,
    pub(crate) can_hop: bool,
    pub(crate) impairment: Option<Impairment>,
}

/// What a tick did: the load on the chassis, and what there is to see and hear.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    /// N, in the world's frame, without gravity.
    pub(crate) force: Vec3,
    /// Nm
    pub(crate) torque: Vec3,
    pub(crate) throttle: f32,
    pub(crate) brake: f32,
    pub(crate) wheels: [WheelTelemetry; 4],
}

impl Effort {
    fn push(&mut self, force: Vec3, arm: Vec3) {
        self.force += force;
        self.torque += arm.cross(force);
    }
}

impl Vehicle {
    pub(crate) fn new(spec: &CarSpec) -> Self {
        Self::rolling(spec, 0.0)
    }

    /// With the wheels and the gear to suit `speed`.
    pub(crate) fn rolling(spec: &CarSpec, speed: f32) -> Self {
        let mut vehicle = Self {
            controls: Controls::default(),
            gearbox: Gearbox::new(spec, speed),
            wheel_spins: [0; 4],
            boost: 0,
            spent: 0,
            is_burning: false,
        };
        vehicle.set_spins(spec.wheels.map(|wheel| speed / wheel.radius));
        vehicle
    }

    /// Standing again, with the same tank.
    pub(crate) fn at_rest(&self, spec: &CarSpec) -> Self {
        Self { spent: self.spent, ..Self::new(spec) }
    }

    /// How full its boost's tank is, from 0 to 1.
    pub(crate) fn tank(&self) -> f32 {
        f32::from(arcade::TANK.saturating_sub(self.spent)) / f32::from(arcade::TANK)
    }

    pub(crate) fn is_valid(&self, spec: &CarSpec) -> bool {
        self.gearbox.is_valid(spec) && self.spins().iter().all(|spin| spin.abs() <= FASTEST_SPIN)
    }

    pub(crate) fn drive(
        &mut self,
        spec: &CarSpec,
        motion: &Motion,
        ground: &impl Ground,
        input: Input,
        influences: Influences,
    ) -> Effort {
        let hops = input.buttons.pressed_since(self.controls.held).contains(Buttons::HOP);
        let demand = self.operate(spec, motion, input, influences);
        let footings = suspension::footings(spec, motion, ground);
        let situation = steering::Situation {
            motion,
            traction: grippiest(&footings, influences.wetness),
            banking: influences.banking,
            handbrake: demand.handbrake,
        };
        let [least, most] = influences.steering_range.unwrap_or([-1.0, 1.0]);
        let control = self.controls.steer();
        let steer = bound(influences.impairment.map_or(control, |it| it.steer(control)), least, most);
        let angle = steering::wheel_angle(spec, influences.aids, steer, &situation);
        let angles = wheel_angles(spec, angle);
        let mut tyres = [None; 4];
        for (wheel, tyre) in tyres.iter_mut().enumerate() {
            if let Some(footing) = &footings[wheel] {
                let (sin, cos) = libm::sincosf(angles[wheel]);
                *tyre = Some(Tyre::new(
                    spec,
                    wheel,
                    motion,
                    footing,
                    motion.rotation * Vec3::new(sin, 0.0, -cos),
                    influences.wetness,
                ));
            }
        }

        let parked = influences.held
            || (demand.engine.throttle == 0.0
                && !self.is_burning
                && motion.velocity.length() < PARKING_SPEED);
        let before = self.spins();
        let [front, rear] = [0, 1].map(|axle| {
            let (left, right) = (2 * axle, 2 * axle + 1);
            axle::turn_wheels(spec, axle, &demand, [tyres[left], tyres[right]], [before[left], before[right]])
        });
        let spins = if parked { [0.0; 4] } else { [front[0], front[1], rear[0], rear[1]] };
        self.set_spins(spins);

        let mut effort =
            Effort { throttle: demand.engine.throttle, brake: demand.brake, ..Effort::default() };
        for wheel in 0..4 {
            let mut report = WheelTelemetry {
                hub: spec.wheels[wheel].hub - Vec3::Y * spec.axles[wheel / 2].travel,
                steer_angle: angles[wheel],
                spin_rate: spins[wheel],
                ..WheelTelemetry::default()
            };
            if let (Some(footing), Some(tyre)) = (&footings[wheel], &tyres[wheel]) {
                let grip = if parked {
                    holding_force(footing, tyre)
                } else {
                    rolling_force(footing, tyre, spins[wheel])
                };
                effort.push(
                    footing.ground.normal * footing.load + tyre.forward * grip.x + tyre.right * grip.y,
                    footing.arm,
                );
                report.hub.y =
                    spec.wheels[wheel].hub.y + footing.compression.min(1.5 * spec.axles[wheel / 2].travel);
                report.slip = if parked { 0.0 } else { tyre.slip(spins[wheel]).length() };
                report.load = footing.load;
                report.surface = footing.ground.surface;
                report.contact = Some(motion.position + footing.arm);
            }
            effort.wheels[wheel] = report;
        }
        let airborne = footings.iter().all(Option::is_none);
        add_air(&mut effort, spec, motion, &influences, airborne);
        let is_grounded = footings.iter().flatten().count() >= 2 && !influences.held;
        if influences.handling != Handling::Real && is_grounded && !parked {
            let throttle =
                if self.gearbox.in_reverse() { -self.controls.brake() } else { self.controls.throttle() };
            let wish = arcade::Wish {
                steer,
                drive: throttle * (1.0 - demand.brake) * influences.impairment.map_or(1.0, |it| it.power),
                brake: demand.brake,
                handbrake: demand.handbrake,
                traction: situation.traction,
            };
            influences.handling.apply(&mut effort, spec, motion, &wish);
        }
        if influences.can_hop && hops && is_grounded {
            effort.force += arcade::hop(spec, motion);
        }
        if let Some(boost) = influences.boost {
            let is_held = input.buttons.contains(Buttons::BOOST) && !influences.held && demand.brake < 0.5;
            let force = boost.run(&mut self.spent, [self.is_burning, is_held], spec, motion);
            self.is_burning = force.is_some();
            effort.force += force.unwrap_or_default();
        }
        if footings.iter().flatten().any(|footing| footing.ground.boosts) {
            (self.boost, self.spent) = (stunts::BOOST_TIME, 0);
        }
        // The brake ends a boost, or no corner could follow a pad.
        if demand.brake > 0.5 {
            self.boost = 0;
        }
        if self.boost > 0 {
            self.boost -= 1;
            effort.force += if airborne { Vec3::ZERO } else { stunts::boost(spec, motion) };
        }
        if let Some(hold) = stunts::hold(spec, motion, &footings) {
            effort.force += hold;
        }
        if airborne && influences.can_trim {
            let pitch = f32::from(demand.handbrake) - self.controls.brake();
            effort.torque += stunts::trim(spec, motion, self.controls.steer(), pitch);
        }
        effort
    }

    /// Works the controls, the gearbox and the engine.
    fn operate(
        &mut self,
        spec: &CarSpec,
        motion: &Motion,
        input: Input,
        influences: Influences,
    ) -> axle::Demand {
        let Influences { aids, held, .. } = influences;
        let speed = motion.forward_speed();
        let pressed = input.buttons.pressed_since(self.controls.held);
        self.controls.follow(input, speed.abs());
        let (mut throttle, mut brake) = (self.controls.throttle(), self.controls.brake());
        let spins = self.spins();
        let driven_spin = lerp(spins[2] + spins[3], spins[0] + spins[1], spec.transmission.front_share) / 2.0;
        if !held {
            self.gearbox.choose_direction(speed, throttle, brake);
            let ground_speed = motion.velocity.length();
            let geared_speed =
                bound(driven_spin * spec.driven_radius(), ground_speed, ground_speed * GRIPPING_SLIP);
            self.gearbox.choose_gear(spec, geared_speed, aids.automatic_gears, pressed);
        }
        if self.gearbox.in_reverse() {
            (throttle, brake) = (brake, throttle);
        }
        // The brake overrides the throttle, since on a keyboard both are often down at once.
        let mut engine = self.gearbox.run(spec, throttle * (1.0 - brake), (!held).then_some(driven_spin));
        engine.drive *= influences.impairment.map_or(1.0, |it| it.power);
        axle::Demand { aids, engine, brake, handbrake: input.buttons.contains(Buttons::HANDBRAKE) }
    }

    fn spins(&self) -> [f32; 4] {
        self.wheel_spins.map(|steps| steps as f32 / SPIN_STEPS)
    }

    fn set_spins(&mut self, spins: [f32; 4]) {
        self.wheel_spins =
            spins.map(|spin| (bound(spin, -FASTEST_SPIN, FASTEST_SPIN) * SPIN_STEPS).round() as i32);
    }
}

/// The best surface under any wheel, so that dropping two wheels off the road does not change the steering.
fn grippiest(footings: &[Option<Footing>; 4], wetness: f32) -> Traction {
    let under_wheels = footings.iter().flatten().map(|footing| footing.ground.traction(wetness));
    under_wheels
        .max_by(|a, b| a.grip().total_cmp(&b.grip()))
        .unwrap_or(Traction::new(Surface::default(), wetness))
}

/// The inner front wheel turns further than the outer, so that both roll round one centre (Ackermann).
fn wheel_angles(spec: &CarSpec, angle: f32) -> [f32; 4] {
    let [left, right] =
        [0, 1].map(|wheel| angle / (1.0 - ACKERMANN * angle * spec.wheels[wheel].hub.x / spec.wheelbase()));
    [left, right, 0.0, 0.0]
}

/// The tyre's grip, less its rolling resistance.
fn rolling_force(footing: &Footing, tyre: &Tyre, spin: f32) -> Vec2 {
    let rolling = footing.ground.surface.rolling_resistance() * bound(tyre.velocity.x, -1.0, 1.0);
    tyre.force(spin) - (Vec2::X * rolling + tyre.velocity * footing.ground.drag) * footing.load
}

/// Static friction. A force from slip alone would let a car creep down any slope.
fn holding_force(footing: &Footing, tyre: &Tyre) -> Vec2 {
    /// On anything steeper a car slides, whatever its mass.
    const STEEPEST: f32 = 0.3;
    let mass = footing.load / (GRAVITY * footing.ground.normal.y.max(STEEPEST));
    let against_gravity = Vec2::new(tyre.forward.y, tyre.right.y) * GRAVITY;
    ((against_gravity - tyre.velocity * PARKING_RATE / TICK_SECONDS) * mass)
        .clamp_length_max(tyre.peak_force.y)
}

fn add_air(effort: &mut Effort, spec: &CarSpec, motion: &Motion, influences: &Influences, airborne: bool) {
    let (draggier, downforce) = influences.impairment.map_or((1.0, [1.0; 2]), |it| (it.drag, it.downforce));
    let drag =
        spec.drag(motion.velocity.length()) * (1.0 - SLIPSTREAM_DRAG * influences.slipstream) * draggier;
    effort.force -= motion.velocity.normalize_or_zero() * drag;
    let up = motion.up();
    for (axle, kept) in downforce.into_iter().enumerate() {
        let arm = motion.rotation * Vec3::Z * spec.wheels[2 * axle].hub.z;
        effort.push(-up * spec.downforce(axle, motion.forward_speed()) * kept, arm);
    }
    if airborne && up.y > 0.0 {
        let turn =
            motion.rotation.inverse() * (up.cross(Vec3::Y) * AIR_LEVELLING - motion.spin * AIR_DAMPING);
        effort.torque += motion.rotation * (turn * spec.inertia());
    }
}
