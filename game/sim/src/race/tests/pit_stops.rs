//! Where the pit box is, and stopping in it.

use super::damage::{NOSE, WORST};
use super::*;
use crate::damage::{Damage, PitBox};

impl Heat {
    fn pit_box(&self) -> PitBox {
        *self.race.pit_box().expect("there is a box")
    }

    /// Puts a dented car so many metres before the box's middle.
    fn put_before_box(&mut self, car: usize, metres: f32, offset: f32, speed: f32) {
        let distance = self.race.road().sections()[self.pit_box().section].distance - metres;
        self.put(car, distance, offset, speed);
        let section = self.car(car).region.section();
        self.car_mut(car).laps = Laps::joining(&self.race.track, section);
        self.car_mut(car).bodywork.damage = WORST;
    }

    fn repair(&self, car: usize) -> f32 {
        self.scratch.telemetry()[car].repair
    }
}

/// An AI driver with a battered car must stop, be mended and drive on, without a reset or another hit.
fn assert_ai_stops(name: &str, source: &str, direction: Direction, model: u8, level: AiLevel) {
    let mut heat = Heat::gridded(source, direction, 0, &[model]).with_full_damage();
    heat.state.tick = START_TICK;
    // With no flag, the stop pays on a sprint too.
    heat.race.rules.laps = 0;
    let (pit_box, road) = (heat.pit_box(), heat.race.road());
    let from_line = (heat.race.racing_line(model).offsets()[pit_box.section] - pit_box.offset).abs();
    assert!(from_line > 3.0, "{name}: the box is {from_line} m from the racing line");
    let before = road.index(pit_box.section, -(110.0 / road.spacing()) as isize);
    let speed = 0.7 * heat.race.racing_line(model).speeds()[before].min(40.0);
    heat.put_before_box(0, 110.0, 0.0, speed);
    let mut driver = heat.drivers(level, Device::Pad);
    let is_mended = heat.run_until(30.0, |heat| heat.repair(0) == 1.0, &mut driver);
    assert!(is_mended, "{name} {direction:?} {model} {level:?}: {pit_box:?}");
    let stopped_at = heat.distance(0);
    let has_gone = |heat: &Heat| {
        assert!(heat.facing(0) > 0.9, "{name} {direction:?} {model}: it pulls out across the road");
        heat.distance(0) > stopped_at + 40.0
    };
    let has_left = heat.run_until(15.0, has_gone, &mut driver)
        && heat.run_until(10.0, |heat| heat.distance(0) > stopped_at + 80.0, &mut driver);
    let after = (
        has_left,
        heat.standing(0).resets,
        heat.car(0).damage(),
        heat.car(0).is_ghost(),
        heat.progress(0).cut,
    );
    assert_eq!(after, (true, 0, Damage::default(), false, false), "{name} {direction:?} {model} {level:?}");
}

fn roads() -> impl Iterator<Item = &'static crate::BuiltIn> {
    built_in_tracks().iter().filter(|track| TrackSpec::parse(track.source).unwrap().kind != TrackKind::Arena)
}

#[test]
fn the_ai_is_mended_on_every_built_in_road() {
    for track in roads() {
        assert_ai_stops(track.id, track.source, Direction::Forward, ROADSTER, AiLevel::Hard);
    }
}

#[test]
#[ignore = "it takes a minute"]
fn every_car_is_mended_on_every_built_in_road_both_ways() {
    for track in roads() {
        for (model, level) in (0..built_in_cars().len() as u8).zip(AiLevel::ALL.into_iter().cycle()) {
            for direction in [Direction::Forward, Direction::Reverse] {
                if Track::build(&TrackSpec::parse(track.source).unwrap(), direction).is_ok() {
                    assert_ai_stops(track.id, track.source, direction, model, level);
                }
            }
        }
    }
}

#[test]
fn a_narrow_ring_with_no_straight_has_a_box_too() {
    let ring = "format = 2\nname = 'Ring'\nlandscape = 'city'\nwidth = 7\nrun_off = 1
        points = [{ x = 0, z = -70 }, { x = 70, z = 0 }, { x = 0, z = 70 }, { x = -70, z = 0 }]";
    assert_ai_stops("ring", ring, Direction::Forward, ROADSTER, AiLevel::Easy);
}

#[test]
fn a_stop_mends_a_car_bit_by_bit_and_driving_through_does_not() {
    let mut heat = Heat::new(RUNWAY, 0, &[GT]).with_full_damage();
    let offset = heat.pit_box().offset;
    heat.put_before_box(0, 20.0, offset, 12.0);
    heat.run(4.0, |heat, car| heat.hold_lane(car, offset, 12.0));
    assert_eq!(heat.car(0).damage().dents, WORST.dents);

    heat.put_before_box(0, 0.0, offset, 0.0);
    heat.run(2.5, |_, _| Input::from_axes(0.0, 0.0, 1.0));
    assert!((0.45..0.55).contains(&heat.repair(0)) && heat.car(0).damage().deepest_dent() < 200);
    heat.run(2.6, |_, _| Input::default());
    assert_eq!((heat.repair(0), heat.car(0).damage()), (1.0, Damage::default()));
    heat.run(6.0, |heat, car| heat.hold_lane(car, 0.0, 20.0));
    assert_eq!((heat.repair(0), heat.car(0).is_ghost()), (0.0, false));
}

#[test]
fn a_beginner_can_steer_into_the_box_and_two_cars_share_it() {
    let mut heat = Heat::new(RUNWAY, 0, &[GT, GT]).with_full_damage();
    let pit_box = heat.pit_box();
    heat.put_before_box(0, 0.0, pit_box.offset, 0.0);
    heat.put_before_box(1, 45.0, pit_box.offset / 3.0, 12.0);
    heat.car_mut(1).aids = Aids::BEGINNER;
    let is_in = heat.run_until(
        10.0,
        |heat| heat.repair(1) > 0.0,
        |heat, car| {
            let ahead = (pit_box.centre - heat.car(car).position()).dot(pit_box.forward);
            if car == 0 {
                Input::default()
            } else {
                heat.hold_lane(car, pit_box.offset, (4.0 * ahead.max(0.0)).sqrt())
            }
        },
    );
    assert!(is_in && heat.car(0).position().distance(pit_box.centre) < 1.0);
}

#[test]
fn a_stop_pays_only_with_enough_damage_and_enough_laps_left() {
    let race = Heat::new(source("orchard"), 10, &[GT]).with_full_damage().race;
    let scratch = Damage { dents: [12, 0, 0, 0, 0, 0, 0, 0], wear: 0 };
    let pays = [(NOSE, 1), (WORST, 5), (scratch, 1), (WORST, 10)]
        .map(|(damage, lap)| race.stop_pays(GT, damage, lap, 300.0));
    assert_eq!(pays, [true, true, false, false]);
}

#[test]
fn only_full_damage_has_a_box_and_in_an_arena_dents_go_by_themselves_except_in_a_derby() {
    assert_eq!(Heat::new(RUNWAY, 0, &[GT]).race.pit_box(), None);
    for (mode, depth) in [(Mode::Tag, 205), (Mode::Derby, 255)] {
        let mut heat =
            Heat::new(source("bowl"), 0, &[GT]).with_full_damage().under(|rules| rules.mode = mode);
        heat.car_mut(0).bodywork.damage = NOSE;
        heat.run(5.0, |_, _| Input::default());
        assert_eq!((heat.race.pit_box(), heat.car(0).damage().deepest_dent()), (None, depth));
    }
}
