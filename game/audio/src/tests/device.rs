//! Losing and regaining the device.

use super::*;

#[test]
fn sound_returns_with_the_device() {
    let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new("roadster"));
    let mut is_heard =
        |studio: &mut Studio| loudness(&studio.play(&mut scene, 0.2, revving(5000.0, 1.0))) > 0.05;
    assert!(is_heard(&mut studio));
    studio.watcher.check(None);
    assert!(is_heard(&mut studio), "a working device is left alone");

    *studio.socket.lock().unwrap() = None;
    for _ in 0..3 {
        studio.watcher.check(None);
        assert!(!is_heard(&mut studio));
    }
    studio.watcher.check(Some(studio.socket.clone()));
    assert!(is_heard(&mut studio));
}

#[test]
fn a_driver_that_panics_is_tried_again() {
    let mut studio = Studio::new(Volumes::default());
    let broken = Socket::default();
    let poisoner = broken.clone();
    // Starting on a poisoned socket panics.
    std::thread::spawn(move || poisoner.lock().map(|_held| panic!("a short circuit")).is_ok())
        .join()
        .unwrap_err();
    studio.watcher.check(Some(broken));

    *studio.socket.lock().unwrap() = None;
    studio.watcher.check(Some(studio.socket.clone()));
    studio.sound.cue(MenuCue::Error);
    assert!(studio.record(RATE / 10).iter().any(|sample| sample.abs() > 0.01));
}
