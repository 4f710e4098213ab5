//! Breakages and the pit crew.

use super::*;

/// With the engines off, what is heard in the `seconds` after `change` is made to a car that stands still.
fn after(before: impl Fn(&mut Telemetry), seconds: f32, change: impl Fn(&mut Telemetry)) -> Vec<f32> {
    let (mut studio, mut scene) =
        (Studio::new(Volumes { engines: 0.0, ..Volumes::default() }), Scene::new("gt"));
    studio.play(&mut scene, 0.1, before);
    studio.play(&mut scene, seconds, change)
}

#[test]
fn a_lamp_tinkles_and_a_lost_part_clatters_but_a_mere_dent_adds_nothing() {
    // A rear corner holds a lamp, and a side a mirror.
    let [dent, glass, part] = [(3, 16), (3, 72), (2, 40)].map(|(zone, depth)| {
        let tape = after(|_| {}, 0.8, |car| car.damage.dents[zone] = depth);
        keep(&format!("dent-{zone}-{depth}"), &tape);
        assert!(!has_click_in_noise(&tape), "{zone} {depth}");
        level_and_brightness(&tape)
    });
    assert!(dent.0 < 1e-4 && glass.0 > 0.01 && part.0 > 0.01, "{dent:?} {glass:?} {part:?}");
    assert!(glass.1 > 1.5 * part.1, "{glass:?} {part:?}");
    let mended = after(|car| car.damage.dents = [200; 8], 0.3, |car| car.damage = Default::default());
    assert!(loudness(&mended) < 1e-4);
}

#[test]
fn the_crew_is_heard_all_through_a_repair_and_a_chime_ends_it() {
    let work = after(|_| {}, 4.0, |car| car.repair = (car.repair + 1.0 / 240.0).min(0.999));
    keep("repair", &work);
    assert!(work.chunks(2 * RATE).all(|second| loudness(second) > 0.01) && !has_click_in_noise(&work));

    let done = after(|car| car.repair = 0.99, 2.5, |car| car.repair = 1.0);
    let chime = pitch(&done[RATE / 2..RATE], 1300.0);
    assert!((chime / crate::cues::E6 - 1.0).abs() < 0.01, "{chime}");
    assert!(loudness(ending(&done, 0.5)) < 1e-4, "it chimes once");
}
