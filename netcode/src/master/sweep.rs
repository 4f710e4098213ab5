//! Notices servers and waiters that have gone silent, whichever master they spoke to.
//!
//! Each record has a part that changes whenever its subject speaks. A master times those changes by its own
//! clock, so masters need not agree on the time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::directory::Directory;
use super::records::{Key, ServerRecord};
use crate::limits::{PATIENCE_IN_MATCH, SERVER_SILENT_AFTER};
use crate::{PublicKey, Time};

const WAITER_SILENT_AFTER: Duration = Duration::from_secs(6);

type Pulse = u128;

#[derive(Default)]
pub(super) struct Sweep {
    pulses: BTreeMap<Key, (Pulse, Time)>,
}

/// A record that has not changed for too long.
pub(super) struct Overdue {
    key: Key,
    pulse: Pulse,
    silence: Duration,
}

fn pulse(directory: &Directory, key: Key) -> Option<Pulse> {
    match key {
        Key::Server(key) => directory.servers.get(&key).map(|server| server.facts.clock.as_nanos()),
        Key::Waiter(key) => directory.waiters.get(&key).map(|waiter| waiter.beat.into()),
        Key::Room(_) => None,
    }
}

impl Sweep {
    /// Does not count as silence a time in which this master was not listening.
    pub(super) fn excuse(&mut self, pause: Duration) {
        self.pulses.values_mut().for_each(|(_, changed)| *changed = *changed + pause);
    }

    pub(super) fn overdue(&mut self, directory: &Directory, now: Time) -> Vec<Overdue> {
        let keys = directory
            .servers
            .keys()
            .map(|key| Key::Server(*key))
            .chain(directory.waiters.keys().map(|key| Key::Waiter(*key)));
        let pulses = keys.filter_map(|key| {
            let pulse = pulse(directory, key)?;
            Some((
                key,
                self.pulses.get(&key).copied().filter(|(last, _)| *last == pulse).unwrap_or((pulse, now)),
            ))
        });
        self.pulses = pulses.collect();
        let overdue = self.pulses.iter().map(|(key, (pulse, changed))| Overdue {
            key: *key,
            pulse: *pulse,
            silence: now - *changed,
        });
        overdue.filter(|record| record.silence > SERVER_SILENT_AFTER).collect()
    }
}

impl Overdue {
    pub(super) fn settle(&self, directory: &mut Directory) {
        match self.key {
            _ if pulse(directory, self.key) != Some(self.pulse) => {}
            Key::Server(server) if self.silence > PATIENCE_IN_MATCH => {
                let rooms: Vec<_> = directory.rooms_on(server).map(|room| Key::Room(room.facts.id)).collect();
                rooms.into_iter().chain([self.key]).for_each(|key| directory.write(key, None));
            }
            Key::Server(server) => declare_dead(directory, server),
            Key::Waiter(_) if self.silence > WAITER_SILENT_AFTER => directory.write(self.key, None),
            Key::Waiter(_) | Key::Room(_) => {}
        }
    }
}

pub(super) fn declare_dead(directory: &mut Directory, key: PublicKey) {
    if let Some(server) = directory.servers.get(&key).filter(|server| server.is_alive) {
        directory.put_server(key, ServerRecord { is_alive: false, ..server.clone() });
    }
}
