//! What the room's thread and the window's pass to each other. No lock is held for longer than a copy takes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hairpin_netcode::Time;
use hairpin_sim::{Buttons, Input};

use crate::game::frame::LiveRace;
use crate::{BuildingView, Clock, RaceFrame, RoomError, RoomView, Seat, Stage};

/// Controls this old are ignored. They are from a window that is being dragged or is hidden.
const STALE_INPUT: Duration = Duration::from_secs(2);

/// The room's time, which stands still while a solo race is paused.
#[derive(Clone, Copy)]
pub(super) enum RoomTime {
    Running { zero: Instant },
    Paused(Time),
}

impl RoomTime {
    pub(super) fn read(self, at: Instant) -> Time {
        match self {
            Self::Running { zero } => Time(at.saturating_duration_since(zero)),
            Self::Paused(time) => time,
        }
    }
}

#[derive(Default)]
struct Controls {
    latest: Option<(Input, Instant)>,
    /// Buttons that were down at any time since the last tick, so that a short tap is not lost.
    tapped: Buttons,
}

pub(super) struct Mailbox {
    view: Mutex<Arc<RoomView>>,
    building: Mutex<Option<Arc<BuildingView>>>,
    race: Mutex<Option<(Arc<LiveRace>, RoomTime)>>,
    controls: Mutex<[Controls; Seat::COUNT]>,
    clock: Clock,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mailbox {
    pub(super) fn new(is_solo: bool, clock: Clock) -> Self {
        let view = Mutex::new(Arc::new(RoomView { is_solo, ..RoomView::default() }));
        Self { view, building: Mutex::default(), race: Mutex::default(), controls: Mutex::default(), clock }
    }

    pub(super) fn view(&self) -> Arc<RoomView> {
        lock(&self.view).clone()
    }

    pub(super) fn set_view(&self, view: RoomView) {
        let mut race = lock(&self.race);
        let is_shown = |live: &LiveRace| view.race.as_ref().is_some_and(|info| Arc::ptr_eq(info, &live.info));
        race.take_if(|(live, _)| !is_shown(live));
        *lock(&self.view) = Arc::new(view);
    }

    pub(super) fn building(&self) -> Option<Arc<BuildingView>> {
        lock(&self.building).clone()
    }

    pub(super) fn set_building(&self, building: Option<BuildingView>) {
        // The old one may hold the last copy of a long track, so it is dropped once the lock is free.
        let _old = std::mem::replace(&mut *lock(&self.building), building.map(Arc::new));
    }

    pub(super) fn close(&self, error: RoomError) {
        self.set_view(RoomView { stage: Stage::Closed(error), ..RoomView::clone(&self.view()) });
    }

    pub(super) fn set_race(&self, race: LiveRace, time: RoomTime) {
        *lock(&self.race) = Some((Arc::new(race), time));
    }

    pub(super) fn frame(&self, at: Instant) -> Option<RaceFrame> {
        let (race, time) = lock(&self.race).clone()?;
        Some(race.at(time.read(at)))
    }

    pub(super) fn set_input(&self, seat: Seat, input: Input) {
        let mut seats = lock(&self.controls);
        let Some(controls) = seats.get_mut(seat.index()) else { return };
        controls.latest = Some((input, self.clock.now()));
        controls.tapped |= input.buttons;
    }

    /// The input for one tick.
    pub(super) fn take_input(&self, seat: Seat) -> Input {
        let mut seats = lock(&self.controls);
        let Some(controls) = seats.get_mut(seat.index()) else { return Input::default() };
        let tapped = std::mem::take(&mut controls.tapped);
        let fresh = controls.latest.filter(|(_, set)| self.clock.now() - *set < STALE_INPUT);
        fresh.map(|(input, _)| input.with(tapped)).unwrap_or_default()
    }
}
