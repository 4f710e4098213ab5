//! The person at this window: their settings, their records, their profile and their replays.

use std::time::Instant;

use hairpin_input::{Controls, Legends};
use hairpin_room::{RaceFrame, Seat};
use hairpin_sim::CarId;

use super::odometer::Odometer;
use crate::race_view::RaceView;
use crate::replay_store::ReplayStore;
use crate::settings::career::Career;
use crate::settings::{Driver, Holder, Records, Settings, Stored};
use crate::wording::Worded;

pub(crate) struct Player {
    pub(crate) settings: Stored<Settings>,
    /// Dropped first, so that a record's ghost is written before the record is.
    pub(crate) replays: ReplayStore,
    pub(crate) records: Stored<Records>,
    pub(crate) career: Stored<Career>,
    pub(super) odometer: Odometer,
    /// From the command line. It stands in for the stored name until the player types another.
    alias: Option<String>,
}

impl Player {
    pub(crate) fn new(settings: Stored<Settings>, records: Stored<Records>, alias: Option<String>) -> Self {
        let career = Stored::in_memory(Career::default());
        Self {
            settings,
            records,
            career,
            odometer: Odometer::default(),
            replays: ReplayStore::open(None),
            alias,
        }
    }

    pub(crate) fn driver(&self) -> Driver {
        let stored = &self.settings.value.driver;
        Driver { name: self.alias.as_ref().unwrap_or(&stored.name).clone(), ..stored.clone() }
    }

    /// Whether the command line has named the player.
    pub(crate) fn has_alias(&self) -> bool {
        self.alias.is_some()
    }

    pub(crate) fn set_driver(&mut self, mut driver: Driver) {
        self.alias.take_if(|alias| *alias != driver.name);
        let stored = &mut self.settings.value.driver;
        if self.alias.is_some() {
            driver.name.clone_from(&stored.name);
        }
        *stored = driver;
    }

    /// `settings` has the name that [`Self::driver`] gives, or a new one.
    pub(crate) fn set_settings(&mut self, mut settings: Settings) {
        let driver = std::mem::replace(&mut settings.driver, self.settings.value.driver.clone());
        self.settings.value = settings;
        self.set_driver(driver);
    }

    pub(crate) fn driver_in(&self, seat: Seat) -> Driver {
        self.settings.value.split.companion(seat).map_or_else(|| self.driver(), |other| other.driver.clone())
    }

    pub(crate) fn set_driver_in(&mut self, seat: Seat, driver: Driver) {
        match self.settings.value.split.companion_mut(seat) {
            Some(companion) => companion.driver = driver,
            None => self.set_driver(driver),
        }
    }

    /// Whose records count in each of the first `seats`.
    pub(crate) fn holders(&self, seats: usize) -> Vec<Holder> {
        let drivers: Vec<_> = Seat::all().take(seats).map(|seat| self.driver_in(seat)).collect();
        self.records.value.holders(drivers.iter().map(|driver| driver.name.as_str()))
    }

    /// The same for someone who drives alone.
    pub(crate) fn holder(&self) -> Holder {
        self.records.value.holder(&self.driver().name)
    }

    /// Of the cars that are driven at this window, the one that counts for the profile: the main player's.
    pub(crate) fn own_car(&self, cars: &[CarId]) -> Option<CarId> {
        let seat = match cars.len() {
            ..=1 => 0,
            seats => self.holders(seats).iter().position(|holder| holder.is_same(&Holder::default()))?,
        };
        cars.get(seat).copied()
    }

    /// Call it after each update of a race that is driven at this window.
    pub(crate) fn count_distance(&mut self, race: &RaceView) {
        if let Some((frame, car)) = race.frame().zip(self.own_car(race.own_cars())) {
            self.count_distance_of(frame, car);
        }
    }

    pub(crate) fn count_distance_of(&mut self, frame: &RaceFrame, car: CarId) {
        self.odometer.follow(frame, car);
    }

    /// The first seat's.
    pub(crate) fn legends<'a>(&'a self, controls: &'a Controls) -> Legends<'a> {
        let mut legends = self.settings.value.learnt.key_letters.legends(controls);
        legends.has_two_keys = self.settings.value.driver.two_keys;
        legends
    }

    /// Returns what the player should be told about their files.
    pub(crate) fn save_changes(&mut self, now: Instant) -> impl Iterator<Item = String> + use<> {
        self.settings.save_changes(now);
        // A record waits for its ghost, so that a game that is killed never leaves the one without the other.
        if self.replays.writer.is_idle() {
            self.records.save_changes(now);
        }
        self.career.value.add_metres(self.odometer.take_if_due(now));
        self.career.save_changes(now);
        let settings = self.settings.take_problem().map(|problem| problem.worded());
        let of_results = [self.records.take_problem(), self.career.take_problem()];
        settings.into_iter().chain(of_results.into_iter().flatten().map(|problem| problem.worded()))
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.career.value.add_metres(self.odometer.take());
    }
}
