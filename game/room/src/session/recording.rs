//! Records each race and track day of a room.

use hairpin_netcode::{Event, Game, PlayerId, State};

use crate::game::Hairpin;
use crate::replay::Recorder;
use crate::{End, ReplayWriter};

#[derive(Default)]
pub(crate) struct Recording(Option<Recorder>);

impl Recording {
    /// `me` is the player whose recording it is.
    pub(super) fn begin(&mut self, writer: &ReplayWriter, game: &mut Hairpin, me: Option<PlayerId>) {
        self.end();
        let start = State::new(game.start());
        self.0 = Some(Recorder::new(writer, game, start, me));
    }

    /// `is_driving_guest` is false for a host and for a watcher, who have the whole state.
    pub(super) fn observe(&mut self, event: &Event<Hairpin>, is_driving_guest: bool) {
        match (event, &mut self.0) {
            (Event::Confirmed(tick), Some(recorder)) => {
                if is_driving_guest {
                    recorder.note_horizon();
                }
                recorder.record(tick.state(), tick.events(), tick.output().map(Vec::as_slice));
            }
            (Event::Finished(last), Some(recorder)) => {
                recorder.record(last, &[], None);
                recorder.close(End::Finished);
                self.end();
            }
            (Event::Cancelled | Event::Closed(_), _) => self.end(),
            _ => {}
        }
    }

    /// Closes the recording, and keeps what it has so far.
    pub(crate) fn end(&mut self) {
        self.0 = None;
    }
}
