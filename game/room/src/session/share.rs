//! A room's part in [`crate::content::sharing`]: what it lacks, whom it asks, and whom it answers.

use std::sync::Arc;

use hairpin_netcode::{Delivery, PlayerId, Presence, Recipient, Status, Time};

use super::Session;
use crate::content::sharing::{ContentCache, ContentId, Corrupt, Download, Fetch, TransferMessage, Uploader};
use crate::game::Message;
use crate::game::setup::Setup;
use crate::lobby::owner::Declined;
use crate::{CarChoice, LoadError, Playlist, RaceOptions, Role, RoomConfig, RoomNews, Round, TrackChoice};

pub(super) struct Sharing {
    pub(super) cache: ContentCache,
    uploader: Uploader,
    fetch: Option<Fetch>,
    /// The files of the latest match.
    pub(super) of_the_match: Vec<ContentId>,
}

impl Sharing {
    pub(super) fn new(config: &RoomConfig) -> Self {
        Self {
            cache: ContentCache::new(config.own_files.iter().cloned()),
            uploader: Uploader::default(),
            fetch: None,
            of_the_match: Vec::new(),
        }
    }

    /// With the text of each file that is here.
    pub(super) fn filled(&self, mut options: RaceOptions) -> RaceOptions {
        options.track.fill(&self.cache);
        options.car.iter_mut().for_each(|car| car.fill(&self.cache));
        options
    }

    pub(super) fn fill(&self, rounds: &mut [Round]) {
        rounds.iter_mut().for_each(|round| round.track.fill(&self.cache));
    }

    /// The setup with the text of every file, or None while one is missing.
    pub(super) fn whole(&self, setup: &Setup) -> Option<Arc<Setup>> {
        let mut whole = setup.clone();
        whole.track.fill(&self.cache);
        whole.models.iter_mut().for_each(|car| car.fill(&self.cache));
        (whole.track.is_here() && whole.models.iter().all(CarChoice::is_here)).then(|| Arc::new(whole))
    }

    pub(super) fn download(&self) -> Option<Download> {
        self.fetch.as_ref().map(Fetch::progress)
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        self.uploader.forget(player);
    }
}

impl Session {
    /// Asks for the next pieces of whatever the race or the lobby needs.
    pub(super) fn fetch_files(&mut self, now: Time) {
        self.keep_only_needed_files();
        let cache = &self.sharing.cache;
        let lacking = |track: &TrackChoice, cars: &[CarChoice]| {
            let cars = cars.iter().take(hairpin_sim::MAX_CARS).map(|car| car.lacking(cache));
            [track.lacking(cache)].into_iter().chain(cars).flatten().next()
        };
        let of_race = self.load.as_ref().and_then(|(setup, _)| lacking(&setup.track, &setup.models));
        let of_lobby = || {
            let lobby = self.node.lobby()?;
            // A playlist's later tracks come early, so that they outlast the host.
            let mut later = lobby.playlist.iter().flat_map(|it| it.rounds.iter().take(Playlist::MAX_ROUNDS));
            lacking(&lobby.options.track, lobby.options.car.as_slice())
                .or_else(|| later.find_map(|round| round.track.lacking(cache)))
        };
        let wanted = match of_race.or_else(of_lobby).filter(|_| !self.is_closed()).transpose() {
            Ok(wanted) => wanted,
            Err(error) => return self.close(error.into()),
        };
        if self.sharing.fetch.as_ref().map(|fetch| fetch.content_id) != wanted {
            (self.sharing.fetch, self.changed) = (wanted.map(|content_id| Fetch::new(content_id, now)), true);
        }
        if self.sharing.fetch.is_none() {
            return;
        }
        let Some(source) = self.source() else { return self.give_up_files() };
        let in_a_race = self.node.match_id().is_some();
        let Some(fetch) = &mut self.sharing.fetch else { return };
        if self.node.status() != Status::Connected {
            return fetch.interrupt(now);
        }
        while let Some(ask) = fetch.ask(now, source, in_a_race) {
            // A request is always within a message's size limit.
            let _ = self.node.send(source, Delivery::Reliable, Message::Transfer(ask));
        }
    }

    #[cfg(test)]
    pub(crate) fn has_file(&self, content_id: ContentId) -> bool {
        self.sharing.cache.get(content_id).is_some()
    }

    /// So an owner cannot fill a server's memory by choosing one file after another.
    fn keep_only_needed_files(&mut self) {
        if self.config.role != Role::Server || !self.is_private() {
            return;
        }
        let Sharing { cache, of_the_match, .. } = &mut self.sharing;
        if let Some((setup, _)) = &self.load {
            let cars = setup.models.iter().filter_map(CarChoice::content_id);
            *of_the_match = cars.chain(setup.track.content_id()).collect();
        }
        let of_lobby = self.node.lobby().map(|lobby| lobby.files()).unwrap_or_default();
        cache.retain(|file| of_lobby.contains(&file) || of_the_match.contains(&file));
    }

    /// Who is asked. None once a host has tried every other part of the room, and every guest.
    fn source(&self) -> Option<Recipient> {
        if !self.node.is_host() {
            return Some(Recipient::Host);
        }
        let Fetch { source, failed, .. } = self.sharing.fetch.as_ref()?;
        if let Some(part) = self.node.linked_parts().map(Recipient::Part).find(|part| !failed.contains(part))
        {
            return Some(part);
        }
        if let Some(guest @ Recipient::Player(_)) = *source {
            return Some(guest);
        }
        let untried = self.node.players().filter(|player| {
            Some(player.id) != self.node.me() && !failed.contains(&Recipient::Player(player.id))
        });
        let likeliest = untried.min_by_key(|guest| {
            (guest.presence != Presence::Here, Some(guest.id) != self.private_room.chooser.or(self.owner()))
        });
        likeliest.map(|guest| Recipient::Player(guest.id))
    }

    /// No guest has the old host's files, so the room falls back to built-in ones.
    fn give_up_files(&mut self) {
        let mut lost = self.node.lobby().map(|lobby| lobby.files()).unwrap_or_default();
        lost.retain(|file| self.sharing.cache.get(*file).is_none());
        self.drop_files(|file| lost.contains(&file));
        self.chat.note(RoomNews::FilesLost);
        self.decline(Declined::FilesLost);
        if let Some(mut host) = self.node.as_host().filter(|_| self.load.is_some()) {
            host.cancel();
        }
        (self.sharing.fetch, self.load, self.changed) = (None, None, true);
    }

    /// Puts built-in tracks and cars in the place of some of the lobby's files.
    pub(super) fn drop_files(&mut self, goes: impl Fn(ContentId) -> bool) {
        self.edit_lobby(|lobby| {
            let (options, rounds) =
                (&mut lobby.options, lobby.playlist.iter_mut().flat_map(|it| &mut it.rounds));
            let tracks = rounds
                .map(|round| (round.mode, &mut round.track))
                .chain([(options.mode, &mut options.track)]);
            for (mode, track) in tracks.filter(|(_, track)| track.content_id().is_some_and(&goes)) {
                *track = TrackChoice::default_for(mode);
            }
            options.car.take_if(|car| car.content_id().is_some_and(&goes));
        });
    }

    /// `from` is None for a dedicated host.
    pub(super) fn on_transfer(&mut self, now: Time, from: Option<PlayerId>, message: TransferMessage) {
        let is_from_host = !self.node.is_host() && from == self.node.host_id();
        let sender = if is_from_host { Some(Recipient::Host) } else { from.map(Recipient::Player) };
        self.take_transfer(now, sender, message);
    }

    pub(super) fn take_transfer(&mut self, now: Time, sender: Option<Recipient>, message: TransferMessage) {
        let is_from_host = sender == Some(Recipient::Host);
        match message {
            TransferMessage::Ask { content_id, piece } => {
                let Sharing { cache, uploader, .. } = &mut self.sharing;
                let Some(asker) =
                    sender.filter(|_| is_from_host || self.node.is_host() || self.node.is_relay())
                else {
                    return;
                };
                if let Some(answer) = uploader.answer(now, asker, cache, content_id, piece) {
                    let _ = self.node.send(asker, Delivery::Reliable, Message::Transfer(answer));
                }
            }
            TransferMessage::Have(content_id) => {
                let fetch =
                    self.sharing.fetch.iter_mut().filter(|it| is_from_host && it.content_id == content_id);
                fetch.for_each(|fetch| fetch.interrupt(now));
            }
            TransferMessage::Piece { content_id, piece, bytes } => {
                let Some(fetch) = self
                    .sharing
                    .fetch
                    .as_mut()
                    .filter(|fetch| fetch.source == sender && fetch.content_id == content_id)
                else {
                    return;
                };
                match fetch.receive(now, piece, &bytes) {
                    Ok(Some(text)) => {
                        self.sharing.cache.put(content_id, text);
                        self.sharing.fetch = None;
                        if self.node.is_host() {
                            self.tell(Recipient::All, Message::Transfer(TransferMessage::Have(content_id)));
                        }
                    }
                    Ok(None) => {}
                    Err(Corrupt) if is_from_host => self.close(LoadError::WrongHash.into()),
                    Err(Corrupt) => fetch.start_over(now),
                }
            }
        }
    }
}
