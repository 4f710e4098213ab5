//! The menu theme: an easy tune on bells and a flute.

use crate::music::drums;
use crate::music::instruments::{BELL, ELECTRIC_PIANO, FLUTE, HARP, ROUND_BASS};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "A",
    tempo: 104.0,
    swing: 0.0,
    level: 1.13,
    band: Band {
        leads: [BELL, FLUTE],
        chords: ELECTRIC_PIANO,
        arpeggio: HARP,
        bass: ROUND_BASS,
        drums: 0.75,
    },
    form: Form {
        opening: &[Section(INTRO, LIGHT, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, First),
            Section(CHORUS, FULL, Both),
            Section(VERSE, STEADY, Second),
            Section(CHORUS, FULL, First),
            Section(BRIDGE, LIGHT, Second),
            Section(VERSE, LIGHT, Nobody),
            Section(CHORUS, STEADY, Second),
            Section(CHORUS, FULL, Both),
        ],
    },
    lift: None,
};

const INTRO: &Phrase = &[("D", "r:16"), ("E", "r:16")];

const VERSE: &Phrase = &[
    ("A", "r C#5 E5 F#5 E5:6 C#5"),
    ("C#m", "E5:6 C#5 G#4:4 r:4"),
    ("D", "r A4 D5 E5 F#5:6 D5"),
    ("A", "E5:6 C#5 A4:4 r:4"),
    ("F#m", "r C#5 E5 F#5 A5:6 F#5"),
    ("D", "F#5:6 E5 D5:4 A4:4"),
    ("Bm7", "B4:4 C#5 D5 F#5:4 E5 D5"),
    ("E", "E5:6 C#5 B4:4 r:4"),
];

const CHORUS: &Phrase = &[
    ("D", "A5:3 F#5:3 D5 F#5:4 A5:4"),
    ("E", "G#5:3 E5:3 B4 E5:4 r F#5"),
    ("C#m", "G#5:3 E5:3 C#5 E5:4 G#5:4"),
    ("F#m", "F#5:3 C#5:3 A4 C#5:4 r E5"),
    ("Bm7", "F#5:3 D5:3 B4 D5:4 F#5:4"),
    ("E", "E5:4 F#5 G#5 B5:4 A5 G#5"),
    ("A", "A5:6 E5 C#5:4 B4 C#5"),
    ("A", "A4:8 r:8"),
];

const BRIDGE: &Phrase = &[
    ("F#m", "C#5:8 A4:4 C#5:4"),
    ("D", "D5:12 r:4"),
    ("A", "C#5:8 E5:4 C#5:4"),
    ("E", "B4:12 r:4"),
    ("F#m", "A4:8 C#5:4 E5:4"),
    ("D", "F#5:12 E5:4"),
    ("Bm7", "D5:8 F#5:4 D5:4"),
    ("E", "E5:8 r:8"),
];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1-------1---5---",
    chords:   "x-------x-------",
    arpeggio: "1-2-3-4-5-4-3-2-",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-----1-5---1-..",
    chords:   "x-----x-----x---",
    arpeggio: TACET,
    drums: drums::BACKBEAT,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1--1--5-1---5-8-",
    chords:   "x--x--x---x-x---",
    arpeggio: "1-3-2-4-1-3-2-4-",
    drums: drums::ROCK,
    level: 1.0,
};
