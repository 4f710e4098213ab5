//! What a piece is made of. Every bar has four beats and sixteen steps.

use super::instruments::Instrument;

pub(crate) const STEPS: u8 = 16;
/// A lift raises the key by so many semitones, and multiplies the tempo by this.
pub(crate) const LIFT_SEMITONES: u8 = 2;
pub(crate) const LIFT_TEMPO: f32 = 1.06;

#[derive(Clone, Copy)]
pub(crate) struct Score {
    /// As its home chord is written. The tests hold every note to it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub(crate) key: &'static str,
    /// Beats a minute.
    pub(crate) tempo: f32,
    /// Every second step is late by this share of a step.
    pub(crate) swing: f32,
    /// Makes it as loud as the other pieces.
    pub(crate) level: f32,
    pub(crate) band: Band,
    pub(crate) form: Form,
    /// What takes over near the end of a race.
    pub(crate) lift: Option<Form>,
}

#[derive(Clone, Copy)]
pub(crate) struct Band {
    /// They change places each time that the form comes round.
    pub(crate) leads: [Instrument; 2],
    pub(crate) chords: Instrument,
    pub(crate) arpeggio: Instrument,
    pub(crate) bass: Instrument,
    /// The level of the drums.
    pub(crate) drums: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) opening: &'static [Section],
    /// Over and over. With none, the piece ends after its opening.
    pub(crate) repeated: &'static [Section],
}

#[derive(Clone, Copy)]
pub(crate) struct Section(pub(crate) &'static Phrase, pub(crate) &'static Groove, pub(crate) Lead);

/// Who plays the melody.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lead {
    Nobody,
    First,
    Second,
    /// The second an octave below the first.
    Both,
}

/// Each bar's chords and melody.
///
/// A bar has one chord, or two that share it equally: `"Am7"` or `"D E"`. A melody's note is its name, its octave and
/// its steps, which are 2 unless given: `"F#5:3 D5 r:4"`, where `r` is a rest.
pub(crate) type Phrase = [(&'static str, &'static str)];

/// One bar of accompaniment, with a character for each step. `-` holds a note, and `.` is a rest.
pub(crate) struct Groove {
    /// `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave.
    pub(crate) bass: &'static str,
    /// `x` strikes the chord.
    pub(crate) chords: &'static str,
    /// A digit counts the chord's notes upwards.
    pub(crate) arpeggio: &'static str,
    pub(crate) drums: Drums,
    /// Of the whole band, so that a thin section is about as loud as a full one.
    pub(crate) level: f32,
}

/// `x` is a stroke and `o` a soft one. On the hi-hat `O` is open, and on the snare's line `T` and `t` are toms.
pub(crate) struct Drums {
    pub(crate) kick: &'static str,
    pub(crate) snare: &'static str,
    pub(crate) hat: &'static str,
    /// The snare's line in a section's last bar.
    pub(crate) fill: &'static str,
    /// A cymbal opens the section.
    pub(crate) has_crash: bool,
}

pub(crate) const TACET: &str = "................";
pub(crate) const HELD: &str = "x---------------";
