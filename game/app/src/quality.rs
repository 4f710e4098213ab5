//! Quality presets: which one an adapter starts with, and when to step down.

use std::fmt;
use std::time::Duration;

use hairpin_render::{Gpu, Settings};
use serde::{Deserialize, Serialize};
use wgpu::DeviceType;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

impl Quality {
    pub(crate) const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    /// The preset to try first on an adapter.
    pub(crate) fn for_adapter(gpu: &Gpu) -> Self {
        Self::for_device(gpu.adapter.get_info().device_type)
    }

    fn for_device(kind: DeviceType) -> Self {
        match kind {
            DeviceType::DiscreteGpu => Self::High,
            // GL calls most real cards "other".
            DeviceType::IntegratedGpu | DeviceType::Other => Self::Medium,
            DeviceType::VirtualGpu | DeviceType::Cpu => Self::Low,
        }
    }

    /// The next preset down, if there is one.
    pub(crate) fn lower(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&other| other < self)
    }

    pub(crate) fn settings(self, render_scale: f32) -> Settings {
        let preset = match self {
            Self::Low => Settings::LOW,
            Self::Medium => Settings::MEDIUM,
            Self::High => Settings::HIGH,
        };
        Settings { render_scale, ..preset }
    }
}

impl fmt::Display for Quality {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// Frames are judged in spells of this length.
const SPELL: Duration = Duration::from_secs(2);
/// So many bad spells in a row call for a lower preset. One alone may be loading, or another program.
const BAD_SPELLS: u32 = 2;
/// A frame is missed when it takes this many times its budget.
const MISSED: f32 = 1.3;
/// A spell is bad when more than this share of its frames are missed.
const TOLERATED_SHARE: f32 = 0.25;
/// Nobody is asked to give up detail for more than 60 frames a second.
const LEAST_BUDGET: Duration = Duration::from_micros(16_667);
/// A longer frame counts as only this long, so that one stall (a dragged window) cannot fill a spell.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Watches frame times, and says when the preset is too much for the machine.
#[derive(Debug, Default)]
pub(crate) struct Governor {
    elapsed: Duration,
    frames: u32,
    missed: u32,
    bad_spells: u32,
}

impl Governor {
    /// Takes the time from the last frame to this one, and the time that the display or the frame cap
    /// allows. Returns true when it is time to step down, and then starts afresh.
    pub(crate) fn observe(&mut self, frame_time: Duration, budget: Duration) -> bool {
        self.elapsed += frame_time.min(LONGEST_FRAME);
        self.frames += 1;
        self.missed += u32::from(frame_time > budget.max(LEAST_BUDGET).mul_f32(MISSED));
        if self.elapsed < SPELL {
            return false;
        }
        let bad = self.missed as f32 > self.frames as f32 * TOLERATED_SHARE;
        let bad_spells = if bad { self.bad_spells + 1 } else { 0 };
        *self = Self { bad_spells: bad_spells % BAD_SPELLS, ..Self::default() };
        bad_spells == BAD_SPELLS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times it steps down over ten seconds of frames that repeat a pattern, in milliseconds.
    fn steps_down(pattern: &[u64], budget: u64) -> usize {
        let mut governor = Governor::default();
        let repeats = (10_000 / pattern.iter().sum::<u64>()).max(1) as usize;
        let budget = Duration::from_millis(budget);
        pattern
            .repeat(repeats)
            .iter()
            .filter(|&&time| governor.observe(Duration::from_millis(time), budget))
            .count()
    }

    #[test]
    fn steady_misses_step_down_every_four_seconds() {
        assert_eq!(steps_down(&[33], 16), 2);
        assert_eq!(steps_down(&[16, 33], 16), 2);
    }

    #[test]
    fn stalls_and_rare_misses_do_not() {
        assert_eq!(steps_down(&[16, 16, 16, 16, 16, 16, 16, 33], 16), 0);
        assert_eq!(steps_down(&[vec![15_000, 15_000], vec![16; 400]].concat(), 16), 0);
    }

    #[test]
    fn a_frame_cap_or_a_fast_display_is_no_reason_to() {
        assert_eq!(steps_down(&[33], 33), 0);
        assert_eq!(steps_down(&[14], 4), 0);
    }

    #[test]
    fn presets_follow_the_adapter_and_end_at_low() {
        assert_eq!(Quality::for_device(DeviceType::Cpu), Quality::Low);
        let descent = std::iter::successors(Some(Quality::for_device(DeviceType::DiscreteGpu)), |quality| {
            quality.lower()
        });
        assert_eq!(descent.collect::<Vec<_>>(), [Quality::High, Quality::Medium, Quality::Low]);
    }
}
