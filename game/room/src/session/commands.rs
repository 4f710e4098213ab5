//! Carries out what the player asks.

use hairpin_netcode::{Delivery, HostControls, Recipient, Time};

use super::Session;
use crate::game::{Hairpin, Message};
use crate::lobby::points::Points;
use crate::lobby::seats::Companion;
use crate::{Command, RoomNews, Seat, Stage};

impl Session {
    /// Commands for the clock or the socket are ignored here. The room's thread handles those.
    pub(crate) fn command(&mut self, now: Time, command: Command) {
        self.changed = true;
        match command {
            Command::SetProfile(profile) => (self.config.profile, self.player_info_changed) = (profile, true),
            Command::SetCompanions(profiles) => {
                self.companions = profiles.iter().take(Seat::COUNT - 1).map(Companion::new).collect();
                self.player_info_changed = true;
            }
            Command::SetReady(ready) => (self.ready, self.player_info_changed) = (ready, true),
            Command::Vote(vote) => (self.vote, self.player_info_changed) = (vote, true),
            Command::Chat(text) => self.say(now, &text),
            Command::Loaded => self.hand_over(),
            Command::BackToLobby if self.stage == Stage::Results => {
                (self.stage, self.race) = (self.after_results.clone(), None)
            }
            Command::RaceOnAlone => self.node.go_on_alone(),
            Command::SetOptions(options) => self.edit_lobby(|lobby| lobby.options = options.within_limits()),
            Command::SetChampionship(championship) if self.node.match_id().is_none() => {
                let points = Points::resumed(&championship.unwrap_or_default(), self.node.me());
                self.edit_lobby(|lobby| lobby.points = points);
            }
            Command::Start => self.start(),
            Command::NextTrack => self.start_on_next_track(),
            Command::StopWaiting => self.as_host(HostControls::stop_waiting),
            Command::EndRace => self.as_host(HostControls::finish),
            Command::CancelRace => self.as_host(HostControls::cancel),
            Command::Kick(player) => self.as_host(|host| host.kick(player)),
            Command::Ban(player) => self.as_host(|host| host.ban(player)),
            Command::SetPassword(password) => self.as_host(|host| host.set_password(&password)),
            Command::BackToLobby
            | Command::SetChampionship(_)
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

    fn say(&mut self, now: Time, text: &str) {
        if let Some(line) = self.node.me().and_then(|me| self.hear(now, me, text))
            && let Err(error) = self.node.send(Recipient::All, Delivery::Reliable, Message::Chat(line))
        {
            self.chat.note(RoomNews::LineNotSent(error));
        }
    }
}
