//! The music: its scores, how they sound, how one gives way to another, and which is chosen.

mod choice;
mod scores;
mod sound;
mod transitions;

use kira::Frame;

use super::*;
use crate::music::arrangement::{Bar, Note, Part};
use crate::music::score::{STEPS, Score};
use crate::synth::music::{MOST_VOICES, Sequencer};
use crate::{MusicRequest, Piece};

fn all_pieces() -> impl Iterator<Item = Piece> {
    [Piece::Paddock, Piece::DrawingBoard, Piece::Win, Piece::Goal].into_iter().chain(Piece::FOR_RACES)
}

/// Each piece's first bar, and that of its lift.
fn all_forms() -> impl Iterator<Item = (String, Bar)> {
    all_pieces().flat_map(|piece| {
        let lift = piece.score().lift.map(|_| (format!("{piece:?}-lifted"), Bar::first(piece.score(), true)));
        std::iter::once((format!("{piece:?}"), Bar::first(piece.score(), false))).chain(lift)
    })
}

/// From `first` until the form has been played so many times.
fn bars(first: Bar, rounds: usize) -> Vec<Bar> {
    let all = std::iter::successors(Some(first), |bar| bar.next(bar.is_lifted));
    all.take_while(|bar| bar.place().unwrap().1 < rounds).collect()
}

fn notes(bar: Bar) -> Vec<Note> {
    let mut notes = Vec::new();
    bar.notes(&mut |note| notes.push(note));
    notes
}

fn bar_seconds(bar: Bar) -> f32 {
    240.0 / bar.tempo()
}

/// The music alone, at `rate` samples a second. No note may be left out for want of a voice.
fn render_at(first: Bar, seconds: f32, rate: usize) -> Vec<f32> {
    let (mut sequencer, mut frames) = (Sequencer::new(), vec![Frame::ZERO; (seconds * rate as f32) as usize]);
    sequencer.start(Some(first));
    for block in frames.chunks_mut(128) {
        sequencer.add_to(block, first.is_lifted, 1.0 / rate as f32);
        assert!(sequencer.voices() < MOST_VOICES - 4);
    }
    frames.into_iter().flat_map(|frame| [frame.left, frame.right]).collect()
}

fn render(first: Bar, seconds: f32) -> Vec<f32> {
    render_at(first, seconds, RATE)
}

fn playing(piece: Piece) -> MusicRequest {
    MusicRequest { piece: Some(piece), ..MusicRequest::default() }
}

fn between(tape: &[f32], from: f32, to: f32) -> &[f32] {
    let [from, to] = [from, to].map(|seconds| 2 * (seconds * RATE as f32) as usize);
    &tape[from..to]
}

/// Loudness in LUFS, as ITU-R BS.1770 weights it, without its gate.
fn lufs(tape: &[f32]) -> f32 {
    const STAGES: [([f64; 3], [f64; 2]); 2] = [
        ([1.53512485958697, -2.69169618940638, 1.19839281085285], [-1.69065929318241, 0.73248077421585]),
        ([1.0, -2.0, 1.0], [-1.99004745483398, 0.99007225036621]),
    ];
    let (mut states, mut power) = ([[[0.0; 2]; 2]; 2], 0.0);
    for (index, sample) in tape.iter().enumerate() {
        let mut value = f64::from(*sample);
        for ((b, a), state) in STAGES.iter().zip(&mut states[index % 2]) {
            let out = b[0] * value + state[0];
            (*state, value) = ([b[1] * value - a[0] * out + state[1], b[2] * value - a[1] * out], out);
        }
        power += value * value;
    }
    (-0.691 + 10.0 * (2.0 * power / tape.len() as f64).log10()) as f32
}
