//! Plays the music that is asked for. One piece fades out before the next begins, so two keys never sound together.

mod echo;
mod sequencer;
mod voice;
mod waves;

use kira::Frame;

#[cfg(test)]
pub(crate) use self::sequencer::MOST_VOICES;
pub(crate) use self::sequencer::Sequencer;
use super::dsp::{Block, Glide};
use crate::music::arrangement::Bar;
use crate::music::{MusicRequest, Piece};

/// Seconds in which a piece fades out for another. It is quicker for a jingle, and after a last bar.
const FADE_OUT: f32 = 0.7;
const MAKE_WAY: f32 = 0.12;
/// Seconds in which a piece fades in, and comes back after a jingle.
const FADE_IN: f32 = 0.4;
const COME_BACK: f32 = 1.0;
/// The level of music that is turned down.
const QUIET: f32 = 0.4;
/// Samples that are made at a time.
const CHUNK: usize = 128;

#[derive(Clone, Copy, PartialEq)]
enum Playing {
    Nothing,
    Piece(Piece),
    /// By its number in the request.
    Jingle(u32, Piece),
}

pub(super) struct Music {
    sequencer: Sequencer,
    playing: Playing,
    /// The piece that a jingle has interrupted, and where.
    interrupted: Option<(Piece, Bar)>,
    /// The latest jingle that is over, or was missed.
    spent_jingle: Option<(u32, Piece)>,
    /// From 0 to 1, and the seconds that it takes to rise.
    fade: f32,
    fade_in: f32,
    volume: Glide,
}

impl Music {
    /// A jingle that `request` already has is out of date.
    pub(super) fn new(request: MusicRequest) -> Self {
        Self {
            sequencer: Sequencer::new(),
            playing: Playing::Nothing,
            interrupted: None,
            spent_jingle: request.jingle,
            fade: 0.0,
            fade_in: FADE_IN,
            volume: Glide::default(),
        }
    }

    /// At a `volume` of 0 it does no work, and the piece waits where it is.
    pub(super) fn add_to(&mut self, out: &mut [Frame], request: MusicRequest, volume: f32, block: Block) {
        self.volume.aim(volume * if request.is_quiet { QUIET } else { 1.0 }, 0.12, block);
        if self.volume.is_silent() {
            (self.spent_jingle, self.fade) = (request.jingle, 0.0);
            return;
        }
        if let Playing::Jingle(serial, jingle) = self.playing
            && self.sequencer.bar().is_none()
        {
            self.spent_jingle = Some((serial, jingle));
        }
        let wanted = match request.jingle.filter(|_| request.jingle != self.spent_jingle) {
            Some((serial, jingle)) => Playing::Jingle(serial, jingle),
            None => request.piece.map_or(Playing::Nothing, Playing::Piece),
        };
        if wanted != self.playing && self.fade == 0.0 {
            self.begin(wanted, request.is_lifted);
        }
        let rate = match wanted {
            Playing::Nothing if self.playing == wanted => {
                out.iter().for_each(|_| _ = self.volume.next());
                return;
            }
            _ if self.playing == wanted => 1.0 / self.fade_in,
            Playing::Jingle(..) => -1.0 / MAKE_WAY,
            _ if self.sequencer.bar().is_none() => -1.0 / MAKE_WAY,
            _ => -1.0 / FADE_OUT,
        };
        // A piece that is on its way out does not take up the next one's lift.
        let is_lifted = match self.sequencer.bar() {
            Some(bar) if wanted != self.playing => bar.is_lifted,
            _ => request.is_lifted,
        };
        for out in out.chunks_mut(CHUNK) {
            let music = &mut [Frame::ZERO; CHUNK][..out.len()];
            self.sequencer.add_to(music, is_lifted, block.dt);
            for (frame, music) in out.iter_mut().zip(music) {
                self.fade = (self.fade + rate * block.dt).clamp(0.0, 1.0);
                *frame += *music * (self.fade * self.fade * (3.0 - 2.0 * self.fade) * self.volume.next());
            }
        }
    }

    fn begin(&mut self, wanted: Playing, is_lifted: bool) {
        if let (Playing::Piece(piece), Playing::Jingle(..)) = (self.playing, wanted) {
            self.interrupted = self.sequencer.bar().map(|bar| (piece, bar));
        }
        let (bar, fade_in) = match wanted {
            Playing::Nothing => (None, FADE_IN),
            Playing::Jingle(_, jingle) => {
                self.fade = 1.0;
                (Some(Bar::first(jingle.score(), false)), FADE_IN)
            }
            Playing::Piece(piece) => match self.interrupted.take().filter(|(was, _)| *was == piece) {
                Some((_, bar)) => (Some(Bar { index: 0, ..bar }), COME_BACK),
                None => (Some(Bar::first(piece.score(), is_lifted)), FADE_IN),
            },
        };
        self.sequencer.start(bar);
        (self.playing, self.fade_in) = (wanted, fade_in);
    }
}
