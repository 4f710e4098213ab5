//! The script for open ground, and the parts of a landscape's file that a car can meet.

use glam::Quat;
use hairpin_content::Landscape;
use toml::Value;
use xxhash_rust::xxh3::Xxh3;

use super::{Probe, hash_value};
use crate::entity::{CarId, Entity};
use crate::input::{Aids, Input};
use crate::physics::Body;
use crate::race::{Entry, Race, RaceState};
use crate::road::TrackDistance;
use crate::time::TICK_RATE;
use crate::vehicle::Vehicle;
use crate::world::Region;

pub(super) const TRACK: &str = include_str!("open_track.toml");

/// Keys of a landscape's file, at any depth, that change only the picture.
const COSMETIC_KEYS: [&str; 10] =
    ["sky", "weather", "palette", "ranges", "colour", "colours", "bank", "shore", "shallow", "deep"];

impl Probe {
    /// One car goes round the loop, one over the gap, one along the rail and over the ramp, and one through props
    /// into the pond.
    pub(super) fn drive_open_ground(&mut self) {
        // Metres from the start line, m/s, and degrees to the right.
        const STARTS: [[f32; 3]; 4] =
            [[205.0, 26.0, 0.0], [425.0, 27.0, 0.0], [550.0, 22.0, -16.0], [80.0, 12.0, 70.0]];
        let (road, entry) = (self.race.road(), Entry { model: 1, aids: Aids::STANDARD, ..Entry::default() });
        let place = |(id, [metres, speed, degrees]): (u16, [f32; 3])| {
            let (section, spec) = (road.section_index(metres), self.race.spec(entry.model));
            let mut motion = self.race.standing_body(spec, section, 0.0).motion();
            motion.rotation *=
                Quat::from_xyzw(0.0, -libm::tanf(degrees.to_radians() / 2.0), 0.0, 1.0).normalize();
            motion.velocity = motion.forward() * speed;
            let mut car = self.race.standing_car(CarId(id), entry, road.grid_place(0));
            (car.body, car.vehicle, car.region) =
                (Body::new(&motion), Vehicle::rolling(spec, speed), Region::of_section(section));
            car.laps.distance = TrackDistance::at_section((section - road.start()) as i64);
            Entity::Car(car)
        };
        self.entities = (0..).zip(STARTS).map(place).collect();
        self.state = RaceState { tick: Race::START, ..RaceState::default() };
        for tick in 0..4 * TICK_RATE {
            let flat_out = Input::from_axes(0.0, 1.0, 0.0);
            let over_gap = if (80..110).contains(&tick) { Input::from_axes(0.5, 0.0, 1.0) } else { flat_out };
            let by_rail = if tick < 80 { flat_out } else { Input::from_axes(0.4, 1.0, 0.0) };
            self.step(&[flat_out, over_gap, by_rail, flat_out]);
        }
    }
}

pub(super) fn hash_landscape(hash: &mut Xxh3, landscape: Landscape) {
    fn strip(value: &mut Value) {
        match value {
            Value::Table(table) => {
                table.retain(|key, _| !COSMETIC_KEYS.contains(&key));
                table.iter_mut().for_each(|(_, value)| strip(value));
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut file = Value::Table(landscape.source().parse().unwrap_or_default());
    strip(&mut file);
    hash_value(hash, &file);
}
