//! Short sounds, each described as a few decaying partials: the menu's, and those of cars and the ball.

use hairpin_sim::{ContactKind, PropKind};

use super::mix::Spatial;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCue {
    /// The focus moved, or a value changed.
    Move,
    Confirm,
    Back,
    Error,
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
    /// A tone with a reed's bite.
    Horn,
    /// A tone that trills, as the pea in a whistle makes it.
    Trill,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Partial {
    pub(super) source: Source,
    pub(super) hertz: f32,
    pub(super) level: f32,
    /// Seconds before it starts.
    pub(super) delay: f32,
    /// Seconds in which it swells. None starts so fast that it clicks.
    pub(super) attack: f32,
    /// Seconds at full level.
    pub(super) hold: f32,
    /// Seconds in which it then falls to 1/e.
    pub(super) decay: f32,
    pub(super) pan: f32,
    pub(super) bus: Bus,
    /// The serial of the impact that it is part of.
    pub(super) impact: Option<u64>,
}

pub(super) const PLAIN: Partial = Partial {
    source: Source::Tone,
    hertz: A5,
    level: 0.0,
    delay: 0.0,
    attack: 0.003,
    hold: 0.0,
    decay: 0.05,
    pan: 0.0,
    bus: Bus::Effects,
    impact: None,
};

// Everything is in A major, so that cues which overlap agree.
pub(super) const G_SHARP3: f32 = 207.65;
pub(super) const A3: f32 = 220.0;
pub(super) const C_SHARP4: f32 = 277.18;
pub(super) const E4: f32 = 329.63;
pub(super) const A4: f32 = 440.0;
pub(super) const C_SHARP5: f32 = 554.37;
pub(super) const E5: f32 = 659.26;
pub(super) const A5: f32 = 880.0;
pub(super) const C_SHARP6: f32 = 1108.73;
pub(super) const E6: f32 = 1318.51;
pub(super) const A6: f32 = 1760.0;

/// `notes`, one every `beat` seconds, each with its octave and twelfth for some bite.
pub(super) fn phrase(notes: &[f32], beat: f32, voice: Partial) -> Vec<Partial> {
    let overtones = |(i, &hertz): (usize, &f32)| {
        [(1.0, 1.0), (2.0, 0.28), (3.0, 0.12)].map(|(multiple, share)| Partial {
            hertz: hertz * multiple,
            level: voice.level * share,
            delay: voice.delay + beat * i as f32,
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

/// Something that happens to a car or the ball at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CarCue {
    Hit(ContactKind),
    Landing,
    Splash,
    Boost,
    Hop,
    Wreck,
    /// A lamp breaks.
    Glass,
    LostPart,
    /// The pit crew's tools.
    AirGun,
    Hammer,
    /// The ball on the ground, and on the wall or the fence.
    Bounce,
    Rebound,
}

impl CarCue {
    /// `severity` is from 0 to 1. So is `variety`, which keeps two of a kind from sounding the same.
    pub(super) fn partials(self, severity: f32, variety: f32, spatial: Spatial) -> Vec<Partial> {
        use Source::{Noise, Thud, Tone};
        // Each is a source, its frequency, its level, its delay and its decay.
        let parts: &[(Source, f32, f32, f32, f32)] = match self {
            // Hollow plastic.
            Self::Hit(ContactKind::Prop(PropKind::Cone)) => &[
                (Thud, 190.0, 0.3, 0.0, 0.025),
                (Noise, 900.0, 0.8, 0.0, 0.018),
                (Tone, 470.0, 0.07, 0.0, 0.03),
            ],
            // A dull weight, and rustling.
            Self::Hit(ContactKind::Prop(PropKind::Bale)) => &[
                (Thud, 58.0, 0.5, 0.0, 0.07),
                (Noise, 240.0, 1.5, 0.0, 0.05),
                (Noise, 3200.0, 0.14, 0.02, 0.16),
            ],
            // An empty drum, whose modes are no harmonics.
            Self::Hit(ContactKind::Prop(PropKind::Barrel)) => &[
                (Thud, 85.0, 0.35, 0.0, 0.06),
                (Noise, 1500.0, 0.6, 0.0, 0.015),
                (Tone, 178.0, 0.2, 0.0, 0.22),
                (Tone, 409.0, 0.12, 0.0, 0.16),
                (Tone, 731.0, 0.07, 0.0, 0.1),
            ],
            // A knock, and wood that cracks twice.
            Self::Hit(ContactKind::Prop(PropKind::Crate)) => &[
                (Thud, 105.0, 0.42, 0.0, 0.04),
                (Noise, 620.0, 1.3, 0.0, 0.03),
                (Noise, 2300.0, 0.55, 0.025, 0.012),
                (Noise, 1700.0, 0.4, 0.07, 0.02),
            ],
            // A slap, and a wobble.
            Self::Hit(ContactKind::Prop(PropKind::Board)) => &[
                (Noise, 1300.0, 1.1, 0.0, 0.022),
                (Thud, 140.0, 0.22, 0.0, 0.03),
                (Thud, 120.0, 0.1, 0.07, 0.05),
            ],
            // A boot on leather, and the air inside ringing.
            Self::Hit(ContactKind::Ball) => &[
                (Thud, 82.0, 0.75, 0.0, 0.07),
                (Noise, 950.0, 1.1, 0.0, 0.014),
                (Tone, 236.0, 0.16, 0.0, 0.1),
                (Tone, 517.0, 0.06 * severity, 0.0, 0.07),
            ],
            Self::Bounce => &[
                (Thud, 68.0, 0.6, 0.0, 0.08),
                (Noise, 420.0, 0.5, 0.0, 0.015),
                (Tone, 236.0, 0.1, 0.0, 0.11),
            ],
            // The same, and wire that rattles.
            Self::Rebound => &[
                (Thud, 74.0, 0.5, 0.0, 0.06),
                (Tone, 236.0, 0.09, 0.0, 0.09),
                (Noise, 2900.0, 0.3, 0.01, 0.07),
                (Noise, 3600.0, 0.16, 0.09, 0.1),
            ],
            // A thump, and a puff of air.
            Self::Hop => &[
                (Thud, 110.0, 0.3, 0.0, 0.04),
                (Noise, 1400.0, 0.5, 0.0, 0.05),
                (Noise, 2600.0, 0.22, 0.04, 0.07),
            ],
            // A blast, and pieces that come down.
            Self::Wreck => &[
                (Thud, 38.0, 0.8, 0.0, 0.3),
                (Noise, 130.0, 3.2, 0.0, 0.45),
                (Noise, 700.0, 1.2, 0.0, 0.2),
                (Noise, 2600.0, 0.25, 0.08, 0.3),
                (Tone, 611.0, 0.04, 0.55, 0.06),
                (Tone, 947.0, 0.03, 0.8, 0.05),
            ],
            // A crack, and splinters that tinkle down.
            Self::Glass => &[
                (Noise, 5200.0, 0.3, 0.0, 0.04),
                (Tone, 3170.0, 0.07, 0.01, 0.05),
                (Tone, 4730.0, 0.06, 0.07, 0.04),
                (Tone, 3890.0, 0.05, 0.16, 0.05),
                (Tone, 5610.0, 0.035, 0.27, 0.04),
            ],
            // It tears off, and clatters twice on the road.
            Self::LostPart => &[
                (Noise, 1100.0, 0.6, 0.02, 0.07),
                (Noise, 760.0, 0.8, 0.38, 0.025),
                (Tone, 389.0, 0.1, 0.38, 0.07),
                (Noise, 980.0, 0.5, 0.62, 0.02),
                (Tone, 563.0, 0.06, 0.62, 0.06),
            ],
            // A rattle, over the whine of its motor.
            Self::AirGun => &[
                (Tone, 1480.0, 0.04, 0.0, 0.12),
                (Noise, 1900.0, 0.7, 0.0, 0.011),
                (Noise, 1900.0, 0.7, 0.04, 0.011),
                (Noise, 1900.0, 0.7, 0.08, 0.011),
                (Noise, 1900.0, 0.7, 0.12, 0.011),
                (Noise, 1900.0, 0.7, 0.16, 0.011),
                (Noise, 1900.0, 0.7, 0.2, 0.011),
                (Noise, 4200.0, 0.16, 0.23, 0.08),
            ],
            // Two blows on a panel.
            Self::Hammer => &[
                (Noise, 1400.0, 0.7, 0.0, 0.01),
                (Tone, 687.0, 0.16, 0.0, 0.05),
                (Tone, 1811.0, 0.06, 0.0, 0.04),
                (Noise, 1400.0, 0.6, 0.22, 0.01),
                (Tone, 702.0, 0.14, 0.22, 0.06),
            ],
            // A thud, crumpling, and panels that ring.
            Self::Hit(against) => {
                let ring = if against == ContactKind::Barrier { 0.11 } else { 0.04 };
                &[
                    (Thud, 52.0, 0.7, 0.0, 0.05 + 0.07 * severity),
                    (Noise, 420.0, 2.2, 0.0, 0.03 + 0.06 * severity),
                    (Noise, 2100.0, 0.9 * severity, 0.004, 0.02 + 0.07 * severity),
                    (Noise, 4300.0, 0.25 * severity * severity, 0.06, 0.14),
                    (Tone, 317.0, 0.1, 0.0, ring),
                    (Tone, 843.0, 0.05, 0.0, ring),
                ]
            }
            // One axle and then the other.
            Self::Landing => &[
                (Thud, 44.0, 0.6, 0.0, 0.08),
                (Noise, 170.0, 1.6, 0.0, 0.06),
                (Thud, 60.0, 0.25, 0.06, 0.05),
            ],
            Self::Splash => &[
                (Thud, 70.0, 0.25, 0.0, 0.07),
                (Noise, 600.0, 1.2, 0.0, 0.14),
                (Noise, 1800.0, 0.55, 0.04, 0.25),
                (Noise, 3900.0, 0.2, 0.12, 0.35),
            ],
            // A rush that rises.
            Self::Boost => &[
                (Thud, 64.0, 0.35, 0.0, 0.12),
                (Noise, 400.0, 1.0, 0.0, 0.14),
                (Noise, 900.0, 0.6, 0.07, 0.18),
                (Noise, 1900.0, 0.35, 0.14, 0.25),
            ],
        };
        let partial = |&(source, hertz, level, delay, decay): &(Source, f32, f32, f32, f32)| Partial {
            source,
            hertz: hertz * (0.85 + 0.3 * variety),
            level: level * severity.sqrt() * spatial.gain,
            delay,
            decay,
            pan: spatial.pan,
            ..PLAIN
        };
        parts.iter().map(partial).collect()
    }
}
