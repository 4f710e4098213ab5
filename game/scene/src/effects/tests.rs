use glam::{Quat, Vec3};
use hairpin_fixtures::{a_crash, ai_race};
use hairpin_render::{Camera, DrawList};
use hairpin_sim::{Contact, ContactKind, Mode, Surface, Telemetry};

use super::puffs::MAX_PUFFS;
use super::{Effects, SKIDS};

const SPEED: f32 = 20.0;

/// Cars that drive along -Z from the origin.
struct Strip {
    effects: Effects,
    cars: Vec<Telemetry>,
    seconds: f64,
}

impl Strip {
    fn new(cars: u16) -> Self {
        let race = ai_race("test", "gt", cars);
        Self { effects: Effects::new(race.info()), cars: race.frame(0.0).cars, seconds: 0.0 }
    }

    fn tyres(mut self, slip: f32, surface: Surface) -> Self {
        for wheel in self.cars.iter_mut().flat_map(|car| &mut car.wheels) {
            (wheel.slip, wheel.surface) = (slip, surface);
        }
        self
    }

    fn drive(mut self, seconds: u32, rate: u32) -> Self {
        for frame in 0..=seconds * rate {
            let now = self.seconds + f64::from(frame) / f64::from(rate);
            for car in &mut self.cars {
                (car.rotation, car.velocity) = (Quat::IDENTITY, Vec3::NEG_Z * SPEED);
                car.position = car.velocity * now as f32 + Vec3::Y * 0.42;
                car.wheels
                    .iter_mut()
                    .for_each(|wheel| wheel.contact = Some((car.position + wheel.hub).with_y(0.0)));
            }
            self.effects.advance(&self.cars, now);
        }
        self.seconds += f64::from(seconds);
        self
    }

    fn drawn(&self) -> DrawList {
        let mut list = DrawList::default();
        self.effects.submit(&Camera::looking_at(Vec3::new(0.0, 5.0, 40.0), Vec3::ZERO, 1.0), 1.0, &mut list);
        list
    }
}

#[test]
fn a_slide_looks_the_same_at_any_frame_rate() {
    let [reference, others @ ..] =
        [240, 30, 60, 144].map(|rate| Strip::new(1).tyres(4.0, Surface::Asphalt).drive(2, rate).drawn());
    assert!(reference.particles.len() > 100 && reference.decals.len() > 100);
    for list in others {
        assert_eq!(list.particles.len(), reference.particles.len());
        for puff in &list.particles {
            assert!(
                reference
                    .particles
                    .iter()
                    .any(|other| other.seed == puff.seed && other.position.distance(puff.position) < 0.01)
            );
        }
        assert!(list.decals.len().abs_diff(reference.decals.len()) <= 4);
    }
}

#[test]
fn gripping_tyres_leave_nothing_on_asphalt_but_raise_dust_and_snow() {
    let clean = Strip::new(1).tyres(0.9, Surface::Asphalt).drive(1, 60).drawn();
    assert!(clean.particles.is_empty() && clean.decals.is_empty());
    let blueness = |surface| {
        let list = Strip::new(1).tyres(0.5, surface).drive(1, 60).drawn();
        assert!(!list.decals.is_empty());
        list.particles[0].colour.0.z / list.particles[0].colour.0.x
    };
    assert!(blueness(Surface::Gravel) < 0.7 && blueness(Surface::Snow) > 0.95);
}

#[test]
fn skid_marks_outlast_the_smoke() {
    let later = Strip::new(1)
        .tyres(4.0, Surface::Asphalt)
        .drive(1, 60)
        .tyres(0.0, Surface::Asphalt)
        .drive(120, 10)
        .drawn();
    assert!(later.particles.is_empty());
    assert!(later.decals.iter().filter(|piece| piece.opacity[1] > 0.5).count() > 80);
}

#[test]
fn a_reset_draws_no_mark_across_the_track() {
    let mut strip = Strip::new(1).tyres(4.0, Surface::Asphalt).drive(1, 60);
    let before = strip.drawn().decals.len();
    strip.cars[0].position.x += 30.0;
    strip.effects.advance(&strip.cars, 1.01);
    assert!(strip.drawn().decals.len() <= before);
}

#[test]
fn scraping_a_barrier_throws_sparks() {
    let mut strip = Strip::new(1);
    strip.cars[0].contact = Some(Contact {
        point: Vec3::Y,
        normal: Vec3::X,
        impulse: 50.0,
        sliding_speed: SPEED,
        kind: ContactKind::Barrier,
    });
    let sparks = strip.drive(1, 60).drawn().particles;
    assert!(sparks.len() > 30 && sparks.iter().all(|spark| spark.glow > 0.5));
}

#[test]
fn a_full_field_of_sliding_cars_stays_within_bounds() {
    let strip = Strip::new(32).tyres(4.0, Surface::Asphalt).drive(3, 30);
    let list = strip.drawn();
    assert!((MAX_PUFFS / 2..=MAX_PUFFS).contains(&list.particles.len()));
    assert!((SKIDS.0..=SKIDS.0 + 4 * 32).contains(&list.decals.len()));
}

#[test]
fn an_impact_bursts_once_and_a_withdrawn_one_leaves_nothing() {
    let mut frame = ai_race("test", "gt", 16).frame(1.0);
    let mut hit = a_crash();
    (hit.contact.point, hit.contact.impulse) = (Vec3::ZERO, 1e4);
    for car in &mut frame.cars {
        *car = Telemetry { id: car.id, ..Telemetry::default() };
    }
    let mut strip = Strip::new(16);
    let mut show = |impacts: &[_], withdrawn: &[u64]| {
        frame.seconds += 0.01;
        (frame.impacts, frame.withdrawn_impacts) = (impacts.to_vec(), withdrawn.to_vec());
        strip.effects.update(&frame);
        strip.drawn().particles.len()
    };
    let counts = [show(&[], &[]), show(&[hit], &[]), show(&[hit], &[]), show(&[], &[hit.serial])];
    assert!(counts[1] > 20 && counts == [0, counts[1], counts[1], 0], "{counts:?}");
}

#[test]
fn water_sprays_and_keeps_no_ruts_and_a_boost_burns() {
    let wading = Strip::new(1).tyres(0.5, Surface::Water).drive(1, 60).drawn();
    assert!(wading.particles.len() > 100 && wading.decals.is_empty());
    let mut strip = Strip::new(1).tyres(0.5, Surface::Asphalt);
    strip.cars[0].boosting = true;
    let flames = strip.drive(1, 60).drawn().particles;
    assert!(flames.len() > 30 && flames.iter().all(|flame| flame.glow > 0.5));
}

#[test]
fn tyres_that_slip_in_every_turn_do_not_smoke_but_a_worn_car_does() {
    let puffs = |wear| {
        let mut strip = Strip::new(1).tyres(4.0, Surface::Asphalt);
        (strip.effects.mode, strip.cars[0].damage.wear) = (Mode::Derby, wear);
        strip.drive(1, 60).drawn().particles
    };
    let [new, worn, battered, wreck] = [0, 110, 250, 255].map(puffs);
    assert!(new.is_empty() && !worn.is_empty() && worn.len() < battered.len());
    assert!(battered.iter().all(|puff| puff.glow == 0.0) && wreck.iter().any(|puff| puff.glow > 0.5));
}

#[test]
fn a_wet_road_gives_spray_at_speed_and_no_smoke() {
    let kinds = |slip: f32, wetness: f32| {
        let mut strip = Strip::new(1).tyres(slip, Surface::Asphalt);
        strip.effects.wetness = wetness;
        let particles = strip.drive(1, 60).drawn().particles;
        // Of the two, only spray is smeared along its path.
        [true, false].map(|is_spray| particles.iter().any(|it| (it.streak != Vec3::ZERO) == is_spray))
    };
    assert_eq!([kinds(0.3, 0.0), kinds(4.0, 0.0)], [[false, false], [false, true]]);
    assert_eq!([kinds(0.3, 1.0), kinds(4.0, 1.0)], [[true, false]; 2]);
}
