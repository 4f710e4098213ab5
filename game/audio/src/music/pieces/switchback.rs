//! Quick drums under a marimba and a slow bass.

use super::BUILD;
use crate::music::drums;
use crate::music::instruments::{HARP, MARIMBA, PAD, REED, ROUND_BASS};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, HELD, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "Am",
    tempo: 168.0,
    swing: 0.0,
    level: 1.07,
    band: Band { leads: [MARIMBA, REED], chords: PAD, arpeggio: HARP, bass: ROUND_BASS, drums: 1.0 },
    form: Form {
        opening: &[Section(INTRO, LIGHT, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, First),
            Section(VERSE, FULL, First),
            Section(CHORUS, FULL, Second),
            Section(CHORUS, FULL, Both),
            Section(BRIDGE, LIGHT, Second),
            Section(VERSE, LIGHT, Nobody),
            Section(VERSE, STEADY, Both),
            Section(BRIDGE, STEADY, First),
            Section(CHORUS, FULL, Nobody),
            Section(CHORUS, FULL, Second),
            Section(CHORUS, FULL, Both),
        ],
    },
    lift: Some(Form {
        opening: &[Section(TURN, BUILD, Nobody)],
        repeated: &[
            Section(CHORUS, LIFTED, Both),
            Section(VERSE, LIFTED, First),
            Section(CHORUS, LIFTED, Second),
            Section(BRIDGE, LIFTED, Both),
        ],
    }),
};

const INTRO: &Phrase = &[("Am", "r:16"), ("Am", "r:16"), ("F", "r:16"), ("G", "r:16")];

const VERSE: &Phrase = &[
    ("Am", "A4 C5 E5 A4 C5 E5 D5 C5"),
    ("Am", "E5:4 r G5 E5:4 r:4"),
    ("F", "A4 C5 F5 A4 C5 F5 E5 C5"),
    ("F", "A4:4 r G4 A4:4 r:4"),
    ("Dm", "A4 D5 F5 A4 D5 F5 E5 D5"),
    ("Dm", "F5:4 r G5 A5:4 r:4"),
    ("Em", "G5 E5 B4 G5 E5 B4 D5 E5"),
    ("Em", "B4:4 r G4 B4:4 r:4"),
];

const CHORUS: &Phrase = &[
    ("F", "C5:6 F5:6 C5:4"),
    ("G", "D5:6 G5:6 D5:4"),
    ("Am", "E5:6 A5:6 G5:4"),
    ("C", "E5:12 r:4"),
    ("F", "C5:6 F5:6 A5:4"),
    ("G", "B5:6 G5:6 D5:4"),
    ("Em", "E5:6 G5:6 B4:4"),
    ("Am", "A4:12 r:4"),
];

const BRIDGE: &Phrase = &[
    ("Dm", "F5:8 D5:4 A4:4"),
    ("Am", "C5:12 r:4"),
    ("F", "A4:4 C5:4 F5:4 G5:4"),
    ("C", "E5:12 r:4"),
    ("Dm", "F5:8 D5:4 A5:4"),
    ("Am", "E5:12 r:4"),
    ("F", "F5:4 E5:4 C5:4 A4:4"),
    ("G", "B4:8 D5:4 r:4"),
];

const TURN: &Phrase = &[("C", "r:16")];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1---------------",
    chords:   HELD,
    arpeggio: "1-2-3-4-3-2-3-4-",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-----1---1-----",
    chords:   HELD,
    arpeggio: TACET,
    drums: drums::TWO_STEP,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1-----1---5---8-",
    chords:   HELD,
    arpeggio: "1-3-5-1-3-5-4-2-",
    drums: drums::TWO_STEP,
    level: 1.0,
};

#[rustfmt::skip]
const LIFTED: &Groove = &Groove {
    bass:     "1--1--8-1--1--5-",
    chords:   "x-------x-------",
    arpeggio: "1-3-5-3-2-4-6-4-",
    drums: drums::SPRINT,
    level: 0.95,
};
