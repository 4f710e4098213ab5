//! Loads a race: from the host's announcement until it is handed to the netcode.

use std::sync::Arc;

use super::Session;
use crate::game::Hairpin;
use crate::game::setup::Setup;
use crate::{Role, RoomError};

pub(super) enum Load {
    /// Nobody has begun to build it. Its track or a car may still be on its way.
    Wanted,
    /// It is being built from this copy of the setup, which has the files' texts.
    Building(Arc<Setup>),
    /// It waits for the window to be ready.
    Built(Box<Hairpin>),
}

impl Session {
    /// The race to build with [`Hairpin::load`], on any thread, and to give to [`built`](Self::built).
    pub(crate) fn take_load(&mut self) -> Option<Arc<Setup>> {
        let (setup, load) = self.load.as_mut().filter(|(_, load)| matches!(load, Load::Wanted))?;
        let whole = self.sharing.whole(setup)?;
        *load = Load::Building(whole.clone());
        Some(whole)
    }

    pub(crate) fn built(&mut self, setup: &Arc<Setup>, game: Result<Hairpin, RoomError>) {
        let is_wanted = |load: &Load| matches!(load, Load::Building(wanted) if Arc::ptr_eq(wanted, setup));
        let Some((_, load)) = self.load.as_mut().filter(|(_, load)| is_wanted(load)) else {
            return;
        };
        self.changed = true;
        match game {
            Ok(mut game) => {
                if let Some(writer) = self.config.replays.as_ref().filter(|_| !self.node.is_relay()) {
                    self.recording.begin(writer, &mut game, self.node.me());
                }
                if let Some(reporter) = &mut self.reporter {
                    reporter.begin(&game.info, &self.node, &self.config.own_files);
                }
                self.race = Some(game.info.clone());
                self.local_drivers.enter(game.info.clone());
                *load = Load::Built(Box::new(game));
                if self.config.role != Role::Person {
                    self.finish_loading();
                }
            }
            // The server fails in the same way, and takes everyone back to the lobby.
            Err(RoomError::Content(_)) if self.is_private() => self.refuse_match(),
            Err(error) => self.close(error),
        }
    }

    pub(super) fn finish_loading(&mut self) {
        if let Some((setup, Load::Built(game))) =
            self.load.take_if(|(_, load)| matches!(load, Load::Built(_)))
        {
            self.node.loaded(&setup, *game);
        }
    }
}
