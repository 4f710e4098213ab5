//! Acts on what the node reports.

use std::net::SocketAddr;

use hairpin_netcode::{Event, PlayerId, Recipient, Time};

use super::Session;
use super::load::Load;
use crate::game::{Hairpin, Message};
use crate::lobby::chat::Line;
use crate::lobby::seats;
use crate::{Notice, Role, RoomNews, Stage};

impl Session {
    pub(super) fn on_event(&mut self, now: Time, event: Event<Hairpin>) {
        match event {
            Event::Joined => self.joined(),
            Event::PlayerJoined(id) if id >= self.newcomers_from || self.race.is_some() => {
                self.note(id, RoomNews::Joined)
            }
            Event::PlayerChanged(id) => self.pass_on_aids(id),
            Event::PlayerLeft(player) => {
                self.chat.forget(player.id);
                self.building.iter_mut().for_each(|building| building.forget(player.id));
                self.sharing.forget(player.id);
                self.announce(RoomNews::Left(player.name));
            }
            Event::HostChanged(id) if self.node.me() == Some(id) => {
                self.announce(RoomNews::YouAreHost);
                self.note_results();
            }
            Event::HandOverFailed(id) => self.note(id, RoomNews::NotHandedOver),
            Event::HostChanged(id) => self.note(id, RoomNews::NewHost),
            Event::Load(setup) => {
                (self.stage, self.race) = (Stage::Loading, None);
                self.last_match = None;
                self.noted_before = self.node.lobby().map_or(0, |lobby| lobby.matches_noted);
                (self.own_cars, self.timesheet_view, self.spawner_tick) = Default::default();
                self.other_parts.road_index = None;
                self.note_shared_track(&setup);
                self.load = Some((setup, Load::Wanted));
                self.ready = self.config.role != Role::Person;
                (self.vote, self.player_info_changed) = (None, true);
            }
            Event::Waiting(place) => self.notify(Notice::Waiting(place)),
            Event::Moved => self.moved(),
            // The master has sent this player to another part of the same track day.
            Event::Rejoined if self.wish.is_some() => {
                self.joined();
                self.moved();
            }
            Event::RemoteEntriesChanged => self.timesheet_view = None,
            Event::PartMessage(from, message) => self.on_part_message(now, from, message),
            Event::Message(None, Message::ChatFromAfar(mut name, colour, mut line)) => {
                self.chat.hear_from_afar(&mut name, colour, &mut line);
            }
            Event::Rejoined => {
                self.chat.note(RoomNews::ServerRestarted);
                self.joined();
            }
            Event::Started => self.started(),
            Event::Effect(id, effect) => self.impacts.play(id, &effect),
            Event::EffectWithdrawn(id) => self.impacts.withdraw(id),
            Event::Finished(state) => {
                if let Some(info) = &self.race {
                    self.finished(now, self.results_of_all_parts(info, &state));
                }
            }
            Event::Cancelled => (self.stage, self.race, self.load) = (Stage::Lobby, None, None),
            Event::Message(from, Message::Transfer(message)) => self.on_transfer(now, from, message),
            Event::Message(Some(from), Message::Building(message)) => {
                self.on_build_message(now, from, message)
            }
            Event::Message(Some(from), Message::Chat(mut line)) => _ = self.hear(now, from, &mut line),
            Event::Message(Some(from), Message::JoinTeam(seat, team)) => self.set_team(from, seat, team),
            Event::Message(Some(from), Message::Owner(number, command)) => {
                self.on_owner_command(now, from, number, command)
            }
            Event::Message(None, Message::Declined(declined)) => {
                self.notify(Notice::Declined(declined.into()));
                self.chat.note(declined.into())
            }
            Event::Message(from, Message::Voided) if from == self.node.host_id() => {
                self.chat.note(RoomNews::Voided)
            }
            Event::Closed(reason) => self.close(reason.into()),
            _ => {}
        }
    }

    fn moved(&mut self) {
        self.chat.note(RoomNews::Moved);
        self.node.host_address().into_iter().for_each(|server| self.notify(Notice::Moved(server)))
    }

    fn joined(&mut self) {
        self.stage = Stage::Lobby;
        let last = self.node.players().last().map_or(0, |player| player.id.0);
        self.newcomers_from = PlayerId(last.saturating_add(1));
        // A host is told of once its port is known.
        if !self.node.is_host() {
            self.notify_joined(self.node.host_address());
        }
    }

    pub(crate) fn notify_joined(&self, server: Option<SocketAddr>) {
        let me = self.node.me().and_then(|me| self.node.player(me));
        let name = me.map_or(&self.config.profile.name, |me| &me.name).clone();
        let code = self.node.nameplate().map(|nameplate| nameplate.code);
        self.notify(Notice::Joined { player: me.map(|me| me.id), name, server, code });
    }

    /// Adds a player's line to the chat, and cleans it. False if it is empty or over the rate limit.
    pub(super) fn hear(&mut self, now: Time, from: PlayerId, line: &mut Line) -> bool {
        let people = seats::people(&Vec::from_iter(self.node.players()), crate::MAX_TRACK_DAY_PLAYERS);
        let Some(person) = people.into_iter().find(|person| person.player == from) else { return false };
        let is_heard = self.chat.hear(now, &person, line);
        if is_heard && self.node.linked_parts().next().is_some() {
            self.tell(Recipient::Parts, Message::ChatFromAfar(person.name, person.colour, line.clone()));
        }
        is_heard
    }
}
