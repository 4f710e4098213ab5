//! A server's side of a private room: who owns it, and which of their commands are carried out.
//!
//! An owner is a stranger to the server, which other rooms share. So nothing of theirs is parsed on the rooms' thread,
//! and their AI cars, their files and how often they start a match are all limited.

use std::time::Duration;

use hairpin_netcode::{Player, PlayerId, Presence, Recipient, Time};

use super::Session;
use crate::game::Message;
use crate::lobby::owner::{Declined, Owner, OwnerCommand};
use crate::lobby::{Lobby, PlayerInfo};
use crate::{CarChoice, Playlist, PrivateRooms, RoomNews, TrackChoice};

/// An owner who is silent for this long loses the room to someone who is there. It outlasts a change of server.
const OWNER_PATIENCE: Duration = Duration::from_secs(10);
/// The least time between two starts.
const START_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct PrivateRoom {
    owner_silent_since: Option<Time>,
    /// No match starts before this.
    rests_until: Time,
    /// The latest command that would start one. It waits at least until the end of the last has been dealt with.
    deferred: Option<OwnerCommand>,
    /// Who has made the latest choice, and so is the first to be asked for a file.
    pub(super) chooser: Option<PlayerId>,
}

impl Session {
    fn private_limits(&self) -> Option<PrivateRooms> {
        let rules = &self.server_room.as_ref()?.rules;
        (self.is_private() && self.node.is_host()).then_some(rules.private_rooms)
    }

    pub(super) fn run_private_room(&mut self, now: Time) {
        let Some(limits) = self.private_limits() else { return };
        self.choose_owner(now, limits);
        let is_closing = self.is_draining();
        if is_closing && self.node.lobby().is_some_and(|lobby| lobby.ballot.is_some()) {
            self.edit_lobby(|lobby| lobby.ballot = None);
        }
        let private_room = &mut self.private_room;
        let Some(command) = private_room.deferred.take_if(|_| now >= private_room.rests_until) else {
            return;
        };
        if is_closing {
            return self.decline(Declined::ServerClosing);
        }
        private_room.rests_until = now + START_INTERVAL;
        let (before, starts) = (self.node.match_id(), command != OwnerCommand::CallVote);
        self.command(now, command.into());
        if starts && self.node.match_id() == before {
            self.decline(Declined::NobodyDrives);
        }
    }

    /// The room stays with its owner while they are in it, and then goes to whoever has been there longest.
    fn choose_owner(&mut self, now: Time, limits: PrivateRooms) {
        let old = self.node.lobby().and_then(|lobby| lobby.owner);
        let current = old.and_then(|owner| self.node.player(owner.player));
        let is_silent = current.is_some_and(|player| player.presence != Presence::Here);
        let since = &mut self.private_room.owner_silent_since;
        *since = since.or(Some(now)).filter(|_| is_silent);
        let has_lapsed = since.is_some_and(|since| now - since > OWNER_PATIENCE);
        let heir = || self.node.players().find(|player| can_own(player));
        match current.filter(|_| !has_lapsed).or_else(heir).map(|player| player.id) {
            Some(player) if old.is_none_or(|old| (old.player, old.most_ai) != (player, limits.most_ai)) => {
                self.set_owner(player, limits)
            }
            _ => {}
        }
    }

    fn set_owner(&mut self, player: PlayerId, limits: PrivateRooms) {
        let same = self.node.lobby().and_then(|lobby| lobby.owner).filter(|old| old.player == player);
        if same.is_none() {
            (self.private_room.owner_silent_since, self.private_room.deferred) = (None, None);
            self.note(player, RoomNews::NewHost);
        }
        let owner =
            Owner { player, last_command: same.map_or(0, |same| same.last_command), most_ai: limits.most_ai };
        self.edit_lobby(|lobby| {
            lobby.owner = Some(owner);
            lobby.limit_ai();
        });
    }

    pub(super) fn on_owner_command(&mut self, now: Time, from: PlayerId, number: u32, command: OwnerCommand) {
        let Some(limits) = self.private_limits() else { return };
        self.choose_owner(now, limits);
        // After a change of server a command may come a second time.
        let owner = self.node.lobby().and_then(|lobby| lobby.owner);
        let Some(owner) = owner.filter(|owner| owner.player == from && owner.last_command < number) else {
            return;
        };
        self.edit_lobby(|lobby| lobby.owner = Some(Owner { last_command: number, ..owner }));
        match command {
            OwnerCommand::SetPlaylist(_) if self.node.match_id().is_some() => {}
            OwnerCommand::SetOptions(_) | OwnerCommand::SetPlaylist(_) => {
                self.private_room.chooser = Some(from);
                self.take_choice(&command, limits);
            }
            OwnerCommand::Start | OwnerCommand::NextTrack | OwnerCommand::CallVote => {
                self.private_room.deferred = Some(command)
            }
            OwnerCommand::HandOver(player) if self.node.player(player).is_some_and(can_own) => {
                self.set_owner(player, limits)
            }
            OwnerCommand::HandOver(_) => {}
            OwnerCommand::Kick(player) | OwnerCommand::Ban(player) if player == from => {}
            command => {
                self.private_room.deferred.take_if(|_| command == OwnerCommand::CancelRace);
                self.command(now, command.into());
            }
        }
    }

    fn take_choice(&mut self, command: &OwnerCommand, limits: PrivateRooms) {
        let Some(mut chosen) = self.node.lobby().cloned().filter(|_| names_only_what_can_be_had(command))
        else {
            return;
        };
        command.choose_in(&mut chosen);
        match self.check_files(&chosen, limits) {
            Ok(()) => self.edit_lobby(|lobby| *lobby = chosen),
            Err(declined) => self.decline(declined),
        }
    }

    fn check_files(&self, lobby: &Lobby, limits: PrivateRooms) -> Result<(), Declined> {
        let mut files = lobby.files();
        files.retain(|file| !self.sharing.cache.is_own(*file));
        // Those that the room has already may stay, if they are no longer allowed.
        let present = self.node.lobby().map(Lobby::files).unwrap_or_default();
        if !limits.own_files && files.iter().any(|file| !present.contains(file)) {
            return Err(Declined::NoOwnFiles);
        }
        let bytes: usize = files.iter().map(|file| file.bytes as usize).sum();
        if bytes > PrivateRooms::MAX_FILE_BYTES { Err(Declined::FilesTooLarge) } else { Ok(()) }
    }

    /// Tells the players. It does nothing on any machine but a room's own server.
    pub(super) fn decline(&mut self, declined: Declined) {
        if self.server_room.is_some() && self.node.is_host() {
            self.tell(Recipient::All, Message::Declined(declined));
        }
    }

    /// The owner's track or car cannot be built. The room goes on without it.
    pub(super) fn refuse_match(&mut self) {
        self.load = None;
        if let Some(mut host) = self.node.as_host() {
            host.cancel();
            let faulty = self.sharing.of_the_match.clone();
            self.drop_files(|file| faulty.contains(&file));
            self.decline(Declined::CannotBuild);
        }
    }

    /// No match starts before `time`.
    pub(crate) fn rest_until(&mut self, time: Time) {
        self.private_room.rests_until = self.private_room.rests_until.max(time);
    }

    pub(crate) fn end_costly_match(&mut self) {
        if let Some(mut host) = self.node.as_host() {
            host.finish();
            self.announce(RoomNews::TooCostly);
            self.decline(Declined::TooCostly);
        }
    }
}

fn can_own(player: &Player<PlayerInfo>) -> bool {
    player.presence == Presence::Here && player.seats > 0
}

/// An honest game sends no file's text, no unknown name and no overlong list.
fn names_only_what_can_be_had(command: &OwnerCommand) -> bool {
    match command {
        OwnerCommand::SetOptions(options) => {
            options.track.can_be_had() && options.car.iter().all(CarChoice::can_be_had)
        }
        OwnerCommand::SetPlaylist(Some(rounds)) => {
            rounds.len() <= Playlist::MAX_ROUNDS
                && rounds.iter().map(|round| &round.track).all(TrackChoice::can_be_had)
        }
        _ => true,
    }
}
