use std::time::{Duration, Instant};

use glam::Vec3;
use hairpin_fixtures::ai_race;
use hairpin_render::{Camera, DrawList, Environment, Gpu, Material, Renderer, Settings};
use hairpin_sim::{CarSpec, Damage, Panel, Team, built_in_cars};

use super::{Breakable, Debris, batter};
use crate::car::Cars;
use crate::car::badges::Badges;
use crate::car::body::body;
use crate::car::design::Design;
use crate::car::finish::Finish;
use crate::car::fit::Fit;
use crate::car::shape::{Detail, Skin};

fn hit(zone: usize, dent: u8) -> Damage {
    let mut damage = Damage::default();
    damage.dents[zone] = dent;
    damage
}

#[test]
fn every_body_is_crushed_only_where_it_was_hit_and_has_its_teams_sign_all_round() {
    let mut unsigned = Vec::new();
    for spec in built_in_cars().iter().map(|car| CarSpec::parse(car.source).unwrap()) {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        let badges = Badges::new(Team::Peaks, design, &fit, &body(design, &fit, Detail::Middle));
        let (pattern, canvas) = (hairpin_room::Pattern::Classic, crate::car::pattern::canvas(design, &fit));
        let markings = crate::car::markings::Markings {
            pattern,
            foil: Default::default(),
            canvas,
            badges: Some(badges),
        };
        let pieces = Breakable::new(design, &fit, Detail::Middle, true);
        let [new, nose, tail] = [Damage::default(), hit(0, 255), hit(4, 255)].map(|damage| {
            let mesh = batter(&pieces, |_| {}, Skin::default(), &fit, damage).body;
            assert!(mesh.vertices.iter().all(|it| it.position.is_finite() && it.normal.is_normalized()));
            let spine = mesh.vertices.iter().filter(|it| it.position.x.abs() < 0.1 * spec.size.x);
            [f32::min, f32::max].map(|pick| spine.clone().map(|it| it.position.z).reduce(pick).unwrap())
        });
        let crushed = 0.03 * spec.size.z;
        assert!(
            nose[0] > new[0] + crushed && (nose[1] - new[1]).abs() < 0.02,
            "{}: {new:?} {nose:?}",
            spec.name
        );
        assert!(
            tail[1] < new[1] - crushed && (tail[0] - new[0]).abs() < 0.02,
            "{}: {new:?} {tail:?}",
            spec.name
        );
        assert!(!pieces.panel(Panel::FrontBumper).faces.is_empty(), "{}", spec.name);

        let mut whole = pieces.left_by(Damage::default());
        markings.paint(&mut whole, Detail::Middle);
        let signs = whole.only(|finish| finish == Finish::Sign);
        for way in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::Z] {
            let seen: f32 = signs.faces.iter().map(|face| face.area_vector().dot(way).max(0.0)).sum();
            unsigned.extend((seen < 0.008).then(|| (spec.name.clone(), way, seen)));
        }
    }
    assert_eq!(unsigned, []);
}

#[test]
fn a_driver_sees_the_nose_crushed_and_the_cabin_whole() {
    for spec in built_in_cars().iter().map(|car| CarSpec::parse(car.source).unwrap()) {
        let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
        let pieces = Breakable::from_seat(design, &fit, true);
        let new = pieces.left_by(Damage::default());
        let mut pressed = new.clone();
        let damage = Damage { dents: [255; Damage::ZONES], wear: 200 };
        super::Dents::new(&fit, damage).rigid_from(pieces.rigid_from).press(&mut pressed);
        let points = |skin: &Skin| Vec::from_iter(skin.faces.iter().flat_map(|face| face.positions()));
        let moved = points(&new).into_iter().zip(points(&pressed)).filter(|(from, to)| from != to);
        let (cabin, mut deepest) = (crate::car::cockpit::front_of_cabin(design, &fit), 0.0f32);
        for (from, to) in moved {
            assert!(from.z < cabin, "{}: {from}", spec.name);
            deepest = deepest.max(from.distance(to));
        }
        assert!(deepest > 0.05, "{}: {deepest}", spec.name);
    }
}

#[test]
fn a_panel_flies_off_once_lands_and_is_back_on_after_a_rewind() {
    let race = ai_race("test", "gt", 1);
    let (mut frame, mut debris) = (race.frame(0.0), Debris::default());
    let (world, start) = (race.info().track.world(), frame.cars[0].position);
    let mut show = |seconds: f64, damage: Damage| {
        (frame.seconds, frame.cars[0].damage) = (seconds, damage);
        debris.update(&frame);
        let place = |piece: &super::debris::Piece| {
            piece.transform(world, seconds, [Vec3::X; 2]).transform_point3(Vec3::X)
        };
        Vec::from_iter(debris.pieces.iter().map(|piece| (piece.panel, place(piece).y - start.y)))
    };
    assert_eq!(show(10.0, Damage::default()), []);
    assert_eq!(show(10.1, hit(2, 40)).len(), 1);
    assert!(matches!(show(10.6, hit(2, 48))[..], [(Panel::RightMirror, 1.0..)]));
    assert!(matches!(show(13.0, hit(2, 48))[..], [(Panel::RightMirror, -1.0..0.0)]));
    assert_eq!(show(9.0, Damage::default()), []);
    assert_eq!(show(30.0, hit(2, 255)), [], "nothing flies for one who arrives late");
}

#[test]
fn a_broken_lamp_is_dark_and_the_others_still_shine() {
    let spec = CarSpec::parse(built_in_cars()[1].source).unwrap();
    let (design, fit) = (Design::of(spec.body), Fit::of(&spec));
    let pieces = Breakable::new(design, &fit, Detail::Middle, true);
    for (damage, lamps) in [
        (hit(2, 255), [true; 4]),
        (hit(3, 80), [true, true, true, false]),
        (hit(7, 80), [false, true, true, true]),
    ] {
        let mesh = batter(&pieces, |_| {}, Skin::default(), &fit, damage).body;
        let shines = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, z)| {
            let lit = mesh
                .vertices
                .iter()
                .filter(|it| matches!(it.finish.material, Material::Lamp | Material::Glow));
            lit.into_iter().any(|it| it.position.x * x > 0.3 && it.position.z * z > 0.0)
        });
        assert_eq!((damage.lamps(), shines), (lamps, lamps));
    }
}

#[test]
fn a_pile_up_is_dented_in_the_background_and_keeps_only_the_meshes_that_are_drawn() {
    let renderer = Renderer::new(&Gpu::offscreen().unwrap(), Settings::LOW);
    let race = ai_race("test", "kart", 32);
    let (mut frame, mut cars) = (race.frame(0.0), Cars::new(&renderer, race.info()));
    cars.dents.in_background = true;
    let camera = Camera::looking_at(frame.cars[6].position + Vec3::Y * 5.0, frame.cars[0].position, 1.0);
    // The numbers of dented bodies, and of meshes that have dirt laid over them.
    let mut draw = |frame: &hairpin_room::RaceFrame| {
        let mut list = DrawList::default();
        cars.submit(&renderer, frame, &camera, &Environment::default(), &mut list);
        let bodies = cars.slots.iter().flat_map(|slot| &slot.car);
        (
            bodies.flat_map(|car| Detail::ALL.map(|detail| car.dented.get(detail))).flatten().count(),
            list.wear.len(),
        )
    };
    draw(&frame);
    assert_eq!(draw(&frame), (0, 0), "clean cars cost nothing");

    frame.cars.iter_mut().for_each(|car| (car.damage, car.dirt.mud) = (hit(4, 200), 120));
    let (at_once, dirty) = draw(&frame);
    assert!(at_once == 0 && dirty > 0, "{at_once} {dirty}");
    let deadline = Instant::now() + Duration::from_secs(120);
    while draw(&frame).0 < 32 {
        assert!(Instant::now() < deadline);
        std::thread::yield_now();
    }

    frame.cars[1..].iter_mut().for_each(|car| car.retired = true);
    for _ in 0..30 {
        frame.seconds += 0.1;
        draw(&frame);
    }
    assert!(draw(&frame).0 <= 2);
}
