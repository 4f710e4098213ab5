//! Every short sound, described as a few decaying partials.

use hairpin_sim::ContactKind;

use super::mix::Spatial;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCue {
    /// The focus moved, or a value changed.
    Move,
    Confirm,
    Back,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RaceCue {
    /// One more of the start lamps came on.
    Lamp,
    Go,
    Lap,
    Finish,
    KnockedOut,
}

/// Which volume a sound obeys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bus {
    Effects,
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Tone,
    /// A tone that drops an octave as it fades, like a drum.
    Thud,
    /// A band of noise.
    Noise,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Partial {
    pub(super) source: Source,
    pub(super) hertz: f32,
    pub(super) level: f32,
    /// Seconds before it starts.
    pub(super) delay: f32,
    /// Seconds at full level.
    pub(super) hold: f32,
    /// Seconds in which it then falls to 1/e.
    pub(super) decay: f32,
    pub(super) pan: f32,
    pub(super) bus: Bus,
    /// The serial of the impact that it is part of.
    pub(super) impact: Option<u64>,
}

const PLAIN: Partial = Partial {
    source: Source::Tone,
    hertz: A5,
    level: 0.0,
    delay: 0.0,
    hold: 0.0,
    decay: 0.05,
    pan: 0.0,
    bus: Bus::Effects,
    impact: None,
};

// Everything is in A major, so that cues which overlap agree.
const G_SHARP3: f32 = 207.65;
const A3: f32 = 220.0;
const A4: f32 = 440.0;
const E5: f32 = 659.26;
const A5: f32 = 880.0;
const C_SHARP6: f32 = 1108.73;
const E6: f32 = 1318.51;
const A6: f32 = 1760.0;

/// `notes`, one every `beat` seconds, each with its octave and twelfth for some bite.
fn phrase(notes: &[f32], beat: f32, voice: Partial) -> Vec<Partial> {
    let overtones = |(i, &hertz): (usize, &f32)| {
        [(1.0, 1.0), (2.0, 0.28), (3.0, 0.12)].map(|(multiple, share)| Partial {
            hertz: hertz * multiple,
            level: voice.level * share,
            delay: beat * i as f32,
            decay: voice.decay / multiple,
            ..voice
        })
    };
    notes.iter().enumerate().flat_map(overtones).collect()
}

impl MenuCue {
    pub(super) fn partials(self) -> Vec<Partial> {
        let voice = Partial { level: 0.16, bus: Bus::Menu, ..PLAIN };
        match self {
            Self::Move => phrase(&[E6], 0.0, Partial { level: 0.08, decay: 0.014, ..voice }),
            Self::Confirm => phrase(&[A5, E6], 0.055, voice),
            Self::Back => phrase(&[E5, A4], 0.055, voice),
            Self::Error => {
                phrase(&[A3, G_SHARP3], 0.12, Partial { level: 0.2, hold: 0.06, decay: 0.04, ..voice })
            }
        }
    }
}

impl RaceCue {
    pub(super) fn partials(self) -> Vec<Partial> {
        match self {
            Self::Lamp => phrase(&[A4], 0.0, Partial { level: 0.3, hold: 0.16, ..PLAIN }),
            Self::Go => phrase(&[A5], 0.0, Partial { level: 0.3, hold: 0.45, decay: 0.15, ..PLAIN }),
            Self::Lap => phrase(&[E6, A6], 0.09, Partial { level: 0.14, decay: 0.14, ..PLAIN }),
            Self::Finish => {
                phrase(&[A5, C_SHARP6, E6, A6], 0.11, Partial { level: 0.17, decay: 0.35, ..PLAIN })
            }
            Self::KnockedOut => phrase(&[E5, A4, A3], 0.16, Partial { level: 0.22, decay: 0.3, ..PLAIN }),
        }
    }
}

/// A crash of a `severity` from 0 to 1: a thud, crumpling, and panels that ring. `variety`, from 0 to 1,
/// keeps two crashes from sounding the same.
pub(super) fn impact(severity: f32, against: ContactKind, variety: f32, spatial: Spatial) -> [Partial; 6] {
    let ring = if against == ContactKind::Barrier { 0.11 } else { 0.04 };
    let partial = |source, hertz: f32, level: f32, delay, decay| Partial {
        source,
        hertz: hertz * (0.85 + 0.3 * variety),
        level: level * severity.sqrt() * spatial.gain,
        delay,
        decay,
        pan: spatial.pan,
        ..PLAIN
    };
    [
        partial(Source::Thud, 52.0, 0.7, 0.0, 0.05 + 0.07 * severity),
        partial(Source::Noise, 420.0, 2.2, 0.0, 0.03 + 0.06 * severity),
        partial(Source::Noise, 2100.0, 0.9 * severity, 0.004, 0.02 + 0.07 * severity),
        partial(Source::Noise, 4300.0, 0.25 * severity * severity, 0.06, 0.14),
        partial(Source::Tone, 317.0, 0.1, 0.0, ring),
        partial(Source::Tone, 843.0, 0.05, 0.0, ring),
    ]
}
