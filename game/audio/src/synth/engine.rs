//! An engine: exhaust pulses through a pipe, with intake roar, shifts, a limiter and overrun crackle.

use super::dsp::{Block, Filter, Glide, Noise, Sine, saturate};
use super::firing::Cycle;
use super::timbre::Timbre;
use crate::mix::{EngineKind, EngineState};

/// How long the ignition is cut for an upshift, in seconds.
const SHIFT_CUT: f32 = 0.07;
/// How long the throttle is blipped for a downshift, in seconds.
const SHIFT_BLIP: f32 = 0.12;
/// Ignition cuts a second on the rev limiter.
const LIMITER_RATE: f32 = 15.0;
/// Hertz that the silencer lets through even at idle, which small speakers could not play otherwise.
const IDLE_BRIGHTNESS: f32 = 400.0;
const PIPE_SAMPLES: usize = 2048;

pub(super) struct Engine {
    kind: EngineKind,
    timbre: &'static Timbre,
    cycle: Cycle,
    phase: f32,
    cycles_per_second: Glide,
    load: Glide,
    /// The revs as a share of the limiter's.
    effort: f32,
    gear: i8,
    cut_left: f32,
    blip_left: f32,
    limiter_phase: f32,
    /// The level of the latest backfire, which dies away.
    backfire: f32,
    /// Unburnt fuel, from 0 to 1. It builds up under load and crackles away on the overrun.
    fuel: f32,
    boost: Glide,
    noise: Noise,
    flutter: Filter,
    pipe: Vec<f32>,
    pipe_at: usize,
    echo: f32,
    silencer: Filter,
    rasp: Filter,
    intake: Filter,
    offset: f32,
    whine: Sine,
}

impl Engine {
    pub(super) fn new(kind: EngineKind, seed: u32) -> Self {
        let timbre = Timbre::of(kind.body);
        Self {
            kind,
            timbre,
            cycle: Cycle::new(kind.cylinders, timbre),
            phase: Noise::new(seed).next().abs() * 0.99,
            cycles_per_second: Glide::default(),
            load: Glide::default(),
            effort: 0.0,
            gear: 0,
            cut_left: 0.0,
            blip_left: 0.0,
            limiter_phase: 0.0,
            backfire: 0.0,
            fuel: 0.0,
            boost: Glide::default(),
            noise: Noise::new(seed),
            flutter: Filter::default(),
            pipe: vec![0.0; PIPE_SAMPLES],
            pipe_at: 0,
            echo: 0.0,
            silencer: Filter::default(),
            rasp: Filter::default(),
            intake: Filter::default(),
            offset: 0.0,
            whine: Sine::default(),
        }
    }

    /// Takes up a state at once, for an engine that is coming into earshot.
    pub(super) fn wake(&mut self, state: &EngineState, doppler: f32) {
        self.cycles_per_second = Glide::at(cycles_per_second(state, doppler));
        self.gear = state.gear;
    }

    pub(super) fn follow(&mut self, state: &EngineState, doppler: f32, block: Block) {
        let seconds = block.seconds();
        self.effort = (state.rpm / self.kind.limiter_rpm).clamp(0.0, 1.1);
        let load = self.ignition(state, seconds);
        self.load.aim(load, 0.012, block);
        self.cycles_per_second.aim(cycles_per_second(state, doppler), 0.022, block);
        self.boost.aim(state.throttle * self.effort, 0.25, block);

        self.fuel = (self.fuel + (state.throttle - 0.4) * 2.0 * seconds).clamp(0.0, 1.0);
        let crackles_per_second = 16.0 * self.timbre.crackle * self.fuel * self.effort;
        if state.throttle < 0.1 && self.noise.next().abs() < crackles_per_second * seconds {
            self.backfire = 0.5 + 0.5 * self.noise.next().abs();
        }
        self.backfire = if self.backfire > 1e-4 { self.backfire * (-seconds / 0.014).exp() } else { 0.0 };

        let openness = (0.35 + 0.65 * self.load.value()) * (0.35 + 0.65 * self.effort);
        let firing_hertz = self.cycles_per_second.value() * f32::from(self.kind.cylinders);
        let cutoff =
            self.timbre.brightness_hertz * (openness + self.backfire) + firing_hertz + IDLE_BRIGHTNESS;
        self.silencer.tune(cutoff, 0.6, block.dt);
        self.rasp.tune(self.timbre.rasp_hertz * doppler, 1.6, block.dt);
        self.intake.tune(700.0 + 1900.0 * self.effort, 0.9, block.dt);
        self.flutter.tune(firing_hertz * 0.3, 0.7, block.dt);
    }

    /// The load, after the cuts and blips of shifts and the rev limiter.
    fn ignition(&mut self, state: &EngineState, seconds: f32) -> f32 {
        if state.gear > self.gear && self.gear > 0 {
            self.cut_left = SHIFT_CUT;
            self.backfire = self.timbre.crackle * state.throttle;
        } else if state.gear < self.gear && state.gear > 0 {
            self.blip_left = SHIFT_BLIP;
        }
        self.gear = state.gear;
        self.cut_left = (self.cut_left - seconds).max(0.0);
        self.blip_left = (self.blip_left - seconds).max(0.0);
        let limited = self.effort > 0.985 && state.throttle > 0.5;
        self.limiter_phase =
            if limited { (self.limiter_phase + LIMITER_RATE * seconds).fract() } else { 0.0 };
        if self.cut_left > 0.0 || self.limiter_phase > 0.55 {
            0.0
        } else if self.blip_left > 0.0 {
            state.throttle.max(0.7)
        } else {
            state.throttle
        }
    }

    pub(super) fn sample(&mut self, dt: f32) -> f32 {
        let (rate, load, timbre) = (self.cycles_per_second.next(), self.load.next(), self.timbre);
        self.phase += rate * dt;
        if self.phase >= 1.0 {
            self.phase %= 1.0;
        }
        let (pulse, hiss) = (self.cycle.at(self.phase), self.noise.next());
        // No two explosions are alike. Without this an engine sounds like an organ.
        let uneven = 1.0 + self.flutter.low(hiss) * timbre.roughness;
        let turbulence = hiss * (pulse + 0.6).max(0.0);
        // At low revs each pulse is heard alone, as a puff.
        let chuff = hiss * pulse.max(0.0) * (1.0 - self.effort).powi(3);
        let exhaust = saturate(pulse * uneven * (0.8 + load * timbre.drive) + turbulence * 0.12 * load)
            * (0.42 + 0.58 * load)
            + chuff * 0.8
            + hiss * self.backfire * 1.6;

        // The pipe's open end sends each pulse back inverted and duller.
        let delay = ((timbre.pipe_seconds / dt) as usize).min(PIPE_SAMPLES - 1);
        self.echo += (self.pipe[(self.pipe_at + PIPE_SAMPLES - delay) % PIPE_SAMPLES] - self.echo) * 0.3;
        let piped = exhaust - self.echo * 0.32;
        self.pipe[self.pipe_at] = piped;
        self.pipe_at = (self.pipe_at + 1) % PIPE_SAMPLES;
        self.offset += (piped - self.offset) * 100.0 * dt;

        let voice = self.silencer.low(piped - self.offset + self.rasp.band(piped) * (0.3 + 0.9 * load));
        let roar = self.intake.band(turbulence) * 0.22 * load * self.effort;
        let boost = self.boost.next();
        let whine = self.whine.next(rate * timbre.whine_order + boost * timbre.turbo_hertz, dt);
        (voice + roar + whine * timbre.whine_level * (0.3 + boost) * self.effort)
            * (0.55 + 0.45 * self.effort)
    }
}

/// A four-stroke cycle takes two turns of the crankshaft.
fn cycles_per_second(state: &EngineState, doppler: f32) -> f32 {
    state.rpm / 120.0 * doppler
}
