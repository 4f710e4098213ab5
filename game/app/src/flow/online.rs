//! The Online screen's side of the flow: which master is asked, what is known of it, and the way into its rooms.

use egui::Ui;
use hairpin_room::{Room, RoomBrowser, RoomError, Stage};

use super::visit::{Entrance, Visit};
use super::{Flow, Page};
use crate::ui::screens::online::{self, Action, Attempt, Card, Dialog, Link};

/// It lasts through the stay in a room, so that the player comes back to it.
#[derive(Default)]
pub(super) struct Online {
    form: online::Form,
    /// Empty until one is chosen.
    master: String,
    link: Link,
    /// None while the player is in a room, where nobody sees the list.
    browser: Option<RoomBrowser>,
    /// The last that was given at this master, so that it is typed once.
    password: String,
}

impl Online {
    fn connect(&mut self, address: &str) {
        let address = address.trim();
        let is_another = !self.master.is_empty() && !self.master.eq_ignore_ascii_case(address);
        if is_another {
            self.password.clear();
        }
        (self.master, self.form.address, self.form.error) = (address.to_owned(), address.to_owned(), None);
        (self.browser, self.link) = (None, if address.is_empty() { Link::NoMaster } else { Link::Calling });
    }

    /// The player never got in.
    pub(super) fn failed(&mut self, attempt: Attempt, error: &RoomError) {
        if error.needs_password() {
            let gave_password = !std::mem::take(&mut self.password).is_empty();
            let refused =
                gave_password.then(|| "That is not the password. Ask the server's owner.".to_owned());
            self.form.dialog = Some(Dialog::Password { attempt, typed: String::new(), refused });
        } else if let Some(key) = error.other_identity() {
            (self.browser, self.link) = (None, Link::OtherIdentity(key));
        } else {
            self.form.error = Some((attempt.card, error.to_string()));
        }
    }
}

impl Flow {
    /// At the master with this address, or else at the one that was last used.
    pub(crate) fn open_online(&mut self, address: Option<&str>) {
        let mut online = Online { password: self.room_config.password.clone(), ..Online::default() };
        online.connect(address.or(self.settings().network.masters.addresses().next()).unwrap_or_default());
        self.page = Page::Online(Box::new(online));
    }

    pub(super) fn update_online(&mut self) {
        let Page::Online(online) = &mut self.page else { return };
        let masters = &mut self.player.settings.value.network.masters;
        let room = self.visit.as_ref().map(Visit::view);
        let known = masters.identity(&online.master);
        let mut proved = room.and_then(|view| view.online.as_ref()?.master_key);
        if online.master.is_empty() {
            return;
        } else if room.is_some_and(|view| view.stage != Stage::Connecting) {
            (online.browser, online.link) = (None, Link::Calling);
        } else {
            let open = || RoomBrowser::open(&self.room_config, &online.master, known);
            match online.browser.get_or_insert_with(open).latest() {
                Some(Ok(mut listing)) => {
                    // An order that stays as it is while people come and go, so that no row moves under the pointer.
                    listing.rooms.sort_by_key(|room| room.code);
                    (proved, online.link) = (Some(listing.master_key), Link::Rooms(listing.rooms));
                }
                Some(Err(error)) => {
                    online.link = error
                        .other_identity()
                        .map_or_else(|| Link::Failed(error.to_string()), Link::OtherIdentity)
                }
                None => {}
            }
        }
        // Only the player replaces an identity.
        match (proved, known) {
            (Some(proved), Some(known)) if proved != known => online.link = Link::OtherIdentity(proved),
            (Some(proved), _) => masters.remember(&online.master, proved),
            (None, _) => {}
        }
    }

    pub(super) fn show_online(&mut self, ui: &mut Ui) {
        let Page::Online(online) = &mut self.page else { return };
        let masters = &mut self.player.settings.value.network.masters;
        let waiting = self.visit.as_ref().and_then(|visit| {
            let Entrance::Online { attempt, .. } = visit.entrance() else { return None };
            Some((attempt.wish, visit.view().online.as_ref().and_then(|online| online.place_in_queue)))
        });
        let Online { master, link, form, .. } = &mut **online;
        match (online::Screen { master, link, known: masters, catalogue: &self.catalogue, waiting })
            .show(ui, form)
        {
            Some(Action::Connect(address)) => online.connect(&address),
            Some(Action::Find(attempt, password)) => self.find(attempt, password),
            Some(Action::Trust(key)) => {
                masters.remember(master, key);
                online.connect(&online.master.clone());
            }
            Some(Action::Cancel) => self.visit = None,
            Some(Action::Back) => self.page = Page::Menu,
            None => {}
        }
    }

    fn find(&mut self, attempt: Attempt, password: Option<String>) {
        let Page::Online(online) = &mut self.page else { return };
        // An address that is typed counts, though Connect was not pressed. A listed room is of the old one.
        if attempt.card != Card::Rooms && online.form.address.trim() != online.master {
            online.connect(&online.form.address.clone());
        }
        online.form.error = None;
        if let Some(password) = password {
            online.password = password;
        }
        let (master, password) = (online.master.clone(), online.password.clone());
        let known = self.settings().network.masters.identity(&master);
        let room = Room::find(self.guest_config(&password), &master, known, attempt.wish);
        self.visit = Some(Visit::new(room, Entrance::Online { master, attempt }, &self.player));
    }
}
