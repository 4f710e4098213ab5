//! Puts into a guest's chat what a server has changed in the lobby: the owner, its announcements and the time left.

use hairpin_netcode::limits::MAX_ANNOUNCEMENT_CHARS;
use hairpin_netcode::{PlayerId, clean_text};

use super::Session;
use crate::lobby::Lobby;
use crate::{Notice, RoomNews};

/// The minutes left of a track day at which the chat says so, besides when a player first sees them.
const REMINDERS: [u16; 4] = [30, 10, 5, 1];

/// What the chat has been told of.
#[derive(Default)]
pub(super) struct ServerNews {
    owner: Option<PlayerId>,
    announcements: Vec<u32>,
    minutes_left: Option<u16>,
    is_closing: bool,
}

impl Session {
    pub(super) fn note_server_news(&mut self) {
        let Some(lobby) = self.node.lobby().filter(|_| self.node.host_id().is_none() && !self.node.is_host())
        else {
            return;
        };
        let announcements = || lobby.announcements.iter().take(Lobby::MAX_ANNOUNCEMENTS);
        let new = ServerNews {
            owner: self.owner(),
            announcements: announcements().map(|(id, _)| *id).collect(),
            minutes_left: lobby.minutes_left,
            is_closing: lobby.is_closing,
        };
        let old = &self.server_news;
        let mut news = Vec::new();
        match new.owner.filter(|owner| old.owner.is_some_and(|old| old != *owner)) {
            Some(_) if self.is_owner() => news.push(RoomNews::YouAreHost),
            Some(owner) => news.extend(self.node.player(owner).map(|it| RoomNews::NewHost(it.name.clone()))),
            None => {}
        }
        for (_, text) in announcements().filter(|(id, _)| !old.announcements.contains(id)) {
            let text = clean_text(text, MAX_ANNOUNCEMENT_CHARS);
            self.notify(Notice::Announcement(text.clone()));
            news.push(RoomNews::Announcement(text));
        }
        let is_news =
            |left: &u16| old.minutes_left.is_none_or(|old| old != *left && REMINDERS.contains(left));
        news.extend(new.minutes_left.filter(is_news).map(RoomNews::MinutesLeft));
        news.extend((new.is_closing && !old.is_closing).then_some(RoomNews::ServerClosing));
        self.server_news = new;
        news.into_iter().for_each(|news| self.chat.note(news));
    }
}
