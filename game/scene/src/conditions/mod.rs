//! How the time of day and the weather look: the `light` of the sky, and after dark the lamps that stand by the road.
//! Cars add their own lamps, and `effects` their spray.

mod eye;
mod fixtures;
mod light;
mod roadside;
mod shine;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hairpin_render::{Camera, DrawList, Environment, Features, Instance, Mesh, Renderer, Rgb};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{TimeOfDay, Track, Weather};

use self::eye::Eyes;
pub(crate) use self::fixtures::Fixture;
use self::roadside::Stretch;
pub(crate) use self::shine::Shine;
use crate::data::start_direction;
use crate::land::{Land, ease};
use crate::landscape::Style;
use crate::squares::Shown;

/// Metres out to which a mast's lamp shows. Its pole does on the best preset.
const MAST_RANGE: f32 = 600.0;
/// Reflectors fade out between these distances, and roofs count within this one, m.
const REFLECTOR_RANGE: [f32; 2] = [110.0, 230.0];
const ROOF_RANGE: f32 = 70.0;
/// Of a plain reflector, and of one that warns of a corner.
const REFLECTORS: [Rgb; 2] = [Rgb::new(1.3, 1.45, 1.6), Rgb::new(3.2, 0.75, 0.06)];
/// A camera within this many metres of a car is first taken to move with it.
const RIDING: f32 = 14.0;

/// All that a race has unless it is run on a dry day.
pub(crate) struct ConditionsScene {
    track: Arc<Track>,
    time: TimeOfDay,
    /// With no weather.
    clear_sky: Environment,
    stretches: Vec<Stretch>,
    mast: Mesh,
    /// Of the skyline, if there is one.
    windows: Option<Mesh>,
    eyes: Eyes,
}

/// A race's time of day, and all that it can come to need of the renderer.
fn needs(info: &RaceInfo) -> (TimeOfDay, Features) {
    let rules = info.race.rules();
    let weather = rules.weather != Weather::Dry || info.race.sky().is_foggy();
    (rules.time, Features { dark: rules.time != TimeOfDay::Day, weather })
}

impl ConditionsScene {
    /// None for a dry day.
    pub(crate) fn new(renderer: &Renderer, info: &RaceInfo) -> Option<Self> {
        let ((time, features), track) = (needs(info), &info.track);
        features.any().then(|| {
            let style = Style::of(track.world().landscape());
            let (sky, windows) = (style.sky, Land::new(track, &style).skyline_windows());
            Self {
                track: track.clone(),
                time,
                clear_sky: Environment { features, ..light::clear_sky(&sky, time, start_direction(track)) },
                stretches: roadside::stretches(track, features.dark && sky.lamp_masts),
                mast: renderer.upload(&roadside::mast_mesh()),
                windows: (!windows.is_empty()).then(|| renderer.upload(&windows)),
                eyes: Eyes::default(),
            }
        })
    }

    pub(crate) fn is_of(&self, info: &RaceInfo) -> bool {
        Arc::ptr_eq(&self.track, &info.track) && (self.time, self.features()) == needs(info)
    }

    pub(crate) fn features(&self) -> Features {
        self.clear_sky.features
    }

    /// Returns the light to draw the frame in. It may be called for several views of one frame.
    pub(crate) fn submit(
        &mut self,
        frame: &RaceFrame,
        camera: &Camera,
        (shown, detail): (&Shown, f32),
        list: &mut DrawList,
    ) -> Environment {
        let environment = light::weathered(&self.clear_sky, &frame.conditions);
        self.describe_eye(frame, camera, list);
        let near =
            |stretch: &&Stretch| stretch.centre.distance(camera.position) < stretch.radius + ROOF_RANGE;
        list.roofs.extend(self.stretches.iter().filter(near).flat_map(|stretch| &stretch.roofs));
        if environment.features.dark {
            let shine = Shine::new(camera, &environment);
            shown.fixtures().for_each(|(fixture, place)| fixture.submit(place, &shine, list));
            self.light_roads(frame, &shine, detail * camera.zoom(), list);
            if let Some(windows) = &self.windows {
                // The horizon travels with the camera.
                let place = Affine3A::from_translation(camera.position.with_y(0.0));
                list.add(windows, Instance { casts_shadow: false, ..Instance::at(place) });
            }
        }
        environment
    }

    fn describe_eye(&mut self, frame: &RaceFrame, camera: &Camera, list: &mut DrawList) {
        /// Of a car's centre, and the least of a camera's, m.
        const HEIGHTS: [f32; 2] = [0.45, 0.7];
        let subject = camera.position + camera.forward() * camera.focus;
        let cars = frame.cars.iter().filter(|car| !car.retired);
        let car = cars.min_by(|a, b| a.position.distance(subject).total_cmp(&b.position.distance(subject)));
        let ridden = car.filter(|car| car.position.distance(camera.position) < RIDING);
        list.eye_velocity =
            self.eyes.velocity(camera, frame.seconds, ridden.map_or(Vec3::ZERO, |car| car.velocity));
        let above = car.map_or(0.0, |car| (camera.position - car.position).dot(car.rotation * Vec3::Y));
        list.eye_height = (above + HEIGHTS[0]).max(HEIGHTS[1]);
    }

    /// `reach` multiplies the distance out to which masts are drawn.
    fn light_roads(&mut self, frame: &RaceFrame, shine: &Shine, reach: f32, list: &mut DrawList) {
        let is_near =
            |stretch: &&mut Stretch| stretch.centre.distance(shine.eye) < stretch.radius + MAST_RANGE;
        // Nothing can pass an enclosed track's barriers.
        let cars = if self.track.world().is_enclosed() { &[] } else { &frame.cars[..] };
        for stretch in self.stretches.iter_mut().filter(is_near) {
            for mast in &mut stretch.masts {
                let place = mast.bowed(cars, frame.seconds);
                fixtures::MAST.submit(&place, shine, list);
                if shine.eye.distance(place.translation.into()) < MAST_RANGE * reach.max(0.4) {
                    list.add(&self.mast, Instance { casts_shadow: false, ..Instance::at(place) });
                }
            }
            for &road in &stretch.tunnel_lamps {
                fixtures::TUNNEL.submit(&Affine3A::from_translation(road), shine, list);
            }
            let [whole, gone] = REFLECTOR_RANGE;
            if stretch.centre.distance(shine.eye) > stretch.radius + gone {
                continue;
            }
            for reflector in &stretch.reflectors {
                let opacity = 0.9 * ease([gone, whole], reflector.position.distance(shine.eye));
                shine.halo(reflector.position, 0.08, REFLECTORS[usize::from(reflector.warns)], opacity, list);
            }
        }
    }
}
