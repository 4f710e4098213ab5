//! Decides whose dented body is made next: one at a time, and the most detailed first.

use hairpin_render::Renderer;
use hairpin_sim::Damage;

use super::{Version, shown};
use crate::car::Car;
use crate::car::shape::Detail;
use crate::car::tier::Tier;

/// A far body with no dent this deep looks new.
const SEEN_FROM_AFAR: u8 = 64;
/// The most far bodies that are kept. The tiers' own limits bound the others.
const MOST_FAR_BODIES: usize = 40;

#[derive(Default)]
pub(crate) struct Schedule {
    /// Whether a frame is drawn without a body that is still being made.
    pub(crate) in_background: bool,
    is_busy: bool,
    far_bodies: usize,
    seconds: f64,
}

impl Schedule {
    /// Call it with every car, seen or not, before each picture.
    pub(in crate::car) fn collect<'a>(
        &mut self,
        renderer: &Renderer,
        cars: impl Iterator<Item = &'a mut Car>,
        seconds: f64,
    ) {
        let since = std::mem::replace(&mut self.seconds, seconds);
        (self.is_busy, self.far_bodies) = (false, 0);
        for car in cars {
            car.dented.drop_unwanted(since);
            car.dented.collect(renderer, seconds, false);
            self.is_busy |= car.dented.is_being_made();
            self.far_bodies += usize::from(car.dented.get(Detail::Far).is_some());
        }
    }

    /// Call it for each car of the picture, from the best tier to the worst. Returns the tier to draw it at.
    pub(in crate::car) fn show(
        &mut self,
        renderer: &Renderer,
        car: &mut Car,
        damage: Damage,
        tier: Tier,
    ) -> Tier {
        let Some(damage) = shown(damage) else {
            car.dented.clear();
            return tier;
        };
        let (detail, body) = (tier.body(), &car.dented);
        if detail == Detail::Far && body.get(detail).is_none() {
            if damage.deepest_dent() < SEEN_FROM_AFAR && !damage.is_wreck()
                || self.far_bodies >= MOST_FAR_BODIES
            {
                return tier;
            }
            self.far_bodies += usize::from(!self.is_busy);
        }
        self.make(renderer, car, Version::Whole(detail), damage);
        car.dented.tier_for(tier)
    }

    /// Call it before [`show`](Self::show) for the car whose seat the camera is in.
    pub(in crate::car) fn show_from_seat(&mut self, renderer: &Renderer, car: &mut Car, damage: Damage) {
        if let Some(damage) = shown(damage) {
            self.make(renderer, car, Version::FromSeat, damage);
        }
    }

    fn make(&mut self, renderer: &Renderer, car: &mut Car, version: Version, damage: Damage) {
        if !car.dented.want(version, damage, self.seconds) && !self.is_busy {
            car.dented.begin(&car.model, car.number, version, damage);
            car.dented.collect(renderer, self.seconds, !self.in_background);
            self.is_busy = self.in_background;
        }
    }
}
