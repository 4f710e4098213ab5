//! Carries out what the player asks.

use hairpin_netcode::{Delivery, HandOverError, HostControls, PlayerId, Recipient, Time};
use hairpin_sim::Team;

use super::Session;
use crate::game::{Hairpin, Message};
use crate::lobby::Contestant;
use crate::lobby::chat::Line;
use crate::lobby::points::Points;
use crate::lobby::seats::Companion;
use crate::network::relay;
use crate::{Command, RoomNews, Seat, Stage};

impl Session {
    /// Commands for the clock or the socket are ignored here. The room's thread handles those.
    pub(crate) fn command(&mut self, now: Time, command: Command) {
        // Edits come many times a second, and have a view of their own.
        self.changed |= !matches!(command, Command::Build(_));
        if self.send_to_server(now, &command) {
            return;
        }
        let is_between_matches = self.node.match_id().is_none();
        match command {
            Command::SetProfile(profile) => (self.config.profile, self.player_info_changed) = (profile, true),
            Command::SetCompanions(profiles) => {
                self.companions = profiles.iter().take(Seat::COUNT - 1).map(Companion::new).collect();
                self.player_info_changed = true;
            }
            Command::SetReady(ready) => (self.ready, self.player_info_changed) = (ready, true),
            Command::Vote(vote) => (self.vote, self.player_info_changed) = (vote, true),
            Command::SitOut(sits_out) => (self.sits_out, self.player_info_changed) = (sits_out, true),
            Command::Pick(choice) => self.pick(choice),
            Command::Chat(text) => self.say(now, Line::Text(text)),
            Command::Say(message) => self.say(now, Line::Quick(message)),
            Command::SetTeam(player, seat, team) if self.node.is_host() => self.set_team(player, seat, team),
            Command::SetTeam(player, seat, team) if self.node.me() == Some(player) => {
                self.tell(Recipient::Host, Message::JoinTeam(seat, team))
            }
            Command::Build(command) => self.build(command),
            Command::Loaded => self.finish_loading(),
            Command::BackToLobby if self.stage == Stage::Results => {
                (self.stage, self.race) = (self.after_results.clone(), None)
            }
            Command::RaceOnAlone => self.node.go_on_alone(),
            Command::SetOptions(options) => self.edit_lobby(|lobby| lobby.choose(options)),
            Command::SetPlaylist(rounds) if is_between_matches => {
                self.edit_lobby(|lobby| lobby.set_playlist(rounds))
            }
            Command::ResumePlaylist(playlist, table) if is_between_matches => {
                let points = Points::resumed(&table, self.node.me());
                self.edit_lobby(|lobby| (lobby.playlist, lobby.points) = (Some(playlist), points));
            }
            Command::Void(index) if is_between_matches && self.node.is_host() => self.void(index),
            Command::BalanceTeams if is_between_matches => {
                let (people, mut random) = (self.people(), self.random.fork());
                self.edit_lobby(|lobby| lobby.teams.balance(&people, &lobby.points, &mut random));
            }
            Command::CallVote => self.call_vote(),
            Command::CallOffVote => self.edit_lobby(|lobby| lobby.ballot = None),
            Command::Start => self.start(),
            Command::NextTrack => self.start_on_next_track(),
            Command::StopWaiting => self.as_host(HostControls::stop_waiting),
            Command::EndRace => self.as_host(HostControls::finish),
            Command::CancelRace => self.as_host(HostControls::cancel),
            Command::Kick(player) => self.as_host(|host| host.kick(player)),
            Command::Ban(player) => self.as_host(|host| host.ban(player)),
            Command::HandOver(player) => self.hand_over(player),
            Command::SetPassword(password) => self.as_host(|host| host.set_password(&password)),
            Command::Invite(chosen) => {
                self.node.allow_relay();
                self.as_host(|host| host.invite(relay::candidates(chosen)))
            }
            Command::WithdrawInvitation => self.as_host(HostControls::withdraw_invitation),
            Command::BackToLobby
            | Command::SetPlaylist(_)
            | Command::ResumePlaylist(..)
            | Command::Void(_)
            | Command::BalanceTeams
            | Command::SetTeam(..)
            | Command::Pause(_)
            | Command::SetPort(_)
            | Command::OpenToInternet(_) => {}
        }
    }

    fn as_host<'a>(&'a mut self, act: impl FnOnce(&mut HostControls<'a, Hairpin>)) {
        if let Some(mut host) = self.node.as_host() {
            act(&mut host);
        }
    }

    /// It does nothing on a guest, or during a match.
    pub(super) fn set_team(&mut self, player: PlayerId, seat: Seat, team: Team) {
        if self.node.is_host() && self.node.match_id().is_none() {
            let people = self.people();
            self.edit_lobby(|lobby| lobby.teams.fix(&people, Some((Contestant::Player(player, seat), team))));
        }
    }

    fn hand_over(&mut self, player: PlayerId) {
        if let Some(Err(error)) = self.node.as_host().map(|mut host| host.hand_over(player))
            && error != HandOverError::UnderWay
        {
            self.note(player, RoomNews::NotHandedOver);
        }
    }

    fn void(&mut self, index: usize) {
        let before = self.node.lobby().map(|lobby| lobby.points.clone());
        self.edit_lobby(|lobby| lobby.void(index));
        if self.node.lobby().map(|lobby| &lobby.points) != before.as_ref() {
            self.chat.note(RoomNews::Voided);
            self.tell(Recipient::All, Message::Voided);
        }
    }

    fn say(&mut self, now: Time, mut line: Line) {
        if self.node.me().is_some_and(|me| self.hear(now, me, &mut line)) {
            self.tell(Recipient::All, Message::Chat(line));
        }
    }

    pub(super) fn tell(&mut self, to: Recipient, message: Message) {
        if let Err(error) = self.node.send(to, Delivery::Reliable, message) {
            self.chat.note(RoomNews::LineNotSent(error));
        }
    }
}
