//! For the editor: slow and sparse, with long stretches that have no tune.

use crate::music::drums;
use crate::music::instruments::{BELL, FLUTE, HARP, PAD, ROUND_BASS};
use crate::music::score::Lead::{First, Nobody, Second};
use crate::music::score::{Band, Form, Groove, HELD, Phrase, Score, Section};

pub(super) static SCORE: Score = Score {
    key: "E",
    tempo: 84.0,
    swing: 0.1,
    level: 1.45,
    band: Band {
        leads: [BELL.times(0.85), FLUTE.times(0.8)],
        chords: PAD,
        arpeggio: HARP.times(1.3),
        bass: ROUND_BASS,
        drums: 1.0,
    },
    form: Form {
        opening: &[],
        repeated: &[
            Section(FIRST, RISING, Nobody),
            Section(FIRST, STILL, First),
            Section(SECOND, RISING, Second),
            Section(SECOND, FALLING, Nobody),
            Section(FIRST, FALLING, Second),
            Section(SECOND, STILL, First),
        ],
    },
    lift: None,
};

const FIRST: &Phrase = &[
    ("E", "r:4 B4 E5 G#5:8"),
    ("C#m7", "E5:6 C#5 G#4:8"),
    ("A", "r:4 A4 C#5 E5:6 C#5"),
    ("B", "B4:8 r:8"),
    ("E", "r:4 B4 E5 G#5:6 F#5"),
    ("G#m", "D#5:6 B4 G#4:8"),
    ("A", "A4:4 C#5:4 E5:4 C#5:4"),
    ("B", "F#5:8 r:8"),
];

const SECOND: &Phrase = &[
    ("A", "C#5:8 E5:4 A5:4"),
    ("E", "G#5:12 r:4"),
    ("F#m7", "F#5:6 E5 C#5:8"),
    ("C#m7", "E5:8 r:8"),
    ("A", "C#5:8 E5:4 F#5:4"),
    ("E", "G#5:6 E5 B4:8"),
    ("F#m7 B", "A4:4 C#5:4 D#5:4 F#5:4"),
    ("E", "E5:8 r:8"),
];

#[rustfmt::skip]
const STILL: &Groove = &Groove {
    bass:     "1-----------5---",
    chords:   HELD,
    arpeggio: "1---3---2---3---",
    drums: drums::BRUSHES,
    level: 1.0,
};

#[rustfmt::skip]
const RISING: &Groove = &Groove {
    bass:     "1---------1-5---",
    chords:   HELD,
    arpeggio: "1-2-3-5---4-3---",
    drums: drums::BRUSHES,
    level: 1.0,
};

#[rustfmt::skip]
const FALLING: &Groove = &Groove {
    bass:     "1-------5-----1-",
    chords:   HELD,
    arpeggio: "5--3--2-4--2--1-",
    drums: drums::BRUSHES,
    level: 1.0,
};
