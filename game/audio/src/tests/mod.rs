//! The real mixer, rendered offline through kira, and the meters that it is checked with.

mod damage;
mod device;
mod effects;
mod engines;
mod horns;
mod mixing;
mod modes;
mod music;
mod weather;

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
    Microphone {
        position: camera.position,
        rotation: camera.rotation,
        zoom: camera.zoom(),
        is_in_cockpit: false,
    }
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
            let microphone = Microphone { is_in_cockpit: scene.is_in_cockpit, ..microphone(scene.camera) };
            self.sound.race(&scene.info, &scene.frame, &[(microphone, Some(CarId(0)))]);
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
    is_in_cockpit: bool,
}

impl Scene {
    fn new(car: &str) -> Self {
        let race = ai_race("test", car, 1);
        let mut frame = race.frame(0.0);
        frame.cars[0].position = Vec3::NEG_Z * 5.0;
        Self {
            info: race.info().clone(),
            frame,
            camera: Camera::looking_at(Vec3::ZERO, Vec3::NEG_Z, 1.0),
            is_in_cockpit: false,
        }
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

/// The level of a recording, and roughly its mean frequency.
fn level_and_brightness(tape: &[f32]) -> (f32, f32) {
    let left = Vec::from_iter(tape.iter().step_by(2).copied());
    let slopes = Vec::from_iter(left.windows(2).map(|pair| pair[1] - pair[0]));
    (loudness(&left), loudness(&slopes) / loudness(&left) * RATE as f32 / TAU)
}
