//! Reads a score's text. It runs on the audio thread, so it allocates nothing.

/// A pitch as MIDI numbers it: 60 is middle C, and each step is a semitone.
pub(crate) type Pitch = u8;

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

/// The semitones from C to the note that `text` begins with, and the rest of the text.
fn note_name(text: &str) -> Option<(u8, &str)> {
    let natural = "C D EF G A B".find(text.chars().next().filter(char::is_ascii_uppercase)?)? as u8;
    let rest = &text[1..];
    Some(rest.strip_prefix('#').map_or((natural, rest), |rest| (natural + 1, rest)))
}

/// A word of a melody: its pitch unless it is a rest, and its steps.
pub(crate) fn melody_note(word: &str) -> Option<(Option<Pitch>, u8)> {
    let (name, steps) = word.split_once(':').unwrap_or((word, "2"));
    let steps = steps.parse().ok()?;
    if name == "r" {
        return Some((None, steps));
    }
    let (semitones, octave) = note_name(name)?;
    let octave = octave.parse::<u8>().ok().filter(|octave| *octave < 8)?;
    Some((Some(12 * (octave + 1) + semitones), steps))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chord {
    /// Semitones above C.
    pub(crate) root: u8,
    /// Semitones above the root: 0, the third, the fifth, and perhaps the seventh.
    pub(crate) intervals: &'static [u8],
}

impl Chord {
    pub(crate) fn read(word: &str) -> Option<Self> {
        let (root, quality) = note_name(word)?;
        let intervals: &[u8] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "m7" => &[0, 3, 7, 10],
            _ => return None,
        };
        Some(Self { root, intervals })
    }

    pub(crate) fn contains(self, pitch: Pitch) -> bool {
        self.intervals.iter().any(|interval| (self.root + interval) % 12 == pitch % 12)
    }

    /// Its notes from `lowest` upwards. Chords that are voiced from the same pitch move by small steps.
    pub(crate) fn notes_from(self, lowest: Pitch) -> impl Iterator<Item = Pitch> {
        (lowest..128).filter(move |pitch| self.contains(*pitch))
    }

    pub(crate) fn root_from(self, lowest: Pitch) -> Pitch {
        lowest + (self.root + 12 - lowest % 12) % 12
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_and_chords_are_read_as_musicians_write_them() {
        assert_eq!(
            ["C4", "F#5:3", "r:16"].map(melody_note),
            [Some((Some(60), 2)), Some((Some(78), 3)), Some((None, 16))]
        );
        assert_eq!([hertz(69), hertz(57)], [440.0, 220.0]);
        let chord = Chord::read("F#m7").unwrap();
        assert_eq!(Vec::from_iter(chord.notes_from(55).take(4)), [57, 61, 64, 66]);
        assert_eq!(chord.root_from(35), 42);
        for word in ["", "H4", "C", "C4:", "C99", "é4", "c4"] {
            assert_eq!(melody_note(word), None, "{word}");
        }
        assert_eq!(Chord::read("Cx"), None);
    }

    #[test]
    fn any_word_is_read_or_refused() {
        let (mut random, letters) = (fastrand::Rng::with_seed(1), Vec::from_iter("ABG#rm0479: é".chars()));
        for _ in 0..20_000 {
            let word =
                String::from_iter((0..random.usize(..6)).map(|_| letters[random.usize(..letters.len())]));
            assert!(melody_note(&word).is_none_or(|(pitch, _)| pitch < Some(128)), "{word}");
            assert!(Chord::read(&word).is_none_or(|chord| chord.contains(chord.root_from(35))), "{word}");
        }
    }
}
