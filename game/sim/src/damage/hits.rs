//! From a contact to dents and scrapes. It reads only the car's own contact, so it adds no ties between entities.

use glam::{Vec2, Vec3};
use hairpin_content::PropKind;

use super::{Bodywork, Damage};
use crate::math::{plan, ramp};
use crate::physics::{Contact, ContactKind, Hull, Motion};

/// Where two panels meet flat, the contact is at one of their corners. So the way that a hit pushes counts this many
/// times as much towards its zone as its place does.
const PUSH_WEIGHT: f32 = 3.0;
/// Paint comes off between these sliding speeds, m/s, by up to this much in a tick. A dent takes this share of its depth.
const SCRAPING_SPEED: [f32; 2] = [0.5, 20.0];
const SCRAPE_RATE: f32 = 12.0;
const SCRAPED_BY_DENT: f32 = 1.2;

/// A contact, with the m/s by which it changed the car's speed.
#[derive(Clone, Copy)]
pub(crate) struct Knock {
    pub(crate) contact: Contact,
    pub(crate) speed: f32,
}

/// The zone in a direction from the car's middle, in which the car is a square. It is whole at each zone's middle,
/// and negative on the left.
pub(crate) fn zone_at(direction: Vec2) -> f32 {
    let turns = libm::atan2f(direction.x, -direction.y) / std::f32::consts::TAU;
    turns * Damage::ZONES as f32
}

impl Knock {
    /// How deep a dent it makes.
    fn depth(&self) -> f32 {
        // The depth for each m/s, beyond the first few.
        let (rate, harmless) = match self.contact.kind {
            ContactKind::Barrier => (13.0, 1.5),
            ContactKind::Car => (20.0, 1.0),
            ContactKind::Ground => (12.0, 3.0),
            ContactKind::Prop(PropKind::Barrel | PropKind::Crate) => (10.0, 0.3),
            ContactKind::Prop(_) | ContactKind::Ball => return 0.0,
        };
        rate * (self.speed - harmless).max(0.0)
    }

    /// The two zones that it falls between, each with its share.
    fn zones(&self, hull: &Hull, motion: &Motion) -> [(usize, f32); 2] {
        let push: Vec3 = motion.rotation.inverse() * self.contact.normal;
        let zone = zone_at(plan(hull.in_halves(motion, self.contact.point) - push * PUSH_WEIGHT));
        let (first, share) = (zone.floor() as i32, ramp(0.2, 0.8, zone - zone.floor()));
        [(first, 1.0 - share), (first + 1, share)]
            .map(|(zone, share)| (zone.rem_euclid(Damage::ZONES as i32) as usize, share))
    }
}

impl Bodywork {
    /// `motion` is the car's after the knock. Without `dents` it only loses paint.
    pub(crate) fn take(&mut self, knock: &Knock, hull: &Hull, motion: &Motion, dents: bool) {
        let rubs = matches!(knock.contact.kind, ContactKind::Barrier | ContactKind::Car);
        let sliding = if rubs { knock.contact.sliding_speed } else { 0.0 };
        let depth = knock.depth();
        let scrape =
            SCRAPE_RATE * ramp(SCRAPING_SPEED[0], SCRAPING_SPEED[1], sliding) + SCRAPED_BY_DENT * depth;
        for (zone, share) in knock.zones(hull, motion) {
            self.scrapes[zone] = self.scrapes[zone].saturating_add((scrape * share) as u8);
            if dents {
                self.damage.dent(zone, depth * share);
                self.damage.wear = self.damage.wear_from_dents();
            }
        }
    }
}
