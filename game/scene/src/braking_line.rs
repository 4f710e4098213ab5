//! Arrows along the racing line ahead of a car. They are blue, and where the car is too fast they become wide bars,
//! from yellow to red.

use std::sync::Arc;

use glam::Vec3;
use hairpin_render::{Decal, DecalShape, Rgb};
use hairpin_room::{Entrant, RaceInfo};
use hairpin_sim::{RacingLine, Telemetry, Track};

/// In metres.
const PITCH: f32 = 4.0;
const REACH: f32 = 150.0;
const HALF_WIDTH: f32 = 0.62;
const LENGTH: f32 = 1.5;
/// The share of the ideal speed that is advised. A person brakes less exactly than the line assumes.
const PACE: f32 = 0.92;
/// A car that is this many m/s too fast sees full red.
const FAR_TOO_FAST: f32 = 7.0;
/// A bar is this many times as wide as an arrow, and this many more for a car that is far too fast.
const BAR_WIDTH: [f32; 2] = [1.6, 0.8];
/// For a speed that will do, one that is a little too much, and one that is far too much.
pub const COLOURS: [Rgb; 3] =
    [Rgb(Vec3::new(0.08, 0.6, 1.0)), Rgb(Vec3::new(1.0, 0.8, 0.05)), Rgb(Vec3::new(1.0, 0.03, 0.02))];

pub(super) fn submit(
    info: &RaceInfo,
    entrant: &Entrant,
    car: &Telemetry,
    wetness: f32,
    decals: &mut Vec<Decal>,
) {
    let Some(model) = (0..u8::MAX).find(|&model| Arc::ptr_eq(info.race.spec(model), &entrant.model)) else {
        return;
    };
    if info.track.route().is_none() {
        return;
    }
    let (track, line) = (&*info.track, info.race.racing_line(model));
    // A whole number of arrows a lap, so that they stay where they are painted.
    let pitch = track.road().length() / (track.road().length() / PITCH).round();
    let reach = REACH.min(track.road().length() / 2.0);
    let first = (car.distance / pitch).ceil() * pitch;
    let road = track.road();
    let has_road = |&distance: &f32| {
        let is_timed = road.is_loop() || distance < road.length();
        is_timed
            && [0.0, 1.6 * LENGTH].iter().all(|along| road.has_strip(road.section_index(distance + along)))
    };
    let first = if road.is_loop() { first } else { first.max(0.0) };
    for distance in (0..(reach / pitch) as u32).map(|arrow| first + arrow as f32 * pitch).filter(has_road) {
        let ahead = distance - car.distance;
        let opacity = 0.85 * (ahead / 8.0).min((reach - ahead) / 30.0).clamp(0.0, 1.0);
        let [blue, yellow, red] = COLOURS;
        let (colour, width, point_at) = match urgency(track, line, distance, car.velocity.length(), wetness) {
            ..=0.0 => (blue, 1.0, 0.6),
            urgency => (yellow.mix(red, urgency), BAR_WIDTH[0] + BAR_WIDTH[1] * urgency, 0.0),
        };
        let at = |along: f32, across: f32| point(track, line, distance + along * LENGTH, across * HALF_WIDTH);
        for side in [-width, width] {
            // A strip's soft sides are the arm's front and back edges.
            let corners = [at(0.0, side), at(1.0, side), at(1.0 + point_at, 0.0), at(point_at, 0.0)];
            decals.push(Decal { corners, colour, opacity: [opacity; 2], shape: DecalShape::Strip });
        }
    }
}

/// From 0 where `speed` will do at `distance` along the lap, to 1 where it is far too much.
fn urgency(track: &Track, line: &RacingLine, distance: f32, speed: f32, wetness: f32) -> f32 {
    let here = track.road().section_index(distance);
    let [before, ideal, after] = [-1, 0, 1].map(|by| line.speed_on(track.road().index(here, by), wetness));
    // Where the line speeds up, the engine is the limit, so no car needs to brake.
    let (gains, is_slowest) = (after - ideal > -1e-3, before > ideal);
    if gains && !is_slowest { 0.0 } else { ((speed - PACE * ideal) / FAR_TOO_FAST).clamp(0.0, 1.0) }
}

fn point(track: &Track, line: &RacingLine, distance: f32, right: f32) -> Vec3 {
    let here = track.road().section_index(distance);
    let on = |index: usize| track.road().sections()[index].point(line.offsets()[index] + right);
    let share = (distance.rem_euclid(track.road().length()) / track.road().spacing()).fract();
    on(here).lerp(on(track.road().index(here, 1)), share)
}

#[cfg(test)]
mod tests {
    use hairpin_room::{LocalMatch, RaceOptions};

    use super::*;

    #[test]
    fn it_is_red_only_for_a_car_that_is_too_fast_before_a_corner() {
        let mut options = RaceOptions::default();
        options.ai_count = 1;
        let race = LocalMatch::new(&options, 1).unwrap();
        let (info, mut car) = (race.info(), race.frame(1.0).cars[0]);
        let speeds = info.race.racing_line(0).speeds();
        let [slowest, fastest] = [-1.0, 1.0].map(|sign: f32| {
            (0..speeds.len()).max_by(|&a, &b| (sign * speeds[a]).total_cmp(&(sign * speeds[b]))).unwrap()
        });
        let mut arrows = |section: usize, before: f32, speed: f32, wetness: f32| {
            car.distance = (section as f32 * info.track.road().spacing() - before)
                .rem_euclid(info.track.road().length());
            car.velocity = Vec3::X * speed;
            let mut decals = Vec::new();
            submit(info, &info.entrants[0], &car, wetness, &mut decals);
            decals
        };
        let is_blue = |decal: &Decal| decal.colour == COLOURS[0];
        assert!(arrows(slowest, 60.0, speeds[fastest], 0.0).iter().any(|decal| decal.colour.0.y < 0.05));
        let is_a_bar = |decal: &Decal| {
            let [corner, ahead, _, middle] = decal.corners;
            (ahead - corner).normalize().dot((middle - corner).normalize()).abs() < 0.5
        };
        let mixed = arrows(slowest, 60.0, speeds[fastest], 0.0);
        assert!(mixed.iter().all(|decal| is_a_bar(decal) != is_blue(decal)), "the shape tells as much");
        assert!(arrows(slowest, 60.0, 0.88 * speeds[slowest], 0.0).iter().all(is_blue));
        assert!(!arrows(slowest, 60.0, 0.88 * speeds[slowest], 1.0).iter().all(is_blue));
        let on_the_straight = arrows(fastest, 200.0, speeds[fastest], 0.0);
        assert!(on_the_straight.len() > 60 && on_the_straight[60..].iter().all(is_blue));
    }

    #[test]
    fn it_keeps_between_a_sprints_lines_and_out_of_gaps_and_arenas() {
        let corners = |keys: &str, distance: f32| {
            let race = hairpin_fixtures::ai_race_on(
                &format!("format = 2\nname = 'A'\nlandscape = 'canyon'\n{keys}"),
                "gt",
                1,
            );
            let (info, mut decals) = (race.info(), Vec::new());
            submit(
                info,
                &info.entrants[0],
                &Telemetry { distance, ..Telemetry::default() },
                0.0,
                &mut decals,
            );
            Vec::from_iter(decals.iter().flat_map(|decal| decal.corners).map(|corner| corner.x))
        };
        let sprint =
            "kind = 'sprint'\npoints = [{ x = 0, z = 0 }, { x = 300, z = 0, gap = 20 }, { x = 600, z = 0 }]";
        for (distance, unpainted) in [(-60.0, -200.0..-0.5), (250.0, 290.5..309.5), (550.0, 603.0..800.0)] {
            let painted = corners(sprint, distance);
            assert!(
                !painted.is_empty() && !painted.iter().any(|x| unpainted.contains(x)),
                "from {distance} m"
            );
        }
        assert!(corners(sprint, 650.0).is_empty());
        let arena = "kind = 'arena'\npoints = [{ x = 0, z = -50 }, { x = 50, z = 0 }, { x = 0, z = 50 }, { x = -50, z = 0 }]";
        assert!(corners(arena, 0.0).is_empty());
    }
}
