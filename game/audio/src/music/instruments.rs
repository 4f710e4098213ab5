//! The instruments. Each is two oscillators and some noise, through a low-pass filter and an envelope.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// High for a quarter of its cycle, and so a little nasal.
    Pulse,
    /// The harmonics of an organ's drawbars.
    Organ,
}

/// Times are in seconds, and a decay is the time in which something falls to 1/e.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Instrument {
    pub(crate) level: f32,
    pub(crate) wave: Wave,
    pub(crate) second: Option<Oscillator>,
    /// The middle of a band of noise, in Hz, and its level beside the oscillator's.
    pub(crate) noise: Option<(f32, f32)>,
    /// The first oscillator's level.
    pub(crate) tone: f32,
    /// It starts at this multiple of its pitch, and drops to it as a drum's skin does.
    pub(crate) drop_from: f32,
    /// A share of the pitch. It grows as a note is held.
    pub(crate) vibrato: f32,
    /// The filter's cutoff in Hz at the start of a note and later, and the decay between them.
    pub(crate) cutoff: (f32, f32, f32),
    pub(crate) attack: f32,
    pub(crate) decay: f32,
    /// The share of its level that it decays to.
    pub(crate) sustain: f32,
    pub(crate) release: f32,
    /// The share that is sent to the echo.
    pub(crate) echo: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oscillator {
    pub(crate) wave: Wave,
    /// Its frequency, as a multiple of the note's.
    pub(crate) ratio: f32,
    pub(crate) level: f32,
    pub(crate) decay: f32,
}

/// A copy that is 7 cents sharp, which thickens a note. It is the weaker, so the two never cancel.
const fn detuned(wave: Wave) -> Option<Oscillator> {
    Some(Oscillator { wave, ratio: 1.004, level: 0.4, decay: f32::INFINITY })
}

/// A harmonic that dies before the note does, as a struck thing's do.
const fn overtone(ratio: f32, level: f32, decay: f32) -> Option<Oscillator> {
    Some(Oscillator { wave: Wave::Sine, ratio, level, decay })
}

const PLAIN: Instrument = Instrument {
    level: 0.0,
    wave: Wave::Sine,
    second: None,
    noise: None,
    tone: 1.0,
    drop_from: 1.0,
    vibrato: 0.0,
    cutoff: (6000.0, 6000.0, 1.0),
    attack: 0.005,
    decay: 0.3,
    sustain: 0.7,
    release: 0.03,
    echo: 0.0,
};

impl Instrument {
    pub(crate) const fn times(self, gain: f32) -> Self {
        Self { level: self.level * gain, ..self }
    }
}

// Leads.

const LEAD: Instrument =
    Instrument { level: 0.08, attack: 0.01, release: 0.04, vibrato: 0.004, echo: 0.3, ..PLAIN };
pub(crate) const SAW_LEAD: Instrument =
    Instrument { wave: Wave::Saw, second: detuned(Wave::Saw), cutoff: (5000.0, 2800.0, 0.2), ..LEAD };
pub(crate) const SQUARE_LEAD: Instrument = Instrument {
    wave: Wave::Square,
    second: detuned(Wave::Triangle),
    cutoff: (3800.0, 2200.0, 0.15),
    ..LEAD
};
pub(crate) const REED: Instrument =
    Instrument { wave: Wave::Pulse, cutoff: (4200.0, 2400.0, 0.1), ..LEAD }.times(1.1);
/// It brightens as it swells.
pub(crate) const BRASS: Instrument = Instrument {
    wave: Wave::Saw,
    second: detuned(Wave::Pulse),
    cutoff: (700.0, 3600.0, 0.04),
    attack: 0.018,
    ..LEAD
};
pub(crate) const FLUTE: Instrument = Instrument {
    wave: Wave::Triangle,
    second: overtone(2.0, 0.25, 1.0),
    noise: Some((2400.0, 0.12)),
    attack: 0.025,
    sustain: 0.85,
    ..LEAD
};
pub(crate) const BELL: Instrument = Instrument {
    level: 0.108,
    wave: Wave::Triangle,
    second: overtone(4.0, 0.3, 0.15),
    attack: 0.004,
    decay: 0.45,
    sustain: 0.15,
    release: 0.09,
    echo: 0.35,
    ..PLAIN
};
pub(crate) const MARIMBA: Instrument = Instrument {
    level: 0.125,
    wave: Wave::Sine,
    second: overtone(4.0, 0.5, 0.04),
    decay: 0.2,
    sustain: 0.15,
    ..BELL
};

// Chords.

pub(crate) const PAD: Instrument = Instrument {
    level: 0.036,
    wave: Wave::Saw,
    second: detuned(Wave::Saw),
    cutoff: (700.0, 1700.0, 0.5),
    attack: 0.09,
    sustain: 1.0,
    release: 0.1,
    echo: 0.15,
    ..PLAIN
};
pub(crate) const ELECTRIC_PIANO: Instrument = Instrument {
    level: 0.062,
    wave: Wave::Triangle,
    second: overtone(2.0, 0.55, 0.35),
    decay: 0.6,
    sustain: 0.3,
    release: 0.05,
    echo: 0.2,
    ..PLAIN
};
pub(crate) const ORGAN: Instrument = Instrument {
    level: 0.044,
    wave: Wave::Organ,
    second: detuned(Wave::Organ),
    sustain: 0.85,
    echo: 0.12,
    ..PLAIN
};
pub(crate) const STABS: Instrument = Instrument {
    level: 0.058,
    cutoff: (3800.0, 1300.0, 0.12),
    attack: 0.006,
    sustain: 0.55,
    release: 0.04,
    ..PAD
};

// Arpeggios.

pub(crate) const PLUCK: Instrument = Instrument {
    level: 0.04,
    wave: Wave::Saw,
    cutoff: (4500.0, 700.0, 0.06),
    attack: 0.003,
    decay: 0.12,
    sustain: 0.1,
    release: 0.05,
    echo: 0.4,
    ..PLAIN
};
pub(crate) const BLIP: Instrument = Instrument { wave: Wave::Square, cutoff: (3000.0, 900.0, 0.05), ..PLUCK };
pub(crate) const HARP: Instrument = Instrument {
    level: 0.036,
    wave: Wave::Triangle,
    cutoff: (5000.0, 1500.0, 0.15),
    decay: 0.3,
    release: 0.1,
    ..PLUCK
};

// Basses. They have harmonics enough to be heard on a small speaker.

pub(crate) const PICKED_BASS: Instrument = Instrument {
    level: 0.075,
    wave: Wave::Saw,
    cutoff: (1500.0, 420.0, 0.07),
    decay: 0.25,
    sustain: 0.6,
    release: 0.015,
    ..PLAIN
};
pub(crate) const ROUND_BASS: Instrument = Instrument {
    level: 0.065,
    wave: Wave::Triangle,
    second: overtone(2.0, 0.5, 0.8),
    cutoff: (1200.0, 700.0, 0.1),
    attack: 0.008,
    ..PICKED_BASS
};
pub(crate) const RUBBER_BASS: Instrument =
    Instrument { level: 0.08, wave: Wave::Pulse, cutoff: (2000.0, 350.0, 0.06), ..PICKED_BASS };

// Drums.

const DRUM: Instrument = Instrument { attack: 0.002, sustain: 0.0, ..PLAIN };
pub(crate) const KICK: Instrument = Instrument { level: 0.17, drop_from: 3.6, decay: 0.065, ..DRUM };
pub(crate) const TOM: Instrument = Instrument { level: 0.1, drop_from: 1.6, decay: 0.08, ..DRUM };
pub(crate) const SNARE: Instrument =
    Instrument { level: 0.07, noise: Some((2400.0, 3.6)), drop_from: 1.4, decay: 0.055, echo: 0.06, ..DRUM };
pub(crate) const HAT: Instrument = Instrument {
    level: 0.09,
    tone: 0.0,
    noise: Some((7500.0, 1.0)),
    cutoff: (7500.0, 7500.0, 1.0),
    decay: 0.02,
    ..DRUM
};
pub(crate) const OPEN_HAT: Instrument = Instrument { level: 0.06, decay: 0.07, ..HAT };
pub(crate) const CRASH: Instrument =
    Instrument { level: 0.07, noise: Some((5500.0, 1.0)), decay: 0.45, echo: 0.2, ..HAT };
