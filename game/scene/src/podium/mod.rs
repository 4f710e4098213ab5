//! The podium after a match: a stage on the track, with the best three on its steps and their cars parked in front.
//!
//! The cars are drawn as those of a race are, from a [`RaceFrame`] in which they stand still and the rest have retired. So
//! they have their paint and their dents, in the weather and the light in which the match ended.

mod confetti;
mod driver;
mod site;
mod stage;
#[cfg(test)]
mod tests;

use glam::{Affine3A, Quat, Vec3, vec3};
use hairpin_render::{Camera, DrawList, Instance, Lamp, Mesh, Renderer, Rgb, Texture};
use hairpin_room::{Entrant, RaceFrame};
use hairpin_sim::{CarId, Telemetry, Track};

use self::confetti::Confetti;
use self::driver::Drivers;
use self::site::Site;
use crate::Reduced;
use crate::land::ease;

/// Seconds in which the camera draws back from the winner, and in which it then swings from side to side.
const REVEAL_SECONDS: f32 = 3.2;
const SWING_SECONDS: f32 = 26.0;
/// With less motion it stays as it is after this many seconds.
const STILL_AT: f32 = 4.0;
/// The picture's height at the stage, at first and after that, m.
const FRAMED: [f32; 2] = [6.0, 11.6];
/// A narrower picture than this is made taller, to hold the same width.
const USUAL_ASPECT: f32 = 16.0 / 9.0;

/// Someone on the podium. The first stands in the middle and has the trophy, the second on the left.
#[derive(Clone, Debug)]
pub struct Winner {
    pub entrant: Entrant,
    /// From 1 to 3. Those who share one stand level.
    pub place: usize,
}

impl Winner {
    /// A podium has this many steps.
    pub const MOST: usize = 3;

    fn is(&self, other: &Self) -> bool {
        self.place == other.place && is_same_driver(&self.entrant, &other.entrant)
    }
}

fn is_same_driver(one: &Entrant, other: &Entrant) -> bool {
    (&one.name, one.number, one.player, one.seat) == (&other.name, other.number, other.player, other.seat)
}

pub(crate) struct Podium {
    winners: Vec<Winner>,
    site: Site,
    stage: Mesh,
    drivers: Drivers,
    confetti: Confetti,
    /// The match's last, with the cars parked.
    pub(crate) frame: RaceFrame,
    /// Since it was first shown.
    seconds: f32,
}

impl Podium {
    /// `sun` is the direction of the light.
    pub(crate) fn new(
        renderer: &Renderer,
        (track, last): (&Track, &RaceFrame),
        winners: &[Winner],
        (signs, sun): (&Texture, Vec3),
    ) -> Self {
        let (site, winners) = (Site::choose(track, sun), &winners[..winners.len().min(Winner::MOST)]);
        Self {
            stage: renderer.upload_printed(&stage::mesh(places(winners)), signs),
            drivers: Drivers::new(renderer),
            confetti: Confetti::new(renderer),
            frame: parked(track, &site, last, winners),
            winners: winners.to_vec(),
            site,
            seconds: 0.0,
        }
    }

    pub(crate) fn is_of(&self, winners: &[Winner]) -> bool {
        self.winners.len() == winners.len().min(Winner::MOST)
            && self.winners.iter().zip(winners).all(|(own, other)| own.is(other))
    }

    pub(crate) fn advance(&mut self, seconds: f32, reduced: Reduced) {
        self.seconds = if reduced.motion { STILL_AT } else { self.seconds + seconds };
        self.frame.seconds += f64::from(seconds);
    }

    /// The podium is `shift` halves of the picture's height to the right of its middle.
    pub(crate) fn camera(&self, aspect: f32, shift: f32) -> Camera {
        let revealed = ease([0.3, REVEAL_SECONDS], self.seconds);
        let swing = (self.seconds / SWING_SECONDS * std::f32::consts::TAU - 0.9).sin();
        let eye = vec3(swing * self.site.swing(), 3.3 - 0.4 * revealed, Site::CAMERA_DISTANCE);
        let target = Vec3::Y * (3.1 - 1.55 * revealed);
        let taller = (USUAL_ASPECT / aspect).max(1.0);
        let half = (FRAMED[0] + (FRAMED[1] - FRAMED[0]) * revealed) * taller / 2.0 / Site::CAMERA_DISTANCE;
        let [eye, target] = [eye, target].map(|point| self.site.place.transform_point3(point));
        let camera = Camera::looking_at(eye, target, 2.0 * half.atan());
        Camera { rotation: Quat::from_rotation_y((shift * half / taller).atan()) * camera.rotation, ..camera }
    }

    /// Adds all but the cars.
    pub(crate) fn submit(&self, reduced: Reduced, list: &mut DrawList) {
        list.add(&self.stage, Instance::at(self.site.place));
        // They shine only after dark and in bad weather.
        for side in [-1.0, 1.0] {
            let [position, aim] = [vec3(4.0 * side, 6.5, 12.0), vec3(side, 1.5, 2.0)]
                .map(|at| self.site.place.transform_point3(at));
            let (direction, colour) = ((aim - position).normalize(), Rgb::new(1.5, 1.35, 1.1));
            list.lamps.push(Lamp {
                position,
                direction,
                spread: 0.7,
                colour,
                range: 32.0,
                footing: Some((6.5, Vec3::Y)),
            });
        }
        for (number, winner) in self.winners.iter().enumerate() {
            let foot = self.site.place * Affine3A::from_translation(stage::top_of_step(number, winner.place));
            self.drivers.submit(foot, &winner.entrant, number, self.seconds, list);
        }
        if let Some(first) = self.winners.first().filter(|_| !reduced.motion) {
            self.confetti.submit(
                self.site.place,
                crate::car::colours_of(&first.entrant)[0],
                self.seconds,
                list,
            );
        }
    }
}

/// Of each step. An empty one keeps its own.
fn places(winners: &[Winner]) -> [usize; Winner::MOST] {
    [0, 1, 2].map(|step| winners.get(step).map_or(step + 1, |winner| winner.place))
}

/// `last`, with only the winners' cars, each in its bay. One who was not in that frame gets a clean car.
fn parked(track: &Track, site: &Site, last: &RaceFrame, winners: &[Winner]) -> RaceFrame {
    let (mut frame, mut entrants) = (last.clone(), last.entrants.to_vec());
    let count = frame.cars.len().min(entrants.len());
    frame.cars.truncate(count);
    entrants.truncate(count);
    frame
        .cars
        .iter_mut()
        .for_each(|car| *car = Telemetry { id: car.id, retired: true, ..Telemetry::default() });
    for (bay, Winner { entrant, .. }) in winners.iter().enumerate() {
        let own =
            (0..count).find(|&slot| frame.cars[slot].retired && is_same_driver(&entrants[slot], entrant));
        let raced = own.map_or_else(Telemetry::default, |slot| last.cars[slot]);
        let slot = own.unwrap_or_else(|| {
            entrants.push(entrant.clone());
            frame.cars.push(Telemetry::default());
            frame.cars.len() - 1
        });
        entrants[slot] = entrant.clone();
        let (ground, rotation) = site.bay(track, bay);
        let spec = &entrant.model;
        let mut car = Telemetry {
            id: CarId(slot as u16),
            position: ground + rotation * Vec3::Y * spec.centre_of_mass_height,
            rotation,
            distance: site.distance,
            damage: raced.damage,
            scrapes: raced.scrapes,
            dirt: raced.dirt,
            ..Telemetry::default()
        };
        car.wheels.iter_mut().zip(&spec.wheels).for_each(|(wheel, own)| wheel.hub = own.hub);
        frame.cars[slot] = car;
    }
    (frame.entrants, frame.ball, frame.status.announcement) = (entrants.into(), None, None);
    frame.impacts.clear();
    frame
}
