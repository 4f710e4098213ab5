//! Wet roads.

use super::*;
use crate::vehicle::Ground;
use crate::{RoadTest, TICK_RATE, TimeOfDay, Weather};

fn heat_in(weather: Weather, weather_seed: u32, time: TimeOfDay, models: &[u8]) -> Heat {
    let mut heat = Heat::new(TEST_TRACK.source, 3, models);
    let rules = Rules { weather, weather_seed, time, ..heat.race.rules };
    heat.race = Race::with_models(heat.race.track.clone(), heat.race.models.clone(), rules);
    heat
}

fn after_a_spurt(mut heat: Heat) -> CarState {
    for _ in 0..3 * TICK_RATE / 2 {
        heat.race.step(&mut heat.state, &mut heat.entities, &[flat_out()], &mut heat.scratch);
    }
    heat.car(0).clone()
}

#[test]
fn a_soaked_road_has_seven_tenths_of_the_grip() {
    let RoadTest { skidpad_g, wet_skidpad_g, braking_100_to_0_m, wet_braking_100_to_0_m, .. } =
        RoadTest::run(&CarSpec::parse(built_in_cars()[0].source).unwrap());
    for share in [wet_skidpad_g / skidpad_g, braking_100_to_0_m / wet_braking_100_to_0_m] {
        assert!((0.66..0.78).contains(&share), "{share}");
    }
}

#[test]
fn the_white_line_and_the_kerb_lose_more_grip_than_the_road() {
    let heat = heat_in(Weather::Rain, 0, TimeOfDay::Day, &[GT]);
    let (world, road) = (heat.race.track.world(), heat.race.road());
    let index = road.sections().iter().position(|section| section.sides[1].kerb_width > 0.5).unwrap() + 2;
    let section = &road.sections()[index];
    let grip = |from_edge: f32, wetness| {
        let point = section.point(section.half_width + from_edge);
        let motion = Motion::at_rest(point + Vec3::Y * 0.4, Quat::IDENTITY);
        let ground = world.surroundings(&motion, road.locate(point, index));
        ground.patch(point, Vec3::Y).traction(wetness).grip()
    };
    let [road, line, kerb] = [-2.0, -0.3, 0.25].map(|from_edge| grip(from_edge, 1.0));
    assert!(road == 0.7 && line < 0.6 && kerb < line, "{road} {line} {kerb}");
    assert_eq!(grip(-0.3, 0.0), 1.0);
}

#[test]
fn a_tunnels_road_keeps_its_grip_in_the_rain() {
    for id in ["harbour", "hillclimb", "bigair"] {
        let source = built_in_tracks().iter().find(|track| track.id == id).unwrap().source;
        let heat = Heat::new(source, 1, &[GT]);
        let (world, road) = (heat.race.track.world(), heat.race.road());
        let is_tunnel = |index: &usize| road.sections()[*index].feature == Some(crate::Feature::Tunnel);
        let inside = (0..road.sections().len()).find(is_tunnel).unwrap() + 3;
        for (index, is_dry) in [(inside, true), (inside - 8, false)] {
            let point = road.sections()[index].centre;
            let motion = Motion::at_rest(point + Vec3::Y * 0.4, Quat::IDENTITY);
            let ground = world.surroundings(&motion, road.locate(point, index)).patch(point, Vec3::Y);
            assert_eq!(ground.traction(1.0).grip() == ground.traction(0.0).grip(), is_dry, "{id}");
        }
    }
}

#[test]
fn only_water_changes_how_a_car_drives() {
    let start = |weather, seed, time| after_a_spurt(heat_in(weather, seed, time, &[FORMULA])).body;
    let is_dry_start = |seed: &u32| {
        heat_in(Weather::Changing, *seed, TimeOfDay::Day, &[GT]).race.sky.wetness(Tick(0)) == 0.0
    };
    let dry = start(Weather::Dry, 0, TimeOfDay::Day);
    assert_eq!(start(Weather::Dry, 7, TimeOfDay::Night), dry);
    assert_eq!(start(Weather::Changing, (0..).find(is_dry_start).unwrap(), TimeOfDay::Dusk), dry);
    let wet = start(Weather::Rain, 0, TimeOfDay::Day);
    assert!(wet.velocity().length() < 0.9 * dry.velocity().length());
    assert_eq!(start(Weather::Rain, 7, TimeOfDay::Night), wet);
}

#[test]
fn the_corner_assist_keeps_a_driver_who_never_brakes_on_a_wet_road() {
    for model in [GT, FORMULA] {
        let mut heat = heat_in(Weather::Rain, 0, TimeOfDay::Day, &[model]);
        heat.car_mut(0).aids = Aids::BEGINNER;
        for _ in 0..40 * TICK_RATE {
            let input = Input { throttle: 255, brake: 0, ..heat.hold_lane(0, 0.0, 0.0) };
            heat.race.step(&mut heat.state, &mut heat.entities, &[input], &mut heat.scratch);
            assert!(heat.race.road().beyond_kerb(&heat.place(0)) < 0.0, "model {model}");
        }
        assert!(heat.car(0).laps_done() >= 1);
    }
}
