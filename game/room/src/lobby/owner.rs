//! The owner of a private room on a server: the player whose host's commands the server carries out.

use hairpin_netcode::PlayerId;
use hairpin_sim::Team;
use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::content::sharing::ContentCache;
use crate::{Command, Playlist, RaceOptions, RoomNews, Round, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owner {
    pub(crate) player: PlayerId,
    /// The number of their last command that the server has dealt with.
    pub(crate) last_command: u32,
    /// The most AI cars that the server allows.
    pub(crate) most_ai: u16,
}

/// Each is the [`Command`] of the same name, with files named only by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum OwnerCommand {
    SetOptions(RaceOptions),
    SetPlaylist(Option<Vec<Round>>),
    SetTeam(PlayerId, Seat, Team),
    Void(u8),
    BalanceTeams,
    CallVote,
    CallOffVote,
    Start,
    NextTrack,
    StopWaiting,
    EndRace,
    CancelRace,
    Kick(PlayerId),
    Ban(PlayerId),
    HandOver(PlayerId),
}

impl OwnerCommand {
    /// None for one that is not a host's, or that a server's room does not have. Files go into `cache`.
    pub(crate) fn of(command: &Command, cache: &mut ContentCache) -> Option<Self> {
        Some(match *command {
            Command::SetOptions(ref options) => {
                let mut options = options.clone().within_limits();
                options.move_to_cache(cache);
                Self::SetOptions(options)
            }
            Command::SetPlaylist(ref rounds) => {
                let playlist = rounds.clone().map(Playlist::new).and_then(Playlist::checked);
                let mut rounds = playlist.map(|playlist| playlist.rounds);
                rounds.iter_mut().flatten().for_each(|round| round.track.move_to_cache(cache));
                Self::SetPlaylist(rounds)
            }
            Command::SetTeam(player, seat, team) => Self::SetTeam(player, seat, team),
            Command::Void(index) => Self::Void(index.try_into().ok()?),
            Command::BalanceTeams => Self::BalanceTeams,
            Command::CallVote => Self::CallVote,
            Command::CallOffVote => Self::CallOffVote,
            Command::Start => Self::Start,
            Command::NextTrack => Self::NextTrack,
            Command::StopWaiting => Self::StopWaiting,
            Command::EndRace => Self::EndRace,
            Command::CancelRace => Self::CancelRace,
            Command::Kick(player) => Self::Kick(player),
            Command::Ban(player) => Self::Ban(player),
            Command::HandOver(player) => Self::HandOver(player),
            _ => return None,
        })
    }

    /// Makes the choice in `lobby`, if it is one of the options or the playlist.
    pub(crate) fn choose_in(&self, lobby: &mut Lobby) {
        // It names no file's text, so nothing is put in the cache.
        lobby.edit(&mut ContentCache::default(), |lobby| match self {
            Self::SetOptions(options) => lobby.choose(options.clone()),
            Self::SetPlaylist(rounds) => lobby.set_playlist(rounds.clone()),
            _ => {}
        });
        lobby.limit_ai();
    }
}

impl From<OwnerCommand> for Command {
    fn from(command: OwnerCommand) -> Self {
        match command {
            OwnerCommand::SetOptions(options) => Self::SetOptions(options),
            OwnerCommand::SetPlaylist(rounds) => Self::SetPlaylist(rounds),
            OwnerCommand::SetTeam(player, seat, team) => Self::SetTeam(player, seat, team),
            OwnerCommand::Void(index) => Self::Void(index.into()),
            OwnerCommand::BalanceTeams => Self::BalanceTeams,
            OwnerCommand::CallVote => Self::CallVote,
            OwnerCommand::CallOffVote => Self::CallOffVote,
            OwnerCommand::Start => Self::Start,
            OwnerCommand::NextTrack => Self::NextTrack,
            OwnerCommand::StopWaiting => Self::StopWaiting,
            OwnerCommand::EndRace => Self::EndRace,
            OwnerCommand::CancelRace => Self::CancelRace,
            OwnerCommand::Kick(player) => Self::Kick(player),
            OwnerCommand::Ban(player) => Self::Ban(player),
            OwnerCommand::HandOver(player) => Self::HandOver(player),
        }
    }
}

impl Lobby {
    pub(crate) fn limit_ai(&mut self) {
        self.options.ai_count = self.options.ai_count.min(self.owner.map_or(u16::MAX, |owner| owner.most_ai));
    }
}

/// Why a server has not done what the owner asked. Each is the [`RoomNews`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Declined {
    NoOwnFiles,
    FilesTooLarge,
    FilesLost,
    CannotBuild,
    TooCostly,
    NobodyDrives,
    ServerClosing,
}

impl From<Declined> for RoomNews {
    fn from(declined: Declined) -> Self {
        match declined {
            Declined::NoOwnFiles => Self::NoOwnFiles,
            Declined::FilesTooLarge => Self::FilesTooLarge,
            Declined::FilesLost => Self::FilesLost,
            Declined::CannotBuild => Self::CannotBuild,
            Declined::TooCostly => Self::TooCostly,
            Declined::NobodyDrives => Self::NobodyDrives,
            Declined::ServerClosing => Self::ServerClosing,
        }
    }
}
