//! The tour's event that a solo room is playing, and what its results have earned.

use hairpin_room::{Room, RoomView, Stage};
use hairpin_tour::{Event, Reward, Tour};

use super::{Context, RoomConnection};
use crate::settings::career::tour::TourProgress;

pub(crate) struct TourAttempt {
    pub(crate) event: &'static Event,
    /// While results are shown.
    pub(crate) earned: Option<Earned>,
    /// The room has been past its lobby.
    has_begun: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Earned {
    pub(crate) stars: u8,
    pub(crate) best_before: u8,
    pub(crate) prizes: Vec<Reward>,
}

impl Earned {
    /// Adds `stars` to the progress, if they are the event's best.
    pub(crate) fn note(event: &Event, stars: u8, progress: &mut TourProgress) -> Self {
        let (best_before, before) = (progress.of_event(event), progress.stars_for_prizes());
        progress.note(&event.id, stars);
        let reached = before + 1..=progress.stars_for_prizes();
        let prizes = Tour::built_in().prizes.iter().filter(|prize| reached.contains(&prize.stars));
        Self { stars, best_before, prizes: prizes.map(|prize| prize.gives).collect() }
    }
}

impl TourAttempt {
    pub(super) fn update(&mut self, view: &RoomView, progress: &mut TourProgress) {
        self.has_begun |= !matches!(view.stage, Stage::Connecting | Stage::Lobby);
        match view.results.as_ref().filter(|_| view.stage == Stage::Results) {
            Some(results) if self.earned.is_none() => {
                self.earned = Some(Earned::note(self.event, self.event.stars(results), progress))
            }
            Some(_) => {}
            None => self.earned = None,
        }
    }

    /// An event has no lobby to go back to.
    pub(super) fn is_given_up(&self, view: &RoomView) -> bool {
        self.has_begun && view.stage == Stage::Lobby
    }
}

impl Context {
    pub(crate) fn start_event(&mut self, event: &'static Event) {
        let (profile, writer) = (self.player.driver().profile(), self.player.replays.writer.clone());
        let room = Room::set_match(profile, event.set_match.clone(), writer, self.room_config.clock.clone());
        let mut room = RoomConnection::new(room, &self.player);
        room.tour = Some(TourAttempt { event, earned: None, has_begun: false });
        self.room = Some(room);
    }
}
