//! Works out the notes of one bar of a score, and which bar comes next.

use super::instruments::{self, Instrument};
use super::notation::{Chord, Pitch, melody_note};
use super::score::{Form, LIFT_SEMITONES, LIFT_TEMPO, Lead, STEPS, Score, Section};

/// The lowest note of each part. The chords lie between the bass and the melody.
const BASS_FROM: Pitch = 35;
const CHORDS_FROM: Pitch = 55;
const ARPEGGIO_FROM: Pitch = 60;
/// No bar has more notes.
pub(crate) const MOST_NOTES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Melody,
    Chords,
    Arpeggio,
    Bass,
    Drums,
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) part: Part,
    pub(crate) instrument: &'static Instrument,
    pub(crate) pitch: Pitch,
    pub(crate) step: u8,
    pub(crate) steps: u8,
    pub(crate) level: f32,
    /// From -1 on the left to 1 on the right.
    pub(crate) pan: f32,
}

/// A place in a score.
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    pub(crate) score: &'static Score,
    pub(crate) is_lifted: bool,
    /// Counted from the opening, and on through every repeat.
    pub(crate) section: usize,
    pub(crate) index: usize,
}

impl Bar {
    pub(crate) fn first(score: &'static Score, is_lifted: bool) -> Self {
        Self { score, is_lifted: is_lifted && score.lift.is_some(), section: 0, index: 0 }
    }

    /// `None` at the end of a piece that has one. A lift, or the end of one, begins its form afresh.
    pub(crate) fn next(self, is_lifted: bool) -> Option<Self> {
        let first = Self::first(self.score, is_lifted);
        let next = if first.is_lifted != self.is_lifted {
            first
        } else if self.index + 1 < self.place()?.0.0.len() {
            Self { index: self.index + 1, ..self }
        } else {
            Self { section: self.section + 1, index: 0, ..self }
        };
        next.place().map(|_| next)
    }

    pub(crate) fn tempo(self) -> f32 {
        self.score.tempo * if self.is_lifted { LIFT_TEMPO } else { 1.0 }
    }

    pub(crate) fn step_seconds(self) -> f32 {
        15.0 / self.tempo()
    }

    pub(crate) fn transposition(self) -> u8 {
        LIFT_SEMITONES * u8::from(self.is_lifted)
    }

    /// Its section, and how often the form has come round.
    pub(crate) fn place(self) -> Option<(Section, usize)> {
        let Form { opening, repeated } =
            self.score.lift.filter(|_| self.is_lifted).unwrap_or(self.score.form);
        match self.section.checked_sub(opening.len()) {
            None => Some((opening[self.section], 0)),
            Some(past) => Some((repeated[past.checked_rem(repeated.len())?], past / repeated.len())),
        }
    }

    /// Before any transposition.
    pub(crate) fn chord_at(self, step: u8) -> Option<Chord> {
        let mut chords = self.place()?.0.0[self.index].0.split(' ');
        Chord::read(if step < STEPS / 2 { chords.next() } else { chords.next_back() }?)
    }

    /// Gives `play` each of its notes, a part at a time.
    pub(crate) fn notes(self, play: &mut dyn FnMut(Note)) {
        let Some((section, _)) = self.place() else { return };
        let mut play = |note: Note| {
            let pitch = note.pitch + if note.part == Part::Drums { 0 } else { self.transposition() };
            play(Note { pitch, level: note.level * section.1.level * self.score.level, ..note });
        };
        let mut tune = [0; STEPS as usize];
        self.melody(&mut |note| {
            tune.iter_mut()
                .skip(note.step.into())
                .take(note.steps.into())
                .for_each(|top| *top = note.pitch.max(*top));
            play(note);
        });
        // The arpeggio shares the melody's range, so it leaves out a note that would grate against it.
        self.accompaniment(section, &mut |note| {
            let mut over_it = tune.iter().skip(note.step.into()).take(note.steps.into());
            if note.part != Part::Arpeggio || over_it.all(|pitch| pitch.abs_diff(note.pitch) != 1) {
                play(note);
            }
        });
        self.drums(section, &mut play);
    }

    fn melody(self, play: &mut dyn FnMut(Note)) {
        let Some((Section(phrase, _, lead), round)) = self.place() else { return };
        let [first, second] = [round % 2, 1 - round % 2].map(|index| &self.score.band.leads[index]);
        let mut step = 0;
        for (pitch, steps) in phrase[self.index].1.split(' ').filter_map(melody_note) {
            if let Some(pitch) = pitch {
                let level = accent(step);
                let note =
                    Note { part: Part::Melody, instrument: first, pitch, step, steps, level, pan: 0.0 };
                match lead {
                    Lead::Nobody => {}
                    Lead::First => play(note),
                    Lead::Second => play(Note { instrument: second, ..note }),
                    Lead::Both => {
                        play(Note { level: 0.9 * level, pan: -0.1, ..note });
                        play(Note {
                            instrument: second,
                            pitch: pitch - 12,
                            level: 0.5 * level,
                            pan: 0.25,
                            ..note
                        });
                    }
                }
            }
            step += steps;
        }
    }

    fn accompaniment(self, Section(_, groove, lead): Section, play: &mut dyn FnMut(Note)) {
        let band = &self.score.band;
        let parts = [
            (Part::Bass, &band.bass, groove.bass),
            (Part::Chords, &band.chords, groove.chords),
            (Part::Arpeggio, &band.arpeggio, groove.arpeggio),
        ];
        let Some((early, late)) = self.chord_at(0).zip(self.chord_at(STEPS / 2)) else { return };
        // With no melody, the chords and the arpeggio come forward.
        let forward = if lead == Lead::Nobody { 1.7 } else { 1.0 };
        for (part, instrument, pattern) in parts {
            for (symbol, step, steps) in strokes(pattern, early != late) {
                let chord = if step < STEPS / 2 { early } else { late };
                let level = accent(step) * if part == Part::Bass { 1.0 } else { forward };
                let note = Note {
                    part,
                    instrument,
                    pitch: chord.root_from(BASS_FROM),
                    step,
                    steps,
                    level,
                    pan: 0.0,
                };
                match (part, symbol) {
                    (Part::Bass, b'3') => play(Note { pitch: note.pitch + chord.intervals[1], ..note }),
                    (Part::Bass, b'5') => play(Note { pitch: note.pitch + chord.intervals[2], ..note }),
                    (Part::Bass, b'8') => play(Note { pitch: note.pitch + 12, ..note }),
                    (Part::Bass, _) => play(note),
                    (Part::Chords, _) => {
                        let count = chord.intervals.len();
                        let level = level / (count as f32).sqrt();
                        for (pitch, pan) in
                            chord.notes_from(CHORDS_FROM).take(count).zip([0.0, -0.55, 0.55, 0.0])
                        {
                            play(Note { pitch, level, pan, ..note });
                        }
                    }
                    _ => {
                        let nth = usize::from(symbol.saturating_sub(b'1'));
                        if let Some(pitch) = chord.notes_from(ARPEGGIO_FROM).nth(nth) {
                            play(Note { pitch, pan: [-0.45, 0.45][nth % 2], ..note });
                        }
                    }
                }
            }
        }
    }

    fn drums(self, Section(phrase, groove, _): Section, play: &mut dyn FnMut(Note)) {
        use instruments::{CRASH, HAT, KICK, OPEN_HAT, SNARE, TOM};
        let drums = &groove.drums;
        let snare = if self.index + 1 == phrase.len() { drums.fill } else { drums.snare };
        let crash = if drums.has_crash && self.index == 0 { "x" } else { "" };
        let lines = [
            (drums.kick, &KICK, 31, 0.0),
            (snare, &SNARE, 54, 0.0),
            (drums.hat, &HAT, 0, 0.3),
            (crash, &CRASH, 0, -0.3),
        ];
        for (pattern, instrument, pitch, pan) in lines {
            for (symbol, step, _) in strokes(pattern, false) {
                let level = self.score.band.drums;
                let note = Note { part: Part::Drums, instrument, pitch, step, steps: STEPS, level, pan };
                play(match symbol {
                    b'o' => Note { level: 0.45 * level, ..note },
                    b'O' => Note { instrument: &OPEN_HAT, ..note },
                    b'T' => Note { instrument: &TOM, pitch: 50, pan: 0.25, ..note },
                    b't' => Note { instrument: &TOM, pitch: 45, pan: -0.25, ..note },
                    _ => note,
                });
            }
        }
    }
}

/// Notes between the beats are a little softer, as a player's are.
fn accent(step: u8) -> f32 {
    [1.0, 0.8, 0.9, 0.85][usize::from(step % 4)]
}

/// Each symbol of a pattern, with its step and its length. Where the chord changes, a held note is struck again.
fn strokes(pattern: &str, changes_halfway: bool) -> impl Iterator<Item = (u8, u8, u8)> {
    let pattern = pattern.as_bytes();
    let is_held =
        move |step: usize| pattern[step] == b'-' && !(changes_halfway && step == usize::from(STEPS / 2));
    (0..pattern.len()).filter(move |&step| pattern[step] != b'.' && !is_held(step)).filter_map(move |step| {
        let symbol = *pattern[..=step].iter().rfind(|symbol| **symbol != b'-')?;
        let held = (step + 1..pattern.len()).take_while(|&later| is_held(later)).count();
        Some((symbol, step as u8, 1 + held as u8))
    })
}
