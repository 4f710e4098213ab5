//! Records each race that a person is in or watches.

use hairpin_netcode::{Event, Game, PlayerId, State};

use crate::game::Hairpin;
use crate::replay::Recorder;
use crate::{Mode, Replay};

/// A race that is given up sooner than this after the start is not worth a file.
const SHORTEST_SECONDS: f32 = 5.0;

#[derive(Default)]
pub(crate) struct Recording {
    /// With the player whose recording it is.
    running: Option<(Recorder, Option<PlayerId>)>,
    pub(crate) finished: Vec<Replay>,
}

impl Recording {
    pub(super) fn begin(&mut self, game: &mut Hairpin, me: Option<PlayerId>) {
        let start = State::new(game.start());
        self.running = Some((Recorder::new(game, start, Mode::Race), me));
    }

    pub(super) fn observe(&mut self, event: &Event<Hairpin>) {
        match (event, &mut self.running) {
            (Event::Confirmed(tick), Some((recorder, _))) => {
                recorder.record(tick.state(), tick.events(), tick.output().map(Vec::as_slice));
            }
            (Event::Finished(_) | Event::Cancelled | Event::Closed(_), _) => self.end(),
            _ => {}
        }
    }

    /// Keeps as much of the race as there has been.
    pub(crate) fn end(&mut self) {
        let ended = self.running.take().filter(|(recorder, _)| recorder.seconds_raced() >= SHORTEST_SECONDS);
        self.finished.extend(ended.and_then(|(recorder, me)| recorder.replay(me)));
    }
}
