//! The synthesiser, which runs on the audio thread as one endless kira sound.

mod car;
mod dsp;
mod engine;
mod firing;
mod horn;
mod limiter;
pub(crate) mod music;
mod road;
mod strike;
mod timbre;
mod weather;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use kira::Frame;
use kira::info::Info;

pub(super) use self::car::CarVoice;
use self::dsp::{Block, Glide};
use self::horn::Horn;
#[cfg(test)]
pub(super) use self::limiter::CEILING;
use self::limiter::Limiter;
use self::music::Music;
use self::road::Road;
use self::strike::Strike;
use self::weather::Weather;
use super::mix::{MAX_IMPACT_PARTIALS, MAX_PARTIALS, Mailbox, Mix};

/// A race that has not moved on for this many seconds is paused or hidden, and fades out.
const STALE_AFTER: f32 = 0.4;

/// A horn that is tried in a menu is held for this many seconds.
const TRIAL_PRESS: f32 = 0.5;

pub(super) struct Synth {
    mailbox: Arc<Mailbox>,
    mix: Mix,
    /// Seconds since the race last moved on.
    staleness: f32,
    /// The race that `voices` belong to.
    race: Option<u64>,
    voices: Vec<CarVoice>,
    road: Road,
    weather: Weather,
    music: Music,
    /// The one that is tried in a menu, and the seconds for which it is still held.
    horn: (Horn, f32),
    strikes: Vec<Strike>,
    strikes_begun: u32,
    master: Glide,
    limiter: Limiter,
}

impl Synth {
    pub(super) fn new(mailbox: Arc<Mailbox>) -> Self {
        // Sounds that were cued while there was no device are out of date.
        mailbox.lock().partials.clear();
        let Mix { music: request, tried_horn, .. } = mailbox.lock().mix;
        Self {
            mailbox,
            mix: Mix { music: request, tried_horn, ..Mix::default() },
            staleness: STALE_AFTER,
            race: None,
            voices: Vec::new(),
            road: Road::new(),
            weather: Weather::new(),
            music: Music::new(request),
            horn: (Horn::new(), 0.0),
            strikes: Vec::with_capacity(MAX_PARTIALS),
            strikes_begun: 0,
            master: Glide::default(),
            limiter: Limiter::new(),
        }
    }
}

impl kira::sound::Sound for Synth {
    fn on_start_processing(&mut self) {
        self.mailbox.heartbeat.fetch_add(1, Ordering::Relaxed);
        // The audio thread must never wait: if the game holds the lock, the last mix plays on.
        let Some(mut pending) = self.mailbox.try_lock() else { return };
        if pending.mix.race_seconds != self.mix.race_seconds {
            self.staleness = 0.0;
        }
        if pending.mix.tried_horn != self.mix.tried_horn {
            self.horn.1 = TRIAL_PRESS;
        }
        self.mix = pending.mix;
        for partial in pending.partials.drain(..) {
            if self.strikes.len() >= if partial.impact.is_some() { MAX_IMPACT_PARTIALS } else { MAX_PARTIALS }
            {
                continue;
            }
            self.strikes_begun = self.strikes_begun.wrapping_add(1);
            self.strikes.push(Strike::new(partial, self.strikes_begun));
        }
        self.strikes.iter_mut().for_each(|strike| strike.damp_if_among(&pending.withdrawn));
        if self.race != Some(self.mix.race) && self.voices.iter().all(CarVoice::is_silent) {
            match pending.voices.take() {
                Some(voices) => {
                    pending.spent_voices = std::mem::replace(&mut self.voices, voices);
                    self.race = Some(self.mix.race);
                }
                None => pending.wants_voices = true,
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let block = Block { samples: out.len(), dt: dt as f32 };
        self.staleness = (self.staleness + block.seconds()).min(STALE_AFTER);
        let live = self.mix.race_seconds.is_some() && self.staleness < STALE_AFTER;
        let gain = f32::from(live && self.race == Some(self.mix.race));
        let volumes = self.mix.volumes.as_gains();

        out.fill(Frame::ZERO);
        for (voice, car) in self.voices.iter_mut().zip(&self.mix.cars) {
            voice.add_to(out, car, gain, volumes, block);
        }
        self.road.add_to(out, &self.mix.road, volumes.effects * self.mix.road.gain * gain, block);
        self.weather.apply_to(out, &self.mix.weather, volumes.effects * self.mix.weather.gain * gain, block);
        let music_volume = if volumes.master > 0.0 { volumes.music } else { 0.0 };
        self.music.add_to(out, self.mix.music, music_volume, block);
        let (horn, held_for) = &mut self.horn;
        horn.follow(self.mix.tried_horn.0.filter(|_| *held_for > 0.0), volumes.effects, 1.0, block);
        *held_for = (*held_for - block.seconds()).max(0.0);
        if !horn.is_silent() {
            out.iter_mut().for_each(|frame| *frame += Frame::from_mono(horn.sample(block.dt)));
        }
        self.strikes.iter_mut().for_each(|strike| strike.add_to(out, volumes, block));
        self.strikes.retain(|strike| !strike.is_over());
        self.master.aim(volumes.master, 0.02, block);
        for frame in out {
            *frame = self.limiter.pass(*frame * self.master.next(), block.dt);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

impl kira::sound::SoundData for Synth {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}
