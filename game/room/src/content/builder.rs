//! Builds a room's races on a separate thread, so that the room can keep its connections alive meanwhile.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use hairpin_sim::Guesser;

use crate::RoomError;
use crate::content::track_cache::TrackCache;
use crate::game::Hairpin;
use crate::game::setup::Setup;
use crate::session::Session;

type Job = JoinHandle<Result<Hairpin, RoomError>>;

/// Builds one race at a time.
#[derive(Default)]
pub(crate) struct Builder {
    /// Shared by a server's rooms. With None, nothing is kept from one race to the next.
    track_cache: Option<Arc<Mutex<TrackCache>>>,
    job: Option<(Arc<Setup>, Job)>,
}

impl Builder {
    pub(crate) fn sharing(track_cache: Arc<Mutex<TrackCache>>) -> Self {
        Self { track_cache: Some(track_cache), job: None }
    }

    /// Waits for the race that is being built, if one is.
    pub(crate) fn finish(&mut self, session: &mut Session) {
        if let Some((setup, job)) = self.job.take() {
            session.built(&setup, job.join().unwrap_or(Err(RoomError::Fault)));
        }
    }

    pub(crate) fn update(&mut self, session: &mut Session) {
        if self.job.as_ref().is_some_and(|(_, job)| job.is_finished()) {
            self.finish(session);
        }
        if self.job.is_none()
            && let Some(setup) = session.take_load()
        {
            let (wanted, track_cache) = (setup.clone(), self.track_cache.clone().unwrap_or_default());
            let guesses = !session.node.is_host() && !session.node.is_relay();
            let build = move || {
                let game = Hairpin::load_in(
                    &mut track_cache.lock().unwrap_or_else(PoisonError::into_inner),
                    &wanted,
                )?;
                if guesses {
                    Guesser::prepare(&game.info.race);
                }
                Ok(game)
            };
            match thread::Builder::new().name("load".to_owned()).spawn(build) {
                Ok(job) => self.job = Some((setup, job)),
                Err(_) => session.built(&setup, Err(RoomError::Fault)),
            }
        }
    }
}
