//! Playing through a master: which one is asked, what is known of it, and the way into its rooms.

use egui::Ui;
use hairpin_room::{Room, RoomBrowser, RoomError, Stage};
use hairpin_ui::t;

use crate::flow::{Context, FrameInfo, RoomConnection, Screen, Transition};
use crate::ui::screens::online::{self as view, Action, Attempt, Card, Dialog, Link};

/// It stays under the screens of the room that it leads to, so that the player comes back to it.
#[derive(Default)]
pub(crate) struct Online {
    form: view::Form,
    /// Empty until one is chosen.
    master: String,
    link: Link,
    /// None while the player is in a room, where nobody sees the list.
    browser: Option<RoomBrowser>,
    /// The last that was given at this master, so that it is typed once.
    password: String,
    /// What the master has been asked for, until the player is in a room.
    attempt: Option<Attempt>,
}

impl Online {
    /// At the master with this address, or else at the one that was last used.
    pub(crate) fn new(address: Option<&str>, cx: &Context) -> Self {
        let mut online = Self { password: cx.room_config.password.clone(), ..Self::default() };
        online.connect(address.or(cx.settings().network.masters.addresses().next()).unwrap_or_default());
        online
    }

    fn connect(&mut self, address: &str) {
        let address = address.trim();
        let is_another = !self.master.is_empty() && !self.master.eq_ignore_ascii_case(address);
        if is_another {
            self.password.clear();
        }
        (self.master, self.form.address, self.form.error) = (address.to_owned(), address.to_owned(), None);
        (self.browser, self.link) = (None, if address.is_empty() { Link::NoMaster } else { Link::Calling });
    }

    fn find(&mut self, attempt: Attempt, password: Option<String>, cx: &mut Context) {
        // An address that is typed counts, though Connect was not pressed. A listed room is of the old one.
        if attempt.card != Card::Rooms && self.form.address.trim() != self.master {
            self.connect(&self.form.address.clone());
        }
        (self.form.error, self.attempt) = (None, Some(attempt));
        if let Some(password) = password {
            self.password = password;
        }
        let known = cx.settings().network.masters.identity(&self.master);
        let room = Room::find(cx.guest_config(&self.password), &self.master, known, attempt.wish);
        cx.room.insert(RoomConnection::new(room, &cx.player)).master.clone_from(&self.master);
    }

    fn explain(&mut self, attempt: Attempt, error: &RoomError) {
        if error.needs_password() {
            let gave_password = !std::mem::take(&mut self.password).is_empty();
            let refused = gave_password.then(|| t!("wrong-password-of-server").into());
            self.form.dialog = Some(Dialog::Password { attempt, typed: String::new(), refused });
        } else if let Some(key) = error.other_identity() {
            (self.browser, self.link) = (None, Link::OtherIdentity(key));
        } else {
            self.form.error = Some((attempt.card, error.to_string()));
        }
    }

    /// Keeps the list of rooms fresh, and checks the master's identity.
    fn follow_master(&mut self, cx: &mut Context) {
        let known = cx.settings().network.masters.identity(&self.master);
        let mut proved = cx.room_view().and_then(|room| room.online.as_ref()?.master_key);
        if cx.room_view().is_some_and(|room| room.stage != Stage::Connecting) {
            (self.browser, self.link) = (None, Link::Calling);
        } else {
            let open = || RoomBrowser::open(&cx.room_config, &self.master, known);
            match self.browser.get_or_insert_with(open).latest() {
                Some(Ok(mut listing)) => {
                    // An order that stays as it is while people come and go, so that no row moves under the pointer.
                    listing.rooms.sort_by_key(|room| room.code);
                    (proved, self.link) = (Some(listing.master_key), Link::Rooms(listing.rooms));
                }
                Some(Err(error)) => {
                    self.link = error
                        .other_identity()
                        .map_or_else(|| Link::Failed(error.to_string()), Link::OtherIdentity)
                }
                None => {}
            }
        }
        // Only the player replaces an identity.
        match (proved, known) {
            (Some(proved), Some(known)) if proved != known => self.link = Link::OtherIdentity(proved),
            (Some(proved), _) => cx.settings_mut().network.masters.remember(&self.master, proved),
            (None, _) => {}
        }
    }
}

impl Screen for Online {
    fn name(&self) -> &'static str {
        "online"
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        let is_waiting = cx.room_view().is_some_and(|room| room.stage == Stage::Connecting);
        if let Some(attempt) = self.attempt.take_if(|_| !is_waiting)
            && let Some(error) = cx.take_room_error()
        {
            self.explain(attempt, &error);
        }
        if !self.master.is_empty() {
            self.follow_master(cx);
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let waiting = self.attempt.zip(cx.room_view());
        let page = view::Screen {
            master: &self.master,
            link: &self.link,
            known: &cx.settings().network.masters,
            catalogue: &cx.catalogue,
            waiting: waiting
                .map(|(attempt, room)| (attempt.wish, room.online.and_then(|online| online.place_in_queue))),
        };
        match page.show(ui, &mut self.form) {
            Some(Action::Connect(address)) => self.connect(&address),
            Some(Action::Find(attempt, password)) => self.find(attempt, password, cx),
            Some(Action::Trust(key)) => {
                cx.settings_mut().network.masters.remember(&self.master, key);
                self.connect(&self.master.clone());
            }
            Some(Action::Cancel) => cx.room = None,
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}
