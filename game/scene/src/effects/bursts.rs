//! What flies at one instant: the sparks and debris of an impact, a splash, and the end of a car.

use glam::Vec3;
use hairpin_render::Rgb;
use hairpin_room::Impact;
use hairpin_sim::{ContactKind, PropKind, Telemetry};

use super::puffs::{CHAFF, DEBRIS, DROPS, DUST, FIREBALL, FUMES, HIT_SPARK, Kind, MIST, Puffs, Source};
use super::soil::{FOAM, Soil};
use super::{FLAME_ROOT, HOT_STEEL, SOOT, ramp};

/// The changes of a car's speed, in m/s, between which a crash throws ever more.
const CRASH: [f32; 2] = [0.4, 8.0];
/// The same for the car's speed as it hits a prop, and as it enters water.
const PROP_HIT: [f32; 2] = [2.0, 25.0];
const SPLASH: [f32; 2] = [2.0, 25.0];
/// The same for the impulse of a touch of the ball, in N s.
const KICK: [f32; 2] = [500.0, 3500.0];

const STRAW: Rgb = Rgb::hex(0xe0c470);
const SPLINTERS: Rgb = Rgb::hex(0xc49c64);
const FOAM_BOARD: Rgb = Rgb::hex(0xeeece6);

/// One part of a burst: what flies, its colour, and how many of it at full strength.
type Part = (&'static Kind, Rgb, f32);

/// `car` is the one that hit, with its `mass` and its `paint`, and `soil` is what it is on.
pub(super) fn impact(
    puffs: &mut Puffs,
    hit: &Impact,
    (car, mass, paint): (&Telemetry, f32, Rgb),
    soil: Option<Soil>,
    seconds: f64,
) {
    let parts: &[Part] = match (hit.contact.kind, soil) {
        (ContactKind::Ground, Some(soil)) => &[(&DUST, soil.dust, 10.0), (&DEBRIS, soil.grit, 24.0)],
        (ContactKind::Ground, None) => &[(&HIT_SPARK, HOT_STEEL, 40.0)],
        (ContactKind::Barrier, _) => &[(&HIT_SPARK, HOT_STEEL, 50.0), (&DEBRIS, paint, 14.0)],
        (ContactKind::Car, _) => &[(&HIT_SPARK, HOT_STEEL, 20.0), (&DEBRIS, paint, 18.0)],
        (ContactKind::Prop(PropKind::Cone), _) => &[],
        (ContactKind::Ball, _) => &[(&HIT_SPARK, Rgb::grey(3.0), 36.0), (&MIST, FOAM, 3.0)],
        (ContactKind::Prop(PropKind::Bale), _) => &[(&CHAFF, STRAW, 70.0), (&DUST, STRAW, 3.0)],
        (ContactKind::Prop(PropKind::Barrel), _) => &[(&HIT_SPARK, HOT_STEEL, 14.0)],
        (ContactKind::Prop(PropKind::Crate), _) => &[(&DEBRIS, SPLINTERS, 26.0)],
        (ContactKind::Prop(PropKind::Board), _) => &[(&CHAFF, FOAM_BOARD, 20.0)],
    };
    let share = match hit.contact.kind {
        ContactKind::Prop(_) => ramp(PROP_HIT, car.speed()),
        ContactKind::Ball => ramp(KICK, hit.contact.impulse),
        _ => ramp(CRASH, hit.contact.impulse / mass),
    };
    for (part, &(kind, colour, count)) in (0..).zip(parts) {
        let source = Source {
            id: hit.serial * 4 + part,
            kind,
            colour,
            strength: 1.0,
            position: hit.contact.point.with_y(hit.contact.point.y.min(car.position.y + 0.2)),
            velocity: car.velocity,
            push: hit.contact.normal * 1.5,
            impact: Some(hit.serial),
        };
        puffs.burst(source, (count * share.sqrt()) as usize, seconds);
    }
}

/// A car has come into water whose surface is at `level`.
pub(super) fn splash(puffs: &mut Puffs, car: &Telemetry, level: f32, seconds: f64) {
    let share = ramp(SPLASH, car.speed());
    for (part, (x, z)) in (0..).zip([(-1.0, -1.5), (1.0, -1.5), (-1.0, 0.5), (1.0, 0.5)]) {
        let arm = (car.rotation * Vec3::new(x, 0.0, z)).with_y(0.0);
        for (kind, count) in [(&DROPS, 30.0), (&MIST, 6.0)] {
            let source = Source {
                id: (seconds * 60.0) as u64 * 4 + part,
                kind,
                colour: FOAM,
                strength: 1.0,
                position: car.position.with_y(level) + arm,
                velocity: car.velocity.with_y(0.0),
                push: (arm * 1.5 + Vec3::Y * 3.0) * share,
                impact: None,
            };
            puffs.burst(source, (count * share) as usize, seconds);
        }
    }
}

pub(super) fn wreck(puffs: &mut Puffs, car: &Telemetry, seconds: f64) {
    let parts: [Part; 4] = [
        (&FUMES, SOOT, 10.0),
        (&FIREBALL, FLAME_ROOT * 1.6, 26.0),
        (&HIT_SPARK, HOT_STEEL, 70.0),
        (&DEBRIS, SOOT, 30.0),
    ];
    for (part, (kind, colour, count)) in (0..).zip(parts) {
        let source = Source {
            id: (seconds * 60.0) as u64 * 4 + part,
            kind,
            colour,
            strength: 1.0,
            position: car.position + Vec3::Y * 0.4,
            velocity: car.velocity,
            push: Vec3::Y * 2.0,
            impact: None,
        };
        puffs.burst(source, count as usize, seconds);
    }
}
