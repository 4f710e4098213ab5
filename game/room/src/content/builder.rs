//! Builds a room's races on a separate thread, so that the room can keep its connections alive meanwhile.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hairpin_sim::Guesser;

use crate::RoomError;
use crate::content::track_cache::TrackCache;
use crate::game::Hairpin;
use crate::game::setup::Setup;
use crate::session::Session;

/// It also gives the time that building took.
type Job = JoinHandle<(Result<Hairpin, RoomError>, Duration)>;

/// Builds one race at a time.
#[derive(Default)]
pub(crate) struct Builder {
    /// Shared by a server's rooms. With None, nothing is kept from one race to the next.
    track_cache: Option<Arc<Mutex<TrackCache>>>,
    job: Option<(Arc<Setup>, Job)>,
    /// The time that has gone into building, since its owner last took it.
    pub(crate) time_spent: Duration,
}

impl Builder {
    pub(crate) fn share(&mut self, track_cache: Arc<Mutex<TrackCache>>) {
        self.track_cache = Some(track_cache);
    }

    /// Waits for the race that is being built, if one is.
    pub(crate) fn finish(&mut self, session: &mut Session) {
        if let Some((setup, job)) = self.job.take() {
            let (game, took) = job.join().unwrap_or((Err(RoomError::Fault), Duration::ZERO));
            self.time_spent += took;
            session.built(&setup, game);
        }
    }

    pub(crate) fn update(&mut self, session: &mut Session) {
        if self.job.as_ref().is_some_and(|(_, job)| job.is_finished()) {
            self.finish(session);
        }
        if self.job.is_none()
            && let Some(setup) = session.take_load()
        {
            let (wanted, track_cache) =
                (Arc::downgrade(&setup), self.track_cache.clone().unwrap_or_default());
            let guesses = !session.node.is_host() && !session.node.is_relay();
            let build = move || {
                let mut track_cache = track_cache.lock().unwrap_or_else(PoisonError::into_inner);
                // The room may have closed while others were building.
                let (wanted, began) = (wanted.upgrade().ok_or(RoomError::Fault), Instant::now());
                let game = wanted.and_then(|setup| Hairpin::load_in(&mut track_cache, &setup));
                drop(track_cache);
                game.iter().filter(|_| guesses).for_each(|game| Guesser::prepare(&game.info.race));
                (game, began.elapsed())
            };
            match thread::Builder::new().name("load".to_owned()).spawn(build) {
                Ok(job) => self.job = Some((setup, job)),
                Err(_) => session.built(&setup, Err(RoomError::Fault)),
            }
        }
    }
}
