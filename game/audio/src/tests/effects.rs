//! Tyres, the ground and impacts.

use super::*;

#[test]
fn tyres_squeal_just_before_grip_ends_and_only_on_tarmac() {
    let level = |slip: f32, surface| {
        let mut studio = Studio::new(Volumes { engines: 0.0, ..Volumes::default() });
        loudness(ending(
            &studio.play(&mut Scene::new("gt"), 0.4, |car| {
                car.velocity = Vec3::X * 10.0;
                car.wheels
                    .iter_mut()
                    .for_each(|wheel| (wheel.slip, wheel.surface, wheel.load) = (slip, surface, 3000.0));
            }),
            0.2,
        ))
    };
    let [gripping, warning, sliding] = [0.6, 0.95, 2.0].map(|slip| level(slip, Surface::Asphalt));
    assert!(warning > 1.5 * gripping && sliding > 2.0 * warning, "{gripping} {warning} {sliding}");
    assert_eq!(level(2.0, Surface::Gravel), level(0.6, Surface::Gravel));
    assert!(level(0.6, Surface::Gravel) > 2.0 * gripping && level(0.6, Surface::Kerb) > 2.0 * gripping);
}

#[test]
fn a_withdrawn_crash_stops_ringing() {
    let mut hit = hairpin_fixtures::a_crash();
    (hit.car, hit.contact.point, hit.contact.impulse) = (CarId(0), Vec3::NEG_Z, 1e5);
    let [ringing, stopped] = [vec![], vec![hit.serial]].map(|withdrawn| {
        let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new("gt"));
        let silent = |car: &mut Telemetry| car.retired = true;
        studio.play(&mut scene, 0.1, silent);
        scene.frame.impacts = vec![hit];
        studio.play(&mut scene, 0.15, silent);
        scene.frame.withdrawn_impacts = withdrawn;
        loudness(ending(&studio.play(&mut scene, 0.1, silent), 0.04))
    });
    assert!(stopped < ringing / 20.0, "{stopped} against {ringing}");
}

/// With the engines off, what is heard once `change` has been made to a car that is rolling.
fn after_change(before: impl Fn(&mut Telemetry), change: impl FnOnce(&mut RaceFrame)) -> Vec<f32> {
    let (mut studio, mut scene) =
        (Studio::new(Volumes { engines: 0.0, ..Volumes::default() }), Scene::new("gt"));
    scene.frame.cars[0].velocity = Vec3::X * 10.0;
    scene.frame.progress[0].next_gate = Some(1);
    studio.play(&mut scene, 0.1, before);
    change(&mut scene.frame);
    studio.play(&mut scene, 0.3, |_| {})
}

#[test]
fn landings_splashes_boosts_and_gates_are_heard_and_do_not_click() {
    let level = |name: &str, tape: Vec<f32>| {
        keep(name, &tape);
        assert!(!has_click_in_noise(&tape), "{name}");
        loudness(&tape)
    };
    let quiet = level("rolling", after_change(|_| {}, |_| {}));
    type Change = fn(&mut RaceFrame);
    let changes: [(&str, Change); 4] = [
        ("splash", |frame| frame.cars[0].wheels[0].surface = Surface::Water),
        ("boost", |frame| frame.cars[0].boosting = true),
        ("gate", |frame| frame.progress[0].next_gate = Some(2)),
        ("missed-gate", |frame| frame.progress[0].missed_gate = true),
    ];
    for (name, change) in changes {
        let heard = level(name, after_change(|_| {}, change));
        assert!(heard > 1.5 * quiet, "{name}: {heard} against {quiet}");
    }
    let falling = |car: &mut Telemetry| {
        car.velocity.y = -8.0;
        car.wheels.iter_mut().for_each(|wheel| wheel.contact = None);
    };
    let landing = after_change(falling, |frame| frame.cars[0].wheels[0].contact = Some(Vec3::ZERO));
    assert!(has_click_in_noise(&[&[0.0; 2000], &[0.1; 2000][..], &landing].concat()), "a step is missed");
    assert!(level("landing", landing) > 3.0 * quiet);
}

#[test]
fn sand_hisses_and_dirt_rumbles_beside_gravel() {
    let [dirt, gravel, sand] = [Surface::Dirt, Surface::Gravel, Surface::Sand].map(|surface| {
        let on_it = |car: &mut Telemetry| car.wheels.iter_mut().for_each(|wheel| wheel.surface = surface);
        level_and_brightness(&after_change(on_it, |_| {})).1
    });
    assert!(1.2 * dirt < gravel && 1.2 * gravel < sand, "{dirt} {gravel} {sand}");
}

#[test]
fn each_kind_of_prop_has_a_sound_of_its_own() {
    let mut hit = hairpin_fixtures::a_crash();
    let quiet = loudness(&after_change(|_| {}, |_| {}));
    let sounds = hairpin_sim::PropKind::ALL.map(|kind| {
        (hit.car, hit.contact.point) = (CarId(0), Vec3::NEG_Z * 5.0);
        hit.contact.kind = hairpin_sim::ContactKind::Prop(kind);
        let tape = after_change(|_| {}, |frame| frame.impacts = vec![hit]);
        keep(&format!("{kind:?}"), &tape);
        assert!(!has_click_in_noise(&tape), "{kind:?}");
        level_and_brightness(&tape)
    });
    for (index, (level, brightness)) in sounds.into_iter().enumerate() {
        let differs =
            |other: &(f32, f32)| (other.0 / level).ln().abs() + (other.1 / brightness).ln().abs() > 0.15;
        assert!(level > 2.0 * quiet && sounds[..index].iter().all(differs), "{sounds:?} against {quiet}");
    }
}
