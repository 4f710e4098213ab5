//! Dents, dirt, and what full damage costs.

use super::*;
use crate::damage::{Damage, Dirt};
use crate::{RoadTest, Weather};

pub(super) const NOSE: Damage = Damage { dents: [255, 0, 0, 0, 0, 0, 0, 0], wear: 0 };
const CORNER: Damage = Damage { dents: [0, 255, 0, 0, 0, 0, 0, 0], wear: 0 };
const TAIL: Damage = Damage { dents: [0, 0, 0, 0, 255, 0, 0, 0], wear: 0 };
/// All the loss of power and downforce, with the strongest pull.
pub(super) const WORST: Damage = Damage { dents: [255, 255, 255, 255, 255, 255, 0, 0], wear: 0 };

impl Heat {
    pub(super) fn under(self, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = self.race.rules;
        change(&mut rules);
        Self { race: Race::with_models(self.race.track.clone(), self.race.models.clone(), rules), ..self }
    }

    pub(super) fn with_full_damage(self) -> Self {
        self.under(|rules| rules.damage = DamageRule::Full)
    }

    fn deepest_zone(&self, car: usize) -> Option<usize> {
        let dents = self.car(car).damage().dents;
        (0..Damage::ZONES).max_by_key(|&zone| dents[zone]).filter(|&zone| dents[zone] > 0)
    }
}

fn into_the_wall(rule: DamageRule, speed: f32, degrees: f32) -> Heat {
    let mut heat = Heat::new(RUNWAY, 0, &[GT]).under(|rules| rules.damage = rule);
    let wall = heat.against_barrier(0, 300.0, degrees.signum());
    heat.put_turned(0, 300.0, wall - 2.0 * degrees.signum(), speed, degrees);
    heat.run(1.5, |_, _| Input::default());
    heat
}

#[test]
fn a_wall_dents_the_part_that_hits_it_and_the_more_the_faster() {
    for (speed, degrees, zone) in [(15.0, 90.0, 0), (-15.0, -90.0, 4), (30.0, 25.0, 1), (30.0, -25.0, 7)] {
        let mut heat = Heat::new(RUNWAY, 0, &[GT]);
        let side = f32::signum(speed * degrees);
        heat.put_turned(0, 300.0, heat.against_barrier(0, 300.0, side) - 2.0 * side, speed, degrees);
        heat.run(0.5, |_, _| Input::default());
        assert_eq!(heat.deepest_zone(0), Some(zone), "{:?}", heat.car(0).damage());
    }
    let [touch, bump, crash] =
        [1.2, 8.0, 25.0].map(|speed| into_the_wall(DamageRule::Visual, speed, 90.0).car(0).damage());
    assert_eq!(touch, Damage::default());
    assert!((30..120).contains(&bump.deepest_dent()) && crash.deepest_dent() > 200, "{bump:?} {crash:?}");
    assert_eq!((touch.lamps(), crash.lamps().map(u8::from).iter().sum::<u8>()), ([true; 4], 3));
    assert!(crash.lost_panels().any(|panel| panel == crate::Panel::FrontBumper) && !crash.is_wreck());
}

#[test]
fn a_graze_takes_paint_and_makes_no_deep_dent() {
    let bodywork = into_the_wall(DamageRule::Visual, 40.0, 4.0).car(0).bodywork;
    assert!(
        bodywork.scrapes[1].max(bodywork.scrapes[2]) > 20 && bodywork.damage.deepest_dent() < 24,
        "{bodywork:?}"
    );
    assert_eq!(bodywork.scrapes[5..], [0; 3]);
}

#[test]
fn a_shunt_dents_one_nose_and_one_tail_and_a_fall_dents_too() {
    let mut heat = Heat::new(RUNWAY, 0, &[GT, GT, GT, GT]);
    heat.put(0, 300.0, 0.0, 25.0);
    heat.put(1, 310.0, 0.0, 5.0);
    for (car, distance, height) in [(2, 500.0, 0.4), (3, 600.0, 6.0)] {
        heat.put(car, distance, 0.0, 10.0);
        heat.alter(car, |motion| motion.position.y += height);
    }
    heat.run(2.0, |_, _| Input::default());
    assert_eq!([0, 1, 2].map(|car| heat.deepest_zone(car)), [Some(0), Some(4), None]);
    assert!(heat.car(3).damage().deepest_dent() > 16, "{:?}", heat.car(3).damage());
}

#[test]
fn only_full_damage_changes_the_driving_and_none_leaves_no_mark() {
    let [off, visual, full] = DamageRule::ALL.map(|rule| {
        let mut heat = into_the_wall(rule, 30.0, 25.0);
        heat.run(4.0, |heat, car| heat.hold_lane(car, 0.0, 40.0));
        heat.car(0).clone()
    });
    assert_eq!(off.bodywork, Default::default());
    assert_ne!(visual.bodywork, off.bodywork);
    assert_eq!(CarState { bodywork: off.bodywork, ..visual.clone() }, off);
    assert!(full.velocity().length() < visual.velocity().length());
}

#[test]
fn dirt_comes_from_the_ground_and_rain_turns_dust_to_mud_and_washes_it() {
    let after = |weather, offset: f32, dirt: Dirt| {
        let mut heat = Heat::new(RUNWAY, 0, &[RALLY]).under(|rules| rules.weather = weather);
        heat.put(0, 100.0, offset, 20.0);
        heat.car_mut(0).bodywork.dirt = dirt;
        heat.run(12.0, |heat, car| heat.hold_lane(car, offset, 20.0));
        heat.car(0).bodywork.dirt
    };
    let (clean, dusty) = (Dirt::default(), Dirt { dust: 200, ..Dirt::default() });
    assert_eq!([after(Weather::Dry, 0.0, clean), after(Weather::Dry, 0.0, dusty)], [clean, dusty]);
    let on_grass = after(Weather::Dry, 10.0, clean);
    assert!(on_grass.mud > 100 && on_grass.amount() == on_grass.mud, "{on_grass:?}");
    let rinsed = after(Weather::Rain, 0.0, dusty);
    assert!(rinsed.dust < 40 && rinsed.mud > 40 && rinsed.amount() < 150, "{rinsed:?}");
}

#[test]
fn a_bent_wheel_pulls_to_its_side() {
    let mut heat = Heat::new(RUNWAY, 0, &[GT]).with_full_damage();
    heat.put(0, 100.0, 0.0, 30.0);
    heat.car_mut(0).bodywork.damage = CORNER;
    heat.run(2.0, |_, _| flat_out());
    assert!((0.5..4.0).contains(&heat.place(0).offset), "{}", heat.place(0).offset);
}

/// The share by which an AI driver's flying lap of a track is slower.
fn lap_loss(track: &str, (model, level): (u8, AiLevel), damages: &[Damage]) -> Vec<f32> {
    let lap = |damage: Damage| {
        let mut heat = Heat::new(track, 2, &[model]).with_full_damage();
        heat.race.pit_box = None;
        let mut driver = heat.drivers(level, Device::Pad);
        for _ in 0..400 * crate::TICK_RATE {
            heat.car_mut(0).bodywork.damage = damage;
            let input = driver(&heat, 0);
            heat.step(&[input]);
            if heat.car(0).has_finished() {
                break;
            }
        }
        assert!(
            heat.car(0).has_finished() && (heat.standing(0).resets, heat.standing(0).wall_hits) == (0, 0),
            "{model} {damage:?} {:?}",
            heat.standing(0)
        );
        heat.progress(0).last_lap.unwrap().seconds()
    };
    let new = lap(Damage::default());
    damages.iter().map(|&damage| lap(damage) / new - 1.0).collect()
}

#[test]
fn full_damage_costs_speed_where_the_hit_was_and_leaves_a_car_that_gets_round() {
    let spec = |model: u8| CarSpec::parse(built_in_cars()[usize::from(model)].source).unwrap();
    let (gt, formula) = (spec(GT), spec(FORMULA));
    let [new, nose, corner] =
        [Damage::default(), NOSE, CORNER].map(|damage| RoadTest::with_damage(&gt, damage));
    assert!((0.8..0.9).contains(&(nose.top_speed_kmh / new.top_speed_kmh)), "{new:?} {nose:?}");
    assert!(corner.top_speed_kmh > nose.top_speed_kmh);
    let [new, tail] = [Damage::default(), TAIL].map(|damage| RoadTest::with_damage(&formula, damage));
    assert!((0.75..0.97).contains(&(tail.skidpad_g / new.skidpad_g)), "{new:?} {tail:?}");

    for driver in [(GT, AiLevel::Hard), (FORMULA, AiLevel::Expert)] {
        let losses = lap_loss(source("orchard"), driver, &[NOSE, WORST]);
        assert!(losses[0] > 0.02 && losses[1] > losses[0] && losses[1] < 0.3, "{losses:?}");
    }
}

#[test]
#[ignore = "it measures the table in docs/BENCHMARKS.md"]
fn measure_what_damage_costs() {
    let damages = [NOSE, CORNER, TAIL, WORST];
    for (model, car) in (0..).zip(built_in_cars()) {
        let spec = CarSpec::parse(car.source).unwrap();
        let (new, laps) =
            (RoadTest::run(&spec), lap_loss(source("orchard"), (model, AiLevel::Expert), &damages));
        for ((name, damage), lap) in ["nose", "corner", "tail", "worst"].into_iter().zip(damages).zip(laps) {
            let test = RoadTest::with_damage(&spec, damage);
            let [lap, top, grip] =
                [lap, test.top_speed_kmh / new.top_speed_kmh - 1.0, test.skidpad_g / new.skidpad_g - 1.0]
                    .map(|share| 100.0 * share);
            println!("{} {name}: lap {lap:+.1}%, top speed {top:+.1}%, skidpad {grip:+.1}%", car.id);
        }
    }
}
