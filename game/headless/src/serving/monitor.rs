//! What another thread can see of a running server, and ask of it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use hairpin_netcode::server::Standing;
use hairpin_room::{Dedicated, OnlineRoom};

use crate::interrupt::Interrupt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerView {
    pub name: String,
    pub port: u16,
    pub players: u32,
    pub watchers: u32,
    /// It is handing its rooms over, or finishing their races.
    pub draining: bool,
    /// None if it has no master. An error says why it is not listed.
    pub master: Option<Result<(), String>>,
    pub rooms: Vec<OnlineRoom>,
}

#[derive(Clone, Default)]
pub struct Monitor {
    view: Arc<Mutex<Option<(ServerView, Instant)>>>,
    pub(super) failure: Arc<OnceLock<String>>,
    /// Signals count as calls of [`stop`](Self::stop).
    pub(super) stops: Interrupt,
}

impl Monitor {
    /// None until the server runs.
    pub fn view(&self) -> Option<ServerView> {
        self.view.lock().unwrap_or_else(PoisonError::into_inner).clone().map(|(view, _)| view)
    }

    /// Since the view was last renewed.
    pub(super) fn age(&self) -> Duration {
        self.view
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .as_ref()
            .map_or(Duration::MAX, |(_, made)| made.elapsed())
    }

    /// The first call has the server hand its rooms over or finish their races. A second stops it at once.
    pub fn stop(&self) {
        self.stops.raise();
    }

    /// Why the server could not start, until it is asked to stop.
    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str).filter(|_| !self.stops.is_raised())
    }

    /// Returns how the server stands with its master, if that has changed.
    pub(super) fn show(&self, server: &Dedicated) -> Option<Result<(), String>> {
        let status = server.status();
        let master = server.standing().map(|standing| match standing {
            Standing::Listed => Ok(()),
            Standing::Refused(error) => Err(error.to_string()),
            _ => Err("The master does not answer. Races go on, and the server keeps calling.".to_owned()),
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
