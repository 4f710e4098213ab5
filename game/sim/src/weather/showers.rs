//! When it rains in changing weather.
//!
//! Time is cut into equal periods. Each holds at most one shower, with the cloud before it and the drying after it, so
//! any tick's weather follows from the seed and its period's number, with no history.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Forecast;
use crate::math::{lerp, ramp, smoothstep};
use crate::time::{Millis, TICK_RATE, Tick};

/// All times are in seconds.
const PERIOD: u32 = 210;
/// When a shower begins within its period, and how long it lasts: the least and the most.
const BEGINS: [f32; 2] = [25.0, 60.0];
const LASTS: [f32; 2] = [45.0, 95.0];
/// The first is early and short, so that a race of three laps sees it come and go.
const FIRST_BEGINS: [f32; 2] = [25.0, 45.0];
const FIRST_LASTS: [f32; 2] = [35.0, 50.0];
/// This share of races start in their first shower, which then stops when it would have begun.
const WET_STARTS: f32 = 0.3;
/// This share of the odd periods have no shower.
const DRY_PERIODS: f32 = 0.5;
const STRENGTH: [f32; 2] = [0.6, 1.0];
const FIRST_STRENGTH: [f32; 2] = [0.85, 1.0];

const CLOUDING: f32 = 22.0;
const CLEARING: f32 = 35.0;
/// The rain takes this long to reach its strength, and to end.
const SWELLING: f32 = 7.0;
const SOAKING: f32 = 18.0;
const DRYING: f32 = 50.0;

/// Steady rain wanders between these strengths, and takes this many seconds from one to the next.
const STEADY: [f32; 2] = [0.7, 1.0];
const GUST: u32 = 20;

/// A number from 0 up to 1 that follows from its arguments.
pub(super) fn chance(seed: u32, number: u32, purpose: &[u8]) -> f32 {
    let hash = xxh3_64_with_seed(purpose, u64::from(seed) << 32 | u64::from(number));
    (hash >> 40) as f32 / (1 << 24) as f32
}

/// The number of the span of so many `seconds` that holds `tick`, and the seconds since it began.
fn split(tick: Tick, seconds: u32) -> (u32, f32) {
    let ticks = seconds * TICK_RATE;
    (tick.0 / ticks, (tick.0 % ticks) as f32 / TICK_RATE as f32)
}

pub(super) fn steady_fall(seed: u32, tick: Tick) -> f32 {
    let (gust, seconds) = split(tick, GUST);
    let [from, to] = [gust, gust + 1].map(|gust| lerp(STEADY[0], STEADY[1], chance(seed, gust, b"gust")));
    lerp(from, to, smoothstep(0.0, GUST as f32, seconds))
}

/// Its times are from the start of its period.
pub(super) struct Shower {
    begins: f32,
    ends: f32,
    strength: f32,
}

impl Shower {
    /// That of the period which holds `tick`. Its methods take only ticks of that period.
    pub(super) fn near(seed: u32, tick: Tick) -> Option<Self> {
        Self::of_period(seed, split(tick, PERIOD).0)
    }

    fn of_period(seed: u32, period: u32) -> Option<Self> {
        let draw = |[least, most]: [f32; 2], purpose: &[u8]| lerp(least, most, chance(seed, period, purpose));
        let [begins, lasts, strength] =
            if period == 0 { [FIRST_BEGINS, FIRST_LASTS, FIRST_STRENGTH] } else { [BEGINS, LASTS, STRENGTH] };
        let (begins, strength, kind) =
            (draw(begins, b"begins"), draw(strength, b"strength"), chance(seed, period, b"kind"));
        if period == 0 && kind < WET_STARTS {
            return Some(Self { begins: -SOAKING, ends: begins, strength });
        }
        (period.is_multiple_of(2) || kind >= DRY_PERIODS).then(|| Self {
            begins,
            ends: begins + draw(lasts, b"lasts"),
            strength,
        })
    }

    pub(super) fn fall(&self, tick: Tick) -> f32 {
        let now = split(tick, PERIOD).1;
        self.strength * smoothstep(0.0, SWELLING, (now - self.begins).min(self.ends - now))
    }

    pub(super) fn cloud(&self, tick: Tick) -> f32 {
        let now = split(tick, PERIOD).1;
        smoothstep(-CLOUDING, 0.0, now - self.begins).min(smoothstep(CLEARING, 0.0, now - self.ends))
    }

    pub(super) fn wetness(&self, tick: Tick) -> f32 {
        let now = split(tick, PERIOD).1;
        let soaked = ramp(0.0, SOAKING, now - self.begins).min(ramp(DRYING, 0.0, now - self.ends));
        // A dry road is exactly +0, which `ramp` does not promise.
        if soaked > 0.0 { self.strength * soaked } else { 0.0 }
    }
}

pub(super) fn forecast(seed: u32, tick: Tick) -> Forecast {
    let (period, now) = split(tick, PERIOD);
    let until = |seconds: f32| Millis(((seconds - now) * 1000.0) as u32);
    match Shower::of_period(seed, period) {
        Some(shower) if now < shower.begins => Forecast::Dry { shower_in: Some(until(shower.begins)) },
        Some(shower) if now < shower.ends => Forecast::Falling { stops_in: Some(until(shower.ends)) },
        Some(shower) if now < shower.ends + DRYING => {
            Forecast::Drying { dry_in: until(shower.ends + DRYING) }
        }
        _ => {
            let begins =
                |later: u32| Some(Shower::of_period(seed, period + later)?.begins + (later * PERIOD) as f32);
            Forecast::Dry { shower_in: (1..=2).find_map(begins).map(until) }
        }
    }
}
