//! Notices servers and queued players that have gone silent, whichever master they spoke to.
//!
//! Each record has a heartbeat field, which changes with every message from its server or player. A master times
//! those changes by its own clock, so masters need not agree on the time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::directory::Directory;
use super::records::{Key, ServerRecord};
use crate::limits::{PATIENCE_IN_MATCH, SERVER_SILENT_AFTER};
use crate::{PublicKey, Time};

const QUEUED_SILENT_AFTER: Duration = Duration::from_secs(6);

type Heartbeat = u128;

#[derive(Default)]
pub(super) struct Sweep {
    heartbeats: BTreeMap<Key, (Heartbeat, Time)>,
}

/// A record that has not changed for too long.
pub(super) struct Overdue {
    key: Key,
    heartbeat: Heartbeat,
    silence: Duration,
}

fn heartbeat(directory: &Directory, key: Key) -> Option<Heartbeat> {
    match key {
        Key::Server(key) => directory.servers.get(&key).map(|server| server.info.clock.as_nanos()),
        Key::QueuedPlayer(key) => directory.queued.get(&key).map(|entry| entry.beat.into()),
        Key::Room(_) | Key::Bans => None,
    }
}

impl Sweep {
    /// Keeps a time in which this master was stalled from counting as anyone's silence.
    pub(super) fn discount_pause(&mut self, pause: Duration) {
        self.heartbeats.values_mut().for_each(|(_, changed)| *changed = *changed + pause);
    }

    pub(super) fn overdue(&mut self, directory: &Directory, now: Time) -> Vec<Overdue> {
        let keys = directory
            .servers
            .keys()
            .map(|key| Key::Server(*key))
            .chain(directory.queued.keys().map(|key| Key::QueuedPlayer(*key)));
        let heartbeats = keys.filter_map(|key| {
            let heartbeat = heartbeat(directory, key)?;
            Some((
                key,
                self.heartbeats
                    .get(&key)
                    .copied()
                    .filter(|(last, _)| *last == heartbeat)
                    .unwrap_or((heartbeat, now)),
            ))
        });
        self.heartbeats = heartbeats.collect();
        let overdue = self.heartbeats.iter().map(|(key, (heartbeat, changed))| Overdue {
            key: *key,
            heartbeat: *heartbeat,
            silence: now - *changed,
        });
        overdue.filter(|record| record.silence > SERVER_SILENT_AFTER).collect()
    }
}

impl Overdue {
    pub(super) fn settle(&self, directory: &mut Directory) {
        match self.key {
            _ if heartbeat(directory, self.key) != Some(self.heartbeat) => {}
            Key::Server(server) if self.silence > PATIENCE_IN_MATCH => {
                let rooms: Vec<_> = directory.rooms_on(server).map(|room| Key::Room(room.info.id)).collect();
                rooms.into_iter().chain([self.key]).for_each(|key| directory.write(key, None));
            }
            Key::Server(server) => declare_dead(directory, server),
            Key::QueuedPlayer(_) if self.silence > QUEUED_SILENT_AFTER => directory.write(self.key, None),
            Key::QueuedPlayer(_) | Key::Room(_) | Key::Bans => {}
        }
    }
}

pub(super) fn declare_dead(directory: &mut Directory, key: PublicKey) {
    if let Some(server) = directory.servers.get(&key).filter(|server| server.is_alive) {
        directory.put_server(key, ServerRecord { is_alive: false, ..server.clone() });
    }
}
