//! Which contacts are heard, seen and felt as impacts. The step reports them as the netcode's effects, so that in a room each
//! comes once whatever is rolled back.

use std::collections::VecDeque;

use glam::Vec3;
use hairpin_netcode::{Commands, Effect, EffectId};
use hairpin_sim::{CarId, Contact, ContactKind, Telemetry, Tick};

use crate::game::Hairpin;
use crate::track_day::object_of;

/// How long an impact stays listed: longer than any frame takes.
const IMPACT_TICKS: u32 = 30;
/// A crash or a scrape lasts for several ticks. So within this many, a car's next contact is an impact only if it is
/// this much harder.
const QUIET_TICKS: u32 = 10;
const HARDER: f32 = 2.0;
/// In N s. A lighter contact is neither heard nor felt.
const LIGHTEST: f32 = 20.0;
/// No number of a real contact comes near this.
const LARGEST: f32 = 1e9;

/// An effect's detail: the point, the normal, the impulse, the sliding speed, and the place in [`ContactKind::ALL`].
type Detail = ([f32; 3], [f32; 3], f32, f32, usize);

/// The start of a contact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// Rises by one with each impact of a race, from 1, so a reader can tell which are new to it.
    pub serial: u64,
    pub tick: Tick,
    pub car: CarId,
    pub contact: Contact,
}

fn contacts(cars: &[Telemetry]) -> impl Iterator<Item = (CarId, Contact)> {
    cars.iter().filter_map(|car| Some((car.id, car.contact.filter(|contact| contact.impulse >= LIGHTEST)?)))
}

/// Asks for an effect for each contact of a step.
pub(crate) fn report(cars: &[Telemetry], commands: &mut Commands<'_, Hairpin>) {
    for (car, Contact { point, normal, impulse, sliding_speed, kind }) in contacts(cars) {
        let kind = ContactKind::ALL.iter().position(|other| *other == kind).unwrap_or_default();
        let detail: Detail = (point.into(), normal.into(), impulse, sliding_speed, kind);
        // Each fourfold strength is another effect, so that a predicted touch does not pass for the real crash.
        let strength = ((impulse / LIGHTEST) as u32).max(1).ilog(4);
        commands.effect(object_of(car), strength, &detail);
    }
}

/// The effect may have come from the host.
fn read(effect: &Effect) -> Option<(CarId, Contact)> {
    let (point, normal, impulse, sliding_speed, kind): Detail = effect.detail()?;
    let is_sane = point.iter().chain(&normal).chain([&sliding_speed]).all(|number| number.abs() < LARGEST)
        && (LIGHTEST..LARGEST).contains(&impulse);
    let (point, normal) = (Vec3::from(point), Vec3::from(normal));
    let contact = Contact { point, normal, impulse, sliding_speed, kind: *ContactKind::ALL.get(kind)? };
    is_sane.then_some((CarId(effect.object.0.try_into().ok()?), contact))
}

#[derive(Clone, Copy)]
struct Entry {
    impact: Impact,
    effect: Option<EffectId>,
    is_withdrawn: bool,
}

/// The impacts of the last half second.
#[derive(Clone, Default)]
pub(crate) struct Impacts {
    recent: VecDeque<Entry>,
    /// The newest tick that it knows of.
    present: Tick,
    count: u64,
}

impl Impacts {
    pub(crate) fn listed(&self) -> Vec<Impact> {
        self.recent.iter().filter(|entry| !entry.is_withdrawn).map(|entry| entry.impact).collect()
    }

    pub(crate) fn withdrawn(&self) -> Vec<u64> {
        self.recent.iter().filter(|entry| entry.is_withdrawn).map(|entry| entry.impact.serial).collect()
    }

    /// Goes back in time, so that what happened after `tick` can happen again.
    pub(crate) fn rewind(&mut self, tick: Tick) {
        self.recent.clear();
        self.present = tick;
    }

    /// Forgets the impacts that are stale at `tick`.
    pub(crate) fn move_to(&mut self, tick: Tick) {
        self.present = tick;
        self.recent.retain(|entry| tick.0.abs_diff(entry.impact.tick.0) < IMPACT_TICKS);
    }

    /// Takes a tick of a race that is never rolled back: a local one, or a replay.
    pub(crate) fn observe(&mut self, tick: Tick, cars: &[Telemetry]) {
        if tick > self.present {
            self.move_to(tick);
            contacts(cars).for_each(|(car, contact)| self.add(None, tick, car, contact));
        }
    }

    /// Takes an effect of a room's race.
    pub(crate) fn play(&mut self, id: EffectId, effect: &Effect) {
        let Some((car, contact)) = read(effect) else { return };
        let tick = Tick(effect.tick.0);
        self.add(Some(id), tick, car, contact);
        self.move_to(self.present.max(tick));
    }

    pub(crate) fn withdraw(&mut self, id: EffectId) {
        self.recent.iter_mut().for_each(|entry| entry.is_withdrawn |= entry.effect == Some(id));
    }

    fn add(&mut self, effect: Option<EffectId>, tick: Tick, car: CarId, contact: Contact) {
        let masks = |Entry { impact, is_withdrawn, .. }: &Entry| {
            !is_withdrawn
                && impact.car == car
                && tick.0.abs_diff(impact.tick.0) < QUIET_TICKS
                && contact.impulse <= HARDER * impact.contact.impulse
        };
        if !self.recent.iter().any(masks) {
            self.count += 1;
            let impact = Impact { serial: self.count, tick, car, contact };
            self.recent.push_back(Entry { impact, effect, is_withdrawn: false });
        }
    }
}
