//! The real mixer, rendered offline through kira.

use std::f32::consts::TAU;
use std::sync::{Arc, Mutex};

use glam::Vec3;
use hairpin_fixtures::ai_race;
use hairpin_render::Camera;
use hairpin_room::{LocalMatch, RaceFrame, RaceInfo};
use hairpin_scene::camera::{CameraControls, CameraMode, CameraRig};
use hairpin_sim::{CarId, Surface, Telemetry};
use kira::backend::{Backend, Renderer};

use super::device::DeviceWatcher;
use super::synth::CEILING;
use super::{MenuCue, Microphone, Sound, Volumes};

const RATE: usize = 48_000;
const FRAME: usize = RATE / 60;

fn microphone(camera: Camera) -> Microphone {
    Microphone { position: camera.position, rotation: camera.rotation, zoom: camera.zoom() }
}

/// Where a device would be. It holds the renderer of whoever opened it last.
type Socket = Arc<Mutex<Option<Renderer>>>;

struct Offline(Socket);

impl Backend for Offline {
    /// `None` when nothing is plugged in.
    type Settings = Option<Socket>;
    type Error = &'static str;

    fn setup(socket: Self::Settings, _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(socket.ok_or("no device")?), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        *self.0.lock().unwrap() = Some(renderer);
        Ok(())
    }
}

struct Studio {
    sound: Sound,
    watcher: DeviceWatcher<Offline>,
    socket: Socket,
}

impl Studio {
    fn new(volumes: Volumes) -> Self {
        let sound = Sound::unplugged(volumes);
        let mut studio =
            Self { watcher: DeviceWatcher::new(sound.mailbox.clone()), sound, socket: Socket::default() };
        studio.watcher.check(Some(studio.socket.clone()));
        studio
    }

    /// Left and right samples in turn.
    fn record(&self, samples: usize) -> Vec<f32> {
        let mut out = vec![0.0; 2 * samples];
        if let Some(renderer) = self.socket.lock().unwrap().as_mut() {
            renderer.on_start_processing();
            renderer.process(&mut out, 2);
        }
        out
    }

    /// Runs a race for a tick, as the game does.
    fn follow(&mut self, race: &mut LocalMatch, rig: &mut CameraRig, followed: CarId) -> Vec<f32> {
        race.step();
        let frame = race.frame(1.0);
        let camera = rig.update(race.info(), &frame, followed, CameraControls::default(), 1.0 / 60.0);
        self.sound.race(race.info(), &frame, &[(microphone(camera), Some(followed))]);
        self.record(FRAME)
    }

    /// Plays a scene for `seconds`, in which `act` moves its one car.
    fn play(&mut self, scene: &mut Scene, seconds: f32, act: impl Fn(&mut Telemetry)) -> Vec<f32> {
        let mut tape = Vec::new();
        for _ in 0..(seconds * 60.0) as usize {
            scene.frame.seconds += 1.0 / 60.0;
            act(&mut scene.frame.cars[0]);
            self.sound.race(&scene.info, &scene.frame, &[(microphone(scene.camera), Some(CarId(0)))]);
            tape.extend(self.record(FRAME));
        }
        tape
    }
}

/// One car standing ahead of the listener.
struct Scene {
    info: Arc<RaceInfo>,
    frame: RaceFrame,
    camera: Camera,
}

impl Scene {
    fn new(car: &str) -> Self {
        let race = ai_race("test", car, 1);
        let mut frame = race.frame(0.0);
        frame.cars[0].position = Vec3::NEG_Z * 5.0;
        Self { info: race.info().clone(), frame, camera: Camera::looking_at(Vec3::ZERO, Vec3::NEG_Z, 1.0) }
    }

    fn firing_hertz(&self, rpm: f32) -> f32 {
        rpm / 120.0 * f32::from(self.info.entrants[0].model.engine.cylinders)
    }
}

/// The last `seconds` of both ears.
fn ending(tape: &[f32], seconds: f32) -> &[f32] {
    &tape[tape.len() - 2 * (seconds * RATE as f32) as usize..]
}

/// Saves a recording to be heard or looked at, if `HAIRPIN_TAPES` names a folder.
fn keep(name: &str, tape: &[f32]) {
    if let Some(folder) = std::env::var_os("HAIRPIN_TAPES") {
        let path = std::path::Path::new(&folder).join(name).with_extension("f32");
        std::fs::write(path, bytemuck::cast_slice(tape)).unwrap();
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    let (sum, count) =
        samples.into_iter().fold((0.0, 0.0), |(sum, count), sample| (sum + sample * sample, count + 1.0));
    f32::sqrt(sum / count)
}

/// The strongest frequency within 30% of `near`, by Goertzel's algorithm under a Hann window.
fn pitch(tape: &[f32], near: f32) -> f32 {
    const DECIMATION: usize = 8;
    let mono: Vec<f32> = tape.chunks_exact(2 * DECIMATION).map(|chunk| chunk.iter().sum()).collect();
    let hann = |i: usize| 1.0 - (TAU * i as f32 / mono.len() as f32).cos();
    let windowed: Vec<f32> = mono.iter().enumerate().map(|(i, sample)| sample * hann(i)).collect();
    let power = |hertz: f32| {
        let coefficient = 2.0 * (TAU * hertz * DECIMATION as f32 / RATE as f32).cos();
        let (a, b) = windowed.iter().fold((0.0, 0.0), |(a, b), sample| (sample + coefficient * a - b, a));
        a * a + b * b - coefficient * a * b
    };
    let candidates = (-150..=150).map(|step| near * (1.0 + step as f32 * 0.002));
    candidates.map(|hertz| (hertz, power(hertz))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

/// A click is a break in the waveform, which shows far above anything that is synthesised. This is the
/// largest output of a steep high-pass filter; a bare step of height h gives 0.15 h.
fn worst_click(tape: &[f32]) -> f32 {
    peak(&top_band(tape))
}

fn top_band(tape: &[f32]) -> Vec<f32> {
    let left: Vec<f32> = tape.iter().step_by(2).copied().collect();
    (0..8).fold(left, |wave, _| wave.windows(2).map(|pair| (pair[1] - pair[0]) / 2.0).collect())
}

/// A burst of noise reaches the top band too, so in one a click is what stands out from the hiss that follows it.
fn has_click_in_noise(tape: &[f32]) -> bool {
    top_band(tape).windows(200).any(|from| from[0].abs() > CLICK && from[0].abs() > 6.0 * loudness(from))
}

/// What `worst_click` gives for a step of about 1% of full scale.
const CLICK: f32 = 0.0015;

fn revving(rpm: f32, throttle: f32) -> impl Fn(&mut Telemetry) {
    move |car| (car.rpm, car.throttle) = (rpm, throttle)
}

#[test]
fn every_engine_sounds_its_firing_frequency() {
    for car in hairpin_sim::built_in_cars() {
        let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new(car.id));
        let limiter = scene.info.entrants[0].model.engine.limiter_rpm;
        for (share, throttle) in [(0.3, 0.0), (0.55, 1.0), (0.95, 1.0)] {
            let tape = studio.play(&mut scene, 0.7, revving(limiter * share, throttle));
            let expected = scene.firing_hertz(limiter * share);
            let heard = pitch(ending(&tape, 0.4), expected);
            assert!((heard / expected - 1.0).abs() < 0.01, "{}: {heard} Hz for {expected} Hz", car.id);
        }
    }
}

#[test]
fn the_pitch_follows_the_revs_of_a_driven_car() {
    // A drive is slow to synthesise. These have from 2 to 10 cylinders, and every timbre's pitch is tested above.
    for car in &hairpin_sim::built_in_cars()[..5] {
        let (mut race, mut studio) = (ai_race("orchard", car.id, 1), Studio::new(Volumes::default()));
        let mut rig = CameraRig::new(CameraMode::Chase);
        let (mut tape, mut revs) = (Vec::new(), Vec::new());
        for _ in 0..22 * 60 {
            tape.extend(studio.follow(&mut race, &mut rig, CarId(0)));
            revs.push(race.frame(1.0).cars[0]);
        }
        keep(car.id, &tape);

        const TICKS: usize = 12;
        let pulls_evenly = |ticks: &[Telemetry]| {
            ticks.iter().all(|now| {
                now.speed() > 10.0 && now.throttle > 0.5 && (now.rpm / ticks[0].rpm - 1.0).abs() < 0.04
            })
        };
        let cylinders = f32::from(race.info().entrants[0].model.engine.cylinders);
        let stretches = revs.chunks(TICKS).zip(tape.chunks(2 * FRAME * TICKS));
        let errors: Vec<f32> = stretches
            .filter(|(ticks, _)| pulls_evenly(ticks))
            .map(|(ticks, sound)| {
                let expected = ticks[TICKS / 2].rpm / 120.0 * cylinders;
                (pitch(sound, expected) / expected - 1.0).abs()
            })
            .collect();
        assert!(errors.len() > 10 && peak(&errors) < 0.03, "{}: {errors:?}", car.id);
    }
}

#[test]
fn an_engine_is_louder_under_load_and_stutters_on_the_limiter() {
    let (mut studio, mut scene) = (Studio::new(Volumes::default()), Scene::new("gt"));
    let limiter = scene.info.entrants[0].model.engine.limiter_rpm;
    let mut levels = |rpm, throttle| {
        let tape = studio.play(&mut scene, 0.8, revving(rpm, throttle));
        let levels: Vec<f32> = ending(&tape, 0.4).chunks(2 * FRAME).map(loudness).collect();
        (levels.iter().copied().fold(1.0, f32::min), levels.iter().copied().fold(0.0, f32::max))
    };
    let (coasting, pulling, limited) =
        (levels(limiter * 0.9, 0.0), levels(limiter * 0.9, 1.0), levels(limiter, 1.0));
    assert!(pulling.0 > 1.8 * coasting.1, "{pulling:?} {coasting:?}");
    assert!(pulling.1 / pulling.0 < 1.35 && limited.1 / limited.0 > 1.7, "{pulling:?} {limited:?}");
}

#[test]
fn a_passing_car_crosses_from_ear_to_ear_and_drops_in_pitch() {
    const SPEED: f32 = 50.0;
    let (mut studio, mut scene) =
        (Studio::new(Volumes { effects: 0.0, ..Volumes::default() }), Scene::new("gt"));
    scene.frame.cars[0].position = Vec3::new(-70.0, 0.0, -3.0);
    let drive = |car: &mut Telemetry| {
        revving(5000.0, 1.0)(car);
        car.velocity = Vec3::X * SPEED;
        car.position += car.velocity / 60.0;
    };
    let firing = scene.firing_hertz(5000.0);
    for (seconds, closing, louder_ear) in [(0.8, SPEED, 0), (1.8, -SPEED, 1)] {
        let tape = studio.play(&mut scene, seconds, drive);
        let tape = ending(&tape, 0.4);
        let expected = firing * 343.0 / (343.0 - closing);
        assert!((pitch(tape, firing) / expected - 1.0).abs() < 0.01);
        let ear = |ear: usize| loudness(tape.iter().skip(ear).step_by(2));
        assert!(ear(louder_ear) > 3.0 * ear(1 - louder_ear));
    }
}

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
fn sixteen_cars_neither_clip_nor_click() {
    let mut race = ai_race("test", "gt", 16);
    let (mut studio, mut rig) = (Studio::new(Volumes::default()), CameraRig::new(CameraMode::Chase));
    let mut tape = Vec::new();
    for tick in 0..14 * 60 {
        // Cuts between cars and cameras move every sound at once.
        rig.set_mode(if tick > 700 { CameraMode::Tv } else { CameraMode::Chase });
        tape.extend(studio.follow(&mut race, &mut rig, CarId(8 + tick / 400)));
    }
    studio.sound.stop_race();
    tape.extend(studio.record(RATE / 2));

    keep("sixteen", &tape);
    let peak = peak(&tape);
    assert!(tape.iter().all(|sample| sample.is_finite()));
    assert!((0.5..=CEILING + 1e-3).contains(&peak), "peak {peak}");
    assert!(worst_click(&tape) < CLICK, "{}", worst_click(&tape));
    assert!(loudness(ending(&tape, 0.05)) < 1e-3);

    let with_gaps: Vec<f32> = tape.chunks(4 * RATE).flat_map(|part| &part[2 * 128..]).copied().collect();
    assert!(worst_click(&with_gaps) > CLICK, "the check misses dropped buffers");
}

#[test]
fn a_withdrawn_crash_stops_ringing() {
    let mut pack = ai_race("test", "gt", 16);
    while pack.frame(1.0).impacts.is_empty() {
        assert!(!pack.is_over(), "nobody touched");
        pack.step();
    }
    let mut hit = pack.frame(1.0).impacts[0];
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

#[test]
fn a_flood_of_sounds_is_held_under_full_scale() {
    let studio = Studio::new(Volumes::default());
    (0..1000).for_each(|_| studio.sound.cue(MenuCue::Error));
    let tape = studio.record(RATE / 4);
    let peak = peak(&tape);
    assert!((CEILING - 0.02..=CEILING + 1e-3).contains(&peak), "peak {peak}");
    assert!(worst_click(&tape) < CLICK);
}

#[test]
fn each_volume_silences_only_its_own_sounds() {
    let heard = |volumes: Volumes| {
        let mut studio = Studio::new(volumes);
        studio.sound.cue(MenuCue::Confirm);
        let menu = loudness(&studio.record(RATE));
        let engine = loudness(&studio.play(&mut Scene::new("rally"), 0.2, revving(4000.0, 1.0)));
        [menu > 1e-3, engine > 1e-3]
    };
    let full = Volumes::default();
    assert_eq!(heard(Volumes { effects: 0.0, ..full }), [true, true]);
    assert_eq!(heard(Volumes { menu: 0.0, ..full }), [false, true]);
    assert_eq!(heard(Volumes { engines: 0.0, ..full }), [true, false]);
    assert_eq!(heard(Volumes { master: f32::NAN, ..full }), [false, false]);
}

#[test]
fn a_race_that_stands_still_fades_out() {
    let mut studio = Studio::new(Volumes::default());
    assert!(loudness(&studio.play(&mut Scene::new("roadster"), 0.3, revving(5000.0, 1.0))) > 0.05);
    assert!(loudness(ending(&studio.record(RATE), 0.1)) < 1e-4);
}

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
fn in_a_split_screen_a_driver_far_from_the_first_is_heard_too() {
    let race = ai_race("test", "gt", 2);
    let mut frame = race.frame(0.0);
    let views = [0, 1].map(|car: u16| {
        let place = Vec3::X * 1000.0 * f32::from(car);
        frame.cars[usize::from(car)].position = place;
        (microphone(Camera::looking_at(place + Vec3::Z * 5.0, place, 1.0)), Some(CarId(car)))
    });
    let power = |views: &[_]| {
        let heard = super::Hearing::default().listen(race.info(), &frame, views);
        [0, 1].map(|car| (heard.cars[car].spatial.gain.powi(2) * 100.0).round())
    };
    assert_eq!(power(&views[..1]), [100.0, 0.0]);
    assert_eq!(power(&views), [50.0, 50.0]);
}

#[test]
fn in_a_track_day_the_loudest_cars_borrow_voices_and_keep_them() {
    let mut options = hairpin_room::RaceOptions::default();
    options.track = hairpin_room::TrackChoice::built_in("test").unwrap();
    (options.mode, options.ai_count) = (hairpin_room::Mode::TrackDay, 100);
    let day = LocalMatch::new(&options, 1).unwrap();
    let (mut frame, mut hearing) = (day.frame(0.0), super::Hearing::default());
    for car in &mut frame.cars {
        (car.position, car.rpm) = (Vec3::X * 8.0 * f32::from(car.id.0), car.id.0.into());
    }
    // The car that each voice plays, known by its revs.
    let mut voices_at = |followed: u16| {
        let place = frame.cars[usize::from(followed)].position;
        let view = (
            microphone(Camera::looking_at(place + Vec3::new(1.0, 0.0, 5.0), place, 1.0)),
            Some(CarId(followed)),
        );
        let heard = hearing.listen(day.info(), &frame, &[view]).cars;
        heard.map(|voice| (voice.spatial.gain > 0.0).then_some(voice.engine.rpm as u16))
    };
    let [first, second] = [70, 72].map(&mut voices_at);
    for (voices, wanted) in [(first, 67..=74), (second, 69..=76)] {
        assert_eq!(voices.into_iter().flatten().collect::<std::collections::BTreeSet<_>>(), wanted.collect());
    }
    let engines = super::channels::engines(day.info());
    for (voice, car) in first.into_iter().enumerate().filter(|(_, car)| *car >= Some(69)) {
        assert_eq!((second[voice], engines[voice]), (car, super::EngineKind::of(&frame.entrants[0].model)));
    }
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

/// The level of a recording, and roughly its mean frequency.
fn level_and_brightness(tape: &[f32]) -> (f32, f32) {
    let left = Vec::from_iter(tape.iter().step_by(2).copied());
    let slopes = Vec::from_iter(left.windows(2).map(|pair| pair[1] - pair[0]));
    (loudness(&left), loudness(&slopes) / loudness(&left) * RATE as f32 / TAU)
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
    let mut pack = ai_race("test", "gt", 16);
    while pack.frame(1.0).impacts.is_empty() {
        assert!(!pack.is_over(), "nobody touched");
        pack.step();
    }
    let mut hit = pack.frame(1.0).impacts[0];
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
