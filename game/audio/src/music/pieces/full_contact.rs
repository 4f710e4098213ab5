//! For arenas: a brass riff over an organ and rock drums.

use super::BUILD;
use crate::music::drums;
use crate::music::instruments::{BLIP, BRASS, ORGAN, PICKED_BASS, SQUARE_LEAD};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, HELD, Phrase, Score, Section, TACET};

pub(super) static SCORE: Score = Score {
    key: "Em",
    tempo: 152.0,
    swing: 0.0,
    level: 1.1,
    band: Band { leads: [BRASS, SQUARE_LEAD], chords: ORGAN, arpeggio: BLIP, bass: PICKED_BASS, drums: 1.05 },
    form: Form {
        opening: &[Section(INTRO, LIGHT, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, First),
            Section(VERSE, STEADY, Second),
            Section(CHORUS, FULL, First),
            Section(CHORUS, FULL, Both),
            Section(BRIDGE, LIGHT, Second),
            Section(CHORUS, LIGHT, Nobody),
            Section(VERSE, FULL, First),
            Section(BRIDGE, STEADY, First),
            Section(CHORUS, FULL, Second),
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

const INTRO: &Phrase = &[("Em", "r:16"), ("Em", "r:16"), ("C", "r:16"), ("D", "r:16")];

const VERSE: &Phrase = &[
    ("Em", "E4 r:1 E4:1 G4 A4 B4 r A4 G4"),
    ("Em", "B4:3 D5:3 B4 E4:4 r:4"),
    ("C", "E4 r:1 E4:1 G4 A4 C5 r B4 G4"),
    ("D", "A4:3 D5:3 A4 F#4:4 r:4"),
    ("Em", "E4 r:1 E4:1 G4 A4 B4 r A4 G4"),
    ("Em", "B4:3 D5:3 B4 E5:4 r:4"),
    ("Am", "E5 r:1 E5:1 D5 C5 A4 r C5 E5"),
    ("Bm", "F#5:3 D5:3 B4 F#4:4 r:4"),
];

const CHORUS: &Phrase = &[
    ("C", "E5:4 E5 D5 E5 G5:4 E5"),
    ("G", "D5:4 B4:4 r:4 B4 C5"),
    ("D", "D5:4 D5 A4 D5 F#5:4 D5"),
    ("Em", "E5:4 B4:4 r:8"),
    ("C", "E5:4 E5 D5 E5 G5:4 E5"),
    ("G", "D5:4 G5:4 B5:4 A5 G5"),
    ("Am Bm", "A5:4 E5:4 F#5:4 D5:4"),
    ("Em", "E5:10 r:6"),
];

const BRIDGE: &Phrase = &[
    ("Am", "A4:6 C5 E5:8"),
    ("Am", "r:4 E5 D5 C5:4 A4:4"),
    ("Em", "G4:6 B4 E5:8"),
    ("Em", "r:4 E5 D5 B4:4 G4:4"),
    ("C", "G4:6 C5 E5:8"),
    ("C", "r:4 E5 F#5 G5:4 E5:4"),
    ("D", "F#5:8 D5:4 F#5:4"),
    ("D", "A5:8 r:8"),
];

const TURN: &Phrase = &[("G", "r:16")];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1-----1-1-----5-",
    chords:   HELD,
    arpeggio: "1-3-2-3-4-3-2-3-",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-.11-1-1-.11-5-",
    chords:   "x--...x-....x-..",
    arpeggio: TACET,
    drums: drums::BACKBEAT,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1-1-1-1-1-1-5-8-",
    chords:   "x-----x-----x---",
    arpeggio: "..3...4...3...4.",
    drums: drums::ROCK,
    level: 1.0,
};

#[rustfmt::skip]
const LIFTED: &Groove = &Groove {
    bass:     "1-111-111-115-8-",
    chords:   "x--x--x-x--x--x-",
    arpeggio: "1313242413132424",
    drums: drums::SPRINT,
    level: 0.95,
};
