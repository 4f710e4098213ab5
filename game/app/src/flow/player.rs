//! The person at this window: their settings, their records and their replays.

use std::time::Instant;

use hairpin_input::{Controls, Legends};
use hairpin_room::Seat;

use crate::replay_store::ReplayStore;
use crate::settings::{Driver, Holder, Records, Settings, Stored};

pub(super) struct Player {
    pub(super) settings: Stored<Settings>,
    /// Dropped first, so that a record's ghost is written before the record is.
    pub(super) replays: ReplayStore,
    pub(super) records: Stored<Records>,
    /// From the command line. It stands in for the stored name until the player types another.
    alias: Option<String>,
}

impl Player {
    pub(super) fn new(settings: Stored<Settings>, records: Stored<Records>, alias: Option<String>) -> Self {
        Self { settings, records, replays: ReplayStore::open(None), alias }
    }

    pub(super) fn driver(&self) -> Driver {
        let stored = &self.settings.value.driver;
        Driver { name: self.alias.as_ref().unwrap_or(&stored.name).clone(), ..stored.clone() }
    }

    pub(super) fn set_driver(&mut self, mut driver: Driver) {
        self.alias.take_if(|alias| *alias != driver.name);
        let stored = &mut self.settings.value.driver;
        if self.alias.is_some() {
            driver.name.clone_from(&stored.name);
        }
        *stored = driver;
    }

    /// `settings` has the name that [`Self::driver`] gives, or a new one.
    pub(super) fn set_settings(&mut self, mut settings: Settings) {
        let driver = std::mem::replace(&mut settings.driver, self.settings.value.driver.clone());
        self.settings.value = settings;
        self.set_driver(driver);
    }

    pub(super) fn driver_in(&self, seat: Seat) -> Driver {
        self.settings.value.split.companion(seat).map_or_else(|| self.driver(), |other| other.driver.clone())
    }

    pub(super) fn set_driver_in(&mut self, seat: Seat, driver: Driver) {
        match self.settings.value.split.companion_mut(seat) {
            Some(companion) => companion.driver = driver,
            None => self.set_driver(driver),
        }
    }

    /// Whose records count in each of the first `seats`.
    pub(super) fn holders(&self, seats: usize) -> Vec<Holder> {
        let drivers: Vec<_> = Seat::all().take(seats).map(|seat| self.driver_in(seat)).collect();
        self.records.value.holders(drivers.iter().map(|driver| driver.name.as_str()))
    }

    /// The same for someone who drives alone.
    pub(super) fn holder(&self) -> Holder {
        self.records.value.holder(&self.driver().name)
    }

    pub(super) fn legends<'a>(&'a self, controls: &'a Controls) -> Legends<'a> {
        self.settings.value.learnt.key_letters.legends(controls)
    }

    /// Returns what the player should be told about their files.
    pub(super) fn save_changes(&mut self, now: Instant) -> impl Iterator<Item = String> + use<> {
        self.settings.save_changes(now);
        // A record waits for its ghost, so that a game that is killed never leaves the one without the other.
        if self.replays.writer.is_idle() {
            self.records.save_changes(now);
        }
        self.settings.take_problem().into_iter().chain(self.records.take_problem())
    }
}
