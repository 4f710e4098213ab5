//! The cars of the other builders, which are only drawn.

use std::sync::Arc;

use hairpin_sim::{CarId, CarSpec, Telemetry};

use super::DriverPose;
use crate::{CarChoice, Entrant, Paintwork, RaceFrame, RaceInfo};

/// Within this many metres of the player's own car, a friend's can be seen through.
const IN_THE_WAY: f32 = 8.0;
/// No more than this many are drawn.
const MOST: usize = 31;

/// Another builder. Nothing of it is trusted.
#[derive(Clone, Copy)]
pub struct Friend<'a> {
    pub paintwork: Paintwork,
    /// The id of a built-in car. An unknown one counts as the first.
    pub car: &'a str,
    /// None unless they are driving.
    pub pose: Option<DriverPose>,
}

/// The models that have been read so far.
#[derive(Default)]
pub(super) struct Friends(Vec<(CarChoice, Arc<CarSpec>)>);

impl Friends {
    /// Adds their cars after the player's own.
    pub(super) fn add_to<'a>(
        &mut self,
        frame: &mut RaceFrame,
        info: &RaceInfo,
        all: impl Iterator<Item = Friend<'a>>,
    ) {
        let (own, mut entrants) = (frame.cars[0], frame.entrants.to_vec());
        for (friend, number) in all.take(MOST).zip(1_u8..) {
            let model = self.model(friend.car).unwrap_or_else(|| entrants[0].model.clone());
            let id = CarId(number.into());
            frame.cars.push(match friend.pose.and_then(DriverPose::checked) {
                Some(pose) => Telemetry {
                    id,
                    ghost: !own.retired && own.position.distance(pose.position) < IN_THE_WAY,
                    ..telemetry(info, &model, pose)
                },
                None => Telemetry { id, retired: true, ..Telemetry::default() },
            });
            entrants.push(Entrant { model, ..Entrant::nobody(info) }.painted(friend.paintwork));
        }
        frame.entrants = entrants.into();
    }

    fn model(&mut self, id: &str) -> Option<Arc<CarSpec>> {
        let choice = CarChoice::built_in(id).unwrap_or_default();
        let known = self.0.iter().find(|(known, _)| *known == choice).map(|(_, model)| model.clone());
        known.or_else(|| {
            let model = Arc::new(choice.spec().ok()?);
            self.0.push((choice, model.clone()));
            Some(model)
        })
    }
}

fn telemetry(info: &RaceInfo, model: &CarSpec, pose: DriverPose) -> Telemetry {
    // Only an enclosed track needs it, to find the ground for the car's shadow.
    let sections =
        info.track.road().sections().iter().step_by(8).filter(|_| info.track.world().is_enclosed());
    let apart = sections.map(|section| (section.centre.distance_squared(pose.position), section.distance));
    let distance = apart.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, distance)| distance);
    Telemetry { distance, ..pose.telemetry(model) }
}
