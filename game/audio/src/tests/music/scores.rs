//! What can be checked without playing a note.

use super::*;
use crate::music::arrangement::MOST_NOTES;
use crate::music::notation::{Chord, melody_note};

fn is_in_key(bar: Bar, pitch: u8) -> bool {
    let home = Chord::read(bar.score.key).unwrap();
    let scale = if home.intervals[1] == 4 { [0, 2, 4, 5, 7, 9, 11] } else { [0, 2, 3, 5, 7, 8, 10] };
    scale.contains(&((pitch - home.root - bar.transposition()) % 12))
}

#[test]
fn every_bar_is_written_in_full_and_in_known_signs() {
    for (name, first) in all_forms() {
        for bar in bars(first, 1) {
            let section = bar.place().unwrap().0;
            let ((chords, melody), groove, drums) = (section.0[bar.index], section.1, &section.1.drums);
            let steps: u8 = melody.split(' ').map(|word| melody_note(word).expect(melody).1).sum();
            assert_eq!(steps, STEPS, "{name}: {melody}");
            assert!(
                chords.split(' ').count() <= 2 && chords.split(' ').all(|it| Chord::read(it).is_some()),
                "{name}: {chords}"
            );
            let patterns = [
                (groove.bass, "1358-."),
                (groove.chords, "x-."),
                (groove.arpeggio, "1234567-."),
                (drums.kick, "xo."),
                (drums.snare, "xoTt."),
                (drums.fill, "xoTt."),
                (drums.hat, "xoO."),
            ];
            for (pattern, signs) in patterns {
                let holds_nothing = pattern.starts_with('-') || pattern.contains(".-");
                let is_known = pattern.chars().all(|sign| signs.contains(sign));
                assert!(
                    pattern.len() == usize::from(STEPS) && is_known && !holds_nothing,
                    "{name}: {pattern}"
                );
            }
            assert!((4..=MOST_NOTES).contains(&notes(bar).len()), "{name}");
        }
    }
}

#[test]
fn every_note_is_in_key_and_those_that_stand_out_are_in_the_chord() {
    for (name, first) in all_forms() {
        for bar in bars(first, 1) {
            for note in notes(bar).into_iter().filter(|note| note.part != Part::Drums) {
                let what = || {
                    format!(
                        "{name}: {:?} at step {} of {:?}",
                        note.part,
                        note.step,
                        bar.place().unwrap().0.0[bar.index]
                    )
                };
                assert!(is_in_key(bar, note.pitch) && (35..=90).contains(&note.pitch), "{}", what());
                // A melody may pass through other notes, briefly and off the first and third beats.
                let must_agree =
                    |step: &u8| note.part != Part::Melody || note.steps > 4 || step.is_multiple_of(8);
                for step in (note.step..note.step + note.steps).filter(must_agree) {
                    assert!(
                        bar.chord_at(step).unwrap().contains(note.pitch - bar.transposition()),
                        "{}",
                        what()
                    );
                }
            }
        }
    }
}

#[test]
fn the_arpeggio_is_never_a_semitone_from_the_tune() {
    for (name, first) in all_forms() {
        for notes in bars(first, 1).into_iter().map(notes) {
            // An octave below it, the second lead stands to the right.
            for tune in notes.iter().filter(|note| note.part == Part::Melody && note.pan <= 0.0) {
                let is_under_it =
                    |note: &&Note| note.step < tune.step + tune.steps && tune.step < note.step + note.steps;
                let mut arpeggio =
                    notes.iter().filter(|note| note.part == Part::Arpeggio).filter(is_under_it);
                assert!(arpeggio.all(|note| note.pitch.abs_diff(tune.pitch) != 1), "{name}");
            }
        }
    }
}

#[test]
fn the_signals_are_in_every_pieces_key() {
    let [a, c_sharp, e] = [69, 73, 76];
    for (name, bar) in all_forms() {
        assert!(
            is_in_key(bar, a) && is_in_key(bar, e) && (!bar.is_lifted || is_in_key(bar, c_sharp)),
            "{name}"
        );
    }
}

#[test]
fn the_race_pieces_differ_and_each_has_a_lift() {
    let scores = Piece::FOR_RACES.map(Piece::score);
    for (index, score) in scores.into_iter().enumerate() {
        let differs = |other: &&Score| {
            other.key != score.key
                && (other.tempo - score.tempo).abs() >= 10.0
                && other.band.leads[0] != score.band.leads[0]
        };
        assert!(scores[..index].iter().all(differs) && score.lift.is_some(), "{}", score.key);
    }
}

#[test]
fn a_jingle_ends_at_home_within_six_seconds_and_the_others_take_two_minutes_to_come_round() {
    for piece in all_pieces() {
        let bars = bars(Bar::first(piece.score(), false), 1);
        let (seconds, last) = (bars.len() as f32 * bar_seconds(bars[0]), bars[bars.len() - 1]);
        if matches!(piece, Piece::Win | Piece::Goal) {
            assert!(
                seconds < 6.0
                    && last.next(false).is_none()
                    && last.chord_at(0) == Chord::read(piece.score().key)
            );
        } else {
            assert!(seconds > 120.0 && last.next(false).is_some(), "{piece:?}: {seconds}");
        }
    }
}
