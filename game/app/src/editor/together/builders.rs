//! The other people in the room. Their places come ten times a second, and are shown moving smoothly.

use std::collections::BTreeMap;
use std::time::Instant;

use glam::Vec3;
use hairpin_room::{BuildingView, DriverPose, Paintwork, PlayerId, Presence, RoomView};

/// In this time the shown place closes two thirds of its gap to the reported one.
const EASING_SECONDS: f32 = 0.08;
/// A car is carried on at its last speed for no longer than this.
const LONGEST_GUESS_SECONDS: f32 = 0.4;
/// A car that is further off has been put somewhere else, m.
const JUMP: f32 = 30.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Builder {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) paintwork: Paintwork,
    /// The id of a built-in car.
    pub(crate) car: String,
    pub(crate) presence: Option<Presence>,
}

#[derive(Default)]
pub(super) struct Builders {
    shown: Vec<Builder>,
    /// Each one's latest report, and when it came.
    reports: BTreeMap<PlayerId, (Presence, Instant)>,
    updated: Option<Instant>,
}

impl Builders {
    pub(super) fn shown(&self) -> &[Builder] {
        &self.shown
    }

    pub(super) fn update(&mut self, room: &RoomView, building: &BuildingView, now: Instant) {
        let seconds = self.updated.replace(now).map_or(0.0, |last| (now - last).as_secs_f32());
        let report = |&(id, presence): &(PlayerId, Presence)| {
            (
                id,
                self.reports
                    .get(&id)
                    .copied()
                    .filter(|(last, _)| *last == presence)
                    .unwrap_or((presence, now)),
            )
        };
        self.reports = building.presences.iter().map(report).collect();
        let others = room.players.iter().filter(|player| !player.is_me).map(|player| {
            let before = self
                .shown
                .iter()
                .find(|builder| builder.id == player.id)
                .and_then(|builder| builder.presence);
            let presence = self
                .reports
                .get(&player.id)
                .map(|&(report, since)| eased(before, report, (now - since).as_secs_f32(), seconds));
            Builder {
                id: player.id,
                name: player.name.clone(),
                paintwork: player.paintwork(),
                car: player.car.clone(),
                presence,
            }
        });
        self.shown = others.collect();
    }
}

/// What to show, `seconds` after `before` was shown, of a `report` that is `age` seconds old.
fn eased(before: Option<Presence>, report: Presence, age: f32, seconds: f32) -> Presence {
    let share = 1.0 - (-seconds / EASING_SECONDS).exp();
    match (before, report) {
        (Some(Presence::Pointing(from)), Presence::Pointing(to)) => Presence::Pointing(from.lerp(to, share)),
        (Some(Presence::Driving(from)), Presence::Driving(to)) => {
            let guessed = to.position + to.velocity * age.min(LONGEST_GUESS_SECONDS);
            let velocity = if age < LONGEST_GUESS_SECONDS { to.velocity } else { Vec3::ZERO };
            let carried = from.position + velocity * seconds;
            if carried.distance(guessed) > JUMP {
                return report;
            }
            Presence::Driving(DriverPose {
                position: carried.lerp(guessed, share),
                rotation: from.rotation.slerp(to.rotation, share),
                velocity,
                steer: from.steer + (to.steer - from.steer) * share,
            })
        }
        _ => report,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_car_moves_evenly_between_reports_and_through_lost_ones_and_stops_without_any() {
        const FRAME: f32 = 1.0 / 60.0;
        let pose_at = |frame: u32| DriverPose {
            position: Vec3::X * 40.0 * FRAME * frame as f32,
            velocity: Vec3::X * 40.0,
            ..DriverPose::default()
        };
        let (mut shown, mut reported) = (pose_at(0), 0);
        for frame in 1..240 {
            if frame % 6 == 0 && frame % 30 > 6 && frame <= 120 {
                reported = frame;
            }
            let age = (frame - reported) as f32 * FRAME;
            let next =
                eased(Some(Presence::Driving(shown)), Presence::Driving(pose_at(reported)), age, FRAME);
            let Presence::Driving(next) = next else { panic!("it drives") };
            let speed = (next.position.x - shown.position.x) / FRAME;
            match frame {
                ..120 => assert!((speed - 40.0).abs() < 1.0, "{speed} m/s in frame {frame}"),
                180.. => assert!(speed.abs() < 0.1),
                _ => {}
            }
            shown = next;
        }
    }
}
