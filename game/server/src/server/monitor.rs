//! What another thread can see of a running server, and ask of it.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use hairpin_netcode::online::MasterError;
use hairpin_netcode::server::Standing;
use hairpin_room::{Dedicated, OnlineRoom};

/// Why a server's master sends it no players.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NotListed {
    #[error(transparent)]
    Refused(MasterError),
    #[error("The master does not answer. Races go on, and the server keeps calling.")]
    NoAnswer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerView {
    pub name: String,
    pub port: u16,
    pub players: u32,
    pub watchers: u32,
    /// It is handing its rooms over, or finishing their races.
    pub draining: bool,
    /// None if it has no master. Ok while the master lists it.
    pub master: Option<Result<(), NotListed>>,
    pub rooms: Vec<OnlineRoom>,
}

#[derive(Clone, Default)]
pub struct Monitor {
    view: Arc<Mutex<Option<(ServerView, Instant)>>>,
    failure: Arc<OnceLock<String>>,
    stops: Arc<AtomicU32>,
}

impl Monitor {
    /// None until the server runs.
    pub fn view(&self) -> Option<ServerView> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner).clone().map(|(view, _)| view)
    }

    /// The time since the view was last renewed.
    pub(super) fn age(&self) -> Duration {
        self.view
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .as_ref()
            .map_or(Duration::MAX, |(_, made)| made.elapsed())
    }

    /// The first call has the server hand its rooms over or finish their races. A second stops it at once.
    pub fn stop(&self) {
        self.stops.fetch_add(1, Ordering::Relaxed);
    }

    /// How often it has been asked to stop.
    pub(super) fn stops(&self) -> u32 {
        self.stops.load(Ordering::Relaxed)
    }

    /// Records why the server could not start.
    pub fn fail(&self, error: &anyhow::Error) {
        let _ = self.failure.set(format!("{error:#}"));
    }

    /// Why the server could not start, until it is asked to stop.
    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str).filter(|_| self.stops() == 0)
    }

    /// Renews the view. Returns its `master`, if that has changed.
    pub(super) fn update(&self, server: &Dedicated) -> Option<Result<(), NotListed>> {
        let status = server.status();
        let master = server.standing().map(|standing| match standing {
            Standing::Listed => Ok(()),
            Standing::Refused(error) => Err(NotListed::Refused(error.clone())),
            _ => Err(NotListed::NoAnswer),
        });
        let view = ServerView {
            name: status.name,
            port: server.port(),
            players: status.players,
            watchers: status.watchers,
            draining: status.draining,
            master: master.clone(),
            rooms: server.rooms(),
        };
        let old = self.view.lock().unwrap_or_else(PoisonError::into_inner).replace((view, Instant::now()));
        master.filter(|master| old.and_then(|(view, _)| view.master).as_ref() != Some(master))
    }
}
