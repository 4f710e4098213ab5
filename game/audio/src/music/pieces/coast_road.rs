//! A swung, sunny groove for a flute, a reed and an electric piano.

use super::BUILD;
use crate::music::drums;
use crate::music::instruments::{BLIP, ELECTRIC_PIANO, FLUTE, REED, RUBBER_BASS};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "G",
    tempo: 120.0,
    swing: 0.16,
    level: 1.07,
    band: Band {
        leads: [FLUTE, REED],
        chords: ELECTRIC_PIANO,
        arpeggio: BLIP,
        bass: RUBBER_BASS,
        drums: 1.0,
    },
    form: Form {
        opening: &[Section(INTRO, STEADY, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, First),
            Section(VERSE, STEADY, Second),
            Section(CHORUS, FULL, First),
            Section(BRIDGE, LIGHT, Second),
            Section(VERSE, FULL, Nobody),
            Section(VERSE, STEADY, Both),
            Section(CHORUS, FULL, Second),
            Section(CHORUS, FULL, Both),
        ],
    },
    lift: Some(Form {
        opening: &[Section(TURN, BUILD, Nobody)],
        repeated: &[
            Section(CHORUS, LIFTED, Both),
            Section(VERSE, LIFTED, Second),
            Section(CHORUS, LIFTED, Both),
            Section(BRIDGE, LIFTED, First),
        ],
    }),
};

const INTRO: &Phrase = &[("G", "r:16"), ("Em7", "r:16")];

const VERSE: &Phrase = &[
    ("Am7", "r E5:1 G5:3 E5 C5:3 A4:3 C5"),
    ("D", "D5:3 A4:3 r:4 A4 B4 D5"),
    ("G", "r D5:1 G5:3 D5 B4:3 G4:3 A4"),
    ("Em7", "B4:3 E5:3 r:10"),
    ("Am7", "r E5:1 G5:3 E5 C5:3 A4:3 C5"),
    ("D", "D5:3 F#5:3 E5 D5:4 A4 C5"),
    ("G", "B4:3 D5:3 A4 G4:6 r"),
    ("G", "r:8 D5:1 E5:1 G5 E5 D5"),
];

const CHORUS: &Phrase = &[
    ("C", "G5:4 E5 G5 r E5 G5 A5"),
    ("D", "F#5:6 D5 A4:4 r:4"),
    ("Bm7", "F#5:4 D5 F#5 r D5 F#5 A5"),
    ("Em7", "G5:6 E5 B4:4 r:4"),
    ("C", "E5:4 C5 E5 r G5 E5 C5"),
    ("D", "D5:3 E5:3 F#5 A5:4 F#5:4"),
    ("G", "G5:3 D5:3 E5 G5:8"),
    ("G", "r:8 B4 D5 B4 G4"),
];

const BRIDGE: &Phrase = &[
    ("Em7", "B4:6 D5 E5:8"),
    ("Bm7", "D5:6 B4 F#4:8"),
    ("C", "G4:6 C5 E5:8"),
    ("G", "D5:8 r:8"),
    ("Em7", "B4:6 D5 G5:8"),
    ("Bm7", "F#5:6 D5 B4:8"),
    ("Am7", "C5:6 E5 A5:4 G5:4"),
    ("D", "F#5:8 r:8"),
];

const TURN: &Phrase = &[("D", "r:16")];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1-----5-8---5---",
    chords:   "x-----x---------",
    arpeggio: "..2.3...4.3...2.",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-.1..8-..5-1-.5",
    chords:   "x-.x-.x-..x--.x.",
    arpeggio: TACET,
    drums: drums::FUNK,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1-.18.1-.15-8-5.",
    chords:   "x--.x-.x--x-x-..",
    arpeggio: "..3..3.4..3..2.3",
    drums: drums::FOUR_ON_THE_FLOOR,
    level: 1.0,
};

#[rustfmt::skip]
const LIFTED: &Groove = &Groove {
    bass:     "1.881.881.881.58",
    chords:   "x--.x-.x--x-x-..",
    arpeggio: "1.341.341.341.43",
    drums: drums::SPRINT,
    level: 0.95,
};
