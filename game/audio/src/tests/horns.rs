//! The horns that a driver can choose.

use hairpin_room::Horn;
use hairpin_sim::BodyStyle;

use super::*;

fn studio() -> Studio {
    Studio::new(Volumes { engines: 0.0, ..Volumes::default() })
}

#[test]
fn each_horn_follows_its_driver_sounds_like_no_other_and_neither_clips_nor_clicks() {
    let (mut scene, mut sounds) = (Scene::new("roadster"), Vec::new());
    for horn in Horn::ALL {
        let (mut studio, mut driver) = (studio(), scene.frame.entrants[0].clone());
        driver.livery.horn = horn;
        scene.frame.entrants = [driver].into();
        let held = studio.play(&mut scene, 1.5, |car| car.horn = true);
        let let_go = studio.play(&mut scene, 0.7, |car| car.horn = false);
        let tape = [&held[..], &let_go].concat();
        keep(&format!("horn-{horn:?}"), &tape);
        assert!(loudness(&held) > 0.05 && loudness(ending(&let_go, 0.04)) < 1e-3, "{horn:?}");
        assert!(peak(&tape) < 0.9 * CEILING, "{horn:?} peaks at {}", peak(&tape));
        assert!(worst_click(&tape) < CLICK, "{horn:?} clicks by {}", worst_click(&tape));
        // How bright it is, and how much its level comes and goes.
        let levels = Vec::from_iter(held.chunks(RATE / 25).skip(8).map(loudness));
        let steadiness = levels.iter().copied().fold(1.0, f32::min) / peak(&levels);
        sounds.push((horn, level_and_brightness(&held).1, steadiness));
    }
    for (index, a) in sounds.iter().enumerate() {
        for b in &sounds[..index] {
            assert!(a.1.max(b.1) > 1.1 * a.1.min(b.1) || (a.2 - b.2).abs() > 0.3, "{a:?} is like {b:?}");
        }
    }
}

#[test]
fn horns_that_are_tried_in_quick_turn_do_not_click_and_then_fall_silent() {
    let (studio, mut tape) = (studio(), Vec::new());
    for horn in Horn::ALL {
        studio.sound.try_horn(horn, BodyStyle::Gt);
        let heard = studio.record(RATE / 4);
        assert!(loudness(ending(&heard, 0.15)) > 0.03, "{horn:?}");
        tape.extend(heard);
    }
    tape.extend(studio.record(RATE * 3 / 2));
    assert!(worst_click(&tape) < CLICK && peak(&tape) < CEILING && loudness(ending(&tape, 0.1)) < 1e-3);
}
