//! For the dark: a wide pad, a pulsing bass, and a tune that takes its time.

use super::BUILD;
use crate::music::drums;
use crate::music::instruments::{BELL, PAD, PICKED_BASS, PLUCK, SQUARE_LEAD};
use crate::music::score::Lead::{Both, First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, HELD, Phrase, Score, Section};

pub(super) static SCORE: Score = Score {
    key: "Bm",
    tempo: 110.0,
    swing: 0.0,
    level: 1.09,
    band: Band { leads: [SQUARE_LEAD, BELL], chords: PAD, arpeggio: PLUCK, bass: PICKED_BASS, drums: 1.0 },
    form: Form {
        opening: &[Section(INTRO, LIGHT, Nobody)],
        repeated: &[
            Section(VERSE, STEADY, Second),
            Section(CHORUS, FULL, First),
            Section(VERSE, STEADY, First),
            Section(CHORUS, FULL, Both),
            Section(BRIDGE, LIGHT, Second),
            Section(VERSE, FULL, Nobody),
            Section(BRIDGE, STEADY, First),
            Section(CHORUS, FULL, Both),
        ],
    },
    lift: Some(Form {
        opening: &[Section(TURN, BUILD, Nobody)],
        repeated: &[
            Section(CHORUS, LIFTED, Both),
            Section(BRIDGE, LIFTED, First),
            Section(CHORUS, LIFTED, Both),
            Section(VERSE, LIFTED, Second),
        ],
    }),
};

const INTRO: &Phrase = &[("Bm", "r:16"), ("G A", "r:16")];

const VERSE: &Phrase = &[
    ("Bm", "r:4 F#4 B4 D5:6 C#5"),
    ("Bm", "B4:8 r:8"),
    ("G", "r:4 G4 B4 D5:6 E5"),
    ("G", "D5:4 B4:4 r:8"),
    ("Em", "r:4 G4 B4 E5:6 F#5"),
    ("Em", "G5:6 F#5 E5:4 D5:4"),
    ("F#m", "C#5:8 A4:4 C#5:4"),
    ("F#m", "F#5:8 r:8"),
];

const CHORUS: &Phrase = &[
    ("G", "B4:3 D5:3 G5:6 F#5 D5"),
    ("A", "C#5:3 E5:3 A5:6 r:4"),
    ("Bm", "B4:3 D5:3 F#5:6 E5 D5"),
    ("D", "A4:3 D5:3 F#5:6 r:4"),
    ("G", "B4:3 D5:3 G5:6 F#5 D5"),
    ("Em", "E5:3 G5:3 B5:6 A5 G5"),
    ("F#m", "F#5:6 E5 C#5:4 A4:4"),
    ("Bm", "B4:12 r:4"),
];

const BRIDGE: &Phrase = &[
    ("Em", "G5:4 r E5 B4:8"),
    ("Bm", "F#5:4 r D5 B4:8"),
    ("G", "D5:4 r B4 G4:4 B4:4"),
    ("D", "A4:12 r:4"),
    ("Em", "G5:4 r E5 B4:8"),
    ("Bm", "F#5:4 r D5 B4:8"),
    ("G", "G4:4 B4:4 D5:4 G5:4"),
    ("A", "E5:12 r:4"),
];

const TURN: &Phrase = &[("D", "r:16")];

#[rustfmt::skip]
const LIGHT: &Groove = &Groove {
    bass:     "1-------1-----1-",
    chords:   HELD,
    arpeggio: "1231231231231232",
    drums: drums::HALF_TIME,
    level: 1.05,
};

#[rustfmt::skip]
const STEADY: &Groove = &Groove {
    bass:     "1-111-111-111-11",
    chords:   HELD,
    arpeggio: "1..3..2..4..3.2.",
    drums: drums::BACKBEAT,
    level: 1.08,
};

#[rustfmt::skip]
const FULL: &Groove = &Groove {
    bass:     "1-8-1-8-1-8-1-8-",
    chords:   HELD,
    arpeggio: "1324132413241324",
    drums: drums::FOUR_ON_THE_FLOOR,
    level: 1.0,
};

#[rustfmt::skip]
const LIFTED: &Groove = &Groove {
    bass:     "1181118111811181",
    chords:   "x-------x-------",
    arpeggio: "1345134513451345",
    drums: drums::SPRINT,
    level: 1.0,
};
