//! A room's part in [`crate::building`], which lasts for as long as the lobby says so.

use hairpin_netcode::{CloseReason, PlayerId, Time};

use super::Session;
use crate::building::{BuildMessage, Building, BuildingRules, Failure};
use crate::content::sharing::ContentId;
use crate::{BuildCommand, BuildingView, Role};

impl Session {
    pub(crate) fn building_view(&self) -> Option<BuildingView> {
        Some(self.building.as_ref()?.view(&self.node))
    }

    pub(super) fn build(&mut self, command: BuildCommand) {
        match (command, &mut self.building) {
            // A server keeps no track, and hosts nobody's work.
            (BuildCommand::Begin { id, track }, _)
                if self.node.as_host().is_some() && self.node.me().is_some() =>
            {
                let (key, seed) = (self.config.identity.public_key(), self.random.u64(..));
                let Some(building) = Building::begin(id, key, *track, seed) else { return };
                self.building = Some(building);
                self.edit_lobby(|lobby| {
                    (lobby.building, lobby.playlist, lobby.ballot) =
                        (Some(BuildingRules::new(id)), None, None);
                });
            }
            (BuildCommand::End, _) => self.edit_lobby(|lobby| lobby.building = None),
            (BuildCommand::Allow(player, is_allowed), _) => {
                self.edit_lobby(|lobby| {
                    lobby.building.iter_mut().for_each(|rules| rules.allow(player, is_allowed))
                });
            }
            (BuildCommand::Edit { building: id, serial, edits }, Some(building)) if building.id() == id => {
                building.edit(serial, edits);
            }
            (BuildCommand::Show(presence), Some(building)) => building.show(presence),
            _ => {}
        }
    }

    pub(super) fn on_build_message(&mut self, now: Time, from: PlayerId, message: BuildMessage) {
        self.join_building();
        if let Some(building) = &mut self.building {
            building.receive(&self.node, now, from, message);
        }
    }

    pub(super) fn run_building(&mut self, now: Time) {
        self.join_building();
        if let Some(building) = self.building.as_mut().filter(|_| self.config.role == Role::Person) {
            building.go_on_if_cut_off(&mut self.node, now);
        }
        match self.building.as_mut().map(|building| building.update(&mut self.node, now)) {
            Some(Err(Failure::TrackLost)) => self.edit_lobby(|lobby| lobby.building = None),
            Some(Err(Failure::HostMisbehaved)) => self.close(CloseReason::HostMisbehaved.into()),
            _ => self.offer_built_track(),
        }
    }

    /// Makes `building` match the lobby.
    fn join_building(&mut self) {
        let rules = self.node.lobby().and_then(|lobby| lobby.building.as_ref());
        let id = rules.map(|rules| rules.id).filter(|_| self.node.host_id().is_some() && !self.is_closed());
        if self.building.as_ref().map(Building::id) != id {
            let key = self.config.identity.public_key();
            (self.building, self.changed) = (id.map(|id| Building::join(id, key, self.random.u64(..))), true);
        }
    }

    /// The track that the host races is as a rule the one that everyone has built, and then need not be fetched.
    fn offer_built_track(&mut self) {
        let Some((document, revision)) = self.building.as_ref().and_then(Building::document) else { return };
        let cache = &mut self.sharing.cache;
        let Some(Ok(wanted)) = self.node.lobby().and_then(|lobby| lobby.options.track.lacking(cache)) else {
            return;
        };
        if self.offered_track.replace((wanted, revision)) != Some((wanted, revision)) {
            let text = document.text();
            if text.len() == wanted.bytes as usize && ContentId::of(text.as_bytes()) == wanted {
                cache.put(wanted, text.into());
                self.changed = true;
            }
        }
    }
}
