//! Sound, all of it synthesised as it plays. `docs/SOUND.md` describes what is heard.

mod channels;
mod cues;
mod device;
mod hearing;
mod listener;
mod mix;
mod music;
mod signals;
mod situation;
mod synth;
#[cfg(test)]
mod tests;
mod weather;

use std::sync::{Arc, mpsc};

use hairpin_room::{Horn, RaceFrame, RaceInfo};
use hairpin_sim::{BodyStyle, CarId};

pub use self::cues::MenuCue;
pub use self::device::DEVICE_THREAD;
use self::hearing::Hearing;
pub use self::listener::Microphone;
use self::mix::{EngineKind, Mailbox};
pub use self::music::{MusicDirector, MusicRequest, Occasion, Piece};
use self::signals::RaceCue;
use self::synth::CarVoice;

/// Positions of the sliders, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub engines: f32,
    /// Tyres, wind, rain, impacts and the race's signals.
    pub effects: f32,
    pub menu: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, engines: 1.0, effects: 1.0, menu: 1.0, music: 1.0 }
    }
}

impl Volumes {
    /// Squared, so that a slider's travel sounds about even: halfway is 12 dB down.
    fn as_gains(self) -> Self {
        let gain = |slider: f32| if slider > 0.0 { slider.min(1.0).powi(2) } else { 0.0 };
        Self {
            master: gain(self.master),
            engines: gain(self.engines),
            effects: gain(self.effects),
            menu: gain(self.menu),
            music: gain(self.music),
        }
    }
}

/// The game's handle to the sound. With no device it works the same, in silence.
pub struct Sound {
    mailbox: Arc<Mailbox>,
    engines: Vec<EngineKind>,
    hearing: Option<Hearing>,
    /// Dropping it closes the device.
    _watcher: Option<mpsc::Sender<()>>,
}

impl Sound {
    /// Returns at once; the device is opened in the background.
    pub fn open(volumes: Volumes) -> Self {
        let sound = Self::unplugged(volumes);
        Self { _watcher: Some(device::keep_open(sound.mailbox.clone())), ..sound }
    }

    pub fn unplugged(volumes: Volumes) -> Self {
        let mut sound = Self { mailbox: Arc::default(), engines: Vec::new(), hearing: None, _watcher: None };
        sound.set_volumes(volumes);
        sound
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.mailbox.lock().mix.volumes = volumes;
    }

    /// Call it whenever the request may have changed.
    pub fn set_music(&mut self, request: MusicRequest) {
        self.mailbox.lock().mix.music = request;
    }

    pub fn cue(&self, cue: MenuCue) {
        let partials = cue.partials();
        self.mailbox.lock().start(partials);
    }

    /// Sounds it once, as on a car of that `body`.
    pub fn try_horn(&self, horn: Horn, body: BodyStyle) {
        let tried = &mut self.mailbox.lock().mix.tried_horn;
        *tried = (Some((horn, body)), tried.1.wrapping_add(1));
    }

    /// Call it for each frame of a race, with each view's microphone and the car that it follows. With no such car the
    /// race is a quiet backdrop, without its signals. A race whose clock stands still fades out.
    pub fn race(&mut self, info: &RaceInfo, frame: &RaceFrame, views: &[(Microphone, Option<CarId>)]) {
        let is_new_field = std::mem::replace(&mut self.engines, channels::engines(info)) != self.engines;
        let heard = self.hearing.get_or_insert_default().listen(info, frame, views);
        let voices = (is_new_field || self.mailbox.lock().wants_voices)
            .then(|| self.engines.iter().zip(1..).map(|(&kind, seed)| CarVoice::new(kind, seed)).collect());

        let mut pending = self.mailbox.lock();
        if voices.is_some() {
            (pending.voices, pending.wants_voices) = (voices, false);
        }
        pending.mix.race += u64::from(is_new_field);
        (pending.mix.race_seconds, pending.mix.cars, pending.mix.road) =
            (Some(frame.seconds), heard.cars, heard.road);
        pending.mix.weather = heard.weather;
        pending.start(heard.signals.into_iter().flat_map(RaceCue::partials));
        pending.start(heard.partials);
        pending.withdrawn.clone_from(&frame.withdrawn_impacts);
        pending.spent_voices = Vec::new();
    }

    pub fn stop_race(&mut self) {
        self.hearing = None;
        self.mailbox.lock().mix.race_seconds = None;
    }
}
