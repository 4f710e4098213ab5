//! The owner's side of a private room: sends their host's commands to the server, and shows their choices at once.

use std::borrow::Cow;
use std::time::Duration;

use hairpin_netcode::{Delivery, PlayerId, Recipient, Time};

use super::Session;
use crate::game::Message;
use crate::lobby::Lobby;
use crate::lobby::owner::OwnerCommand;
use crate::{Command, RoomNews};

/// A choice that the server has not answered for this long is no longer shown.
const PATIENCE: Duration = Duration::from_secs(5);

/// Without these, a second press within a round trip would start from the value before the first.
#[derive(Default)]
pub(super) struct SentCommands {
    last_number: u32,
    unanswered: Vec<(u32, OwnerCommand, Time)>,
}

impl Session {
    /// Whether this is a private room on a server, on any of its machines.
    pub(crate) fn is_private(&self) -> bool {
        self.node.nameplate().is_some_and(|nameplate| nameplate.private) && self.node.host_id().is_none()
    }

    pub(super) fn owner(&self) -> Option<PlayerId> {
        Some(self.node.lobby()?.owner?.player).filter(|_| self.is_private())
    }

    pub(super) fn is_owner(&self) -> bool {
        self.owner().is_some() && self.owner() == self.node.me()
    }

    /// False if it is not for the server. A room's maker may give commands before they hear that they own it.
    pub(super) fn send_to_server(&mut self, now: Time, command: &Command) -> bool {
        let may_own =
            self.is_private() && self.node.me().is_some() && (self.is_owner() || self.owner().is_none());
        let Some(command) = may_own.then(|| OwnerCommand::of(command, &mut self.sharing.cache)).flatten()
        else {
            return false;
        };
        let answered = self.node.lobby().and_then(|lobby| lobby.owner).map_or(0, |owner| owner.last_command);
        let sent = &mut self.sent_commands;
        sent.last_number = sent.last_number.max(answered).saturating_add(1);
        let message = Message::Owner(sent.last_number, command.clone());
        match self.node.send(Recipient::Host, Delivery::Reliable, message) {
            Ok(()) => sent.unanswered.push((sent.last_number, command, now)),
            Err(error) => self.chat.note(RoomNews::ChoiceNotSent(error)),
        }
        true
    }

    pub(super) fn forget_answered_commands(&mut self, now: Time) {
        let (owner, me) = (self.node.lobby().and_then(|lobby| lobby.owner), self.node.me());
        let unanswered = &mut self.sent_commands.unanswered;
        let before = unanswered.len();
        unanswered.retain(|(number, _, sent)| {
            now - *sent < PATIENCE
                && owner.is_none_or(|it| Some(it.player) == me && it.last_command < *number)
        });
        self.changed |= unanswered.len() < before;
    }

    /// The lobby as it will be once the server has taken this player's choices.
    pub(super) fn expected_lobby(&self) -> Option<Cow<'_, Lobby>> {
        let mut lobby = Cow::Borrowed(self.node.lobby()?);
        self.sent_commands.unanswered.iter().for_each(|(_, command, _)| command.choose_in(lobby.to_mut()));
        Some(lobby)
    }
}
