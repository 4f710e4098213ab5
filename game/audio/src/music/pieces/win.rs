//! A fanfare for a win.

use crate::music::drums;
use crate::music::instruments::{BELL, BRASS, HARP, PICKED_BASS, STABS};
use crate::music::score::Lead::Both;
use crate::music::score::{Band, Form, Groove, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "A",
    tempo: 132.0,
    swing: 0.0,
    level: 1.06,
    band: Band { leads: [BRASS, BELL], chords: STABS, arpeggio: HARP, bass: PICKED_BASS, drums: 1.0 },
    form: Form { opening: &[Section(CALL, MARCH, Both), Section(END, RINGING, Both)], repeated: &[] },
    lift: None,
};

const CALL: &Phrase =
    &[("A", "E4:1 A4:1 C#5 E5:3 C#5:1 E5 A5:6"), ("D E", "F#5:3 D5:1 F#5 A5 G#5:3 E5:1 G#5 B5")];

const END: &Phrase = &[("A", "A5:12 r:4")];

#[rustfmt::skip]
const MARCH: &Groove = &Groove {
    bass:     "1---5---1---5---",
    chords:   "x--xx---x--xx---",
    arpeggio: TACET,
    drums: drums::ROCK,
    level: 1.0,
};

#[rustfmt::skip]
const RINGING: &Groove = &Groove {
    bass:     "1-----------....",
    chords:   "x-----------....",
    arpeggio: "1234567-----....",
    drums: drums::LAST_STROKE,
    level: 1.0,
};
