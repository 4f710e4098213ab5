//! What the game's thread passes to the synthesiser.

use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hairpin_room::Horn;
use hairpin_sim::{BodyStyle, CarSpec};

use super::cues::Partial;
use super::synth::CarVoice;
use super::{MusicRequest, Volumes};

/// Enough for every car of a race, and on a track day for a full pack of any one built-in model.
pub(super) const MAX_VOICES: usize = 64;
/// The most partials that sound at once. Further ones are dropped.
pub(super) const MAX_PARTIALS: usize = 80;
/// Impacts may use only so many, so that a pile-up leaves room for a signal.
pub(super) const MAX_IMPACT_PARTIALS: usize = 48;

/// Shared by the game's thread, the audio thread and the thread that watches the device.
#[derive(Default)]
pub(super) struct Mailbox {
    pending: Mutex<Pending>,
    /// Counts the buffers that a device has asked for.
    pub(super) heartbeat: AtomicU64,
}

impl Mailbox {
    pub(super) fn lock(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn try_lock(&self) -> Option<MutexGuard<'_, Pending>> {
        self.pending.try_lock().ok()
    }
}

#[derive(Default)]
pub(super) struct Pending {
    pub(super) mix: Mix,
    /// Sounds to start.
    pub(super) partials: Vec<Partial>,
    /// The serials of impacts whose sounds are to stop.
    pub(super) withdrawn: Vec<u64>,
    /// The audio thread must not allocate, so it asks for a race's voices, is handed them, and hands
    /// back the old ones to be freed.
    pub(super) wants_voices: bool,
    pub(super) voices: Option<Vec<CarVoice>>,
    pub(super) spent_voices: Vec<CarVoice>,
}

impl Pending {
    pub(super) fn start(&mut self, partials: impl IntoIterator<Item = Partial>) {
        let room = MAX_PARTIALS - self.partials.len();
        self.partials.extend(partials.into_iter().take(room));
    }
}

/// The continuous sounds, as of the latest frame.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub(super) volumes: Volumes,
    /// Rises whenever the set of voices changes.
    pub(super) race: u64,
    /// The race's clock, while there is a race.
    pub(super) race_seconds: Option<f64>,
    pub(super) cars: [CarSound; MAX_VOICES],
    pub(super) road: RoadSound,
    pub(super) weather: WeatherSound,
    pub(super) music: MusicRequest,
    /// The last horn that was tried in a menu, and how many have been.
    pub(super) tried_horn: (Option<(Horn, BodyStyle)>, u32),
}

impl Default for Mix {
    fn default() -> Self {
        let cars = [CarSound::default(); MAX_VOICES];
        Self {
            volumes: Volumes::default(),
            race: 0,
            race_seconds: None,
            cars,
            road: RoadSound::default(),
            weather: WeatherSound::default(),
            music: MusicRequest::default(),
            tried_horn: (None, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EngineKind {
    pub(super) body: BodyStyle,
    pub(super) cylinders: u8,
    pub(super) limiter_rpm: f32,
}

impl EngineKind {
    pub(super) fn of(spec: &CarSpec) -> Self {
        Self { body: spec.body, cylinders: spec.engine.cylinders, limiter_rpm: spec.engine.limiter_rpm }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct CarSound {
    pub(super) engine: EngineState,
    /// A wreck's engine is not.
    pub(super) is_running: bool,
    pub(super) is_boosting: bool,
    /// While it is held.
    pub(super) horn: Option<Horn>,
    /// From 0 to 1.
    pub(super) squeal: f32,
    /// From 0 to 1.
    pub(super) scrape: f32,
    /// From 0 to 1.
    pub(super) spray: f32,
    pub(super) spatial: Spatial,
}

#[derive(Clone, Copy, Default)]
pub(super) struct EngineState {
    pub(super) rpm: f32,
    /// From 0 to 1.
    pub(super) throttle: f32,
    pub(super) gear: i8,
}

/// How a sound's position and speed change it for the listener.
#[derive(Clone, Copy)]
pub(super) struct Spatial {
    pub(super) gain: f32,
    /// From -1 on the left to 1 on the right.
    pub(super) pan: f32,
    /// The factor on every frequency.
    pub(super) doppler: f32,
    /// The air absorbs frequencies above this.
    pub(super) cutoff_hertz: f32,
}

impl Default for Spatial {
    fn default() -> Self {
        Self { gain: 0.0, pan: 0.0, doppler: 1.0, cutoff_hertz: 12_000.0 }
    }
}

/// The followed car's speed in m/s, and the share of its wheels on each kind of ground.
#[derive(Clone, Copy, Default)]
pub(super) struct RoadSound {
    pub(super) gain: f32,
    pub(super) speed: f32,
    pub(super) asphalt: f32,
    pub(super) kerb: f32,
    pub(super) grass: f32,
    pub(super) gravel: f32,
    pub(super) snow: f32,
    pub(super) sand: f32,
    pub(super) dirt: f32,
    pub(super) water: f32,
    pub(super) is_boosting: bool,
}

/// What falls on the listener, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct WeatherSound {
    pub(super) gain: f32,
    pub(super) rain: f32,
    pub(super) snow: f32,
    /// The listener is in a car with a roof.
    pub(super) is_in_cabin: bool,
}
