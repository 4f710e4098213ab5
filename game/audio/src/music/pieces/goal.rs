//! A short cheer for a goal. It starts on the chord of the stadium's horn.

use crate::music::drums;
use crate::music::instruments::{BRASS, ORGAN, PICKED_BASS, PLUCK, SAW_LEAD};
use crate::music::score::Lead::Both;
use crate::music::score::{Band, Form, Groove, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "A",
    tempo: 156.0,
    swing: 0.0,
    level: 1.03,
    band: Band { leads: [SAW_LEAD, BRASS], chords: ORGAN, arpeggio: PLUCK, bass: PICKED_BASS, drums: 1.0 },
    form: Form { opening: &[Section(CALL, CHARGE, Both), Section(END, RINGING, Both)], repeated: &[] },
    lift: None,
};

const CALL: &Phrase =
    &[("A", "A5 r:1 A5:1 E5 A5 r C#5:1 E5:1 A5:4"), ("D E", "A5 r:1 A5:1 F#5 A5 B5 G#5 E5 G#5")];

const END: &Phrase = &[("A", "A5:6 r:10")];

#[rustfmt::skip]
const CHARGE: &Groove = &Groove {
    bass:     "1-8-1-8-1-8-1-8-",
    chords:   "x-.xx-x-x-.xx---",
    arpeggio: "1234123412341234",
    drums: drums::FOUR_ON_THE_FLOOR,
    level: 1.0,
};

#[rustfmt::skip]
const RINGING: &Groove = &Groove {
    bass:     "1-----..........",
    chords:   "x-----..........",
    arpeggio: TACET,
    drums: drums::LAST_STROKE,
    level: 1.0,
};
