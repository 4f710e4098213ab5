//! Bright and straight ahead, on a saw lead over running eighths.

use super::BUILD;
use crate::music::drums;
use crate::music::instruments::{BELL, PICKED_BASS, PLUCK, SAW_LEAD, STABS};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "D",
    tempo: 138.0,
    swing: 0.0,
    level: 1.06,
    band: Band { leads: [SAW_LEAD, BELL], chords: STABS, arpeggio: PLUCK, bass: PICKED_BASS, drums: 1.0 },
    form: Form {
        opening: &[Section(INTRO, LIGHT, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, First),
            Section(VERSE, STEADY, Second),
            Section(CHORUS, FULL, First),
            Section(CHORUS, FULL, Both),
            Section(BRIDGE, LIGHT, Second),
            Section(VERSE, FULL, Nobody),
            Section(VERSE, STEADY, First),
            Section(BRIDGE, STEADY, First),
            Section(CHORUS, FULL, Both),
        ],
    },
    lift: Some(Form {
        opening: &[Section(TURN, BUILD, Nobody)],
        repeated: &[
            Section(CHORUS, LIFTED, Both),
            Section(VERSE, LIFTED, First),
            Section(CHORUS, LIFTED, Both),
            Section(BRIDGE, LIFTED, Second),
        ],
    }),
};

const INTRO: &Phrase = &[("D", "r:16"), ("Bm", "r:16"), ("G", "r:16"), ("A", "r:16")];

const VERSE: &Phrase = &[
    ("D", "A4 A4 r F#4 A4:3 B4:3 A4"),
    ("D", "D5:4 r A4 F#4:4 r:4"),
    ("G", "B4 B4 r G4 B4:3 D5:3 B4"),
    ("D", "A4:6 G4 F#4:4 r:4"),
    ("Bm", "D5 D5 r B4 D5:3 E5:3 F#5"),
    ("G", "G5:4 F#5 E5 D5:4 B4:4"),
    ("Em", "E5 E5 r B4 E5:3 F#5:3 G5"),
    ("A", "E5:6 D5 C#5:4 r:4"),
];

const CHORUS: &Phrase = &[
    ("G", "D5:3 G5:3 F#5 G5:4 D5 B4"),
    ("A", "C#5:3 E5:3 D5 E5:6 r"),
    ("D", "F#5:3 A5:3 G5 F#5:4 E5 D5"),
    ("Bm", "F#5:6 E5 D5:4 r B4"),
    ("G", "D5:3 G5:3 F#5 G5:4 D5 B4"),
    ("A", "C#5:3 E5:3 F#5 A5:4 G5 E5"),
    ("D", "F#5:6 E5 D5:4 E5 F#5"),
    ("D", "D5:8 r:8"),
];

const BRIDGE: &Phrase = &[
    ("Bm", "F#5:6 D5 B4:8"),
    ("F#m", "r:4 A4 B4 C#5:4 F#5:4"),
    ("G", "G5:6 D5 B4:8"),
    ("D", "r:4 F#4 G4 A4:4 D5:4"),
    ("Em", "E5:6 B4 G4:8"),
    ("Bm", "r:4 B4 C#5 D5:4 F#5:4"),
    ("G", "G5:8 D5:4 B4:4"),
    ("A", "C#5:4 D5:4 E5:4 r:4"),
];

const TURN: &Phrase = &[("A", "r:16")];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1-----1-----1---",
    chords:   "x-------x-------",
    arpeggio: "1-2-3-2-4-3-2-3-",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-1-1-1-1-1-1-5-",
    chords:   "x--...x--...x-..",
    arpeggio: TACET,
    drums: drums::BACKBEAT,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1-1-8-1-1-1-8-5-",
    chords:   "x--x--x-x--x--x-",
    arpeggio: "1.3.2.4.1.3.2.4.",
    drums: drums::ROCK,
    level: 1.0,
};

#[rustfmt::skip]
const LIFTED: &Groove = &Groove {
    bass:     "1-8-1-8-1-8-1-8-",
    chords:   "x--x--x-x--x--x-",
    arpeggio: "1234123412341234",
    drums: drums::SPRINT,
    level: 0.95,
};
