//! Plays a score from one of its bars, starting each note on its sample.

use kira::Frame;

use super::echo::Echo;
use super::voice::Voice;
use super::waves::Waves;
use crate::music::arrangement::{Bar, MOST_NOTES, Note};
use crate::music::score::STEPS;
use crate::synth::dsp::Block;

/// The most notes that sound at once. A further one would be left out, and no piece has so many.
pub(crate) const MOST_VOICES: usize = 40;
/// Envelopes and filters move on after at most so many samples.
const CONTROL_SAMPLES: usize = 64;

pub(crate) struct Sequencer {
    waves: Waves,
    /// `None` once a piece has ended. Its last notes may still ring.
    bar: Option<Bar>,
    notes: Vec<Note>,
    /// The next step to play, and the samples until then.
    step: u8,
    wait: f64,
    voices: Vec<Voice>,
    notes_begun: u32,
    echo: Echo,
}

impl Sequencer {
    pub(crate) fn new() -> Self {
        Self {
            waves: Waves::new(),
            bar: None,
            notes: Vec::with_capacity(MOST_NOTES),
            step: 0,
            wait: 0.0,
            voices: Vec::with_capacity(MOST_VOICES),
            notes_begun: 0,
            echo: Echo::new(),
        }
    }

    pub(crate) fn bar(&self) -> Option<Bar> {
        self.bar
    }

    #[cfg(test)]
    pub(crate) fn voices(&self) -> usize {
        self.voices.len()
    }

    /// Cuts off whatever is sounding, so fade that out first.
    pub(crate) fn start(&mut self, bar: Option<Bar>) {
        (self.bar, self.step, self.wait) = (bar, 0, 0.0);
        self.voices.clear();
        self.echo.clear();
    }

    /// `is_lifted` takes effect at the next bar line.
    pub(crate) fn add_to(&mut self, mut out: &mut [Frame], is_lifted: bool, dt: f32) {
        while !out.is_empty() {
            if self.wait <= 0.0 {
                self.play_step(is_lifted, dt);
            }
            let samples = (self.wait.ceil() as usize).clamp(1, out.len().min(CONTROL_SAMPLES));
            let (now, later) = out.split_at_mut(samples);
            let mut echo = [0.0; CONTROL_SAMPLES];
            for voice in &mut self.voices {
                voice.add_to(now, &mut echo, &self.waves, Block { samples, dt });
            }
            self.voices.retain(|voice| !voice.is_over());
            self.echo.add_to(now, &echo, dt);
            self.wait -= samples as f64;
            out = later;
        }
    }

    fn play_step(&mut self, is_lifted: bool, dt: f32) {
        if self.step == STEPS {
            (self.bar, self.step) = (self.bar.and_then(|bar| bar.next(is_lifted)), 0);
        }
        let Some(bar) = self.bar else { return self.wait = f64::INFINITY };
        let seconds = bar.step_seconds();
        if self.step == 0 {
            self.notes.clear();
            bar.notes(&mut |note| {
                if self.notes.len() < MOST_NOTES {
                    self.notes.push(note);
                }
            });
            self.echo.keep_time(seconds / dt);
        }
        let room = MOST_VOICES - self.voices.len();
        for note in self.notes.iter().filter(|note| note.step == self.step).take(room) {
            self.notes_begun = self.notes_begun.wrapping_add(1);
            self.voices.push(Voice::new(note, seconds, self.notes_begun));
        }
        let swing = if self.step.is_multiple_of(2) { bar.score.swing } else { -bar.score.swing };
        self.wait += f64::from(seconds * (1.0 + swing) / dt);
        self.step += 1;
    }
}
