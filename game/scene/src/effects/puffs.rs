//! Smoke, dust, spray, debris and sparks in flight. Each one's path is a formula of its age, so nothing is
//! integrated and the frame rate changes nothing.

use std::collections::VecDeque;

use glam::Vec3;
use hairpin_render::{Camera, DrawList, Particle, Rgb};

/// The most that are alive at once; the oldest make room.
pub(super) const MAX_PUFFS: usize = 1500;
/// On the best preset, how many times over the puffs may cover a square picture. Blending them is
/// what a weak GPU pays for.
const COVER_BUDGET: f32 = 12.0;
/// The radius, as a share of its distance, at which a puff has thinned to nothing.
const BLINDING_SIZE: f32 = 0.42;
const WIDEST_ASPECT: f32 = 3.7;

/// How one kind of thing flies and fades.
#[derive(Debug)]
pub(super) struct Kind {
    /// How many leave a source each second at full strength.
    pub(super) rate: f64,
    pub(super) life_seconds: f32,
    /// At birth and at death, in metres.
    pub(super) radius: [f32; 2],
    pub(super) opacity: f32,
    /// The share of the car's velocity that it leaves with.
    pub(super) carried: f32,
    /// Its own speed upwards, and its speed in a random direction, in m/s.
    pub(super) thrown: f32,
    pub(super) scatter: f32,
    /// Seconds in which the air takes most of its speed.
    pub(super) drag_seconds: f32,
    /// Its final speed upwards, in m/s.
    pub(super) drift: f32,
    /// From 0 for what is only lit, to 1 for what only shines.
    pub(super) glow: f32,
    /// Seconds of its path that it is smeared over.
    pub(super) streak_seconds: f32,
}

pub(super) const SMOKE: Kind = Kind {
    rate: 36.0,
    life_seconds: 1.7,
    radius: [0.26, 1.6],
    opacity: 0.36,
    carried: 0.55,
    thrown: 1.0,
    scatter: 1.6,
    drag_seconds: 0.45,
    drift: 0.45,
    glow: 0.0,
    streak_seconds: 0.0,
};

pub(super) const DUST: Kind = Kind {
    rate: 30.0,
    life_seconds: 2.4,
    radius: [0.34, 2.3],
    opacity: 0.68,
    carried: 0.7,
    thrown: 1.6,
    drift: 0.5,
    ..SMOKE
};

/// From the rear tyres in a drift, where smoke is the point.
pub(super) const THICK_SMOKE: Kind = Kind {
    rate: 42.0,
    life_seconds: 2.6,
    radius: [0.3, 2.4],
    opacity: 0.55,
    carried: 0.35,
    scatter: 1.3,
    drift: 0.55,
    ..SMOKE
};

/// From a damaged engine. It rises fast, to leave the driver a view.
pub(super) const FUMES: Kind = Kind {
    rate: 20.0,
    life_seconds: 2.6,
    radius: [0.25, 1.7],
    opacity: 0.8,
    thrown: 2.4,
    scatter: 0.6,
    drift: 2.4,
    ..SMOKE
};

/// Stones, turf or lumps of snow.
pub(super) const GRIT: Kind = Kind {
    rate: 80.0,
    life_seconds: 0.6,
    radius: [0.05, 0.045],
    opacity: 2.5,
    carried: 0.85,
    thrown: 3.0,
    scatter: 1.7,
    drag_seconds: 1.5,
    drift: -14.7,
    glow: 0.0,
    streak_seconds: 0.0,
};

pub(super) const SPARK: Kind = Kind {
    rate: 380.0,
    life_seconds: 0.6,
    radius: [0.026, 0.016],
    opacity: 3.0,
    carried: 0.8,
    thrown: 2.0,
    scatter: 2.6,
    // Light that is only added would not show against snow or pale concrete.
    glow: 0.6,
    streak_seconds: 0.016,
    ..GRIT
};

/// Wet earth, which flies higher than stones, in fewer and larger lumps.
pub(super) const CLODS: Kind =
    Kind { rate: 45.0, life_seconds: 0.8, radius: [0.06, 0.05], thrown: 4.0, ..GRIT };

/// A fan of grains, which spreads as it falls.
pub(super) const SAND: Kind = Kind {
    rate: 60.0,
    life_seconds: 0.7,
    radius: [0.07, 0.45],
    opacity: 0.9,
    carried: 0.75,
    thrown: 3.6,
    scatter: 1.0,
    ..GRIT
};

/// Spray, which unlike dust is soon gone.
pub(super) const MIST: Kind = Kind {
    rate: 45.0,
    life_seconds: 0.8,
    radius: [0.25, 1.1],
    opacity: 0.6,
    carried: 0.75,
    thrown: 3.2,
    drift: -2.0,
    ..SMOKE
};

/// What a tyre lifts off a wet road, and trails behind the car.
pub(super) const SPRAY: Kind = Kind {
    rate: 44.0,
    life_seconds: 0.85,
    radius: [0.17, 1.15],
    opacity: 0.36,
    carried: 0.8,
    thrown: 2.0,
    scatter: 1.0,
    drag_seconds: 0.6,
    drift: -0.3,
    glow: 0.0,
    streak_seconds: 0.028,
};

pub(super) const DROPS: Kind = Kind {
    rate: 140.0,
    life_seconds: 0.8,
    radius: [0.04, 0.07],
    opacity: 1.6,
    carried: 0.75,
    thrown: 4.0,
    streak_seconds: 0.012,
    ..GRIT
};

/// Flakes of paint, or splinters.
pub(super) const DEBRIS: Kind = Kind {
    life_seconds: 0.9,
    radius: [0.05, 0.05],
    carried: 0.9,
    thrown: 3.5,
    scatter: 4.0,
    streak_seconds: 0.004,
    ..GRIT
};

/// Straw or foam, which the air soon stops and which then drifts down.
pub(super) const CHAFF: Kind = Kind {
    life_seconds: 1.6,
    radius: [0.035, 0.035],
    carried: 1.0,
    thrown: 4.0,
    scatter: 4.5,
    drag_seconds: 0.5,
    drift: -1.6,
    streak_seconds: 0.012,
    ..GRIT
};

pub(super) const HIT_SPARK: Kind = Kind { thrown: 2.5, scatter: 5.5, ..SPARK };

/// From the tail of a car that is boosting.
pub(super) const FLAME: Kind = Kind {
    rate: 200.0,
    life_seconds: 0.3,
    radius: [0.25, 0.08],
    opacity: 1.2,
    carried: 0.92,
    thrown: 0.1,
    scatter: 0.5,
    drag_seconds: 3.0,
    drift: 0.0,
    glow: 0.7,
    streak_seconds: 0.006,
};

/// The hot heart of that flame.
pub(super) const JET: Kind = Kind {
    rate: 200.0,
    life_seconds: 0.08,
    radius: [0.15, 0.07],
    carried: 1.0,
    scatter: 0.2,
    glow: 0.85,
    ..FLAME
};

/// On a wreck.
pub(super) const FIRE: Kind = Kind {
    rate: 55.0,
    life_seconds: 0.7,
    radius: [0.34, 0.1],
    opacity: 1.3,
    thrown: 1.2,
    scatter: 2.2,
    drag_seconds: 0.4,
    drift: 2.8,
    streak_seconds: 0.12,
    ..FLAME
};

/// As a car is wrecked.
pub(super) const FIREBALL: Kind = Kind {
    life_seconds: 0.9,
    radius: [0.7, 1.5],
    thrown: 3.0,
    scatter: 6.0,
    drag_seconds: 0.25,
    streak_seconds: 0.0,
    ..FIRE
};

/// Something that gives off puffs, as it is at the end of a frame.
#[derive(Clone, Copy)]
pub(super) struct Source {
    /// Differs between any two sources in a race.
    pub(super) id: u64,
    pub(super) kind: &'static Kind,
    pub(super) colour: Rgb,
    /// From 0 to 1.
    pub(super) strength: f32,
    pub(super) position: Vec3,
    pub(super) velocity: Vec3,
    /// Added to each puff's velocity.
    pub(super) push: Vec3,
    /// The serial of the impact that causes it.
    pub(super) impact: Option<u64>,
}

struct Puff {
    kind: &'static Kind,
    colour: Rgb,
    born: f64,
    position: Vec3,
    velocity: Vec3,
    life_seconds: f32,
    strength: f32,
    /// From 0 to 1.
    seed: f32,
    impact: Option<u64>,
}

#[derive(Default)]
pub(super) struct Puffs(VecDeque<Puff>);

impl Puffs {
    /// Emits the puffs of `source` between two readings of the race's clock. Their times follow that clock, not the
    /// frames.
    pub(super) fn emit(&mut self, source: Source, from: f64, to: f64) {
        let kind = source.kind;
        if source.strength <= 0.0 {
            return;
        }
        for beat in (from * kind.rate).floor() as i64 + 1..=(to * kind.rate).floor() as i64 {
            let mut random = fastrand::Rng::with_seed((beat as u64) << 16 ^ source.id);
            let born = (beat as f64 - random.f64()) / kind.rate;
            if random.f32() <= source.strength.sqrt() {
                self.add(&source, born, to, &mut random);
            }
        }
    }

    /// Emits `count` puffs at one instant.
    pub(super) fn burst(&mut self, source: Source, count: usize, seconds: f64) {
        let mut random = fastrand::Rng::with_seed(source.id);
        (0..count).for_each(|_| self.add(&source, seconds, seconds, &mut random));
    }

    /// Removes what came of these impacts.
    pub(super) fn withdraw(&mut self, impacts: &[u64]) {
        if !impacts.is_empty() {
            self.0.retain(|puff| puff.impact.is_none_or(|serial| !impacts.contains(&serial)));
        }
    }

    fn add(&mut self, source: &Source, born: f64, now: f64, random: &mut fastrand::Rng) {
        let (kind, anywhere) = (source.kind, Vec3::new(random.f32(), random.f32(), random.f32()) * 2.0 - 1.0);
        if self.0.len() == MAX_PUFFS {
            self.0.pop_front();
        }
        self.0.push_back(Puff {
            kind,
            colour: source.colour * (0.85 + 0.3 * random.f32()),
            born,
            position: source.position - source.velocity * (now - born) as f32,
            velocity: source.velocity * kind.carried
                + source.push
                + Vec3::Y * kind.thrown
                + anywhere * kind.scatter,
            life_seconds: kind.life_seconds * (0.55 + 0.45 * random.f32()),
            strength: source.strength.sqrt(),
            seed: random.f32(),
            impact: source.impact,
        });
    }

    pub(super) fn expire(&mut self, seconds: f64) {
        self.0.retain(|puff| (0.0..f64::from(puff.life_seconds)).contains(&(seconds - puff.born)));
    }

    pub(super) fn submit(&self, seconds: f64, camera: &Camera, detail: f32, list: &mut DrawList) {
        let (forward, lens) = (camera.forward(), (camera.fov_y / 2.0).tan());
        // The cosine of the angle to the corner of the widest picture.
        let in_view = (lens * WIDEST_ASPECT).atan().cos();
        let (mut cover, budget) = (0.0, COVER_BUDGET * detail * detail);
        // A weak preset draws fewer puffs and thicker ones. Newest first, so that the budget drops the faintest.
        for puff in self.0.iter().rev().filter(|puff| puff.seed < detail) {
            let mut particle = puff.at(seconds);
            let depth = (particle.position - camera.position).dot(forward);
            let size = particle.radius / depth;
            // A puff thins out before it can reach the camera and blind the driver, and as the budget runs out.
            let clear =
                ((BLINDING_SIZE - size) / (0.6 * BLINDING_SIZE)).min(4.0 * (1.0 - cover / budget)).min(1.0);
            if depth > 0.0
                && clear > 0.0
                && (particle.position - camera.position).normalize().dot(forward) > in_view - size
            {
                cover += (size / lens).min(1.0).powi(2);
                particle.opacity = (particle.opacity / detail.sqrt()).min(1.0) * clear;
                list.particles.push(particle);
            }
        }
    }
}

impl Puff {
    fn at(&self, seconds: f64) -> Particle {
        let kind = self.kind;
        let age = (seconds - self.born) as f32;
        let spent = age / self.life_seconds;
        let (drift, speed_left) = (Vec3::Y * kind.drift, (-age / kind.drag_seconds).exp());
        let surplus = self.velocity - drift;
        Particle {
            position: self.position + drift * age + surplus * kind.drag_seconds * (1.0 - speed_left),
            radius: kind.radius[0]
                + (kind.radius[1] - kind.radius[0]) * spent.powf(0.7) * (0.6 + 0.4 * self.strength),
            streak: -(drift + surplus * speed_left) * kind.streak_seconds.min(age),
            colour: self.colour * Rgb::new(1.0, 1.0 - 0.6 * spent * kind.glow, 1.0 - spent * kind.glow),
            opacity: kind.opacity * self.strength * (1.0 - spent).powi(2),
            glow: kind.glow,
            seed: self.seed * 100.0,
        }
    }
}
