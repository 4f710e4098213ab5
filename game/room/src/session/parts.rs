//! A room's side of a track day that is split over several servers: one chat, one table, and the track's file.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use hairpin_netcode::{RateLimit, Recipient, RoomId, State, Time};

use super::Session;
use crate::game::setup::Setup;
use crate::game::{Hairpin, Message};
use crate::track_day::{RoadIndex, TimesheetView};
use crate::{RaceInfo, RaceResults};

/// Lines of chat that are taken from one other part, so that a server's guests cannot be flooded through it.
const LINES_PER_SECOND: u32 = 5;
const BURST: u32 = 30;
/// Between two requests to the part that leads, to start the next track day.
const ASK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct OtherParts {
    chat_limits: BTreeMap<RoomId, RateLimit>,
    /// Of the race, once it has had cars of other servers.
    pub(super) road_index: Option<Arc<RoadIndex>>,
}

impl Session {
    #[cfg(test)]
    pub(crate) fn race_info(&self) -> Option<Arc<RaceInfo>> {
        self.race.clone()
    }

    /// Whether the room's matches and options are another server's to decide, or may be.
    pub(super) fn follows_another_part(&self) -> bool {
        self.node.is_host() && self.node.leads_parts() != Some(true)
    }

    pub(super) fn on_part_message(&mut self, now: Time, from: RoomId, message: Message) {
        match message {
            Message::Transfer(message) => self.take_transfer(now, Some(Recipient::Part(from)), message),
            Message::ChatFromAfar(mut name, colour, mut line) => {
                let limits = &mut self.other_parts.chat_limits;
                if !limits.contains_key(&from) {
                    limits.retain(|known, _| self.node.linked_parts().any(|part| part == *known));
                }
                let limit = limits.entry(from).or_insert_with(|| RateLimit::new(LINES_PER_SECOND, BURST));
                if limit.allow(now) && self.chat.hear_from_afar(&mut name, colour, &mut line) {
                    self.tell(Recipient::Everyone, Message::ChatFromAfar(name, colour, line));
                }
            }
            _ => {}
        }
    }

    /// This part's players are ready, whether or not those of the part that leads are.
    pub(super) fn ask_to_start(&mut self, now: Time) {
        if self.node.linked_parts().next().is_some() {
            self.next_start = now + ASK_INTERVAL;
            self.start_on_next_track();
        }
    }

    /// Another part's players may have voted for the track.
    pub(super) fn note_shared_track(&mut self, setup: &Setup) {
        if self.node.linked_parts().next().is_some() {
            self.edit_lobby(|lobby| lobby.options.track = setup.track.clone());
        }
    }

    pub(super) fn results_of_all_parts(&self, info: &RaceInfo, last: &State<Hairpin>) -> RaceResults {
        RaceResults::of_all_parts(info, last, &Vec::from_iter(self.node.remote_entries()))
    }

    /// Makes the table again if the timesheet has changed. It is dropped when another part's does.
    pub(super) fn renew_timesheet_view(&mut self, info: &RaceInfo, confirmed: &State<Hairpin>) {
        let Some(timesheet) = confirmed.shared().timesheet() else { return self.timesheet_view = None };
        if self.timesheet_view.as_ref().is_none_or(|view| !view.is_of(timesheet)) {
            let others = Vec::from_iter(self.node.remote_entries());
            let view = TimesheetView::new(info, timesheet).with_other_parts(info, &others);
            if view.has_remote_cars() {
                self.other_parts.road_index.get_or_insert_with(|| Arc::new(RoadIndex::new(info)));
            }
            self.timesheet_view = Some(Arc::new(view));
        }
    }
}
